/** What can be chosen for a field in place of typing it: words, entries, and names in lists. */

import { keyOf } from "../../platform/naming.js";
import { data, persistently } from "../../platform/site.js";
import { headOf, kindCalled } from "../kinds.js";
import { splitRank } from "../ranks.js";
import { expanded, itemsOf, valueAt } from "../values.js";

/** @import { Fields } from "../../edition/edits.js" */
/** @import { Bench } from "../bench.js" */
/** @import { Kind, Part } from "../kinds.js" */
/** @import { Where } from "../values.js" */

/** @typedef {{name: string, value?: string, aside?: string, line?: string, aliases?: string[], isSecret?: boolean}} Offer */
/** @typedef {Offer & {kind: string, address?: string, fields?: Fields}} Known */

/** @param {Part} part */
export const hasOffers = (part) => Boolean(part["x-offers"] ?? part["x-refers-to"]);

/**
 * Gives the name by which other fields know an item of a list, such as `Spear` for `Good Spear (Bonus)`.
 * @type {(part: Part, item: any) => string}
 */
function nameOf(part, item) {
  const [head] = headOf(part);
  const [inner, text] = [part.properties[head], String(expanded(part, item)[head] ?? "")];
  if (!inner["x-ranks"]) return text.trim();
  const isType = (/** @type {string} */ it) =>
    part.properties.type?.enum.includes(it.toLowerCase());
  const name = splitRank(inner, text)
    .name.replace("*", "")
    .replace(/ \(([^()]*)\)$/, (whole, remark) => (isType(remark) ? "" : whole))
    .trim();
  return name && [part["x-implied-rank"], name].filter(Boolean).join(" ");
}

export class Offers {
  #bench;
  #kind;
  #draw;
  /** @type {Map<string, Fields | undefined>} By address. It is undefined while it is on its way. */
  #fetched = new Map();

  /**
   * @param {Bench} bench
   * @param {Kind} kind
   * @param {() => void} draw called when there is more to offer
   */
  constructor(bench, kind, draw) {
    this.#bench = bench;
    this.#kind = kind;
    this.#draw = draw;
  }

  /**
   * Lists the entries of some kinds, or of any. Those that were saved on this device come first,
   * and then the kinds in the order that they are given.
   * @param {string[]} kinds
   * @returns {Known[]}
   */
  entries(kinds) {
    const bench = this.#bench;
    const game = this.#kind.game;
    /** Games may have different kinds of one name. */
    const isWanted = (/** @type {Kind | undefined} */ kind) =>
      kind &&
      (!kinds.length || kinds.includes(kind.name)) &&
      (!game || kind.schema === kindCalled(bench.kinds, kind.name, game)?.schema);
    /** @type {(kind: string, isSecret?: boolean) => string} */
    const aside = (kind, isSecret) => (isSecret ? `secret ${kind}` : kind);
    const written = bench.written().filter((it) => isWanted(bench.kindOf(it)));
    const isWritten = (/** @type {import("../../platform/search/finder.js").Listing} */ entry) =>
      written.some((it) =>
        it.target
          ? `${it.target}/` === entry.path
          : it.name === entry.name && it.kind === entry.run.kind,
      );
    /** @type {Known[]} */
    const all = [
      ...written.map(({ name, kind, after }) => ({
        ...{ name, kind, fields: after, isSecret: Boolean(after?.secret) },
        ...{ aside: aside(kind, after?.secret), line: String(after?.summary ?? "") },
      })),
      ...bench.finder.entries
        .filter(
          (it) => isWanted(kindCalled(bench.kinds, it.run.kind, it.run.game)) && !isWritten(it),
        )
        .sort((a, b) => kinds.indexOf(a.run.kind) - kinds.indexOf(b.run.kind))
        .map(({ name, aliases, path, line, run }) => ({
          ...{ name, aliases, line, kind: run.kind, address: path.slice(0, -1) },
          ...{ aside: aside(run.kind, run.secret), isSecret: Boolean(run.secret) },
        })),
    ];
    const counts = new Map();
    for (const { name } of all) counts.set(name, (counts.get(name) ?? 0) + 1);
    return all.map((it) => (counts.get(it.name) > 1 ? { ...it, value: it.address } : it));
  }

  /**
   * @param {Part} part
   * @param {Fields} fields the whole entry's
   * @param {Where} where the place of the field
   * @returns {Offer[]}
   */
  of(part, fields, where) {
    const { words = [], kinds, lists, of = [] } = part["x-offers"] ?? {};
    if (part["x-refers-to"]) return this.entries(part["x-refers-to"]);
    // A catalogue's entry is known by its name alone.
    if (kinds) return this.entries(kinds).map((it) => ({ ...it, value: it.name }));
    const { schema } = this.#kind;
    /** @type {string[]} */
    const names = of.flatMap((/** @type {string} */ source) => {
      if (source === "self") return this.#namesIn(schema, fields, lists);
      // The field that names the other entry is beside this one, or else at the top.
      const isBeside = !schema.properties[source];
      const text = valueAt(schema, fields, isBeside ? [...where.slice(0, -1), source] : [source]);
      const lacking = isBeside || where[0] === "without" ? [] : fields.without;
      return this.#namesOf(text, schema.properties[source], lists, lacking);
    });
    return [...new Set([...words, ...names])].map((name) => ({ name }));
  }

  /** @type {(schema: Part, fields: Fields, lists: string[]) => string[]} */
  #namesIn(schema, fields, lists) {
    return lists
      .filter((it) => schema.properties[it]?.items.properties)
      .flatMap((it) => itemsOf(fields[it]).map((item) => nameOf(schema.properties[it].items, item)))
      .filter(Boolean);
  }

  /**
   * Lists the names in another entry's lists, with those that it has from the one that it extends.
   * @param {unknown} text what that entry is called
   * @param {Part | undefined} part of the field that calls it so
   * @param {string[]} lists
   * @param {unknown} lacking names to leave out
   * @param {string[]} seen the entries that have led here
   * @returns {string[]}
   */
  #namesOf(text, part, lists, lacking, seen = []) {
    if (typeof text !== "string" || !text || seen.includes(text)) return [];
    const entry = this.entries(part?.["x-refers-to"] ?? []).find(
      (it) => it.address === text || keyOf(it.name) === keyOf(text),
    );
    const kind = entry && kindCalled(this.#bench.kinds, entry.kind, this.#kind.game);
    if (!kind || !lists.some((it) => kind.schema.properties[it])) return [];
    const fields = entry.fields ?? this.#fieldsAt(entry.address ?? "", part?.["x-fields-in"]);
    if (!fields) return [];
    const dropped = itemsOf(lacking).map((it) => keyOf(String(it)));
    return [
      ...this.#namesOf(fields.extends, part, lists, fields.without, [...seen, text]),
      ...this.#namesIn(kind.schema, fields, lists),
    ].filter((it) => !dropped.includes(keyOf(it)));
  }

  /** @type {(address: string, file?: string) => Fields | undefined} */
  #fieldsAt(address, file) {
    if (!this.#fetched.has(address)) {
      this.#fetched.set(address, undefined);
      const asked = file
        ? persistently(() => data(file)).then((it) => it[`${address}/`])
        : this.#bench.fieldsAt(address);
      // If they cannot be had, the names can still be typed.
      asked.then((it) => this.#fetched.set(address, it) && this.#draw()).catch(() => {});
    }
    return this.#fetched.get(address);
  }
}
