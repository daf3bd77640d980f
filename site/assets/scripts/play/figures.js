/** The game's numbers and tables, which come from the compiler. */

import { signed } from "../dice.js";
import { data } from "../dom.js";

/**
 * @typedef {object} Figures
 * @property {string[]} ranks by step: Poor is 0
 * @property {Record<string, number>} difficulties
 * @property {Record<string, Record<string, number>>} strategies
 * @property {number} weaknessRanks
 * @property {number} maxFortune
 * @property {number} maxFavour
 * @property {Record<string, string>[]} effects by step
 */

/** Empty until `loadFigures` has finished. */
export const figures = /** @type {Figures} */ ({});

export async function loadFigures() {
  if (!figures.ranks) Object.assign(figures, await data("figures.json"));
}

export const [POOR, AVERAGE, GOOD, EXPERT, MASTER] = [0, 1, 2, 3, 4];

/** @param {number} step */
export const targetOf = (step) => figures.difficulties[figures.ranks[Math.max(POOR, step)]];

/** @param {number} step */
export const modifierOf = (step) => targetOf(step) - targetOf(AVERAGE);

/** @param {number} step */
export const printed = (step) => `${figures.ranks[step]} [${signed(modifierOf(step))}]`;
