/** Choosing one of the five ranks. */

import { select } from "../../../../ui/controls.js";
import { printed } from "../../rules/ranks.js";

/**
 * @param {import("../../rules/ranks.js").Figures} figures
 * @param {string} label
 * @param {number} step -1 while there is none
 * @param {(step: number) => void} change
 */
export function rankSelect(figures, label, step, change) {
  /** @type {[number, string][]} */
  const ranks = figures.ranks.map((_, at) => [at, printed(figures, at)]);
  return select(label, step < 0 ? [[-1, "Choose…"], ...ranks] : ranks, step, change);
}
