/** Which of a list's rows pass a filter, why, and in what order. It needs no page. */

import { Sieve } from "../../platform/search/sieve.js";
import { meaningsAmong } from "./meaning.js";

/** @import { Filter, Term } from "./filter.js" */

/**
 * @typedef {object} Value
 * @property {string} id
 * @property {string} label
 * @property {string[]} [aliases]
 * @property {string[]} [keywords]
 * @property {number[]} [within] for a place, the regions that hold it and have something all over them
 * @property {number[]} [near] for a place, those around it. Both are positions among the facet's values
 *
 * @typedef {object} Facet
 * @property {string} id
 * @property {string} name
 * @property {boolean} isTyped
 * @property {"and" | "or"} join how a second value that is chosen joins the first
 * @property {Value[]} values
 *
 * @typedef {{id: string, name: string, heading: string, shows: string}} Column
 *
 * @typedef {object} Outline As `render/index.py` gives it.
 * @property {Facet[]} facets
 * @property {{id: string, name: string}[]} measures
 * @property {Column[]} columns
 * @property {boolean} isByName whether the list's own order is that of its names
 *
 * @typedef {object} Row
 * @property {string[]} names its own, and then its aliases
 * @property {string} marks such as `quality:flight=Good hit-points:12`. After `=` come words for how
 *   much, with `_` for a space. If there are none, the value only follows from another.
 *   A secret one is named again, as in `!quality:flight` or `!hit-points`.
 * @property {(shows: string) => string} text its line or its summary
 *
 * @typedef {{words: string, isSecret?: boolean}} Phrase
 * @typedef {Map<number, Phrase[]>} Matches The rows that have a term, each with any words for how.
 */

const COLLATOR = new Intl.Collator("en", { numeric: true });

/**
 * Reads an outline, which leaves out each id that follows from its label.
 * @param {string} json
 * @returns {Outline}
 */
export function outlineOf(json) {
  const outline = JSON.parse(json);
  for (const { values } of outline.facets)
    for (const it of values) it.id ??= it.label.toLowerCase().replaceAll(" ", "-");
  return outline;
}

/** A row is known by its position among `rows`. */
export class Listing {
  /** @type {Map<string, Map<number, string | undefined>> | undefined} Who has each mark, and how much. */
  #holders;
  /** @type {Map<string, any>} What has been worked out, by what it is. */
  #known = new Map();
  /** @type {Sieve<number> | undefined} */
  #byName;
  /** @type {{q: string, rows: number[], isGuess: boolean} | undefined} The last that was asked. */
  #named;

  /**
   * @param {Outline} outline
   * @param {Row[]} rows
   */
  constructor(outline, rows) {
    this.outline = outline;
    this.rows = rows;
  }

  /** Forgets what it has worked out from the rows' marks, which have changed. */
  forget() {
    this.#holders = undefined;
    this.#known.clear();
  }

  /** @type {<T>(name: string, work: () => T) => T} */
  #once = (name, work) => {
    if (!this.#known.has(name)) this.#known.set(name, work());
    return this.#known.get(name);
  };

  /** @param {string} id */
  facet(id) {
    return /** @type {Facet} */ (this.outline.facets.find((it) => it.id === id));
  }

