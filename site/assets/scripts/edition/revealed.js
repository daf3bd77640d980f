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

/** @typedef {Record<string, import("./store.js").Outcome>} Outcomes */

/**
 * Gives the address that each entry has in an edition, by each address that it has left.
 * An entry follows an edit that renames or reveals it, and goes back if that edit is discarded.
 * @param {Finder} finder of that edition
 * @param {Record<string, string>} known the moves from before it, and its reveals
 * @param {Outcomes} before what became of the edits in the edition before it
 * @param {Outcomes} now and in this one
 */
export function movesOf(finder, known, before = {}, now = {}) {
  const moves = { ...known };
  for (const id of Object.keys({ ...before, ...now })) {
    const [old, next] = [
      before[id]?.address || now[id]?.from,
      now[id]?.address || before[id]?.from,
    ];
    if (old && next && old !== next) moves[`${old}/`] = `${next}/`;
  }
  const isThere = (/** @type {string} */ path) => finder.at(path)?.path === path;
  /** @type {(path: string, steps: number) => string | undefined} Moves may go round in a circle. */
  const endOf = (path, steps) =>
    finder.at(path)?.path ?? (steps && path in moves ? endOf(moves[path], steps - 1) : undefined);
  // A new entry may take the address of one that has moved.
  const left = Object.keys(moves).filter((it) => !isThere(it));
  const ends = left.map((old) => [old, endOf(moves[old], left.length)]);
  return Object.fromEntries(ends.filter(([, end]) => end));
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
