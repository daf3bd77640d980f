/** Someone's moves as they stand, each with the dice that it rolls now. */

import { repertoire } from "../fight/conflict.js";
import { diceOf } from "../fight/fighter.js";
import { planOf, setUp } from "./plan.js";

/**
 * Lists the attacks, the defences and then the rest. A minion's defence is a number, and no roll.
 * @param {import("../ranks.js").Figures} figures
 * @param {import("../fight/fighter.js").Fighter} fighter
 */
export function movesNow(figures, fighter) {
  const others = fighter.moves.filter((it) => !["attack", "defence"].includes(it.use));
  const fighting = ["attack", "defence"].flatMap((use) => repertoire(fighter, use).moves);
  return [...fighting, ...others].map((move) => {
    const plan = planOf(figures, setUp(figures, fighter, move, []), [fighter]);
    const isNumber = fighter.minion && move.use === "defence";
    const dice = isNumber ? diceOf(figures, fighter, move) : (plan.dice ?? plan.check);
    return { move, dice, isNumber, isInForce: Boolean(plan.sustained) };
  });
}
