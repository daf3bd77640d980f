/** A priest's rites restore 1 Favour a day, up to the modifier of their Ordination (page 32). */

import { signed } from "../../../../platform/dice.js";
import { favourWith } from "../../rules/holdings/changes.js";
import { modifierOf } from "../../rules/ranks.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Play } from "../play.js" */

/**
 * Lists the gods to whom someone is ordained, and whose Favour a day's rites would raise.
 * @param {Play} play
 * @param {Fighter} priest
 */
export function ritesDue({ figures }, priest) {
  if (priest.status) return [];
  return priest.strengths.flatMap(({ ordained: god, step }) => {
    const [points, most] = [favourWith(priest, god ?? ""), modifierOf(figures, step)];
    return god && points < most ? { god, points, most } : [];
  });
}

/**
 * Performs one day's rites. The GM keeps the calendar, so each call is another day.
 * @param {Play} play
 * @param {{who: string, god: string, points: number}} action
 *   `points` is the Favour that was showing, so that a second tap does nothing
 */
export function performRites(play, { who, god, points }) {
  const priest = play.fighter(who);
  if (!priest || !ritesDue(play, priest).some((it) => it.god === god && it.points === points))
    return;
  play.change(who, { favour: [{ god, path: "", points: 1 }] });
  play.say(`${priest.name}'s rites bring Favour with ${god} to ${signed(points + 1)}.`);
  return `${priest.name}'s rites`;
}
