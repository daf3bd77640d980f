/** The search itself: names at once, and the full text when it has arrived. */

import { data } from "../dom.js";
import { MISSPELT, Names, START } from "./names.js";

/**
 * @typedef {object} Run The entries of one kind in one pack, as the compiler writes them.
 * @property {string} path
 * @property {string} kind
 * @property {string} pack
 * @property {boolean} guest it is for another game, and gives way to a match as good
 * @property {string[]} names
 * @property {string[]} ids empty where the name gives it
 * @property {string[][]} aliases
 * @property {Record<string, string>} moved from each former address to the present id
 * @property {string[]} lines
 */

/** @typedef {{name: string, path: string, line: string, run: Run}} Entry */
/** @typedef {Entry & {why?: string, excerpt?: string[]}} Result */

const SHOWN = 30;

/** @type {Promise<Finder> | undefined} */
let loading;

/** The page's one finder. On a bad connection it may fail, and the next call tries again. */
export function loadFinder() {
  loading ??= data("names.json").then((runs) => new Finder(runs));
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

export class Finder {
  /** @type {Entry[]} */
  entries = [];
  /** @type {Map<string, Entry>} */
  #byPath = new Map();
  #names = new Names();
  /** @type {import("./text.js").FullText | undefined} */
  #text;

  /** @param {Run[]} runs */
  constructor(runs) {
    this.add(runs);
  }

  /** @param {Run[]} runs */
  add(runs) {
    for (const run of runs) {
      run.names.forEach((name, index) => {
        const id = run.ids[index] || name.toLowerCase().replaceAll(" ", "-");
        // The id of a name in another script is that name in Latin letters.
        const latin = /[^\0-\u024f\u2010-\u2019]/.test(name) ? [id] : [];
        this.#names.add(this.entries.length, [name, ...run.aliases[index], ...latin]);
        const entry = { name, path: `${run.path}${id}/`, line: run.lines[index], run };
        this.entries.push(entry);
        this.#byPath.set(entry.path, entry);
      });
      for (const [old, id] of Object.entries(run.moved)) {
        const entry = this.#byPath.get(`${run.path}${id}/`);
        if (entry) this.#byPath.set(`${old}/`, entry);
      }
    }
  }

  /** @param {string} path an entry's, now or before it was renamed */
  at(path) {
    return this.#byPath.get(path);
  }

  async loadFullText() {
    const loading = Promise.all([import("./text.js"), data("text.json")]);
    const [[{ FullText }, file]] = await Promise.all([loading, gently(this.#names.warmUp())]);
    const text = new FullText();
    await gently(text.read(file, 0));
    this.#text = text;
  }

  /**
   * @param {string} query
   * @param {number} shown
   * @returns {{results: Result[], total: number}}
   */
  find(query, shown = SHOWN) {
    const named = [...this.#names.find(query, 4)].map(([number, score]) => ({ number, score }));
    const text = this.#text;
    /** @type {import("./text.js").Hit[]} */
    const hits = [...named, ...(text?.owners(query) ?? []), ...(text?.containing(query) ?? [])];
    const score = (/** @type {import("./text.js").Hit} */ hit) =>
      hit.score + (this.entries[hit.number].run.guest ? 0.95 : 0);
    hits.sort((a, b) => score(a) - score(b) || a.number - b.number);
    // Once something is plainly meant, far-fetched spellings are only noise.
    const best = hits[0]?.score ?? 0;
    const worst = best < START ? MISSPELT : Math.max(best, MISSPELT) + 1;
    const seen = new Set();
    const kept = hits.filter(
      (hit) => (hit.words || hit.score < worst) && !seen.has(hit.number) && seen.add(hit.number),
    );
    const results = kept.slice(0, shown).map(({ number, why, words }) => ({
      ...this.entries[number],
      why,
      excerpt: words && text?.excerpt(number, words),
    }));
    return { results, total: kept.length };
  }
}

/**
 * Do a long job in slices, so that typing is never kept waiting.
 * @param {Iterable<unknown>} steps
 */
async function gently(steps) {
  let since = performance.now();
  for (const _ of steps) {
    if (performance.now() - since > 8) {
      await new Promise((later) => setTimeout(later));
      since = performance.now();
    }
  }
}
