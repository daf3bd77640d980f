/** Every word in the text, and which of them a typed word may mean. */

import { LONGEST, lacking, letterBits, slips, sound } from "./spelling.js";
import { ALIKE, askedWords, PAIRS, stem, tellingWords } from "./terms.js";

/**
 * @typedef {object} Asked One word of a query.
 * @property {Map<number, number>} terms each that it may mean, and how surely, up to 1
 * @property {boolean} known the text has it, in some form
 */

const MOST_WORDS = 12;
const MOST_GUESSES = 30;

/** How surely a word means a term that is not its own. */
const BY_PAIR = 0.9;
const BY_ALIAS = 0.7;
const BY_SENSE = 0.6;
const BY_START = 0.4;
const BY_GUESS = 0.8;

/** By stem, the stems of the words that are like it. */
const LIKE = new Map(
  ALIKE.map((words) => words.map(stem)).flatMap((stems) => stems.map((it) => [it, stems])),
);

/** By the stems of a pair of words, the stem of the word that they mean. */
const MEANT_BY_PAIR = new Map(
  PAIRS.map((words) => words.map(stem)).map(([first, second, it]) => [`${first} ${second}`, it]),
);

/** A term is the number of a stem. */
export class Vocabulary {
  /** @type {Map<string, number>} */
  #stems = new Map();
  /** @type {Map<string, number>} */
  #words = new Map();
  /** @type {{word: string, term: number, bits: number}[]} */
  #spellings = [];
  /** @type {Map<string, number>} */
  #sounds = new Map();
  /** @type {Map<number, Map<number, number>>} By term, those that it may stand for, and how surely. */
  #synonyms = new Map();

  /**
   * The terms of a text, learning any that are new.
   * @param {string} text
   */
  learn(text) {
    return tellingWords(text).map((word) => this.#words.get(word) ?? this.#add(word));
  }

  /** @param {string} text one that has been learnt */
  termsOf(text) {
    return tellingWords(text).map((word) => this.#words.get(word) ?? -1);
  }

  /**
   * Learn an entry's names. In any query, an alias of one word then stands for the others too.
   * @param {string[]} names its name, then its aliases
   */
  learnNames(names) {
    const [name, ...aliases] = names.map((it) => this.learn(it));
    const single = aliases.filter((it) => it.length === 1).flat();
    for (const term of single) {
      if (name.includes(term)) continue;
      const meanings = this.#synonyms.get(term) ?? new Map();
      for (const other of single) if (!meanings.has(other)) meanings.set(other, BY_ALIAS / 2);
      for (const other of name.length <= 2 ? name : []) meanings.set(other, BY_ALIAS / name.length);
      this.#synonyms.set(term, meanings);
    }
    for (const word of tellingWords(names.join(" "))) {
      this.#sounds.set(sound(word), this.#words.get(word) ?? -1);
    }
    return [name, ...aliases];
  }

  /**
   * @param {string} query
   * @returns {Asked[]}
   */
  read(query) {
    const words = [...new Set(askedWords(query))].slice(0, MOST_WORDS);
    const roots = words.map((word) => stem(word.slice(0, LONGEST)));
    /** @param {number} at the place of a pair's first word */
    const pairAt = (at) => MEANT_BY_PAIR.get(`${roots[at]} ${roots[at + 1]}`);
    return words.map((typed, index) => {
      const word = typed.slice(0, LONGEST);
      const root = roots[index];
      const own = this.#stems.get(root);
      const known = own !== undefined;
      const alike = (LIKE.get(root) ?? []).flatMap((it) => this.#stems.get(it) ?? []);
      /** @type {Map<number, number>} */
      const terms = new Map();
      // The last word may be half typed.
      if (word.length > 2 && (!known || index === words.length - 1)) {
        for (const term of this.#starting(word)) terms.set(term, known ? BY_START : BY_GUESS);
      }
      const meant = known ? [own] : terms.size || alike.length ? [] : this.#nearest(word);
      for (const term of meant) {
        for (const [other, sureness] of this.#synonyms.get(term) ?? []) terms.set(other, sureness);
      }
      for (const term of alike) terms.set(term, Math.max(BY_SENSE, terms.get(term) ?? 0));
      const paired = this.#stems.get(pairAt(index) ?? pairAt(index - 1) ?? "");
      if (paired !== undefined) terms.set(paired, BY_PAIR);
      for (const term of meant) terms.set(term, known ? 1 : BY_GUESS);
      return { terms, known };
    });
  }

  /** @param {string} word */
  #add(word) {
    const root = stem(word);
    const term = this.#stems.get(root) ?? this.#stems.size;
    this.#stems.set(root, term);
    this.#words.set(word, term);
    this.#spellings.push({ word, term, bits: letterBits(word) });
    return term;
  }

  /** @param {string} start */
  #starting(start) {
    const longer = this.#spellings.filter(({ word }) => word.startsWith(start));
    return longer.slice(0, MOST_GUESSES).map(({ term }) => term);
  }

  /**
   * The terms that are fewest slips from a word, or else a name that sounds like it.
   * @param {string} typed
   */
  #nearest(typed) {
    if (typed.length < 4 || /\d/.test(typed)) return [];
    const wanted = letterBits(typed);
    let most = typed.length < 8 ? 1 : 2;
    /** @type {number[]} */
    let nearest = [];
    for (const { word, term, bits } of this.#spellings) {
      if (lacking(wanted, bits) > most) continue;
      const count = slips(typed, word, most, false);
      if (count < most) [most, nearest] = [count, []];
      if (count === most) nearest.push(term);
    }
    const heard = this.#sounds.get(sound(typed));
    return nearest.length || heard === undefined ? nearest : [heard];
  }
}
