/** Reads what the compiler says of some edits, and settles their conflicts. */

/** @import { Edit } from "../../edition/edits.js" */

/** @typedef {{where: (string | number)[], ours: any, theirs: any}} Conflict */

/**
 * @typedef {object} Result
 * @property {"applied" | "present" | "conflict" | "faulty"} state
 * @property {string} [address]
 * @property {string[]} [paths]
 * @property {{severity: string, message: string}[]} [faults]
 * @property {Conflict[]} [conflicts]
 * @property {string[]} [breaks]
 * @property {string[]} [seen]
 * @property {Edit[]} [halves]
 */

/** @typedef {Record<string, Result>} Results by each edit's id */

/** @param {Result} result */
export const isStuck = ({ state }) => state === "conflict" || state === "faulty";

/**
 * Gives an edit that no longer has this conflict, or nothing if none of it is left.
 * @param {Edit} edit
 * @param {Result} result
 * @param {Conflict} conflict
 * @param {"ours" | "theirs"} winner
 * @returns {Edit | undefined}
 */
export function settled(edit, { address = "" }, { where, theirs }, winner) {
  if (!where.length) {
    const target = theirs ? edit.target || address : "";
    return winner === "ours" ? { ...edit, target, before: theirs ?? undefined } : undefined;
  }
  if (edit.action === "delete" && winner === "theirs") return undefined;
  const after = winner === "ours" ? edit.after : withValue(edit.after, where, theirs);
  return { ...edit, before: withValue(edit.before, where, theirs), after };
}

/** @type {(whole: any, where: Conflict["where"], value: unknown) => any} Null removes what is there. */
function withValue(whole, [step, ...rest], value) {
  const part = rest.length ? withValue(whole?.[step], rest, value) : value;
  const isGone = part === null || part === undefined;
  if (Array.isArray(whole)) return whole.toSpliced(Number(step), 1, ...(isGone ? [] : [part]));
  const changed = { ...whole, [step]: part };
  if (isGone) delete changed[step];
  return changed;
}
