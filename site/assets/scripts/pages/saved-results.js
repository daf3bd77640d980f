/** What this phone has saved, as results of a search: inventions, used names and jottings. */

import { usedNames } from "../platform/bookmarks.js";
import { followed, jottings } from "../platform/jottings.js";
import { NameIndex, WORDS } from "../platform/search/name-index.js";
import { wordsOf } from "../platform/search/spelling.js";
import { hasSaved, url } from "../platform/site.js";
import { el } from "../ui/dom.js";

/** @typedef {{name: string, kind: string, line: string, path: string}} Row */

/**
 * @typedef {(query: string) => {named: HTMLElement[], others: HTMLElement[]}} SavedSearch
 *   `named` has the inventions whose names are being typed, which go before the site's entries
 */

const LONGEST_LINE = 160;

/**
 * Gives a function that searches what is saved at the moment when it is called.
 * @param {import("../platform/search/finder.js").Finder} finder
 * @returns {Promise<SavedSearch>}
 */
export async function savedSearch(finder) {
  const games = hasSaved(".+/.+") ? await import("../games/saved.js") : undefined;
  return (query) => {
    const wanted = wordsOf(query);
    if (!wanted.length) return { named: [], others: [] };
    /** @param {string} text whether each word of the query starts one of its words */
    const isIn = (text) => {
      const words = wordsOf(text);
      return wanted.every((start) => words.some((it) => it.startsWith(start)));
    };
    const made = games?.SAVED_BY_GAMES.flatMap((it) => it.inventions?.() ?? []) ?? [];
    const names = new NameIndex();
    for (const [at, it] of made.entries()) names.add(at, [it.name]);
    const scores = new Map(names.find(query, 4));
    const named = made.filter((_, at) => (scores.get(at) ?? Infinity) <= WORDS + 1);
    const similar = made.filter(
      (it, at) => !named.includes(it) && (scores.has(at) || isIn(`${it.name} ${it.line}`)),
    );
    const used = usedNames
      .view()
      .filter((it) => isIn(`${it.name} ${it.became}`))
      .filter(({ name, became }) => became || !made.some((it) => it.name === name))
      .map(({ list, name, became }) => {
        const path = `${list}?${new URLSearchParams({ name })}`;
        return { name, kind: "Used name", line: became, path };
      });
    const jotted = jottings
      .view()
      .map((it) => followed(it, finder))
      .filter((it) => isIn(it.text))
      .reverse()
      .map(({ title, text, path }) => {
        const line = excerpt(text, wanted[0]);
        return { name: title, kind: "Jotting", line, path: path || "jottings/" };
      });
    return { named: named.map(row), others: [...similar, ...used, ...jotted].map(row) };
  };
}

/**
 * Gives a short text whole, and of a long one the part around a word.
 * @param {string} text
 * @param {string} word
 */
function excerpt(text, word) {
  const found = text.length > LONGEST_LINE ? text.toLowerCase().indexOf(word) : 0;
  const start = Math.max(0, found - LONGEST_LINE / 4);
  const end = start + LONGEST_LINE;
  return `${start ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

/** @param {Row} found */
function row({ name, kind, line, path }) {
  const parts = [el("b", {}, name), " ", el("i", {}, kind), " ", el("span", {}, line)];
  return el("li", {}, el("a", { href: url(path) }, parts));
}
