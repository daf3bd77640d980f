/** Every change to play goes through here: from what is saved, and an action, to what is saved next. */

import { afterAction, afterUndo } from "../../../platform/undo.js";
import { Play } from "./play.js";
import { isState } from "./shapes.js";

/** @typedef {import("../../../platform/undo.js").Undoable<import("./shapes.js").State>} Saved */

/**
 * Runs an action, and gives what is to be saved and what is to be announced.
 * @template A
 * @param {Saved} before
 * @param {import("./play.js").Action<A>} action
 * @param {A} given
 * @param {import("./play.js").Context} context
 */
export function reduce(before, action, given, context) {
  /** @type {string[]} */
  const news = [];
  const saved = afterAction(before, (state) =>
    action(new Play(state, context, news), structuredClone(given)),
  );
  return { saved, news };
}

/** @param {Saved} saved */
export const undo = (saved) => afterUndo(saved, isState);
