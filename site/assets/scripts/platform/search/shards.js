/** The full text comes in shards, so that an edit changes little of what a phone keeps. */

import { data } from "../site.js";

/** @typedef {Record<string, [string, string[], [string, string, number][]]>} Shard */
/**
 * @typedef {object} Shared
 * @property {Record<string, string[]>} kinds
 * @property {Record<string, string[]>} aliases of each possession
 * @property {Record<string, string>} lines by path
 * @property {import("./text.js").Listing[]} [later] An edition that an older qmr made has none.
 */

/**
 * @param {{path: string}[]} entries
 * @returns {Promise<import("./text.js").TextData>}
 */
export async function fetchText(entries) {
  const shared = await data("text.json");
  const names = Array.from({ length: shared.shards }, (_, shard) => `${shard}-text.json`);
  return joined(entries, shared, await Promise.all(names.map((name) => data(name))));
}

/**
 * @param {{path: string}[]} named those in the file of names
 * @param {Shared} shared
 * @param {Shard[]} shards by path: the text, the keywords, and each possession's name, label and strength
 * @returns {import("./text.js").TextData}
 */
export function joined(named, { kinds, aliases, lines, later = [] }, shards) {
  const entries = [...named, ...later];
  const byPath = new Map(shards.flatMap(Object.entries));
  /** @type {Shard[string][]} */
  const rows = entries.map(({ path }) => byPath.get(path) ?? ["", [], []]);
  /** @type {Map<string, Map<number, [string, number]>>} */
  const owners = new Map();
  rows.forEach(([, , possessions], number) => {
    for (const [name, ...held] of possessions) {
      const have = owners.get(name) ?? new Map();
      owners.set(name, have.has(number) ? have : have.set(number, held));
    }
  });
  return {
    text: rows.map(([text]) => text),
    keywords: rows.map(([, keywords]) => keywords),
    lines: Object.fromEntries(
      entries.flatMap(({ path }, number) => (lines[path] ? [[number, lines[path]]] : [])),
    ),
    kinds,
    later,
    possessions: [...owners].map(([name, have]) => ({
      names: [name, ...(Object.hasOwn(aliases, name) ? aliases[name] : [])],
      owners: [...have]
        .sort((a, b) => b[1][1] - a[1][1])
        .map(([number, [label]]) => [number, label]),
    })),
  };
}
