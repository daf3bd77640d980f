/** Reads what the compiler says of some edits, and settles their conflicts. */

/** @import { Edit } from "../../edition/edits.js" */

/** @import { Conflict, Outcome } from "../../platform/compiler.js" */

/** @typedef {Record<string, Outcome>} Results by each edit's id */

/** @param {Outcome} result */
export const isStuck = ({ state }) => state === "conflict" || state === "faulty";

/**
 * Whether a conflict can be settled for this device's side. A file is never replaced whole, and
 * there is no revealing, or adding secrets to, what has gone.
 * @type {(edit: Edit, conflict: Conflict) => boolean}
 */
export const canKeepOurs = ({ action, isAnnotation }, { where, theirs }) =>
  action !== "file" && Boolean(where.length || theirs || (action === "write" && !isAnnotation));

/**
 * Gives an edit that no longer has this conflict, or nothing if none of it is left.
 * @param {Edit} edit
 * @param {string} address of the entry that it met
 * @param {Conflict} conflict
 * @param {"ours" | "theirs"} winner
 * @returns {Edit | undefined}
 */
export function settled(edit, address, conflict, winner) {
  const [field] = conflict.where;
  if (field === undefined) {
    const met = { target: conflict.theirs ? address : "", before: conflict.theirs ?? undefined };
    return winner === "ours" ? { ...edit, ...met } : undefined;
  }
  /** @type {(fields: Edit["after"], value: unknown) => Edit["after"]} */
  const having = (fields, value) =>
    Object.fromEntries(
      Object.entries({ ...fields, [field]: value }).filter(([, it]) => it !== null),
    );
  const [before, after] = [
    having(edit.before, conflict.theirs),
    having(edit.after, conflict[winner]),
  ];
  return { ...edit, before, after };
}
