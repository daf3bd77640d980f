/** Finding entries by the words in them, and by what they have. It loads after the names. */

import { bestPassage, marked } from "./answer.js";
import { INSIDE, MISSPELT, NameIndex, PLURAL, START } from "./name-index.js";
import { Relevance } from "./relevance.js";
import { forms, wordsOf } from "./spelling.js";
import { listAskedFor } from "./terms.js";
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
 * @property {Listing[]} later pages that the file of names leaves out, numbered after all in it
 * @property {{names: string[], owners: [number, string][]}[]} possessions best owners first
 */

/** @typedef {import("./finder.js").Listing & {aliases: string[]}} Listing */

/** Matches in the text follow names with one slip. If a word is in no text, they follow all names. */
const AS_TYPED = MISSPELT + 1.15;
const AS_GUESSED = MISSPELT + 20;

/** A question is more often about a rule than about anything else that has its words. */
const RULE_WEIGHT = 1.2;
const MINOR_PAGE_WEIGHT = 0.4;

const MOST_STAND_INS = 2;

/** @type {[RegExp, string[]][]} How a question opens, and the kinds that usually answer it. */
const OPENINGS = [
  [/^\s*where/i, ["place"]],
  [/^\s*who\b/i, ["character", "god", "organisation"]],
  [/^\s*((can|could|may) |what (if|happens))/i, ["rule"]],
];

export class FullText {
  #vocabulary = new Vocabulary();
  #relevance = new Relevance();
  /** @type {Listing[]} By number, with the later pages once they have been read. */
  entries;
  #laterPages = new NameIndex();
  #lists = new NameIndex();
  /** @type {Map<string, number[]>} The entries that have each keyword. */
  #byKeyword = new Map();
  /** @type {{named: number[], line: number[], passages: Passage[]}[]} */
  #texts = [];
  #possessions = new NameIndex();
  /** @type {[number, string][][]} */
  #owners = [];
  /** @type {number[][]} By entry, the terms in the names of what it has. */
  #had = [];

  /** @param {Listing[]} entries by number */
  constructor(entries) {
    this.entries = [...entries];
  }

  /**
   * Takes in the data, a little at a time.
   * @param {TextData} data
   */
  *read(data) {
    yield* this.#readPossessions(data);
    for (const page of data.later) {
      this.#laterPages.add(this.entries.push(page) - 1, [page.name, ...page.aliases]);
    }
    const kinds = new Map(Object.entries(data.kinds));
    for (const [number, text] of data.text.entries()) {
      const entry = this.entries[number];
      if (entry.run.standing === "list") this.#lists.add(number, [entry.name, ...entry.aliases]);
      entry.line ||= data.lines[number] ?? "";
      this.#readText(number, text, data.keywords[number], kinds.get(entry.run.kind) ?? []);
      yield;
    }
  }

  /**
   * Gives the later pages whose names match, and the lists that are asked for in more words than
   * their names, as in "all the races". Each comes with how well it matches.
   * @param {string} query
   */
  pagesNamed(query) {
    const pages = [...this.#laterPages.find(query, 0)].filter(
      ([number, match]) => match < PLURAL || this.entries[number].run.standing !== "minor",
    );
    const lists = [...this.#lists.find(listAskedFor(query), 0)];
    return [...pages, ...lists.filter(([, match]) => match < START - 0.5)];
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
      kinds.includes(this.entries[number].run.kind);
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
      hits: [
        ...reordered,
        ...this.#standIns(query, ranked, reordered, onShow),
        ...this.#ownersOf(query),
        ...byText,
      ],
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
    const [entry, vocabulary] = [this.entries[number], this.#vocabulary];
    const { kind, standing } = entry.run;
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
      // A list's names are its kind's, which must go on leading to the entries of that kind.
      names: standing === "list" ? [[]] : vocabulary.learnNames([entry.name, ...entry.aliases]),
      keywords: keywords.map((it) => vocabulary.learn(it)),
      kind: vocabulary.learn([kind, ...kindAliases].join(" ")),
      summary: vocabulary.learn(summary),
      facts: passages.filter((it) => it.isFact).map((it) => it.terms),
      prose: passages.filter((it) => !it.isFact).map((it) => it.terms),
      things: this.#had[number] ?? [],
      weight: kind === "rule" ? RULE_WEIGHT : standing === "minor" ? MINOR_PAGE_WEIGHT : 1,
      needsAll: standing === "minor" || standing === "list",
    };
    this.#relevance.add(fields);
    for (const keyword of keywords.map((it) => wordsOf(it).join(" "))) {
      const having = this.#byKeyword.get(keyword) ?? [];
      having.push(number);
      this.#byKeyword.set(keyword, having);
    }
    const showsSummary = entry.line === summary;
    if (!showsSummary) passages.unshift({ text: summary, isFact: false, terms: fields.summary });
    const named = [...fields.names.flat(), ...fields.kind];
    this.#texts[number] = { named, line: showsSummary ? fields.summary : [], passages };
  }

  /**
   * The best entries that have the whole query as a keyword, as the Thug has "guard". They follow
   * all that the query names in full, or else the first name that has it in part.
   * @param {string} query
   * @param {{number: number}[]} ranked
   * @param {Hit[]} named
   * @param {(number: number) => boolean} onShow
   * @returns {Hit[]}
   */
  #standIns(query, ranked, named, onShow) {
    const best = named.reduce(
      (it, hit) => (onShow(hit.number) ? Math.min(it, hit.score) : it),
      INSIDE,
    );
    if (best === INSIDE) return [];
    const score = Math.max(best, PLURAL + 1.3);
    // Stems would not do here, since an armourer is no armour.
    const having = forms(wordsOf(query).join(" ")).flatMap((it) => this.#byKeyword.get(it) ?? []);
    return ranked
      .filter(({ number }) => onShow(number) && having.includes(number))
      .filter(({ number }) => !named.some((it) => it.number === number))
      .slice(0, MOST_STAND_INS)
      .map(({ number }, place) => ({ number, score: score + (place + 1) / 1e6 }));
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
