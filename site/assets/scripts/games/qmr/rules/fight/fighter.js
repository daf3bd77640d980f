/** Someone in play: a stat block as it stands, and what it rolls now. */

import { fixed } from "../../../../platform/dice.js";
import { usableProp } from "../holdings/props.js";
import { AVERAGE, modifierOf, POOR, targetOf } from "../ranks.js";
import { CAGEY, diceFor, STRATEGIES, shiftsFor } from "../rolling/dice.js";
import { repertoire } from "./conflict.js";

/** @import { Figures } from "../ranks.js" */
/** @import { Move, Part } from "../stat-block.js" */

/** @typedef {import("../stat-block.js").Strength & {lost: string}} Box `lost` has a letter for each rank. */

/**
 * @typedef {object} Condition What a scene has done to someone, apart from their ranks.
 * @property {string} side party or foes
 * @property {boolean} present in the fight
 * @property {boolean} minion
 * @property {boolean} fallen
 * @property {boolean} surprise
 * @property {number} tieBreak
 * @property {string} strategy
 * @property {boolean} [heldBack] it has Played It Cagey, and has not attacked since
 * @property {boolean} [blessed] a Blessing has bought it an upshift on the very next roll
 * @property {import("./conflict.js").Choice[]} [choices] what it last attacked and defended with
 * @property {{name: string, by: number}[]} [lasting] its spells in force, and how each was cast
 * @property {string} firstHit the Strength that took this conflict's first hit
 * @property {boolean} weaknessHit
 * @property {string[]} conditions free labels, such as "pinned"
 * @property {{ranks: number, letter: string} | null} recovering what it has yet to place
 * @property {string[]} used the Plot Point Props that it has used this session
 * @property {string} target the id of whoever it last attacked
 */

/**
 * @typedef {Omit<import("../stat-block.js").StatBlock, "strengths"> & Condition
 *   & {id: string, owner: string, strengths: Box[], conflict?: string}} Fighter
 */

/** @type {Condition} */
export const FRESH = {
  side: "foes",
  present: false,
  minion: false,
  fallen: false,
  surprise: false,
  tieBreak: 0,
  strategy: "",
  heldBack: false,
  blessed: false,
  choices: [],
  lasting: [],
  firstHit: "",
  weaknessHit: false,
  conditions: [],
  recovering: null,
  used: [],
  target: "",
};

/** @param {Box} box its step now. Below Poor, it is zeroed. */
export const stepNow = (box) => box.step - box.lost.length;

/** @param {{strengths: Box[]}} fighter */
export const hitPoints = ({ strengths }) =>
  strengths.reduce((sum, box) => sum + Math.max(0, stepNow(box)), 0);

/** @param {Fighter} fighter */
export const isOut = (fighter) => fighter.fallen || fighter.strengths.some((it) => stepNow(it) < 0);

/** @type {(fighter: Fighter, name: string) => Box | undefined} */
export const strengthOf = (fighter, name) => fighter.strengths.find((it) => it.name === name);

/**
 * What a part gives to a roll. Nothing, if it is gone, used up or has no rank yet.
 * @param {Figures} figures
 * @param {Fighter} fighter
 * @param {Part} part
 */
export function gives(figures, fighter, { list, name, target }) {
  const none = { modifier: 0, upshifts: 0 };
  if (list === "weaknesses") return { ...none, modifier: modifierOf(figures, POOR) };
  const prop = list === "props" ? usableProp(fighter, name) : undefined;
  const box = list === "strengths" ? strengthOf(fighter, name) : undefined;
  if (prop?.type === "slow burn") return { ...none, upshifts: 1 };
  const step = box && !box.open ? stepNow(box) : prop?.step;
  if (step === undefined) return none;
  return { ...none, modifier: (target ? targetOf : modifierOf)(figures, step) };
}

/**
 * @param {Figures} figures
 * @param {Fighter} fighter
 * @param {Part[]} parts
 */
export function stacked(figures, fighter, parts) {
  const each = parts.map((part) => gives(figures, fighter, part));
  return {
    modifier: each.reduce((sum, it) => sum + it.modifier, 0),
    upshifts: each.reduce((sum, it) => sum + it.upshifts, 0),
  };
}

/**
 * A move's dice, with damage and strategy counted. A minion defends with a target number.
 * @param {Figures} figures
 * @param {Fighter} fighter
 * @param {Move} move
 */
export function diceOf(figures, fighter, { use, parts }) {
  const { modifier, upshifts } = stacked(figures, fighter, parts);
  if (fighter.minion && use === "defence") return fixed(targetOf(figures, AVERAGE) + modifier);
  return diceFor(figures, modifier, upshifts + shiftsOn(fighter, use));
}

/**
 * Adds up the shifts from someone's strategy, a Blessing and several targets. Playing It Cagey
 * costs the next attack a downshift even once the strategy has lapsed (page 23).
 * @param {Fighter} fighter
 * @param {string} use
 * @param {string} [wanted] the strategy that it takes up with this roll, if it has none
 */
export function shiftsOn(fighter, use, wanted = "", targets = 1) {
  const strategy = fighter.strategy || wanted;
  const isOwed = use === "attack" && fighter.heldBack && strategy !== CAGEY;
  const owed = isOwed ? STRATEGIES[CAGEY].attack : 0;
  return shiftsFor(use, strategy, targets) + owed + Number(fighter.blessed ?? 0);
}

/**
 * Gives the fields that change when someone takes up a strategy, or drops one.
 * @type {(fighter: Fighter, strategy: string) => Partial<Condition>}
 */
export const adopting = (fighter, strategy) => ({
  strategy,
  heldBack: strategy === CAGEY || (Boolean(fighter.heldBack) && fighter.strategy !== CAGEY),
});

/**
 * Lists its moves for one use, starting with the one that it would use in this conflict.
 * @param {Fighter} fighter
 * @param {string} use
 * @returns {Move[]}
 */
export function movesFor(fighter, use) {
  const { moves, usual } = repertoire(fighter, use);
  return [usual, ...moves.filter((it) => it !== usual)];
}

/**
 * Surprise, then the best Quality for speed, then the best of any, then a die (page 18).
 * @param {Fighter[]} fighters
 */
export function byInitiative(fighters) {
  /** @param {Fighter} fighter */
  const keysOf = ({ surprise, strengths, tieBreak }) => {
    const fast = strengths.filter((box) => box.speed);
    const best = Math.max(AVERAGE, ...(fast.length ? fast : strengths).map((box) => box.step));
    return [Number(surprise), Number(fast.length > 0), best, tieBreak];
  };
  return fighters.toSorted(
    (a, b) =>
      keysOf(b)
        .map((key, at) => key - keysOf(a)[at])
        .find(Boolean) ?? 0,
  );
}
