/** What each Strength costs, and whether a career could have paid for them (pages 12 and 26). */

import { GOOD, MASTER } from "../ranks.js";

/** @import { Price, Scope } from "../entries/catalogue.js" */
/** @import { Quality } from "../entries/qualities.js" */

/**
 * @typedef {object} Row
 * @property {Quality} quality
 * @property {Price} price
 * @property {number} cost
 * @property {number} cap the ranks that it may take at the start
 * @property {number} owed the ranks that no recorded level-up accounts for
 */

/**
 * @typedef {object} Terms The book, the pack's house rules and the GM's rulings.
 * @property {number} level
 * @property {number} recorded how many level-ups are in `gained`
 * @property {number} startingRanks
 * @property {number} ranksPerLevel
 * @property {(quality: Quality) => number} gained the ranks known to have come from level-ups
 * @property {(quality: Quality) => number} startsAt the step that a ruling allows, or Poor
 * @property {(quality: Quality) => boolean} isBorrowed another race's, which the GM has allowed
 */

/** @type {(price: Price, step: number) => number} */
export const costOf = (price, step) => Math.max(0, step - price.first + (price.free ? 0 : 1));

/** @type {(price: Price, ranks: number) => number} The step that so many ranks buy. */
export const highest = (price, ranks) =>
  Math.min(MASTER, price.first + ranks - (price.free ? 0 : 1));

/** @type {(scope: Scope, quality: Quality) => Price} */
export const priceOf = (scope, { type, line }) =>
  scope.catalogue.prices[type === "gear" && line.holds ? "power" : type];

export class Ledger {
  /**
   * @param {Row[]} rows
   * @param {Terms} terms
   */
  constructor(rows, terms) {
    this.rows = rows;
    this.terms = terms;
    const unrecorded = terms.level - 1 - terms.recorded;
    const sum = (/** @type {(row: Row) => number} */ part) =>
      rows.reduce((all, row) => all + part(row), 0);
    /** No Quality rises twice in a level, so the rest was there from the start. */
    this.leastAtStart = (/** @type {Row} */ row) => Math.max(0, row.owed - unrecorded);
    const mostAtStart = (/** @type {Row} */ row) => Math.min(row.owed, row.cap);
    this.budget = terms.startingRanks + terms.ranksPerLevel * (terms.level - 1);
    this.spent = sum((row) => row.cost);
    this.left = this.budget - this.spent;
    this.tooHigh = rows.filter((row) => this.leastAtStart(row) > mostAtStart(row));
    const later = terms.ranksPerLevel * unrecorded;
    this.needed = Math.max(sum(this.leastAtStart), sum((row) => row.owed) - later);
    this.possible = Math.min(sum(mostAtStart), terms.startingRanks);
    this.reachable = !this.tooHigh.length && this.needed <= this.possible;
  }

  /** @param {Price} price */
  rowAt(price) {
    return this.rows.find((row) => row.price === price);
  }
}

/**
 * One for each way of choosing the free Qualities, the best first.
 * @param {Scope} scope
 * @param {Quality[]} strengths
 * @param {import("../entries/lineage.js").Lineage} race
 * @param {Terms} terms
 */
export function ledgers(scope, strengths, race, terms) {
  const { prices } = scope.catalogue;
  // Another race's Quality is an error of its own, and is not charged for as well.
  const foreign = strengths.filter((it) => it.entry?.kind === "race" && !race.isRacial(it));
  const fixed = new Map(
    foreign.filter((it) => !terms.isBorrowed(it)).map((it) => [it, prices.racial]),
  );
  for (const quality of strengths) if (quality.mark) fixed.set(quality, prices.mark);
  const bought = strengths.filter((it) => !fixed.has(it));
  const slots = {
    racial: bought.filter(
      bought.some(race.isRacial) ? race.isRacial : (it) => foreign.includes(it),
    ),
    homeland: bought.filter((it) => it.key === "homeland"),
    organisation: bought.filter((it) => it.key === "organisation"),
    freePersonality: race.humanlike ? personalities(bought) : [],
  };
  let choices = [fixed];
  for (const [slot, able] of Object.entries(slots)) {
    const looks = able.map((it) =>
      String([it.step, it.type, terms.gained(it), terms.startsAt(it)]),
    );
    const distinct = able.filter((_, at) => looks.indexOf(looks[at]) === at);
    if (able.length)
      choices = choices.flatMap((free) =>
        distinct.map((it) => new Map(free).set(it, prices[slot])),
      );
  }

  /** @type {(quality: Quality, price?: Price) => Row} */
  function rowOf(quality, price = priceOf(scope, quality)) {
    const cost = costOf(price, quality.step);
    const usual = scope.pack.houseRules.start_limits === false ? Infinity : price.cap;
    const cap = Math.max(usual, costOf(price, terms.startsAt(quality)));
    return { quality, price, cost, cap, owed: cost - terms.gained(quality) };
  }

  return choices
    .map(
      (free) =>
        new Ledger(
          strengths.map((it) => rowOf(it, free.get(it))),
          terms,
        ),
    )
    .sort(
      (a, b) => Number(b.reachable) - Number(a.reachable) || a.tooHigh.length - b.tooHigh.length,
    );
}

/**
 * With none from the catalogue, any plain Good Quality that it lacks may be the free one.
 * @param {Quality[]} strengths
 */
function personalities(strengths) {
  const known = strengths.filter((it) => it.type === "personality");
  if (known.some((it) => it.entry)) return known;
  const assumed = strengths
    .filter((it) => !it.entry && !it.line.type && !it.arcane && it.step === GOOD)
    .filter((it) => !["homeland", "organisation"].includes(it.key));
  return [...known, ...assumed.sort((a, b) => Number(!a.line.remark) - Number(!b.line.remark))];
}
