/** Places the ranks that a player has recovered and not yet placed, before they matter. */

import { withRecoveryPlaced } from "../../rules/fight/damage.js";
import { foesOf } from "../../rules/rolling/plan.js";

/** @import { Action, Play } from "../play.js" */
/** @typedef {{who: string, use: string, helpers?: {id: string}[]}} Rolling */

/**
 * Puts these fighters' unplaced ranks where they help most, and says so.
 * @type {Action<{ids: string[]}>}
 */
export function placeRecovery(play, { ids }) {
  const waiting = ids.flatMap((id) => (play.actor(id)?.recovering && play.fighter(id)) || []);
  for (const fighter of waiting) {
    play.save(withRecoveryPlaced(fighter));
    play.say(`${fighter.name}'s recovered ranks go where they help most.`);
  }
  return waiting.length ? "placing recovered ranks" : undefined;
}

/**
 * Lists those whose ranks a roll needs placed: its maker, their helpers, and anyone whom they could
 * roll against. A fatigue check pays for a spell that is already cast, so it needs nobody's.
 * @type {(play: Play, roll: Rolling) => string[]}
 */
export function takingPart(play, { who, use, helpers = [] }) {
  const fighter = play.fighter(who);
  if (!fighter || use === "fatigue") return [];
  return [who, ...[...helpers, ...foesOf(fighter, play.everyone)].map((it) => it.id)];
}

/** @type {Action<Rolling>} */
export const placeBeforeRoll = (play, roll) => placeRecovery(play, { ids: takingPart(play, roll) });
