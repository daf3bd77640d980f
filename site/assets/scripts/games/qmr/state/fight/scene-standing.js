/** Reads how the scene stands: who has won, and what must happen before another conflict begins. */

import { DAMAGE, ranksLost, withRecoveryPlaced } from "../../rules/fight/damage.js";
import { isOut } from "../../rules/fight/fighter.js";
import { Play } from "../play.js";
import { putAway } from "../rolling/roll-actions.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */

/**
 * Lists the foes in the fight, whether they stand or not.
 * @param {Play} play
 */
export const foesPresent = (play) =>
  play.everyone.filter((it) => it.present && it.side !== "party");

/**
 * Whether someone can still fight, once any ranks that they have recovered are placed.
 * @param {Fighter} fighter
 */
export const stands = (fighter) => !isOut(withRecoveryPlaced(fighter));

/**
 * Whether a conflict has begun in this scene. A GM need not tap Start, so a hit counts too.
 * @param {Play} play
 */
export function hasBegun({ state }) {
  const wasHit = Object.values(state.actors).some(
    (it) => it.firstHit || (it.present && (it.fallen || Object.keys(it.shifted).length > 0)),
  );
  return state.scene.round > 0 || wasHit;
}

/**
 * Gives the side that has won, once all of the other side are out. A conflict that goes on gives "".
 * @param {Play} play
 * @returns {"party" | "foes" | "nobody" | ""}
 */
export function winner(play) {
  if (!hasBegun(play)) return "";
  const present = play.everyone.filter((it) => it.present);
  const [partyLost, foesLost] = [true, false].map((isParty) => {
    const side = present.filter((it) => (it.side === "party") === isParty);
    return side.length > 0 && !side.some(stands);
  });
  if (partyLost) return foesLost ? "nobody" : "foes";
  return foesLost ? "party" : "";
}

/**
 * Gives a copy of the state of play in which the last roll's consequences have been taken.
 * @param {Play} play
 */
export function withRollSettled({ state, context }) {
  const copy = new Play(structuredClone(state), context);
  putAway(copy);
  return copy;
}

/**
 * Whether an encounter has been added to this scene, and there are still foes standing.
 * @type {(play: Play, encounter?: string) => boolean}
 */
export const isRunning = (play, encounter = "") =>
  play.state.scene.encounters.includes(encounter) && foesPresent(play).some(stands);

/**
 * Says what new foes would find. It is "over" if this scene's conflict has been won, or its foes
 * have left. For an encounter it is "running" if that is being fought, and "crowded" if other foes
 * are there. Otherwise it is "clear".
 * @param {Play} play with no roll still to be settled
 * @param {string} [encounter]
 */
export function standingFor(play, encounter) {
  if (!foesPresent(play).length) return hasBegun(play) ? "over" : "clear";
  if (winner(play)) return "over";
  if (!encounter) return "clear";
  return isRunning(play, encounter) ? "running" : "crowded";
}

/**
 * Whether someone is remembered after leaving the fight, as characters and their companions are.
 * @param {Play} play
 * @param {string} id
 */
export function isRemembered(play, id) {
  const { kept, owner = "" } = play.state.actors[id];
  return Boolean(kept || play.actor(owner)?.kept);
}

/**
 * Says what the end of the scene would take away, so that the GM is asked only about that.
 * @param {Play} play with no roll still to be settled
 * @param {boolean} [foesStay]
 */
export function atStake(play, foesStay = false) {
  const staying = play.everyone
    .filter((it) => it.status !== "dead")
    .filter((it) => foesStay || it.side === "party" || isRemembered(play, it.id))
    .map((it) => withRecoveryPlaced(it));
  const conditions = staying.flatMap(({ id, name, conditions }) =>
    conditions.map((condition) => ({ who: id, name, condition })),
  );
  const isHurt = staying.some((it) => it.fallen || it.strengths.some((box) => box.lost));
  return {
    conditions,
    hasDamage: staying.some((it) => ranksLost(it, DAMAGE) > 0),
    isAnything: isHurt || conditions.length > 0,
  };
}
