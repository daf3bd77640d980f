/** The draft that a form shows. Every change goes to storage at once, where other tabs see it. */

import { workshopDrafts } from "../../edition/drafts.js";
import { edits } from "../../edition/edits.js";
import { discardEdit, saveEdit } from "../../edition/project.js";
import { holdDraft, newDraft } from "../opening.js";
import { draftOf, editOf, savedEditOf, schemaFor } from "../saving.js";
import { isSame, withValue } from "../values.js";

/** @import { Draft } from "../../edition/drafts.js" */
/** @import { Kind } from "../kinds.js" */

/**
 * Gives those of an annotation's fields that say what it is about.
 * @param {Draft["fields"]} fields
 */
const subjectIn = (fields) =>
  Object.fromEntries(
    Object.entries(fields).filter(([it]) => ["kind", "annotates", "title"].includes(it)),
  );

/** @type {(kind: Kind, draft: Draft) => Draft} Gives what a draft was before anything was typed. */
function beforeTyping(kind, { yaml, ...draft }) {
  const { address, isAnnotation, found, fields, pack } = draft;
  if (!address) return { ...draft, fields: newDraft(kind, pack).fields };
  return { ...draft, fields: { ...(isAnnotation && subjectIn(fields)), ...found } };
}

export class OpenDraft {
  /** What the form shows if there is neither a draft in storage nor a saved edit. */
  #start;

  /**
   * @param {Kind} kind
   * @param {Draft} start
   */
  constructor(kind, start) {
    this.kind = kind;
    this.schema = schemaFor(kind, start);
    this.#start = start;
    if (this.unsaved) this.#start = beforeTyping(kind, start);
    holdDraft(start.id);
  }

  /** Two tabs that edit one entry share its draft. */
  #isThis = (/** @type {Draft} */ other) => {
    const { id, address, isAnnotation } = this.#start;
    return (
      other.id === id ||
      (address && other.address === address && other.isAnnotation === isAnnotation)
    );
  };

  /** What has been typed and not saved, if anything has. */
  get unsaved() {
    return workshopDrafts.view().find(this.#isThis);
  }

  get saved() {
    return savedEditOf(edits.view(), this.#start);
  }

  /** @returns {Draft} */
  get now() {
    const { saved } = this;
    return this.unsaved ?? (saved ? draftOf(saved, this.kind, this.#start) : this.#start);
  }

  /** Whether its entry is one that the site has, and not only this device. */
  get isOnSite() {
    return Boolean(this.now.address && (!this.saved || this.saved.target));
  }

  /** Whether it is the players' half of an entry on the site, whose secrets have their own form. */
  get isPublic() {
    return this.isOnSite && !this.now.isSecret;
  }

  /** @param {"secret" | "reveal"} what what is to be done with its entry */
  pathTo(what) {
    return `workshop/?${what}=${encodeURIComponent(this.now.address)}`;
  }

  /** The edit that saving would make. */
  get edit() {
    return editOf(edits.view(), this.kind, this.now);
  }

  /** @param {Partial<Draft>} changed */
  change(changed) {
    const draft = { ...this.now, ...changed };
    // A reload must find this draft again, and not begin another.
    if (!this.#start.address && !location.search.includes("draft="))
      history.replaceState(null, "", `?${new URLSearchParams({ draft: draft.id })}`);
    workshopDrafts.update((all) => {
      const at = all.findIndex(this.#isThis);
      all[at < 0 ? all.length : at] = draft;
    });
  }

  /** @type {(where: import("../values.js").Where, value: unknown) => void} */
  set(where, value) {
    this.change({ fields: withValue(this.schema, this.now.fields, where, value) });
  }

  /** @returns {"saved" | "unchanged" | "failed"} */
  save() {
    const { edit, saved, now } = this;
    // An annotation that only names its subject says nothing.
    const empty = now.isAnnotation ? subjectIn(now.fields) : undefined;
    const isUnchanged = isSame(edit.after, edit.before ?? empty);
    if (!(isUnchanged ? !saved || discardEdit(saved.id) : saveEdit(edit))) return "failed";
    this.#start = draftOf(edit, this.kind, now);
    this.discard(now);
    return isUnchanged ? "unchanged" : "saved";
  }

  /** Drops what has been typed and not saved. */
  discard({ id } = this.now) {
    workshopDrafts.set(workshopDrafts.get().filter((it) => it.id !== id));
  }
}
