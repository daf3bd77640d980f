/** Finding things by name, however it is typed. */

import { forms, LONGEST, lacking, letterBits, slips, sound, wordsOf } from "./spelling.js";

/** How well a name matches: lower is better. Each slip adds to MISSPELT. */
const EXACT = 0;
export const PLURAL = 2;
export const START = 4;
export const WORDS = 6;
export const INSIDE = 9;
export const MISSPELT = 10;

const SMALL_WORDS = new Set(["the", "of", "a", "an", "and"]);

/**
 * @typedef {object} Term A word, or a whole name without its spaces.
 * @property {string} text
 * @property {number} bits
 * @property {string} [sound]
 * @property {number} soundBits
 * @property {number} cost against the word that was last asked about
 */

/**
 * @typedef {object} Name
 * @property {number} owner
 * @property {Term} whole
 * @property {Term[]} words
 * @property {number} penalty an alias comes after a name that matches as well
 */

export class NameIndex {
  /** @type {Map<string, Term>} */
  #terms = new Map();
  /** @type {Name[]} */
  #names = [];

  /**
   * @param {number} owner
   * @param {string[]} names its name, then its aliases
   * @param {number} penalty for the first of those, if it is not the owner's present name
   */
  add(owner, names, penalty = 0) {
    names.forEach((name, index) => {
      const words = withoutThe(wordsOf(name));
      if (!words.length) words.push(name);
      this.#names.push({
        owner,
        whole: this.#term(words.join("")),
        words: words.map((word) => this.#term(word)),
        penalty: index ? 1 : penalty,
      });
    });
  }

  /**
   * The owners that match, each with its best score.
   * @param {string} query
   * @param {number} enough misspellings are looked for only while there are fewer than this
   */
  find(query, enough) {
    const typed = withoutThe(wordsOf(query.slice(0, LONGEST))).slice(0, 8);
    const whole = (typed.join("") || query.trim()).slice(0, LONGEST);
    const telling = typed.filter((word) => !SMALL_WORDS.has(word));
    const words = (telling.length ? telling : typed).map((word) => word.slice(0, LONGEST));
    /** @type {Map<number, number>} */
    const found = new Map();
    /** @type {(name: Name, score: number) => void} */
    const keep = (name, score) => {
      if (score < (found.get(name.owner) ?? Infinity)) found.set(name.owner, score);
    };
    if (!whole) return found;
    const wholeForms = forms(whole);
    const wordForms = words.map(forms);
    for (const name of this.#names) keep(name, asSpelt(name, wholeForms, wordForms));
    if (found.size < enough && whole.length > 2) this.#findMisspelt(whole, words, keep);
    return found;
  }

  /** Work out how every term sounds, which the first misspelling would otherwise wait for. */
  *warmUp() {
    for (const term of this.#terms.values()) yield heard(term);
  }

  /**
   * @param {string} whole
   * @param {string[]} words
   * @param {(name: Name, score: number) => void} keep
   */
  #findMisspelt(whole, words, keep) {
    /** @type {(name: Name, cost: number) => void} */
    const keepCost = (name, cost) => keep(name, MISSPELT + cost + name.penalty / 20);
    this.#measure(whole);
    for (const name of this.#names) keepCost(name, name.whole.cost);
    const totals = new Float32Array(this.#names.length);
    for (const word of words) {
      if (word !== whole) this.#measure(word);
      this.#names.forEach((name, index) => {
        let least = Infinity;
        for (const term of name.words) least = Math.min(least, term.cost);
        totals[index] += least;
      });
    }
    this.#names.forEach((name, index) => {
      const unasked = Math.abs(name.words.length - words.length);
      if (words.length) keepCost(name, totals[index] + Math.min(0.2 * unasked, 0.5));
    });
  }

  /**
   * Set every term's cost as a misspelling of `word`.
   * @param {string} word
   */
  #measure(word) {
    const most = word.length < 3 ? 0 : word.length < 6 ? 1 : word.length < 9 ? 2 : 3;
    const bits = letterBits(word);
    const spoken = forms(word).map(sound);
    const byEar = spoken[0].slice(0, LONGEST);
    const earBits = letterBits(byEar);
    const mostByEar = byEar.length < 5 ? 0 : byEar.length < 9 ? 1 : 2;
    const singulars = forms(word).slice(1);
    for (const term of this.#terms.values()) {
      let cost = term.text.startsWith(word) ? 0.3 : Infinity;
      if (term.text === word || singulars.includes(term.text)) cost = 0;
      else if (most && cost > 1 && term.text.length > 1) {
        if (lacking(bits, term.bits) <= most) cost = slips(word, term.text, most, true);
        const termSound = heard(term);
        let ear = spoken.includes(termSound) ? 0 : Infinity;
        if (ear && mostByEar && lacking(earBits, term.soundBits) <= mostByEar) {
          ear = slips(byEar, termSound, mostByEar, false);
        }
        // Among words that sound alike, the one that also looks most alike comes first.
        if (ear < Infinity)
          cost = Math.min(cost, 0.6 + ear * 1.1 + slips(word, term.text, 7, false) / 5);
        if (term.text[0] !== word[0] && termSound[0] !== byEar[0]) cost += 0.3;
      }
      term.cost = cost;
    }
  }

  /** @param {string} text */
  #term(text) {
    let term = this.#terms.get(text);
    if (!term) {
      term = { text, bits: letterBits(text), sound: undefined, soundBits: 0, cost: Infinity };
      this.#terms.set(text, term);
    }
    return term;
  }
}

/** @param {Term} term */
function heard(term) {
  if (term.sound === undefined) {
    term.sound = sound(term.text);
    term.soundBits = letterBits(term.sound);
  }
  return term.sound;
}

/** @param {string[]} words */
function withoutThe(words) {
  return words.length > 1 && words[0] === "the" ? words.slice(1) : words;
}

/**
 * @param {Name} name
 * @param {string[]} whole the query without its spaces, and its singulars
 * @param {string[][]} words each word of the query, and its singulars
 */
function asSpelt(name, whole, words) {
  const text = name.whole.text;
  if (text === whole[0]) return EXACT + name.penalty;
  if (whole.includes(text) || text === `${whole[0]}s`) return PLURAL + name.penalty;
  // Of two names that match alike, the shorter has less that was not asked for.
  const rest = name.penalty + Math.min(text.length, 90) / 100;
  const complete = words.every((word) => name.words.some((term) => word.includes(term.text)));
  if (complete && words.length) return START + rest + (text.startsWith(whole[0]) ? -0.5 : 0);
  if (text.startsWith(whole[0])) return START + rest + 0.1;
  const begun = words.every((word) =>
    name.words.some((term) => term.text.startsWith(word[0]) || word.includes(term.text)),
  );
  if (begun && words.length) return WORDS + rest;
  const telling = whole[0].length > 2 || whole[0] > "\u2e7f";
  return telling && text.includes(whole[0]) ? INSIDE + rest / 2 : Infinity;
}