  /**
   * Gives a facet's values' positions by their ids.
   * @param {Facet} facet
   */
  #positions({ id, values }) {
    return this.#once(`positions ${id}`, () => new Map(values.map((it, at) => [it.id, at])));
  }

  /**
   * Gives the rows that have just that value, each with its degree.
   * @type {(facet: string, value: Value) => Map<number, string | undefined>}
   */
  holders = (facet, value) => {
    if (!this.#holders) {
      const holders = new Map();
      for (const [row, { marks }] of this.rows.entries())
        for (const text of marks.split(" ")) {
          const [mark, degree] = text.split("=");
          if (!holders.has(mark)) holders.set(mark, new Map());
          holders.get(mark).set(row, degree);
        }
      this.#holders = holders;
    }
    return this.#holders.get(`${facet}:${value.id}`) ?? new Map();
  };

  /**
   * Gives the values that a term stands for, and whether they are only a guess.
   * @param {Term} term
   */
  meaning({ facet: id, value }) {
    const facet = this.facet(id);
    if (facet.isTyped) return this.#once(`words ${id}`, () => meaningsAmong(facet.values))(value);
    return { values: [facet.values[this.#positions(facet).get(value) ?? 0]], isGuess: false };
  }

  /**
   * @param {Term} term
   * @returns {Matches}
   */
  matches(term) {
    return this.#once(`matches ${term.facet} ${term.value} ${Boolean(term.around)}`, () => {
      /** @type {Matches} */
      const found = new Map();
      const { values, name } = this.facet(term.facet);
      for (const value of this.meaning(term).values) {
        for (const [row, degree] of this.holders(term.facet, value)) {
          const isSecret = this.#isSecret(row, `${term.facet}:${value.id}`);
          const words = `${degree ? degree.replaceAll("_", " ") : `${name}:`} ${value.label}`;
          const how = degree || isSecret ? [{ words, isSecret }] : [];
          found.set(row, [...(found.get(row) ?? []), ...how]);
        }
        for (const region of (value.within ?? []).map((at) => values[at]))
          for (const [row, degree] of this.holders(term.facet, region))
            if (degree !== "" && !found.has(row))
              found.set(row, [{ words: `All over ${region.label}` }]);
        for (const place of ((term.around && value.near) || []).map((at) => values[at]))
          for (const row of this.holders(term.facet, place).keys())
            if (!found.has(row)) found.set(row, [{ words: `Nearby, in ${place.label}` }]);
      }
      return found;
    });
  }

  /**
   * Gives the rows whose names have some words or, as a guess, those that are spelt like them.
   * @param {string} q
   */
  named(q) {
    this.#byName ??= new Sieve([...this.rows.keys()], (row) => this.rows[row].names);
    if (this.#named?.q !== q) {
      const plain = this.#byName.having(q);
      const rows = plain.length ? plain : this.#byName.meant(q);
      this.#named = { q, rows, isGuess: !plain.length && rows.length > 0 };
    }
    return this.#named;
  }

  /**
   * Gives 1 for each row that passes, and 0 for each that does not.
   * @param {Filter} filter
   */
  passing({ q, groups, bounds }) {
    const passes = new Uint8Array(this.rows.length).fill(1);
    const keepOnly = (/** @type {Iterable<number>[]} */ ...sets) => {
      const kept = new Uint8Array(passes.length);
      for (const set of sets) for (const row of set) kept[row] = passes[row];
      passes.set(kept);
    };
    if (q) keepOnly(this.named(q).rows);
    for (const group of groups) keepOnly(...group.map((it) => this.matches(it).keys()));
    for (const [name, bound] of Object.entries(bounds)) {
      const way = name.startsWith("min-") ? 1 : -1;
      for (const [row, number] of this.#numbers(name.slice(4)).entries())
        if (!(way * number >= way * bound)) passes[row] = 0;
    }
    return passes;
  }

  /**
   * Gives a function that says how a row has what is asked for, as in "Good Flight".
   * @param {Filter} filter
   */
  reasons({ groups }) {
    const matches = groups.flat().map((it) => this.matches(it));
    return (/** @type {number} */ row) => {
      const phrases = matches.flatMap((it) => it.get(row) ?? []);
      return phrases.filter(
        (it, at) => phrases.findIndex(({ words }) => words === it.words) === at,
      );
    };
  }

  /** @type {(row: number, mark: string) => boolean} */
  #isSecret = (row, mark) => `${this.rows[row].marks} `.includes(` !${mark} `);

  /**
   * Gives a row's own marks of one facet or measure, each as its value and any words for it.
   * @type {(row: number, id: string) => string[][]}
   */
  #marksOf = (row, id) =>
    this.rows[row].marks
      .split(" ")
      .filter((it) => it.startsWith(`${id}:`) && !it.endsWith("="))
      .map((it) => it.slice(id.length + 1).split("="));

  /**
   * Gives each row's figure for a measure, which is NaN if it has none.
   * @param {string} id
   */
  #numbers(id) {
    return this.#once(`numbers ${id}`, () =>
      this.rows.map((_, row) => Number(this.#marksOf(row, id)[0]?.[0])),
    );
  }

  /**
   * Gives what is in one cell of the list's table. Secrets come first, since its end may be cut off.
   * @param {number} row
   * @param {Column} column
   * @returns {Phrase[]}
   */
  phrases(row, { id, shows }) {
    if (shows === "line" || shows === "summary") return [{ words: this.rows[row].text(shows) }];
    const facet = this.facet(id);
    const phrases = this.#marksOf(row, id).map(([value, written]) => {
      const figure = written ?? (shows === "modifier" && Number(value) >= 0 ? `+${value}` : value);
      return {
        words: facet ? facet.values[this.#positions(facet).get(value) ?? 0].label : figure,
        isSecret: this.#isSecret(row, facet ? `${id}:${value}` : id),
      };
    });
    return phrases.sort((a, b) => Number(b.isSecret) - Number(a.isSecret));
  }

  /**
   * Gives the words in one cell.
   * @type {(row: number, column: Column) => string}
   */
  cell = (row, column) =>
    this.phrases(row, column)
      .map((it) => it.words)
      .join(", ");

  /**
   * Gives a function that compares two rows. Those that lack the figure come last, either way.
   * A facet goes by the order of its values, or by any measure called `ID-order`.
   * @param {string} sort
   * @returns {(a: number, b: number) => number}
   */
  comparing(sort) {
    const [id, way] = sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
    if (!id || (id === "name" && this.outline.isByName)) return (a, b) => way * (a - b);
    const [facet, column] = [this.facet(id), this.outline.columns.find((it) => it.id === id)];
    const isText = id === "name" || ["line", "summary"].includes(column?.shows ?? "");
    /** @type {(string | number)[]} */
    const keys = this.rows.map(({ names }, row) => {
      if (isText) return column ? this.cell(row, column) : names[0];
      const figure = this.#numbers(facet ? `${id}-order` : id)[row];
      if (!Number.isNaN(figure)) return figure;
      return (facet && this.#positions(facet).get(this.#marksOf(row, id)[0]?.[0])) ?? "";
    });
    return (a, b) => {
      const [x, y] = [keys[a], keys[b]];
      if (x === "" || y === "") return Number(x === "") - Number(y === "") || a - b;
      return way * (isText ? COLLATOR.compare(`${x}`, `${y}`) : Number(x) - Number(y)) || a - b;
    };
  }
}
