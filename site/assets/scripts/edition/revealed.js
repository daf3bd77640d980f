/**
 * Finds where a secret went when it was revealed. The public site does not say where it was.
 * An entry keeps its kind and id but changes its pack, and a note keeps its path among the notes.
 */

/** @import { Finder } from "../platform/search/finder.js" */

/**
 * @typedef {object} Known
 * @property {string[]} names
 * @property {string[]} paths of secret pages, not encoded
 * @property {string[]} namesakes addresses that a secret could have moved to, but which were there
 *   beside it. The book's Zombie is not the GM's Zombie revealed.
 */

/**
 * Gives the address that each secret has now, by the one that it had, for those that have moved.
 * @type {(finder: Finder, known: Known) => Record<string, string>}
 */
export function revealedIn(finder, { paths, namesakes }) {
  const packs = packsOf(finder);
  const gone = paths.map(encoded).filter((it) => !finder.at(it));
  const moves = gone.flatMap((old) => {
    const places = placesFor(old, packs).filter((it) => !namesakes.includes(it));
    const entry = places.map((it) => finder.at(it)).find(Boolean);
    return entry ? [[old, entry.path]] : [];
  });
  return Object.fromEntries(moves);
}

/** @type {(finder: Finder, paths: string[]) => string[]} */
export function namesakesIn(finder, paths) {
  const packs = packsOf(finder);
  const others = (/** @type {string} */ own) => placesFor(own, packs).filter((it) => it !== own);
  return paths.flatMap((it) => others(encoded(it))).filter((it) => finder.at(it));
}

/** @param {Finder} finder */
const packsOf = (finder) => [...new Set(finder.entries.map((it) => it.run.path.split("/")[0]))];

/** @type {(address: string, packs: string[]) => string[]} */
function placesFor(address, packs) {
  const [, plural, ...rest] = address.split("/");
  if (plural === "notes") return [rest.join("/")];
  return packs.map((pack) => [pack, plural, ...rest].join("/"));
}

/** Encodes a path as the compiler does an address, which is more strictly than a browser. */
const encoded = (/** @type {string} */ path) =>
  encodeURIComponent(path)
    .replaceAll("%2F", "/")
    .replace(/[!'()*]/g, (it) => `%${it.charCodeAt(0).toString(16).toUpperCase()}`);
