/** From modifiers and shifts to dice (pages 10, 11, 23 and 27). */

import { odds } from "../../../../platform/dice.js";
import { AVERAGE, MASTER, modifierOf, POOR, targetOf } from "../ranks.js";

/** @import { Figures } from "../ranks.js" */

/** @typedef {import("../../../../platform/dice.js").Dice} Dice */

export const SHIFT = 2;
export const SIDES = 6;
export const ONE_DIE = { count: 1, sides: SIDES, modifier: 0 };
export const CAGEY = "Play It Cagey";

/** @type {Record<string, Record<string, number>>} The shifts to each use, until the next turn. */
export const STRATEGIES = {
  "Flip Out": { attack: 1, defence: -1, other: -1 },
  [CAGEY]: { attack: -1, defence: 1, other: -1 },
};

/**
 * The modifiers are added first, then shifted.
 * @param {Figures} figures
 * @param {number} modifier
 * @returns {Dice | null} null for a roll that fails without being made
 */
export function diceFor(figures, modifier, shifts = 0) {
  const dice = { count: 2, sides: SIDES, modifier };
  for (let shift = 0; shift < shifts; shift++) {
    if (dice.modifier >= modifierOf(figures, MASTER)) dice.count++;
    else dice.modifier += SHIFT;
  }
  if (shifts >= 0) return dice;
  dice.modifier += SHIFT * shifts;
  return dice.modifier < modifierOf(figures, POOR) ? null : dice;
}

/**
 * Each target after the first is a downshift, but a defence is never split.
 * @param {string} use
 * @param {string} strategy
 */
export function shiftsFor(use, strategy, targets = 1) {
  return (STRATEGIES[strategy]?.[use] ?? 0) - (use === "defence" ? 0 : targets - 1);
}

/**
 * A rank above the task's succeeds with no roll. Each extra die stands for one more rank.
 * @param {Figures} figures
 * @param {Dice | null} dice
 * @param {number} target
 */
export function isSimple(figures, dice, target) {
  if (!dice || target > targetOf(figures, MASTER)) return false;
  return targetOf(figures, AVERAGE) + dice.modifier + SHIFT * (dice.count - 2) > target;
}

/**
 * @param {Dice | null} dice
 * @param {Dice | null} against
 */
export function chances(dice, against) {
  return dice && against ? odds(dice, against) : { win: dice ? 1 : 0, tie: 0, lose: dice ? 0 : 1 };
}

/**
 * Fortune's second roll, in which one die is a 6.
 * @param {Dice} dice
 */
export function fateSmiles(dice) {
  return { count: dice.count - 1, sides: SIDES, modifier: dice.modifier + SIDES };
}
