/** Saying whether the scene is a fight, an argument or a chase. */

import { CONFLICTS, conflictOf } from "../../rules/fight/conflict.js";

/** @import { Action } from "../play.js" */

/**
 * Changes the kind of conflict. A roll that has been made keeps the sort of ranks that it dealt.
 * @type {Action<{conflict: string}>}
 */
export function setConflict(play, { conflict }) {
  const { scene } = play.state;
  if (!Object.hasOwn(CONFLICTS, conflict) || conflict === conflictOf(scene)) return;
  scene.conflict = conflict;
  const ranks = conflict === "fight" ? "Damage" : "Failure";
  play.say(`The ${conflict} is on: blows deal ${ranks}.`);
  return `the change to the ${conflict}`;
}
