/** Finds the secrets in the workshop's edits with no compiler, so that they can be forgotten. */

import { hidingMarkIn } from "../platform/hiding-marks.js";

/** @import { Remover, Traces } from "../platform/traces.js" */
/** @import { Edit, Fields } from "./edits.js" */

/** @param {any} it an entry's fields, or an item of one of its lists */
const isMarked = (it) =>
  Boolean(it?.secret) ||
  (Array.isArray(it?.tags) && it.tags.some((/** @type {string} */ tag) => hidingMarkIn(`#${tag}`)));

/** A tag in any text hides its whole entry. @param {unknown} it */
const hasTag = (it) => typeof it === "string" && it.match(/#[\w/-]+/g)?.some(hidingMarkIn);

/** Whether all of an edit is secret. A reveal is, until the site has it. @param {Edit} edit */
export const isWhollySecret = ({ action, isAnnotation, pack, before, after }) =>
  Boolean(isAnnotation) ||
  action === "reveal" ||
  pack === "secrets" ||
  isMarked(before) ||
  isMarked(after) ||
  Object.values(after ?? {}).some(hasTag);

/** Whether fields are marked secret, or have any part that is. @param {Fields} [fields] */
export const areMarked = (fields) =>
  isMarked(fields) || JSON.stringify(unmarked(fields)) !== JSON.stringify(fields);

/** @param {Edit} edit */
export const hasSecrets = (edit) =>
  isWhollySecret(edit) || (edit.action === "write" && areMarked(edit.after));

/**
 * Copies fields without the GM's notes and the secret items. A text that hides any of itself
 * becomes empty, since only the compiler can tell how far the mark reaches.
 * @type {(value: any) => any}
 */
function unmarked(value) {
  if (typeof value === "string") return hidingMarkIn(value) ? "" : value;
  if (Array.isArray(value)) {
    const open = value.filter((it) => !isMarked(it));
    return open.map(unmarked).filter((it, at) => it !== "" || open[at] === "");
  }
  if (!value || typeof value !== "object") return value;
  const kept = Object.entries(value).filter(([name, it]) => name !== "gm_notes" && !isMarked(it));
  return Object.fromEntries(kept.map(([name, it]) => [name, unmarked(it)]));
}

/**
 * Takes the secrets out of each field that has been changed. The others are the site's own.
 * @type {(after: Fields, before: Fields | undefined, traces: Traces) => Fields}
 */
export function publicFields(after, before = {}, traces) {
  const clean = traces.without(unmarked(after), ["kind"]);
  const isSame = (/** @type {string} */ name) =>
    JSON.stringify(after[name]) === JSON.stringify(before[name]);
  const pairs = Object.keys(after).map((name) => [
    name,
    isSame(name) ? after[name] : clean[name] === "" ? before[name] : clean[name],
  ]);
  return Object.fromEntries(pairs.filter(([, it]) => it !== undefined));
}

/** @type {Remover<Edit[]>} */
export function editsWithoutSecrets(all, traces) {
  /** @type {{kept: Edit[], lost: string[]}} */
  const { kept, lost } = { kept: [], lost: [] };
  for (const edit of all) {
    const only = edit.published ? "" : ". This device has the only copy";
    if (
      isWhollySecret(edit) ||
      traces.isSecret(edit.name) ||
      traces.isSecretPage(`${edit.target}/`)
    ) {
      lost.push(`What the workshop has saved of ${edit.name}${only}`);
      continue;
    }
    const after = edit.action === "write" && publicFields(edit.after ?? {}, edit.before, traces);
    if (!after || JSON.stringify(after) === JSON.stringify(edit.after)) {
      kept.push(edit);
      continue;
    }
    const text = JSON.stringify(after);
    const pictures = Object.entries(edit.pictures ?? {}).filter(([name]) => text.includes(name));
    kept.push({ ...edit, after, pictures: Object.fromEntries(pictures) });
    lost.push(`The secrets in ${edit.name}, with any text that they are part of${only}`);
  }
  return { kept, lost };
}
