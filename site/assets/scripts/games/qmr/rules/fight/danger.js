/** A forecast in one word: easy, fair, hard or deadly. */

import { twister } from "../../../../platform/twister.js";
import { forecast } from "./forecast.js";

/** @import { Fighter } from "./forecast.js" */
/** @typedef {{fights: number, wins: number, zeroed: number}} Tally */

/** Below these shares of wins a fight is deadly or hard. It is fair if someone zeroes out this often. */
const [DEADLY, HARD, FAIR] = [0.5, 0.85, 0.25];

/** What each word means, from easy to deadly. */
export const MEANINGS = [
  `Someone zeroes out in fewer than ${100 * FAIR}% of fights.`,
  `The party wins at least ${100 * HARD}% of fights, but often someone zeroes out.`,
  `The party wins fewer than ${100 * HARD}% of fights.`,
  "The party loses more often than it wins.",
];

/**
 * Gives the position of a forecast's word, from 0 for easy to 3 for deadly.
 * @param {Tally} tally
 */
export function dangerOf({ fights, wins, zeroed }) {
  if (wins / fights < HARD) return wins / fights < DEADLY ? 3 : 2;
  return zeroed / fights < FAIR ? 0 : 1;
}

/**
 * Gives a number to sort by, which is greater for a more dangerous word, and within a word for a worse fight.
 * @param {Tally} tally
 */
export const riskOf = (tally) =>
  dangerOf(tally) + (2 * (tally.fights - tally.wins) + tally.zeroed) / (4 * tally.fights);

/** A share may be this many standard errors out. That happens about once in a million times. */
const DOUBT = 5;

/**
 * Plays only as many fights as it takes to know the word that all of them would give.
 * @param {import("../ranks.js").Figures} figures
 * @param {Fighter[]} party
 * @param {Fighter[]} foes
 * @param {{fights: number, mostTurns: number}} terms
 * @returns {Generator<Tally>} the tally so far, after each batch. They are the page's own fights.
 */
export function* untilSure(figures, party, foes, terms) {
  const draw = twister(1);
  const tally = { fights: 0, wins: 0, zeroed: 0 };
  const isClear = (/** @type {number} */ count, /** @type {number} */ line) =>
    Math.abs(count / tally.fights - line) > DOUBT * Math.sqrt((line * (1 - line)) / tally.fights);
  while (tally.fights < terms.fights) {
    const fights = Math.min(250, terms.fights - tally.fights);
    const batch = forecast(figures, party, foes, { ...terms, fights }, draw);
    tally.fights += fights;
    tally.wins += batch.wins;
    tally.zeroed += batch.zeroed;
    yield { ...tally };
    const isWon = isClear(tally.wins, DEADLY) && isClear(tally.wins, HARD);
    if (isWon && (dangerOf(tally) > 1 || isClear(tally.zeroed, FAIR))) return;
  }
}
