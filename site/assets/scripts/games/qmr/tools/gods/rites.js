/** The buttons for a priest's daily rites. */

import { signed } from "../../../../platform/dice.js";
import { button } from "../../../../ui/controls.js";
import { performRites, ritesDue } from "../../state/gods/rites-actions.js";
import { announce } from "../controls/announce.js";

/**
 * Gives a button for each god with whom a day's rites would raise this character's Favour.
 * @param {import("../../state/game.js").Game} game
 * @param {import("../../rules/fight/fighter.js").Fighter} priest
 */
export function ritesButtons(game, priest) {
  return ritesDue(game.play, priest).map(({ god, points }) =>
    button(`A day's rites: ${god} to ${signed(points + 1)}`, () =>
      announce(game, performRites, { who: priest.id, god, points }),
    ),
  );
}
