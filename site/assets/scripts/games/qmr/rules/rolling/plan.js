/** A roll before it is made: its dice, what it is against, and whether it can be made at all. */

import { fixed, signed } from "../../../../platform/dice.js";
import {
  conflictOfRoll,
  FIGHT,
  likeForLike,
  nameOfParts,
  resistance,
  unawares,
} from "../fight/conflict.js";
import { diceOf, isOut, movesFor, stacked, strengthOf } from "../fight/fighter.js";
import { GOOD, targetOf } from "../ranks.js";
import { diceFor } from "./dice.js";
import { wrathOf } from "./heavens.js";
import { sideOf } from "./side.js";

/** @import { Figures } from "../ranks.js" */
/** @import { Fighter } from "../fight/fighter.js" */
/** @import { Move, Part } from "../stat-block.js" */
/** @import { Dice } from "../../../../platform/dice.js" */

/** @typedef {{id: string, part: Part}} Helper Someone who joins in, and the Quality that they add. */

/**
 * @typedef {object} Obstacle A difficulty, or a nameless opponent.
 * @property {string} label
 * @property {Dice | null} dice
 * @property {boolean} [strikes] losing to it always hurts. Otherwise that is up to the GM.
 */

/**
 * @typedef {object} Target
 * @property {string} id
 * @property {string} [move] the name of the move that it has chosen to answer with
 * @property {Part[]} [parts] the Qualities that it has chosen, if they are not that move's
 */

/**
 * @typedef {object} Stake Something that a roll costs or wins, beside any damage.
 * @property {"always" | "win"} when
 * @property {string} words
 * @property {import("../holdings/changes.js").Change} [change]
 * @property {string} [letter] a rank of this sort, where its player likes
 */

/**
 * @typedef {object} Options What is chosen in the tray.
 * @property {string} who
 * @property {Target[]} targets
 * @property {Obstacle} obstacle what it is against, if it has no targets
 * @property {number} shifts
 * @property {Helper[]} [helpers]
 * @property {string} [smiter] the god whose Retribution it is against, in place of the obstacle
 * @property {number} [bonus] a modifier from no Quality, such as a traded Prop's value
 * @property {number} [split] how many it is aimed at, where they are not in a fight
 * @property {boolean} [effort] a Fortune Point buys an upshift
 * @property {string} [strategy]
 * @property {number} [castBy]
 * @property {number} [help] with the fatigue check, in place of what its fatigue move gives
 * @property {{tradition: string, god: string}} [magic] for a spell of no known tradition
 * @property {Stake[]} [stakes] with any, they stand in for a spell's fatigue
 */

/** @typedef {import("../stat-block.js").Move & Options} Setup */
/** @typedef {Obstacle & Partial<ReturnType<typeof opposition>>} Opposition */
/** @typedef {ReturnType<typeof planOf>} Plan */

/** @param {Figures} figures */
export function obstacles(figures) {
  return [
    ...Object.entries(figures.difficulties).map(([name, n]) => ({
      label: `${name} ${n}`,
      dice: fixed(n),
    })),
    ...[-2, 0, 2, 4, 6, 8, 10, 12].map((n) => ({
      label: `Opponent ${signed(n)}`,
      dice: diceFor(figures, n),
    })),
  ];
}

/** @type {(fighter: Fighter, others: Fighter[]) => Fighter[]} */
export const foesOf = (fighter, others) =>
  others.filter((it) => fighter.present && it.present && it.side !== fighter.side);

/**
 * A move with the usual choices: against whoever it last attacked, if they still stand.
 * @param {Figures} figures
 * @param {Fighter} fighter
 * @param {import("../stat-block.js").Move} move
 * @param {Fighter[]} others
 * @returns {Setup}
 */
