/** What several of the builder's pages show: the choice of pack, faults and the file. */

import { toYaml } from "../../../../platform/yaml.js";
import { note, select } from "../../../../ui/controls.js";
import { delivery } from "../../../../ui/deliver.js";
import { el } from "../../../../ui/dom.js";
import { drafts } from "../../state/builder/drafts.js";

/** @import { Entry, Scope } from "../../rules/entries/catalogue.js" */
/** @import { Fault, Where } from "../../rules/entries/fields.js" */

/** @param {Scope} scope */
export function packChoice({ catalogue, pack }) {
  const packs = catalogue.packs.filter((it) => catalogue.writable.includes(it.id));
  const choices = packs.map((it) => /** @type {const} */ ([it.id, it.name]));
  const change = (/** @type {string} */ id) =>
    drafts.update((all) => Object.assign(all, { pack: id }));
  return packs.length > 1 && select("For the pack", choices, pack.id, change);
}

/** @type {(faults: Fault[], where: Where) => Fault[]} Those at that place, or within it. */
export const faultsIn = (faults, where) =>
  faults.filter((it) => where.every((step, at) => it.where[at] === step));

/** @param {Pick<Fault, "message" | "severity">[]} faults */
export const faultList = (faults) =>
  faults.map(({ message, severity }) =>
    el("p", { class: `qmr-fault${severity === "error" ? "" : " qmr-fault--mild"}` }, message),
  );

/**
 * The file, and the ways to take it. A link to GitHub would carry its text in the open.
 * @type {(scope: Scope, entries: Entry[], newFileUrl?: string) => (HTMLElement | false)[]}
 */
export function fileOf(scope, entries, newFileUrl) {
  const isPrivate = scope.pack.secret || entries.some((it) => it.gm_notes);
  const why = scope.pack.secret
    ? "This is secret, so it goes in no link. Save it where players cannot read it."
    : "This has notes for the GM, so it goes in no link. Anyone who can read the repository can read them.";
  const text = entries.map(toYaml).join("---\n");
  return [
    isPrivate && note(why),
    delivery(scope.fileOf(entries[0]), text, isPrivate ? "" : newFileUrl),
  ];
}
