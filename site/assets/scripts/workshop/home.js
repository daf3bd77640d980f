/** The workshop's first page: the drafts, the saved work, and what can be made. */

import { workshopDrafts } from "../edition/drafts.js";
import { edits } from "../edition/edits.js";
import { discardEdit } from "../edition/project.js";
import { isWhollySecret } from "../edition/secret-edits.js";
import { url } from "../platform/site.js";
import { actions, button, linkButton, note } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { toast } from "../ui/toast.js";
import { pasteEntries } from "./form/paste.js";
import { listedEdits } from "./publishing/work.js";
import { nameIn } from "./saving.js";

/** @import { Draft } from "../edition/drafts.js" */
/** @import { Edit } from "../edition/edits.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Kind } from "./kinds.js" */

const DONE = { write: "Changed", delete: "To be deleted", reveal: "To be revealed", file: "New" };

/** @type {(path: string, kind: string, name: string, more: {aside?: string, line?: string}) => HTMLElement} */
const link = (path, kind, name, { aside, line }) =>
  el(
    "a",
    { href: url(path), "data-icon": kind },
    el("b", {}, name),
    aside && el("i", {}, aside),
    line && el("span", {}, line),
  );

/** @type {(heading: string, rows: HTMLElement[]) => HTMLElement | false} */
const section = (heading, rows) =>
  rows.length > 0 &&
  el(
    "section",
    { "data-id": heading },
    el("h2", {}, heading),
    el("ul", { class: "qmr-list" }, rows),
  );

/** @param {Draft} draft */
export function discardDraft(draft) {
  workshopDrafts.set(workshopDrafts.get().filter((it) => it.id !== draft.id));
  const act = () => workshopDrafts.update((all) => all.push(draft));
  toast("The draft is discarded.", { label: "Undo", act });
}

/** @param {Draft} draft */
function draftRow(draft) {
  const name = nameIn(draft.fields) || `Unnamed ${draft.kind}`;
  return el(
    "li",
    { "data-id": draft.id },
    link(`workshop/?draft=${encodeURIComponent(draft.id)}`, draft.kind, name, {
      aside: draft.isAnnotation ? "secrets" : draft.kind,
    }),
    button("✕", () => discardDraft(draft), { name: `Discard the draft of ${name}` }),
  );
}

/** @param {Edit} edit */
function editRow(edit) {
  const { id, name, kind, action, target, isAnnotation, published } = edit;
  const done =
    isAnnotation && action === "write" ? "Secrets about it" : target ? DONE[action] : "New";
  const path =
    action === "write" ? `workshop/?saved=${encodeURIComponent(id)}` : "workshop/publish/";
  const staysSecret = action !== "reveal" && isWhollySecret(edit);
  const sent = staysSecret ? "Handed over, as a secret" : "Published, and on its way to the site";
  const takeBack = () => discardEdit(id);
  return el(
    "li",
    { "data-id": id },
    link(path, kind, name, { aside: kind, line: published ? sent : done }),
    // What was written is discarded in its form, where it can be seen.
    ["delete", "reveal"].includes(action) &&
      !published &&
      button("Undo", takeBack, { name: `Undo: ${name}` }),
  );
}

/** @param {Kind} kind */
function kindTile({ name, game, schema }) {
  const path = schema["x-made-with"]?.path ?? `workshop/?new=${name}${game && `&game=${game}`}`;
  return el("li", {}, link(path, name, schema.title, { line: schema.help.split(/(?<=\.) /)[0] }));
}

/** @type {(heading: string, kinds: Kind[]) => HTMLElement} */
function kindsSection(heading, kinds) {
  const groups = [...new Set(kinds.map((it) => it.group))];
  /** @param {string} [group] */
  function tiles(group) {
    const some = kinds.filter((it) => it.group === group).map(kindTile);
    const parts = [group && el("h3", {}, group), el("ul", { class: "qmr-tiles" }, some)];
    return el("div", { style: `--tiles: ${some.length}` }, parts);
  }
  const attributes = { class: "qmr-kinds", "data-id": heading };
  return el("section", attributes, el("h2", {}, heading), el("div", {}, groups.map(tiles)));
}

/** @type {(element: HTMLElement, bench: Bench, trouble?: string) => void} */
export function showHome(element, bench, trouble) {
  const { kinds, packs, games } = bench;
  const played = [...new Set(packs.map((it) => it.system))];
  const kindsOf = (/** @type {string} */ game, /** @type {number} */ at) =>
    kinds.filter((it) => it.game === game || (!it.game && !at));
  const draw = () =>
    redraw(
      element,
      el(
        "header",
        { class: "qmr-head" },
        el(
          "div",
          {},
          el("h1", { "data-icon": "workshop" }, "Workshop"),
          el("p", {}, "What you save here is on this device alone, until you publish it."),
        ),
      ),
      trouble && el("p", { class: "qmr-fault", role: "alert" }, trouble),
      actions(
        linkButton("Publish", "workshop/publish/", {
          main: edits.view().some((it) => !it.published),
        }),
        packs.length > 0 && button("Paste or import", () => pasteEntries(bench, packs[0].id)),
        linkButton("Start a campaign", "workshop/start/"),
      ),
      el(
        "div",
        { class: "qmr-work" },
        section("Drafts", workshopDrafts.view().map(draftRow).reverse()),
        section("Saved on this device", listedEdits(edits.view()).map(editRow).reverse()),
      ),
      played.map((game, at) =>
        kindsSection(at ? `For ${games[game]}` : "Write something new", kindsOf(game, at)),
      ),
      !packs.length && note("This site has no pack of its own to write in."),
    );
  fill(element);
  workshopDrafts.watch(draw);
  edits.watch(draw);
}
