/** From Qualities and shifts to dice. Tested against `play/rolls.py`. */

import { odds } from "../dice.js";
import { AVERAGE, figures, MASTER, modifierOf, POOR, targetOf } from "./figures.js";

/** @typedef {import("../dice.js").Dice} Dice */

export const SHIFT = 2;
export const SIDES = 6;

/**
 * @param {number} modifier
 * @returns {Dice | null} null for a roll that fails without being made
 */
export function diceFor(modifier, shifts = 0) {
  const dice = { count: 2, sides: SIDES, modifier };
  for (let shift = 0; shift < shifts; shift++) {
    if (dice.modifier >= modifierOf(MASTER)) dice.count++;
    else dice.modifier += SHIFT;
  }
  if (shifts >= 0) return dice;
  dice.modifier += SHIFT * shifts;
  return dice.modifier < modifierOf(POOR) ? null : dice;
}

/**
 * @param {string} use
 * @param {string | null} strategy
 */
export function shiftsFor(use, strategy, targets = 1) {
  return (figures.strategies[strategy ?? ""]?.[use] ?? 0) - (use === "defence" ? 0 : targets - 1);
}

/**
 * @param {Dice | null} dice
 * @param {number} target
 */
export function isSimple(dice, target) {
  if (!dice || target > targetOf(MASTER)) return false;
  return targetOf(AVERAGE) + dice.modifier + SHIFT * (dice.count - 2) > target;
}

/**
 * @param {Dice | null} dice
 * @param {Dice | null} against
 */
export function chances(dice, against) {
  return dice && against ? odds(dice, against) : { win: dice ? 1 : 0, tie: 0, lose: dice ? 0 : 1 };
}

/** @param {Dice} dice */
export function fateSmiles(dice) {
  return { count: dice.count - 1, sides: SIDES, modifier: dice.modifier + SIDES };
}
