/** The search itself: names at once, and the full text when it has arrived. */

import { data } from "../site.js";
import { INSIDE, MISSPELT, NameIndex, START } from "./name-index.js";

/**
 * @typedef {object} Run The entries of one kind in one pack, as the compiler writes them.
 * @property {string} path
 * @property {string} kind
 * @property {string} pack
 * @property {string} game its id, or `*` for what is in every game
 * @property {boolean} guest it is not for the site's main game
 * @property {boolean} [secret]
 * @property {boolean} [pages] they are not entries
 * @property {"general" | "list" | "minor"} [standing] The site's own pages have one, and give way
 *   to entries. A list is found only by its names. A minor page, such as a check's, comes late.
 * @property {string[]} [icons]
 * @property {string[]} names
 * @property {string[]} ids empty where the name gives it. A page's is the whole rest of its address
 * @property {string[][]} aliases
 * @property {Record<string, string>} moved from each former address to the present id
 * @property {string[]} lines
 */

/** @typedef {{name: string, aliases?: string[], path: string, line: string, icon?: string, run: Run}} Listing */
/** @typedef {Listing & {why?: string, isElsewhere?: boolean, answer?: import("./answer.js").Answer}} Result */

/**
 * @typedef {object} Hit
 * @property {number} number
 * @property {number} score lower is better, on the scale of name-index.js
 * @property {boolean} [byText]
 * @property {boolean} [partial] it lacks some of the words as they were typed
 * @property {string} [why]
 */

const SHOWN = 30;
const FEW = 2;
const FORMER_NAME = 0.5;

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
  /** @type {Listing[]} */
  entries = [];
  /** @type {(Listing & {aliases: string[]})[]} Entries and pages, by number. */
  #all = [];
  /** @type {Map<string, Listing & {aliases: string[]}>} */
  #byPath = new Map();
  #names = new NameIndex();
  /** @type {import("./text.js").FullText | undefined} */
  #text;

  /** @param {Run[]} runs */
  constructor(runs) {
    for (const run of runs) {
      const first = this.#all.length;
      run.names.forEach((name, index) => {
        const id = run.ids[index] || name.toLowerCase().replaceAll(" ", "-");
        // The id of a name in another script is that name in Latin letters.
        const latin = /[^\0-\u024f\u2010-\u2019]/.test(name) ? [id] : [];
        const aliases = run.aliases[index];
        this.#names.add(this.#all.length, [name, ...aliases, ...latin]);
        const path = `${run.path}${id}${run.pages && run.ids[index] ? "" : "/"}`;
        const entry = {
          name,
          aliases,
          path,
          line: run.lines[index],
          icon: run.icons?.[index],
          run,
        };
        this.#all.push(entry);
        if (run.pages) return;
        this.entries.push(entry);
        this.#byPath.set(path, entry);
      });
      for (const [old, id] of Object.entries(run.moved)) {
        const entry = this.#byPath.get(`${run.path}${id}/`);
        if (!entry) continue;
        this.#byPath.set(`${old}/`, entry);
        this.#names.add(this.#all.indexOf(entry, first), old.split("/").slice(-1), FORMER_NAME);
      }
    }
  }

  /** @param {string} path an entry's, now or before it was renamed */
  at(path) {
    return this.#byPath.get(path);
  }

  async #fetchText() {
    return (await import("./shards.js")).fetchText(this.#all);
  }

  /** @param {Promise<import("./text.js").TextData>} file */
  async loadFullText(file = this.#fetchText()) {
    const loading = Promise.all([import("./text.js"), file]);
    const [[{ FullText }, open]] = await Promise.all([loading, gently(this.#names.warmUp())]);
    const text = new FullText(this.#all);
    await gently(text.read(open));
    this.#text = text;
  }

  /**
   * @param {string} query
   * @param {number} shown
   * @param {{game?: string}} options the id of the game on show, or "" for the site's main game
   * @returns {{results: Result[], total: number}}
   */
  find(query, shown = SHOWN, { game = "" } = {}) {
    const all = this.#text?.entries ?? this.#all;
    /** @param {number} number */
    const onShow = (number) => {
      const { run } = all[number];
      if (run.game === "*") return true;
      return game ? run.game === game : !run.guest;
    };
    const matches = [...this.#names.find(query, 4), ...(this.#text?.pagesNamed(query) ?? [])];
    const named = matches.map(([number, match]) => ({
      number,
      score: scoreOf(all[number].run, match),
    }));
    const search = this.#text?.search(query, named, onShow);
    const seen = new Set();
    const hits = inOrder(search?.hits ?? named, onShow);
    const kept = hits.filter(({ number }) => !seen.has(number) && seen.add(number));
    const results = kept.slice(0, shown).map(({ number, why }) => ({
      ...all[number],
      why,
      isElsewhere: !onShow(number),
      answer: why ? undefined : search?.answer(number),
    }));
    return { results, total: kept.length };
  }
}

/**
 * Puts a page of the site's own after the entries whose names match as well as its name does.
 * @param {Run} run
 * @param {number} match
 */
function scoreOf({ standing }, match) {
  if (!standing) return match;
  if (match >= START - 0.5) return match + 0.5;
  return (standing === "minor" ? INSIDE : START - 0.9) + match / 20;
}

/**
 * Best first, and another game's last. If one of those is named exactly, only a few that lack some
 * of the words come before it.
 * @param {Hit[]} hits
 * @param {(number: number) => boolean} onShow
 */
function inOrder(hits, onShow) {
  hits.sort((a, b) => a.score - b.score || a.number - b.number);
  // Once something is plainly meant, far-fetched spellings are only noise.
  const best = hits[0]?.score ?? 0;
  const worst = best < START ? MISSPELT : Math.max(best, MISSPELT) + 1;
  const kept = hits.filter((hit) => hit.byText || hit.score < worst);
  const [own, others] = [true, false].map((it) => kept.filter((hit) => onShow(hit.number) === it));
  const isNamed = others[0]?.score < START - 0.5;
  return [...own.filter((hit, place) => !(isNamed && hit.partial && place >= FEW)), ...others];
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
