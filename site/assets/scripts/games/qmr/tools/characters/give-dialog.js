/** Choosing who gets each Prop. */

import { actions, button, fields, note } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { propLine } from "../../rules/notation.js";
import { change } from "../../state/characters/character-actions.js";
import { openGame } from "../../state/open.js";
import { announce } from "../controls/announce.js";
import { rankSelect } from "../controls/rank-select.js";
import { holders } from "./props.js";

/** @param {(import("../../rules/stat-block.js").Prop & {open?: boolean})[]} props `open`: the GM picks its rank */
export async function giveDialog(props) {
  const game = await openGame();
  await game.inviteParty();
  if (document.querySelector("dialog[open]")) return;
  const takers = holders(game.play);
  /** @type {string[]} Who has had each, so that it is given once. */
  const given = [];
  dialog("Give", {}, ({ draw, closing }) => [
    !takers.length && note("Nobody is in play yet. Add a character to the fight first."),
    ...props.map((prop, at) => {
      /** @param {{id: string, name: string}} taker */
      const give = ({ id: who, name }) => {
        given[at] = name;
        const { open, ...gained } = prop;
        announce(game, change, { who, change: { gains: [gained] } });
        if (props.every((_, each) => given[each])) closing()();
        else draw();
      };
      const owners = takers.filter((it) => it.props.some(({ name }) => name === prop.name));
      /** @param {number} step */
      const rank = (step) => {
        prop.step = step;
        draw();
      };
      return el(
        "section",
        { "data-id": at, "aria-label": prop.name },
        el("p", {}, el("b", {}, propLine(game.play.figures, prop))),
        owners.length > 0 && note(`Already held by ${owners.map((it) => it.name).join(" and ")}.`),
        prop.open && !given[at] && fields(rankSelect(game.play.figures, "Rank", prop.step, rank)),
        given[at]
          ? note(`Given to ${given[at]}.`)
          : actions(takers.map((it) => button(it.name, () => give(it)))),
      );
    }),
  ]);
}
