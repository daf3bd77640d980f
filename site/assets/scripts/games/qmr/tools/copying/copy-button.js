/** The tools' Copy buttons. What they copy is worked out by code that is fetched at the tap. */

import { button } from "../../../../ui/controls.js";
import { copyMessage } from "../../../../ui/copy.js";

/** @import { Game } from "../../state/game.js" */

const messages = () => import("./messages.js");

/** @type {(game: Game, fighter: import("../../rules/fight/fighter.js").Fighter) => HTMLElement} */
export const copyFighterButton = (game, fighter) =>
  button(
    "Copy",
    () => copyMessage(messages().then((it) => it.fighterMessage(game.play, fighter))),
    {
      name: `Copy ${fighter.name}`,
      id: "copy",
    },
  );

/** @type {(game: Game, roll: import("../../rules/rolling/roll.js").Roll) => HTMLElement} */
export const copyRollButton = (game, roll) =>
  button("Copy", () => copyMessage(messages().then((it) => it.rollMessage(game.play, roll))), {
    name: "Copy the result",
  });
