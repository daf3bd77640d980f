/** Saved data that is changed by actions, each of which can be undone. */

import * as is from "../../../platform/shape.js";
import { Slice } from "../../../platform/storage.js";
import { isHistory, recorded, undone } from "../../../platform/undo.js";

/** @template T @typedef {{state: T, history: import("../../../platform/undo.js").Step[]}} Saved */

/**
 * It edits the state in place, and returns what Undo should call it. If it no longer applies, as
 * on a second tap or from a stale tab, it does nothing.
 * @template T
 * @typedef {(state: T) => string | undefined} Action
 */

/**
 * @template T
 * @extends {Slice<Saved<T>>}
 */
export class Undoable extends Slice {
  /**
   * @param {string} name
   * @param {{title: string, empty: () => T, isSound: is.Shape}} contents
   */
  constructor(name, { title, empty, isSound }) {
    super(name, {
      title,
      empty: () => ({ state: empty(), history: [] }),
      isSound: is.record({ state: isSound, history: isHistory }),
    });
  }

  /** @param {Action<T>} action */
  act(action) {
    const { state: before, history } = this.get();
    const state = structuredClone(before);
    const label = action(state);
    if (label)
      this.set({ state, history: recorded(history, label, Object(before), Object(state)) });
    return label;
  }

  undo() {
    const { state, history } = this.get();
    const step = history.pop();
    if (!step) return;
    const earlier = { state: undone(state, step), history };
    // An imported history may not fit its state.
    this.set(this.accept(this.name, earlier) ?? { state, history: [] });
  }
}

/**
 * @template T
 * @param {string} title
 * @param {(state: T, traces: import("../../../platform/traces.js").Traces) => string[]} remove
 *   edits the state in place, and says what was lost
 * @returns {import("../../../platform/traces.js").Remover<Saved<T>>}
 */
export const remover = (title, remove) => (saved, traces) => {
  const { state, history } = structuredClone(saved);
  const lost = remove(state, traces);
  if (!lost.length && !traces.areIn(history)) return { kept: saved, lost };
  return { kept: { state, history: [] }, lost: [...lost, `Undo for the ${title}`] };
};
