/** Saying what an action did, and what Undo would take back. */

import { undoButton } from "../../../../ui/controls.js";
import { toast } from "../../../../ui/toast.js";

/** @import { Game } from "../../state/game.js" */

/**
 * Act, and say what came of it.
 * @template A
 * @param {Game} game
 * @param {import("../../state/play.js").Action<A>} action
 * @param {A} given
 */
export function announce(game, action, given) {
  const { news } = game.act(action, given);
  if (news) toast(news);
}

/** Makes the game's Undo button, which says what it has undone. @param {Game} game */
export function gameUndoButton(game) {
  const step = game.lastStep;
  return undoButton(step, () => {
    game.undo();
    toast(`Undone: ${step}.`);
  });
}