export function setUp(figures, fighter, move, others) {
  const fights = ["attack", "defence"].includes(move.use);
  const standing = fights ? foesOf(fighter, others).filter((it) => !isOut(it)) : [];
  const foe = standing.find((it) => it.id === fighter.target) ?? standing[0];
  const usual = fights ? "Opponent +2" : `${figures.ranks[GOOD]} ${targetOf(figures, GOOD)}`;
  const obstacle = /** @type {Obstacle} */ (obstacles(figures).find((it) => it.label === usual));
  return { ...move, who: fighter.id, targets: foe ? [{ id: foe.id }] : [], obstacle, shifts: 0 };
}

/**
 * Lists those who could join in someone's roll: the rest of their side, in the fight or out of it.
 * @type {(fighter: Fighter, others: Fighter[]) => Fighter[]}
 */
export const alliesOf = (fighter, others) =>
  others.filter(
    (it) =>
      it.id !== fighter.id &&
      it.side === fighter.side &&
      it.present === fighter.present &&
      !(it.members || it.status || isOut(it)),
  );

/**
 * Adds a part to a move, or takes it off again. A resisting Quality adds its target number in defence.
 * @template {Move} M
 * @param {Fighter} fighter
 * @param {M} setup
 * @param {Part} part
 * @returns {M}
 */
export function withPartToggled(fighter, setup, { list, name }) {
  const others = setup.parts.filter((it) => it.list !== list || it.name !== name);
  const resists = list === "strengths" && strengthOf(fighter, name)?.resists;
  const added = { list, name, target: Boolean(resists) && setup.use !== "attack" };
  return { ...setup, parts: others.length < setup.parts.length ? others : [...others, added] };
}

/** Whether a defence adds a target number, so that what gets past it is only Failure (page 53). */
const resists = (/** @type {Part[]} */ parts) => parts.some((it) => it.target);

/**
 * Works out all that is known of a roll before its dice are thrown.
 * @param {Figures} figures
 * @param {Setup} setup
 * @param {Fighter[]} fighters everyone, its maker included. Its targets are put in their order.
 */
export function planOf(figures, setup, fighters) {
  const fighter = /** @type {Fighter} */ (fighters.find((it) => it.id === setup.who));
  const { use, parts, targets, stakes = [], smiter } = setup;
  // Those who join forces add their modifiers to one roll (page 23).
  const helpers = alliesOf(fighter, fighters).flatMap((ally) =>
    (setup.helpers ?? [])
      .filter((it) => it.id === ally.id && use !== "fatigue")
      .map((it) => ({ ...it, modifier: stacked(figures, ally, [it.part]).modifier })),
  );
  const bonus = helpers.reduce((sum, it) => sum + it.modifier, setup.bonus ?? 0);
  const side = sideOf(figures, fighter, { ...setup, bonus });
  const foes = fighters.filter((foe) => targets.some((it) => it.id === foe.id));
  const wrath = smiter ? wrathOf(figures, fighter, smiter) : null;
  /** @type {Opposition[]} */
  const against = targets.length
    ? foes.map((foe) => opposition(figures, fighter, setup, foe))
    : [wrath ?? setup.obstacle];
  const isResisting = (use === "defence" || !targets.length) && resists(parts);
  const isWords = !smiter && conflictOfRoll(fighter, use === "defence" ? [] : parts) !== FIGHT;
  const isBloodless = isWords && (use !== "other" || targets.length > 0);
  const troubles = [
    ownHindrance(fighter, setup),
    smiter && !wrath && `${smiter} is not offended enough to strike.`,
    foes.length < targets.length && "The target is out. Choose a target.",
    ...foes.map((it) => (!it.present || isOut(it)) && `${it.name} is out. Choose a target.`),
    ...[side, ...against].map(({ casting }) => casting && unheard(casting)),
    setup.effort && fighter.fortune < 1 && "Extra Effort takes a Fortune Point.",
  ];
  return {
    ...side,
    who: fighter.id,
    name: setup.name,
    note: wrath?.note ?? (smiter ? "" : (setup.note ?? "")),
    use,
    parts,
    stakes,
    helpers,
    against: side.isCheck ? [] : against,
    failure: isResisting || isBloodless || (use !== "defence" && setup.deals === "failure"),
    hindrance: troubles.find(Boolean) || "",
  };
}

