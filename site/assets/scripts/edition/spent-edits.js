/** Decides which edits a device no longer needs. */

/** @import { Edit } from "./edits.js" */

/**
 * Gives those that the site has now, and those that were published and that it has moved on from.
 * @param {Edit[]} saved
 * @param {Record<string, {state: string, address: string}>} results of applying them to the site
 */
export function spentEdits(saved, results) {
  const placeOf = (/** @type {Edit} */ it) => results[it.id].address || it.target;
  const present = saved.filter((it) => results[it.id].state === "present");
  // An edit that undoes a published one changes nothing until the site has that one.
  const undone = present
    .filter((edit, at) => {
      const earlier = present.slice(0, at).filter((it) => it.published);
      return !edit.published && placeOf(edit) && earlier.map(placeOf).includes(placeOf(edit));
    })
    .map(placeOf);
  return saved.filter((it) =>
    present.includes(it)
      ? !undone.includes(placeOf(it))
      : it.published && results[it.id].state === "conflict",
  );
}
