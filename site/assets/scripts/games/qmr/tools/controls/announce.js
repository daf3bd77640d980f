/** Saying what an action did, and what Undo would take back. */

import { button } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { toast } from "../../../../ui/toast.js";

/** @import { Game } from "../../state/game.js" */

/**
 * Act, and say what came of it.
 * @template A
 * @param {Game} game
 * @param {import("../../state/reducer.js").Action<A>} action
 * @param {A} given
 */
export function announce(game, action, given) {
  const { news } = game.act(action, given);
  if (news) toast(news);
}

/** @param {Game} game */
export function undoButton(game) {
  const step = game.lastStep;
  const undo = () => {
    game.undo();
    toast(`Undone: ${step}.`);
  };
  const look = "qmr-button qmr-undo";
  return button(["Undo ", el("small", {}, step)], undo, { look, disabled: !step });
}