/**
 * Lists the moves with which a target could answer a roll, the likeliest first.
 * @param {Fighter} fighter the roll's maker
 * @param {Setup} setup
 * @param {Fighter} target
 * @returns {{moves: Move[], conflict: string, isContest: boolean}} a contest is no attack at all
 */
export function answersTo(fighter, { use, parts, inflicts }, target) {
  const conflict = conflictOfRoll(fighter, use === "defence" ? [] : parts);
  const foe = { ...target, conflict };
  if (use === "defence") return { moves: movesFor(foe, "attack"), conflict, isContest: false };
  const contest = use === "other" && conflict === FIGHT && likeForLike(fighter, parts, foe);
  const isSpell = parts.some((it) => strengthOf(fighter, it.name)?.spell);
  // Surprise lasts until either of the two has attacked.
  const isSurprised = fighter.surprise && !foe.surprise && !fighter.target && !foe.target;
  const moves = [
    ...(contest ? [contest] : []),
    ...(inflicts && isSpell ? [resistance(foe)] : []),
    ...(isSurprised ? [unawares(foe)] : []),
    ...movesFor(foe, "defence"),
    ...(isSurprised ? [] : [unawares(foe)]),
  ];
  return { moves, conflict, isContest: Boolean(contest) };
}

/**
 * Works out what one target throws against a roll, and what the winner of the two deals.
 * @param {Figures} figures
 * @param {Fighter} fighter the roll's maker
 * @param {Setup} setup
 * @param {Fighter} foe
 */
export function opposition(figures, fighter, setup, foe) {
  const target = setup.targets.find((it) => it.id === foe.id);
  const { moves, conflict, isContest } = answersTo(fighter, setup, foe);
  const ready = moves.find((it) => it.name === target?.move) ?? moves[0];
  const move = target?.parts
    ? { ...ready, name: nameOfParts(target.parts), parts: target.parts }
    : ready;
  const isNumber = foe.minion && move.use === "defence";
  const { dice, casting, check, lasts } = isNumber
    ? { dice: diceOf(figures, foe, move), casting: null, check: null, lasts: "" }
    : sideOf(figures, foe, move);
  const isAttacking = move.use === "attack";
  const isChosen = Boolean(target?.move || target?.parts);
  const isOrdinary = !isContest && (isAttacking || !setup.inflicts);
  return {
    ...{ id: foe.id, label: move.name, parts: move.parts, minion: foe.minion },
    ...{ dice, casting, check, lasts, conflict },
    failure: isContest || (isAttacking ? move.deals === "failure" : resists(move.parts)),
    inflicts: (isAttacking ? move.inflicts : setup.inflicts) ?? "",
    /** The move to remember for next time, if it was chosen against an ordinary roll. */
    chosen: isChosen && isOrdinary ? move : null,
  };
}

/** @type {(casting: import("./magic.js").Casting) => string | false} Says why a miracle cannot be called. */
const unheard = ({ tradition, favour, god }) =>
  tradition === "miracle" &&
  favour < 1 &&
  `With no Favour, ${god ? `${god} is not` : "no god is"} listening.`;

/** @type {(fighter: Fighter, setup: Setup) => string} Says why its maker cannot roll it at all. */
function ownHindrance(fighter, { parts, use }) {
  const slot = parts.find((it) => it.list === "strengths" && strengthOf(fighter, it.name)?.open);
  if (isOut(fighter)) return `${fighter.name} is out.`;
  if (fighter.minion && use === "defence") return "A minion's defence is a number to match.";
  return slot ? `Give ${slot.name} a rank first.` : "";
}
