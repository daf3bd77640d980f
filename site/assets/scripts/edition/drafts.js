/** What is being typed in the workshop's forms and has not been saved. It is kept at each key. */

import * as is from "../platform/shape.js";
import { Slice } from "../platform/storage.js";
import { areMarked } from "./secret-edits.js";

/** @import { Fields } from "./edits.js" */

/**
 * @typedef {object} Draft
 * @property {string} id the same as that of the edit which it becomes
 * @property {string} kind
 * @property {string} game
 * @property {string} pack
 * @property {string} address of the entry, or "" if it has never been saved
 * @property {boolean} isAnnotation it is of the GM's secrets about that entry
 * @property {boolean} isSecret that entry is secret already, or this is its annotation
 * @property {Fields} found the fields as the form found them
 * @property {Fields} fields as they are being typed, so with blank rows, and numbers as text
 * @property {Record<string, string>} pictures as an edit has them
 * @property {string} [yaml] what has been typed as YAML, until the compiler has read it
 */

/**
 * A draft that has any secret goes whole, since what is half typed cannot be divided safely.
 * @type {import("../platform/traces.js").Remover<Draft[]>}
 */
export function draftsWithoutSecrets(all, traces) {
  /** @param {Draft} draft */
  const isSecret = (draft) =>
    draft.isSecret ||
    traces.isSecretPage(`${draft.address}/`) ||
    /\b(gm_notes|secret)\b/.test(draft.yaml ?? "") ||
    [draft.fields, draft.found, { text: draft.yaml ?? "" }].some(
      (after) => areMarked(after) || traces.areIn(after, ["kind"]),
    );
  const name = (/** @type {Draft} */ { fields, kind }) =>
    fields.name || fields.title || fields.annotates || `a ${kind}`;
  const lost = all.filter(isSecret).map((it) => `The draft of ${name(it)}, which has secrets`);
  return { kept: all.filter((it) => !isSecret(it)), lost };
}

/** @type {Slice<Draft[]>} In the order that they were begun. */
export const workshopDrafts = new Slice("workshop-drafts", {
  title: "workshop's drafts",
  empty: () => [],
  isSound: is.list(
    is.record({
      ...{ id: is.string, kind: is.string, game: is.string, pack: is.string, address: is.string },
      ...{ isAnnotation: is.boolean, isSecret: is.boolean, yaml: is.maybe(is.string) },
      ...{ found: is.record({}), fields: is.record({}), pictures: is.mapOf(is.string) },
    }),
  ),
});
