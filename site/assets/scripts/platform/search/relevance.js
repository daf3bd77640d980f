/** How well each entry answers a query: BM25 over weighted fields, with a bonus for names and phrases. */

/** @import { Asked } from "./vocabulary.js" */

/**
 * @typedef {object} Fields An entry as terms.
 * @property {number[][]} names its name, then its aliases
 * @property {number[][]} keywords
 * @property {number[]} kind
 * @property {number[]} summary
 * @property {number[][]} facts
 * @property {number[][]} prose
 * @property {number[]} things the names of what it has
 * @property {number} weight
 * @property {boolean} [needsAll] it is found only if it has every word
 */

/** @typedef {{number: number, relevance: number, partial: boolean}} Ranked */

/** What a word is worth in each field. */
const WORTH = {
  name: 4,
  alias: 3,
  kind: 3,
  keyword: 2.5,
  partOfKeyword: 1.5,
  summary: 2.5,
  facts: 1,
  things: 2,
  prose: 0.7,
};
/** How soon saying a word again stops counting: BM25's k1. */
const SATURATION = 2;
/** A field of more terms than this counts each for less. */
const USUAL_LENGTH = 40;
/** What is added, as a share of the words' rarity, for a whole name, a whole keyword and a phrase. */
const WHOLE_NAME = 0.4;
const WHOLE_KEYWORD = 0.3;
const PHRASE = 0.15;
/** What an entry gains when its kind is asked for, as in "flying creatures". */
const OF_THE_KIND = 1.3;
/** What is left of the relevance of an entry that lacks any of the words. */
const PARTIAL = 0.7;
/** Only this many of the best are looked at closely for those. */
const CLOSELY = 40;
/** An entry that lacks a word is dropped below this share of the best one's relevance. */
const WEAKEST = 0.25;

export class Relevance {
  /** @type {Fields[]} */
  #entries = [];
  /** @type {{numbers: number[], strengths: number[]}[]} By term, the entries that have it. */
  #postings = [];

