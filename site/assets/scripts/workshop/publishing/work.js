/** Lists all that this device has made and the site does not have yet. */

import { edits } from "../../edition/edits.js";
import { discardEdit } from "../../edition/project.js";
import { isOnItsWay, publishing } from "../../edition/publishing.js";
import { url } from "../../platform/site.js";

/** @import { Edit } from "../../edition/edits.js" */
/** @import { Offered } from "../../games/unpublished.js" */

/**
 * @typedef {Pick<Offered, "open" | "discard" | "loses" | "isOptional" | "take"> & {edit: Edit}} Item
 */

/** Gives an edit's form or, if it has none, its entry's page. @param {Edit} edit */
const pageOf = ({ action, id, target }) =>
  action === "write" ? `workshop/?${new URLSearchParams({ saved: id })}` : `${target}/`;

/**
 * Lists the workshop's edits, and then the games' files, which may name what those have made.
 * @type {(offered: Offered[]) => Item[]}
 */
export function itemsWith(offered) {
  const { sent } = publishing.get();
  const saved = edits.get().map((edit) => ({
    edit,
    loses: "What was saved here will be gone. The site stays as it is.",
    open: () => location.assign(url(pageOf(edit))),
    discard: () => discardEdit(edit.id),
  }));
  const files = offered.map((it) => {
    const { id, name, kind, path, text } = it;
    const [pack, after] = [path.split("/")[1], { path, text }];
    /** @type {Edit} */
    const edit = { id, action: "file", name, kind, pack, target: "", after, published: sent[id] };
    return { ...it, edit };
  });
  return [...saved, ...files];
}

/** @type {(one: Edit, other: Edit) => boolean} */
const areOfOneEntry = (one, other) => one.kind === other.kind && one.name === other.name;

/**
 * Picks the edits for the workshop's list. Each that is unpublished has a form, and so a row. An
 * entry that has none of those gets one row while it is on its way.
 * @param {Edit[]} all
 */
export function listedEdits(all) {
  const unpublished = all.filter((it) => !it.published);
  const waiting = byEntry(all.filter(isOnItsWay))
    .map((it) => it[it.length - 1])
    .filter((edit) => !unpublished.some((it) => areOfOneEntry(it, edit)));
  return all.filter((it) => unpublished.includes(it) || waiting.includes(it));
}

/**
 * Puts the edits of each entry together.
 * @param {Edit[]} some
 */
export const byEntry = (some) =>
  some
    .filter((edit) => some.find((it) => areOfOneEntry(it, edit)) === edit)
    .map((first) => some.filter((it) => areOfOneEntry(it, first)));
