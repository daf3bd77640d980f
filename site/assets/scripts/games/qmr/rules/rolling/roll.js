/** A roll once it is made, and what must come of it (pages 19 to 24, 27 and 31). */

import { roll as thrown } from "../../../../platform/dice.js";
import { DAMAGE, FAILURE } from "../fight/damage.js";
import { fateSmiles, SIDES } from "./dice.js";
import { mishap, tires } from "./magic.js";

/** @import { Figures } from "../ranks.js" */
/** @import { Dice } from "../../../../platform/dice.js" */

/** @typedef {"own" | number} Whose One side of a roll. A number is an opponent's place. */
/** @typedef {Whose | "check" | `check${number}`} Which A throw: a side's own, or its fatigue check. */
/** @typedef {{total: number, double?: boolean}} Typed What real dice came to. */
/** @typedef {(dice: Dice, which: Which) => Throw} Thrower */
/** @typedef {import("../../../../platform/dice.js").Throw & {rerolled?: boolean, typed?: boolean}} Throw */

/**
 * @typedef {import("./plan.js").Plan & {
 *   id: string, throws: Record<Which, Throw | undefined>, settled: Consequence[]}} Roll
 */

/**
 * @typedef {object} Consequence
 * @property {"blow" | "fall" | "condition" | "tie" | "harm" | "fatigue" | "stake"} kind `harm` is up to the GM
 * @property {string} who it falls on
 * @property {number} from which opponent or stake it comes of
 * @property {string} [by] who deals it
 * @property {import("../fight/damage.js").Hit} [hit]
 * @property {string} [condition]
 * @property {import("../holdings/changes.js").Change} [change]
 * @property {string} [words]
 * @property {string} [said] once it is settled, what came of it
 * @property {boolean} [isTie] once it is settled, whether a Dramatic Exit levelled the totals
 */

/**
 * Throws the dice, unless the table has thrown real ones.
 * @param {() => number} random
 * @param {Partial<Record<Which, Typed>>} typed
 * @returns {Thrower}
 */
export function thrower(random, typed = {}) {
  return (dice, which) => {
    if (!typed[which] || !dice.count) return thrown(dice, random);
    const { total, double } = typed[which];
    // Only the ends of the range tell what the faces were. Otherwise they are alike or they are not.
    const face =
      [1, SIDES].find((it) => it * dice.count + dice.modifier === total) ?? (double && 2);
    return { total, faces: face ? Array(dice.count).fill(face) : [], typed: true };
  };
}

/** @type {(dice: Dice, total: number) => boolean} */
export const isPossible = ({ count, sides, modifier }, total) =>
  Number.isInteger(total) && total >= count + modifier && total <= count * sides + modifier;

/**
 * Lists the sides of a roll, its maker first, each with the names of its two possible throws.
 * @param {import("./plan.js").Plan} plan
 */
export function sidesIn(plan) {
  return [{ ...plan, id: plan.who }, ...plan.against].map((side, at) => ({
    ...{ who: side.id ?? "", minion: side.minion, lasts: side.lasts },
    ...{ dice: side.dice, casting: side.casting, check: side.check },
    whose: /** @type {Whose} */ (at ? at - 1 : "own"),
    checkedBy: /** @type {Which} */ (at ? `check${at - 1}` : "check"),
  }));
}

/** @type {(plan: import("./plan.js").Plan, which: Which) => ReturnType<typeof sidesIn>[number]} Finds whose a throw is. */
export const sideAt = (plan, which) =>
  /** @type {ReturnType<typeof sidesIn>[number]} */ (
    sidesIn(plan).find((it) => it.whose === which || it.checkedBy === which)
  );

/**
 * Lists the dice of each throw that a plan has: each side's, and then the fatigue checks.
 * @param {import("./plan.js").Plan} plan
 * @returns {[Which, Dice][]}
 */
export function diceIn(plan) {
  const sides = sidesIn(plan);
  const all = [
    ...sides.map((it) => ({ which: it.whose, dice: it.dice })),
    ...sides.map((it) => ({ which: it.checkedBy, dice: it.check })),
  ];
  return all.flatMap(({ which, dice }) => (dice ? [[which, dice]] : []));
}

