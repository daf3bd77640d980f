/** The controls for a fighter's conditions, on any card. */

import { actions, button, fields, text } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import {
  addCondition,
  removeCondition,
  USUAL_CONDITIONS,
} from "../../state/fight/condition-actions.js";
import { announce } from "../controls/announce.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Game } from "../../state/game.js" */

/**
 * Gives a button that takes off each of a fighter's conditions.
 * @type {(game: Game, fighter: Fighter) => HTMLElement[]}
 */
export const conditionButtons = (game, { id: who, name, conditions }) =>
  conditions.map((condition) =>
    button(`${condition} ×`, () => announce(game, removeCondition, { who, condition }), {
      name: `${name} is no longer ${condition}`,
      look: "qmr-button qmr-condition",
      id: `condition ${condition}`,
    }),
  );

/** @type {(game: Game, fighter: Fighter) => HTMLElement} */
export const addConditionButton = (game, fighter) =>
  button("+ Condition", () => conditionDialog(game, fighter), {
    name: `A condition for ${fighter.name}`,
  });

/**
 * Offers the book's usual conditions, any that someone else has, and a field for a new one.
 * @type {(game: Game, fighter: Fighter) => void}
 */
function conditionDialog(game, { id: who, name, conditions }) {
  const known = [...USUAL_CONDITIONS, ...game.play.everyone.flatMap((it) => it.conditions)];
  const offered = [...new Set(known)].filter((it) => !conditions.includes(it));
  dialog(`A condition for ${name}`, { typed: "" }, ({ values, set, closing }) => {
    /** @param {string} condition */
    const give = (condition) => closing(() => announce(game, addCondition, { who, condition }));
    return [
      actions(offered.map((it) => button(it, give(it)))),
      fields(
        text("Or in your own words", values.typed, set("typed"), { most: 40 }),
        button("Add", give(values.typed), { disabled: !values.typed.trim() }),
      ),
    ];
  });
  // The dialog focuses its field, and a phone's keyboard would then cover the usual conditions.
  /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] button"))?.focus();
}
