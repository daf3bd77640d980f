/** The control with which the GM says whether this is a fight, an argument or a chase. */

import { button } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { CONFLICTS, conflictOf } from "../../rules/fight/conflict.js";
import { setConflict } from "../../state/fight/conflict-actions.js";

/** @param {import("../../state/game.js").Game} game */
export function conflictControl(game) {
  const now = conflictOf(game.play.state.scene);
  return el(
    "div",
    { class: "qmr-conflict", role: "group", "aria-label": "Kind of conflict" },
    Object.entries(CONFLICTS).map(([conflict, { name }]) =>
      button(name, () => game.act(setConflict, { conflict }), { pressed: conflict === now }),
    ),
  );
}