/**
 * @param {import("./plan.js").Plan} plan
 * @param {string} id
 * @param {Thrower} cast
 * @returns {Roll}
 */
export function made(plan, id, cast) {
  const throws = Object.fromEntries(
    diceIn(plan).map(([which, dice]) => [which, cast(dice, which)]),
  );
  return { ...plan, id, throws: /** @type {Roll["throws"]} */ (throws), settled: [] };
}

/**
 * Says whether a side's spell has gone awry or surged.
 * @param {Roll} roll
 * @param {Which} [whose]
 */
export function mishapIn(roll, whose = "own") {
  const { casting, dice } = sideAt(roll, whose);
  const thrown = roll.throws[whose];
  return casting && thrown ? mishap(casting, thrown.faces, dice?.count) : null;
}

/**
 * Says how a roll went against one opponent. Matching a number wins, and matching a roll is a tie.
 * One that fails unmade counts for nothing, and nor do the totals if an attack has gone awry.
 * @param {Roll} roll
 * @param {number} at which opponent
 * @returns {{result: "win" | "tie" | "lose" | "awry", ranks: number}}
 */
export function outcome(roll, at) {
  if (mishapIn(roll, roll.use === "defence" ? at : "own") === "awry")
    return { result: "awry", ranks: 0 };
  const [mine, theirs] = [roll.throws.own, roll.throws[at]];
  const margin = (mine?.total ?? 0) - (theirs?.total ?? 0);
  if (!mine || (theirs && margin < 0)) return { result: "lose", ranks: Math.max(1, -margin) };
  const isTie = theirs && !margin && roll.against[at].dice?.count;
  return { result: isTie ? "tie" : "win", ranks: Math.max(1, margin) };
}

/** @param {Roll} roll */
export const succeeds = (roll) => roll.against.some((_, at) => outcome(roll, at).result === "win");

/**
 * Whether a side's spell tires it. An overcast one does if it works, or if it goes awry. A minion
 * has no ranks to pay with.
 * @param {Figures} figures
 * @param {Roll} roll
 * @param {Which} [whose]
 */
export function isTiring(figures, roll, whose = "own") {
  const { casting, minion, checkedBy } = sideAt(roll, whose);
  const isStaked = checkedBy === "check" && roll.stakes.length > 0;
  if (!casting || isStaked || (minion && casting.tradition !== "miracle")) return false;
  const check = roll.throws[checkedBy];
  if (check) return tires(figures, casting, check);
  return casting.by > 0 && (mishapIn(roll) === "awry" || succeeds(roll));
}

/**
 * Lists the lasting spells that a roll has put in force. One that is aimed at somebody need not hit.
 * @param {Roll} roll
 */
export function spellsBegun(roll) {
  const isCast = roll.isCheck || roll.against.some((it) => it.id) || succeeds(roll);
  return sidesIn(roll).flatMap(({ who, whose, lasts, casting, dice }) =>
    lasts && casting && isCast && (dice || roll.isCheck) && mishapIn(roll, whose) !== "awry"
      ? [{ who, name: lasts, by: casting.by }]
      : [],
  );
}

/**
 * Lists what comes of a roll against one opponent.
 * @param {Roll} roll
 * @param {number} from
 * @returns {Consequence[]}
 */
function exchange(roll, from) {
  const { who, use } = roll;
  const { id: foe, dice, minion, failure, inflicts, strikes } = roll.against[from];
  const { result, ranks } = outcome(roll, from);
  const isMargin = Boolean(foe && dice?.count && roll.dice);
  const hit = { ranks, letter: roll.failure || failure ? FAILURE : DAMAGE, isMargin };
  /** @type {(victim: string, by?: string) => Consequence} */
  const blow = (victim, by) =>
    inflicts
      ? { kind: "condition", who: victim, by, from, condition: inflicts, words: `is ${inflicts}` }
      : { kind: "blow", who: victim, by, from, hit };
  const levelled = roll.settled.find((it) => it.isTie && it.from === from);
  if (result === "tie" || levelled) {
    const both = foe ? [...(minion ? [] : [foe]), ...(roll.minion ? [] : [who])] : [];
    return both
      .filter((id) => id !== levelled?.who)
      .map((id) => ({ kind: "tie", who: id, from, hit: { ranks: 1, letter: FAILURE } }));
  }
  if (result === "awry") return [];
  if (result === "win") {
    if (!foe || use === "defence") return [];
    return [minion ? { kind: "fall", who: foe, by: who, from, hit } : blow(foe, who)];
  }
  if (foe || strikes) return use === "defence" && dice ? [blow(who, foe)] : [];
  const mayHurt = use === "defence" || (use === "other" && !dice?.count && !roll.stakes.length);
  return mayHurt ? [{ kind: "harm", who, from, hit }] : [];
}

