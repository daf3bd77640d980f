/** Casting, fatigue and retribution. Tested against `play/magic.py`. */

import { AVERAGE, MASTER, modifierOf, POOR, targetOf } from "./figures.js";
import { diceFor, SHIFT, SIDES } from "./rolls.js";

export class Casting {
  /**
   * @param {number} known the spell's step
   * @param {number} by 1 overcasts, and less than none undercasts
   * @param {string | null} tradition
   */
  constructor(known, by, tradition) {
    this.known = known;
    this.by = by;
    this.tradition = tradition;
    this.step = Math.max(POOR, Math.min(known + by, MASTER));
  }

  dice(help = 0, shifts = 0) {
    const cast = this.by > 0 ? this.known : this.step;
    return diceFor(modifierOf(cast) + help, shifts + Math.max(0, this.by));
  }

  /** @param {number[]} faces */
  mishap(faces) {
    const different = new Set(faces).size;
    if (this.by > 0 && different < faces.length) return "awry";
    if (this.tradition !== "thaumaturgy" || different > 1) return null;
    return faces[0] === 1 ? "awry" : faces[0] === SIDES ? "surge" : null;
  }

  fatigueModifier(help = 0, favour = 0) {
    return help + (this.tradition === "miracle" ? favour : modifierOf(this.known));
  }

  /**
   * @param {number[]} faces
   * @param {number} modifier
   */
  tires([first, second], modifier) {
    return this.by > 0 || first + second === 2 || first + second + modifier < targetOf(this.step);
  }

  /** @param {number} modifier */
  chanceOfTiring(modifier) {
    const throws = Array.from({ length: SIDES ** 2 }, (_, n) => [
      1 + (n % SIDES),
      1 + Math.floor(n / SIDES),
    ]);
    return throws.filter((faces) => this.tires(faces, modifier)).length / throws.length;
  }
}

export const BLESSING = new Casting(AVERAGE, 0, "miracle");

/**
 * The step of an offended god's miracle.
 * @param {number} favour
 */
export function retribution(favour) {
  const steps = Math.floor(-favour / SHIFT);
  return steps > 0 ? Math.min(AVERAGE + steps, MASTER) : null;
}
