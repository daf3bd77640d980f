/** Casting and its fatigue (pages 30 to 34). */

import { MASTER, modifierOf, POOR, targetOf } from "../ranks.js";
import { diceFor, SIDES } from "./dice.js";

/** @import { Figures } from "../ranks.js" */

/**
 * @typedef {object} Casting
 * @property {number} known the spell's step
 * @property {number} by 1 overcasts, and less than none undercasts
 * @property {string} tradition
 * @property {string} god
 * @property {number} favour with that god
 */

/** @param {Casting} casting its row of the Magic Effects Table, and the difficulty of its check */
export const castStep = ({ known, by }) => Math.max(POOR, Math.min(known + by, MASTER));

/**
 * @param {Figures} figures
 * @param {Casting} casting
 */
export function castingDice(figures, casting, help = 0, shifts = 0) {
  const step = casting.by > 0 ? casting.known : castStep(casting);
  return diceFor(figures, modifierOf(figures, step) + help, shifts + Math.max(0, casting.by));
}

/**
 * A miracle tires the god, so Favour stands in for the spell's rank.
 * @param {Figures} figures
 * @param {Casting} casting
 */
export function fatigueDice(figures, { tradition, favour, known }, help = 0) {
  const modifier = help + (tradition === "miracle" ? favour : modifierOf(figures, known));
  return { count: 2, sides: SIDES, modifier };
}

/**
 * Double 1 always fails.
 * @param {Figures} figures
 * @param {Casting} casting
 * @param {import("../../../../platform/dice.js").Throw} check
 */
export function tires(figures, casting, { faces, total }) {
  return String(faces) === "1,1" || total < targetOf(figures, castStep(casting));
}

/**
 * @param {Figures} figures
 * @param {Casting} casting
 * @param {number} modifier
 */
export function chanceOfTiring(figures, casting, modifier) {
  const throws = Array.from({ length: SIDES ** 2 }, (_, n) => [
    1 + (n % SIDES),
    1 + Math.floor(n / SIDES),
  ]);
  const failed = throws.filter((faces) =>
    tires(figures, casting, { faces, total: faces[0] + faces[1] + modifier }),
  );
  return failed.length / throws.length;
}

/**
 * @param {Casting} casting
 * @param {number[]} faces those that were thrown, which Fortune's 6 is not
 * @param {number} [count] how many dice the roll has, Fortune's included
 * @returns {"awry" | "surge" | null}
 */
export function mishap({ by, tradition }, faces, count = faces.length) {
  const different = new Set(faces).size;
  if (by > 0 && different < faces.length) return "awry";
  if (tradition !== "thaumaturgy" || different > 1 || faces.length < Math.max(2, count))
    return null;
  if (faces[0] === 1) return "awry";
  return faces[0] === SIDES ? "surge" : null;
}

/**
 * The step of an offended god's miracle, if it is offended enough.
 * @param {Figures} figures
 * @param {number} favour
 */
export const retribution = (figures, favour) => figures.retribution[-favour] ?? null;