  /** @param {Fields} fields of the next entry */
  add(fields) {
    const number = this.#entries.push(fields) - 1;
    /** @type {Map<number, number>} */
    const counts = new Map();
    /** @type {(terms: number[], worth: number) => void} */
    const count = (terms, worth) => {
      const each = worth / Math.max(1, 0.4 + (0.6 * terms.length) / USUAL_LENGTH);
      for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + each);
    };
    const [name, ...aliases] = fields.names;
    count(name, WORTH.name);
    count([...new Set(aliases.flat())], WORTH.alias);
    const counted = new Set(fields.names.flat());
    // A word counts once, in the shortest keyword that has it.
    for (const keyword of [...fields.keywords].sort((a, b) => a.length - b.length)) {
      const fresh = keyword.filter((term) => !counted.has(term));
      for (const term of fresh) counted.add(term);
      count(fresh, keyword.length > 1 ? WORTH.partOfKeyword : WORTH.keyword);
    }
    count(fields.kind, WORTH.kind);
    count(fields.summary, WORTH.summary);
    count(fields.facts.flat(), WORTH.facts);
    count([...new Set(fields.things)], WORTH.things);
    count(fields.prose.flat(), WORTH.prose);
    for (const [term, total] of counts) {
      this.#postings[term] ??= { numbers: [], strengths: [] };
      this.#postings[term].numbers.push(number);
      this.#postings[term].strengths.push(total / (total + SATURATION));
    }
  }

  /**
   * @param {Asked[]} asked
   * @param {(number: number) => boolean} onShow
   * @param {(number: number) => boolean} isExpected it is of a kind that such a question is about
   * @returns {Ranked[]} best first
   */
  rank(asked, onShow, isExpected) {
    const size = this.#entries.length;
    const [sums, matched] = [new Float32Array(size), new Uint8Array(size)];
    const worths = asked.map(() => new Float32Array(size));
    const rarities = asked.map((word, at) => this.#addWord(word, worths[at], sums, matched));
    /** @type {Ranked[]} */
    const ranked = [];
    sums.forEach((sum, number) => {
      if (!sum) return;
      const partial = matched[number] < asked.length;
      if (partial && this.#entries[number].needsAll) return;
      const relevance = sum * (partial ? PARTIAL : 1) * this.#entries[number].weight;
      ranked.push({ number, relevance, partial });
    });
    ranked.sort(byRelevance);
    for (const it of ranked.slice(0, CLOSELY)) {
      const fields = this.#entries[it.number];
      const has = worths.map((worth) => worth[it.number] > 0);
      it.relevance *= 1 + bonus(fields, asked, rarities, has) / sums[it.number];
      const isAsked = (/** @type {number} */ term) => asked.some(({ terms }) => terms.has(term));
      if (fields.kind.some(isAsked) || isExpected(it.number)) it.relevance *= OF_THE_KIND;
    }
    ranked.sort(byRelevance);
    const least = WEAKEST * (ranked.find((it) => onShow(it.number))?.relevance ?? 0);
    return ranked.filter((it) => !it.partial || it.relevance >= least);
  }

  /**
   * Add to each entry the best of a word's meanings that it has.
   * @param {Asked} word
   * @param {Float32Array} best is given what the word is worth to each entry
   * @param {Float32Array} sums
   * @param {Uint8Array} matched how many words each entry has
   * @returns {number} the word's rarity
   */
  #addWord({ terms }, best, sums, matched) {
    // A rare guess or synonym must not outweigh the word as it was typed.
    const surest = Math.max(...terms.values());
    const own = [...terms.keys()].filter((term) => terms.get(term) === surest);
    const rarity = Math.max(0, ...own.map((term) => this.#rarity(term)));
    for (const [term, sureness] of terms) {
      const worth = sureness * Math.min(rarity, this.#rarity(term));
      const { numbers = [], strengths = [] } = this.#postings[term] ?? {};
      for (let i = 0; i < numbers.length; i++) {
        const number = numbers[i];
        const gain = worth * strengths[i] - best[number];
        if (gain <= 0) continue;
        if (!best[number]) matched[number]++;
        best[number] += gain;
        sums[number] += gain;
      }
    }
    return rarity;
  }

  /** @param {number} term */
  #rarity(term) {
    const having = this.#postings[term]?.numbers.length ?? 0;
    return Math.log(1 + (this.#entries.length - having + 0.5) / (having + 0.5));
  }
}

/** @type {(a: Ranked, b: Ranked) => number} */
const byRelevance = (a, b) => b.relevance - a.relevance;

/**
 * For the best of its names and keywords that is wholly in the query, and for words that it has side by side.
 * @param {Fields} fields
 * @param {Asked[]} asked
 * @param {number[]} rarities
 * @param {boolean[]} has whether it has each word
 */
function bonus({ names, keywords, kind, summary, facts, prose }, asked, rarities, has) {
  let named = 0;
  for (const name of [...names, ...keywords]) {
    // "Armour" is the whole of a rule's "armour rules".
    if (!name.every((it) => kind.includes(it) || asked.some(({ terms }) => terms.has(it))))
      continue;
    const worths = asked.map(
      ({ terms }, at) => rarities[at] * Math.max(0, ...name.map((term) => terms.get(term) ?? 0)),
    );
    const share = names.includes(name) ? WHOLE_NAME : WHOLE_KEYWORD;
    named = Math.max(named, share * worths.reduce((sum, worth) => sum + worth, 0));
  }
  const passages = [...names, ...keywords, summary, ...facts, ...prose];
  let phrased = 0;
  for (let at = 1; at < asked.length; at++) {
    const [first, second] = [asked[at - 1].terms, asked[at].terms];
    const together =
      has[at - 1] &&
      has[at] &&
      passages.some((terms) =>
        terms.some((term, i) => first.has(term) && second.has(terms[i + 1])),
      );
    if (together) phrased += rarities[at - 1] + rarities[at];
  }
  return named + PHRASE * phrased;
}
