/** Saved data that is changed by actions, each of which can be undone. */

import { Slice } from "./storage.js";
import { afterAction, afterUndo, isUndoable } from "./undo.js";

/**
 * @template {object} T
 * @extends {Slice<import("./undo.js").Undoable<T>>}
 */
export class UndoableSlice extends Slice {
  /**
   * @param {string} name
   * @param {import("./storage.js").Contents<T>} contents `empty` and `isSound` are for the state alone
   */
  constructor(name, { empty, isSound, ...rest }) {
    const fresh = () => ({ state: empty(), history: [] });
    super(name, { ...rest, empty: fresh, isSound: isUndoable(isSound) });
    this.isState = isSound;
  }

  /**
   * Runs an action and saves the result. It returns whether the action applied.
   * @param {(state: T) => string | undefined} action as for `afterAction`
   */
  act(action) {
    const before = this.get();
    const after = afterAction(before, action);
    if (after !== before) this.set(after);
    return after !== before;
  }

  undo() {
    this.set(afterUndo(this.get(), this.isState));
  }
}
