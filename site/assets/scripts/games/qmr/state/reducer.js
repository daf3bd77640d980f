/** Every change to play goes through here: from what is saved, and an action, to what is saved next. */

import { recorded, undone } from "../../../platform/undo.js";
import { Play } from "./play.js";
import { isState } from "./shapes.js";

/** @typedef {{state: import("./shapes.js").State, history: import("../../../platform/undo.js").Step[]}} Saved */

/**
 * An action changes the state of play, and gives the words by which Undo will name it.
 * @template A
 * @typedef {(play: Play, given: A) => string | undefined} Action
 */

/**
 * @template A
 * @param {Saved} saved
 * @param {Action<A>} action
 * @param {A} given
 * @param {import("./play.js").Context} context
 * @returns {{saved: Saved, news: string[]}}
 */
export function reduce({ state, history }, action, given, context) {
  const play = new Play(structuredClone(state), context);
  const label = action(play, structuredClone(given));
  if (label === undefined) return { saved: { state, history }, news: play.news };
  // As it will be when it is read back.
  const next = JSON.parse(JSON.stringify(play.state));
  return {
    saved: { state: next, history: recorded(history, label, state, next) },
    news: play.news,
  };
}

/**
 * @param {Saved} saved
 * @returns {Saved}
 */
export function undo({ state, history }) {
  const step = history.at(-1);
  const earlier = step && undone(state, step);
  return earlier && isState(earlier)
    ? { state: earlier, history: history.slice(0, -1) }
    : { state, history: [] };
}
