/** Private notes that the reader has jotted on pages. They are kept in this browser alone. */

import * as is from "./shape.js";
import { Slice } from "./storage.js";

/** @import { Finder } from "./search/finder.js" */

/**
 * @typedef {object} Jotting
 * @property {string} id
 * @property {string} path its page's, which is empty for the home page
 * @property {string} title what its page was called when it was written
 * @property {string} text
 * @property {number} time when it was begun, in milliseconds since 1970
 */

/** @type {Slice<Jotting[]>} Oldest first. */
export const jottings = new Slice("jottings", {
  title: "jottings",
  empty: () => [],
  isSound: is.list(
    is.record({
      id: is.string,
      path: (it) => it === "" || is.page(it),
      title: is.string,
      text: is.string,
      time: is.whole(0, 8e15),
    }),
  ),
});

/**
 * Saves one jotting, and leaves the others as storage has them. One with no text is removed.
 * @param {Jotting} jotting
 * @returns {boolean} whether it was saved
 */
export function saveJotting(jotting) {
  const others = jottings.get().filter((it) => it.id !== jotting.id);
  const all = jotting.text.trim() ? [...others, jotting] : others;
  return jottings.set(all.sort((a, b) => a.time - b.time));
}

/**
 * Gives a jotting with today's address and name of its page, which may have been renamed or revealed.
 * @param {Jotting} jotting
 * @param {Finder | null | undefined} finder
 * @returns {Jotting}
 */
export function followed(jotting, finder) {
  const entry = finder?.at(jotting.path);
  return entry ? { ...jotting, path: entry.path, title: entry.name } : jotting;
}

/**
 * Removes the jottings on secret pages, and takes secrets' names out of the others.
 * @param {Jotting[]} all
 * @param {import("./traces.js").Traces} traces
 * @param {Finder} finder by which a page that has been revealed since is known to be public
 * @returns {{kept: Jotting[], lost: string[]}}
 */
export function jottingsWithoutSecrets(all, traces, finder) {
  /** @type {string[]} */
  const lost = [];
  const kept = all.flatMap((jotting) => {
    const it = followed(jotting, finder);
    if (traces.isSecretPage(it.path)) {
      lost.push(`The jottings on ${it.title}`);
      return [];
    }
    const text = traces.redacted(it.text);
    if (text !== it.text) lost.push(`A secret's name, from a jotting on ${it.title}`);
    return { ...it, text, title: traces.redacted(it.title) };
  });
  return { kept, lost };
}
