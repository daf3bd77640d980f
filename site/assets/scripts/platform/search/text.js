/** Finding entries by the words in them, and by what they have. It loads after the names. */

import { bestPassage, marked } from "./answer.js";
import { INSIDE, MISSPELT, NameIndex, PLURAL, START } from "./name-index.js";
import { Relevance } from "./relevance.js";
import { Vocabulary } from "./vocabulary.js";

/** @import { Hit } from "./finder.js" */
/** @import { Passage } from "./answer.js" */
/** @import { Asked } from "./vocabulary.js" */

/**
 * @typedef {object} TextData
 * @property {string[]} text by entry number: its summary, then a line for each passage. A fact is a
 *   label, a tab and a value. What follows a vertical tab is a spoiler, which is found and not
 *   shown.
 * @property {string[][]} keywords by entry number
 * @property {Record<number, string>} lines what a result shows, where that is not its summary
 * @property {Record<string, string[]>} kinds what else each kind is called
 * @property {{names: string[], owners: [number, string][]}[]} possessions best owners first
 */

/** @typedef {import("./finder.js").Listing & {aliases: string[]}} Listing */

/** Matches in the text follow names with one slip. If a word is in no text, they follow all names. */
const AS_TYPED = MISSPELT + 1.15;
const AS_GUESSED = MISSPELT + 20;

/** A question is more often about a rule than about anything else that has its words. */
const RULE_WEIGHT = 1.2;

/** @type {[RegExp, string[]][]} How a question opens, and the kinds that usually answer it. */
const OPENINGS = [
  [/^\s*where/i, ["place"]],
  [/^\s*who\b/i, ["character", "god", "organisation"]],
];

export class FullText {
  #vocabulary = new Vocabulary();
  #relevance = new Relevance();
  /** @type {Listing[]} */
  #entries;
  /** @type {{named: number[], line: number[], passages: Passage[]}[]} */
  #texts = [];
  #possessions = new NameIndex();
  /** @type {[number, string][][]} */
  #owners = [];
  /** @type {number[][]} By entry, the terms in the names of what it has. */
  #had = [];

  /** @param {Listing[]} entries by number */
  constructor(entries) {
    this.#entries = entries;
  }

  /**
   * Takes in the data, a little at a time.
   * @param {TextData} data
   */
  *read(data) {
    yield* this.#readPossessions(data);
    const kinds = new Map(Object.entries(data.kinds));
    for (const [number, text] of data.text.entries()) {
      const entry = this.#entries[number];
      entry.line ||= data.lines[number] ?? "";
      this.#readText(number, text, data.keywords[number], kinds.get(entry.run.kind) ?? []);
      yield;
    }
  }

  /**
   * @param {string} query
   * @param {Hit[]} named those whose names match
   * @param {(number: number) => boolean} onShow
   */
  search(query, named, onShow) {
    const asked = query.length > 2 || query > "\u2e7f" ? this.#vocabulary.read(query) : [];
    const kinds = OPENINGS.find(([opening]) => opening.test(query))?.[1] ?? [];
    const isExpected = (/** @type {number} */ number) =>
      kinds.includes(this.#entries[number].run.kind);
    const ranked = this.#relevance.rank(asked, onShow, isExpected);
    const known = asked.every((word) => word.known);
    const lateness = new Map(
      ranked.map(({ number, relevance }) => [number, 1 - relevance / ranked[0].relevance]),
    );
    // Of the names that have the words among others, the most relevant comes first.
    const reordered = named.map(({ number, score }) => {
      const late =
        known && score >= START - 0.5 && score < INSIDE ? lateness.get(number) : undefined;
      return { number, score: late === undefined ? score : START - 0.5 + late };
    });
    const byText = ranked.map(({ number, partial }, place) => ({
      number,
      partial: partial || !known,
      byText: true,
      score: (known ? AS_TYPED : AS_GUESSED) + place / 1e4,
    }));
    return {
      hits: [...reordered, ...this.#ownersOf(query), ...byText],
      answer: (/** @type {number} */ number) => this.#answer(number, asked),
    };
  }

  /** @param {TextData} data */
  *#readPossessions(data) {
    for (const { names, owners } of data.possessions) {
      this.#possessions.add(this.#owners.push(owners) - 1, names);
      const terms = this.#vocabulary.learn(names.join(" "));
      for (const [number] of owners) {
        this.#had[number] ??= [];
        this.#had[number].push(...terms);
      }
      yield;
    }
  }

  /**
   * @param {number} number
   * @param {string} text
   * @param {string[]} keywords
   * @param {string[]} kindAliases
   */
  #readText(number, text, keywords, kindAliases) {
    const [entry, vocabulary] = [this.#entries[number], this.#vocabulary];
    const [summary, ...lines] = text.split("\n");
    // Some lines are left out of the first download.
    entry.line ||= summary;
    const passages = lines.flatMap((line) => {
      const isFact = line.includes("\t");
      const texts = isFact || line.includes("\v") ? [line] : line.split(/(?<=[.!?]) (?=[A-Z])/);
      return texts.map((text) => ({
        text: text.split("\v")[0],
        isFact,
        terms: vocabulary.learn(text),
      }));
    });
    const fields = {
      names: vocabulary.learnNames([entry.name, ...entry.aliases]),
      keywords: keywords.map((it) => vocabulary.learn(it)),
      kind: vocabulary.learn([entry.run.kind, ...kindAliases].join(" ")),
      summary: vocabulary.learn(summary),
      facts: passages.filter((it) => it.isFact).map((it) => it.terms),
      prose: passages.filter((it) => !it.isFact).map((it) => it.terms),
      things: this.#had[number] ?? [],
      weight: entry.run.kind === "rule" ? RULE_WEIGHT : 1,
    };
    this.#relevance.add(fields);
    const showsSummary = entry.line === summary;
    if (!showsSummary) passages.unshift({ text: summary, isFact: false, terms: fields.summary });
    const named = [...fields.names.flat(), ...fields.kind];
    this.#texts[number] = { named, line: showsSummary ? fields.summary : [], passages };
  }

  /**
   * Those who have the thing that `query` best names. They follow its own entry.
   * @param {string} query
   * @returns {Hit[]}
   */
  #ownersOf(query) {
    if (query.trim().length < 3) return [];
    const [best] = [...this.#possessions.find(query, 1)].sort((a, b) => a[1] - b[1]);
    if (!best) return [];
    const [thing, match] = best;
    const score = match < START ? PLURAL + 1.4 : Math.max(MISSPELT - 0.01, match + 0.25);
    const owners = this.#owners[thing];
    return owners.map(([number, why], place) => ({ number, why, score: score + place / 1e7 }));
  }

  /**
   * The passage for the words that an entry's names and line do not account for.
   * @param {number} number
   * @param {Asked[]} asked
   */
  #answer(number, asked) {
    const { named, line, passages } = this.#texts[number];
    /** @type {(words: Asked[], shown: number[]) => Asked[]} */
    const notIn = (words, shown) => words.filter(({ terms }) => !shown.some((it) => terms.has(it)));
    const unnamed = notIn(asked, named);
    const rest = notIn(unnamed, line);
    const telling = passages.filter(({ terms }) => notIn(rest, terms).length < rest.length);
    const passage = bestPassage(telling, unnamed);
    /** @param {string} word */
    const isAsked = (word) =>
      this.#vocabulary.termsOf(word).some((term) => unnamed.some(({ terms }) => terms.has(term)));
    return passage && marked(passage, isAsked);
  }
}
