/** Undo for plain data. A step holds only what it changed, each with the way to it. */

import * as is from "./shape.js";

/**
 * @typedef {object} Patch
 * @property {string[]} path
 * @property {unknown} [was] with none, there was nothing there
 * @property {string[]} [order] in place of `was`: the order that its keys had
 */

/** @typedef {{label: string, patches: Patch[]}} Step */

/**
 * @template T
 * @typedef {{state: T, history: Step[]}} Undoable A state, with the steps that led to it.
 */

const MOST_LETTERS = 300_000;

const isKey = (/** @type {unknown} */ key) => is.string(key) && key !== "__proto__";
const isPatch = is.record({ path: is.list(isKey), order: is.maybe(is.list(isKey)) });
export const isHistory = is.list(is.record({ label: is.string, patches: is.list(isPatch) }));
/** @param {is.Shape} isState */
export const isUndoable = (isState) => is.record({ state: isState, history: isHistory });

/** @type {(it: any, key: string) => any} */
const own = (it, key) => (it && Object.hasOwn(it, key) ? it[key] : undefined);

/**
 * @param {any} before
 * @param {any} after
 * @param {string[]} path
 * @returns {Patch[]}
 */
function differences(before, after, path) {
  const areAlike = [Object, Array].some(
    (it) => before?.constructor === it && after?.constructor === it,
  );
  if (!areAlike) return before === after ? [] : [{ path, was: before }];
  const [had, has] = [Object.keys(before), Object.keys(after)];
  const keys = [...new Set([...had, ...has]), ...(Array.isArray(before) ? ["length"] : [])];
  const patches = keys.flatMap((key) =>
    differences(own(before, key), own(after, key), [...path, key]),
  );
  // A key that is put back goes to the end.
  const restored = [...new Set([...has.filter((key) => Object.hasOwn(before, key)), ...had])];
  return restored.every((key, at) => key === had[at])
    ? patches
    : [...patches, { path, order: had }];
}

/**
 * @param {Step[]} history
 * @param {string} label
 * @param {object} before
 * @param {object} after
 */
export function recorded(history, label, before, after) {
  const patches = differences(before, after, []);
  const steps = patches.length ? [...history, { label, patches }] : history;
  let room = MOST_LETTERS;
  const isTooOld = (/** @type {Step} */ step) => {
    room -= JSON.stringify(step).length;
    return room < 0;
  };
  return steps.slice(Math.min(steps.findLastIndex(isTooOld) + 1, steps.length - 1));
}

/**
 * @template T
 * @param {T} state
 * @param {Step} step
 * @returns {T | undefined} undefined if the step does not fit, as in a damaged import
 */
export function undone(state, { patches }) {
  const earlier = structuredClone(state);
  for (const { path, was, order } of patches) {
    const holder = (order ? path : path.slice(0, -1)).reduce(own, earlier);
    const key = path.at(-1);
    if (!holder || typeof holder !== "object") return undefined;
    if (order) reorder(holder, order);
    else if (key === undefined) return undefined;
    else if (was === undefined) Reflect.deleteProperty(holder, key);
    else if (key === "length" && Array.isArray(holder) && !is.whole(0, holder.length)(was))
      return undefined;
    else Reflect.set(holder, key, was);
  }
  return earlier;
}

/**
 * Runs an action on a copy of the state, and records the difference as a step.
 * @template {object} T
 * @param {Undoable<T>} saved
 * @param {(state: T) => string | undefined} action edits the state, and gives the step's label. If
 *   it no longer applies, as on a second tap, it gives none, and `saved` itself is returned
 * @returns {Undoable<T>}
 */
export function afterAction(saved, action) {
  const edited = structuredClone(saved.state);
  const label = action(edited);
  if (label === undefined) return saved;
  // This is the state as it will be when it is read back.
  const state = JSON.parse(JSON.stringify(edited));
  return { state, history: recorded(saved.history, label, saved.state, state) };
}

/**
 * Takes back the last step. A history that does not fit its state, as in a damaged import, is dropped.
 * @type {<T>(saved: Undoable<T>, isState: is.Shape) => Undoable<T>}
 */
export function afterUndo({ state, history }, isState) {
  const step = history.at(-1);
  const earlier = step && undone(state, step);
  return earlier && isState(earlier)
    ? { state: earlier, history: history.slice(0, -1) }
    : { state, history: [] };
}

/**
 * Changes the shape of a state, and of every earlier state that its history leads back to.
 * @template A, B
 * @param {Undoable<A>} saved
 * @param {(state: A) => boolean} isSound a step that leads to any other state is dropped, with all before it
 * @param {(state: A, later?: B) => B & object} rewrite also given what the state after it became
 * @returns {Undoable<B>}
 */
export function rewritten(saved, isSound, rewrite) {
  const state = rewrite(saved.state);
  /** @type {Step[]} */
  const history = [];
  let [old, later] = [saved.state, state];
  for (const step of saved.history.toReversed()) {
    const earlier = undone(old, step);
    if (!earlier || !isSound(earlier)) break;
    const changed = rewrite(earlier, later);
    history.unshift(...recorded([], step.label, changed, later));
    [old, later] = [earlier, changed];
  }
  return { state, history };
}

/**
 * @param {Record<string, any>} holder
 * @param {string[]} keys
 */
function reorder(holder, keys) {
  for (const key of keys.filter((it) => Object.hasOwn(holder, it))) {
    const value = holder[key];
    if (Reflect.deleteProperty(holder, key)) holder[key] = value;
  }
}