/**
 * Gives what fatigue costs: a point of Favour for a miracle, and otherwise a Failure Rank.
 * @param {import("./magic.js").Casting} casting
 * @returns {Pick<Consequence, "hit" | "change" | "words">}
 */
export function costOfTiring({ tradition, god }) {
  if (tradition !== "miracle") return { hit: { ranks: 1, letter: FAILURE, isPrice: true } };
  return {
    change: { favour: [{ god, path: "", points: -1 }] },
    words: `loses 1 Favour with ${god}`,
  };
}

/**
 * Lists all that has yet to come of a roll.
 * @param {Figures} figures
 * @param {Roll} roll
 * @returns {Consequence[]}
 */
export function pending(figures, roll) {
  const all = roll.against.flatMap((_, from) => exchange(roll, from));
  for (const { who, whose, casting } of sidesIn(roll))
    if (casting && isTiring(figures, roll, whose))
      all.push({ kind: "fatigue", who, from: 0, ...costOfTiring(casting) });
  roll.stakes.forEach(({ when, words, change, letter }, from) => {
    const cost = letter ? { hit: { ranks: 1, letter, isPrice: true } } : { change };
    if (when === "always" || succeeds(roll))
      all.push({ kind: "stake", who: roll.who, from, words, ...cost });
  });
  return all.filter((it) => !roll.settled.some((done) => isSame(it, done)));
}

/** @type {(a: Consequence, b: Pick<Consequence, "kind" | "who" | "from">) => boolean} */
export const isSame = (a, b) => a.kind === b.kind && a.who === b.who && a.from === b.from;

/**
 * The throws that Fortune could still change: each once, and only until something has come of it.
 * @param {Figures} figures
 * @param {Roll} roll
 * @returns {{which: Which, who: string, dice: Dice}[]}
 */
export function rerolls(figures, roll) {
  const fought = roll.settled.filter((it) => !["fatigue", "stake", "fall"].includes(it.kind));
  /** @param {Which} which */
  const isOpen = (which) => {
    const { who, checkedBy } = sideAt(roll, which);
    const paid = roll.settled.some((it) => it.kind === "fatigue" && it.who === who);
    if (which === checkedBy) return !paid && isTiring(figures, roll, which);
    if (which !== "own") return !fought.some((it) => it.from === which);
    const isOver = roll.against.every(
      (it, at) => !it.dice?.count && outcome(roll, at).result === "win",
    );
    return !fought.length && !(paid && !roll.check) && (!isOver || mishapIn(roll) === "awry");
  };
  return diceIn(roll).flatMap(([which, dice]) => {
    const { who } = sideAt(roll, which);
    const may = who && dice.count && !roll.throws[which]?.rerolled && isOpen(which);
    return may ? [{ which, who, dice: fateSmiles(dice) }] : [];
  });
}

/**
 * Fate Smiles: the better of the two stands, and a spell that does not go awry is the better.
 * @param {Roll} roll
 * @param {Which} which
 * @param {import("../../../../platform/dice.js").Throw} again
 * @returns {Roll}
 */
export function rerolled(roll, which, again) {
  const first = /** @type {Throw} */ (roll.throws[which]);
  /** @param {Throw} it */
  const isAwry = (it) =>
    sideAt(roll, which).whose === which &&
    mishapIn({ ...roll, throws: { ...roll.throws, [which]: it } }, which) === "awry";
  const isBetter = isAwry(first) === isAwry(again) ? again.total > first.total : isAwry(first);
  const better = isBetter ? again : first;
  return { ...roll, throws: { ...roll.throws, [which]: { ...better, rerolled: true } } };
}
