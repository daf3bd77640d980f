/** Changes this device's saved edits as they are published, divided, or set against a conflict. */

import { edits } from "../../edition/edits.js";
import { publishing } from "../../edition/publishing.js";
import { divideEdits } from "../../edition/standing.js";

/** @import { Edit } from "../../edition/edits.js" */
/** @import { Results } from "./results.js" */

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Records that an edit has been published. If it has been saved again meanwhile, what was sent is
 * frozen, and the rest becomes a second edit.
 * @param {Edit} sent
 * @param {string} published a commit's address, or how else it went
 * @param {string} address of its entry now
 */
export function markPublished(sent, published, address) {
  const all = edits.get();
  const at = all.findIndex((it) => it.id === sent.id);
  const [saved, frozen] = [all[at], { ...sent, id: `${sent.id}-${published}`, published }];
  if (!saved && sent.action === "file")
    publishing.update((it) => Object.assign(it.sent, { [sent.id]: published }));
  if (!saved || saved.published || all.some((it) => it.id === frozen.id)) return;
  const rest = { ...saved, target: address || saved.target, before: sent.after ?? saved.before };
  all.splice(at, 1, ...(isSame(saved, sent) ? [{ ...sent, published }] : [frozen, rest]));
  edits.set(all);
}

/**
 * Puts something back in the list to publish, as when its pull request was closed.
 * @param {string} id
 */
export function markUnpublished(id) {
  publishing.update((it) => delete it.sent[id]);
  edits.set(edits.get().map((it) => (it.id === id ? { ...it, published: undefined } : it)));
}

/**
 * Puts two edits in the place of each that has both a public half and secrets, here and on the
 * device. Each half can then be published, and dropped, without the other.
 * @type {(some: Edit[], results: Results) => Edit[]}
 */
export function divided(some, results) {
  /** @param {Edit} edit */
  const halvesOf = (edit) =>
    (!edit.published && some.some((it) => isSame(it, edit)) && results[edit.id].halves) || [edit];
  const halves = some.flatMap(halvesOf);
  if (halves.length > some.length) divideEdits(halvesOf);
  return halves;
}
