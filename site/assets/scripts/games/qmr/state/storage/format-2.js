/** Play as format 2 saved it: an evening had no id, and the files handed out were not remembered. */

import * as is from "../../../../platform/shape.js";
import { isUndoable, rewritten } from "../../../../platform/undo.js";

/** @import { Evening, State, TakenFile } from "../shapes.js" */

// The rest is checked once it is in today's format.
const hasOutline = is.record({ evenings: is.list(is.record({})) });

/**
 * Gives each evening an id. Going back through the history, an evening keeps the id that it has in
 * the later state. The open one is whichever has ended since or, failing that, is still open.
 * @param {Evening[]} evenings
 * @param {Evening[]} later
 * @param {() => number} newId
 */
function numbered(evenings, later, newId) {
  const tokens = evenings.map((it) => it.ended?.token);
  const endedSince = later.find((it) => it.ended && !tokens.includes(it.ended.token));
  return evenings.map((evening) => {
    const same = later.find((it) => it.ended?.token === evening.ended?.token);
    const twin = evening.ended ? same : (endedSince ?? same);
    return { ...evening, id: twin?.id ?? newId() };
  });
}

/**
 * Every session that had ended had shown its file. An `amended` one's file was out of date.
 * @type {(evening: Evening) => TakenFile[]}
 */
function filesOf(evening) {
  if (!evening.ended) return [];
  const print = "amended" in evening.ended ? { print: 0 } : {};
  return [{ key: evening.ended.token, evening, starts: {}, made: {}, unticks: [], ...print }];
}

/** @type {import("../../../../platform/storage.js").Format} */
export const FORMAT_2 = {
  isSound: isUndoable(hasOutline),
  /** @param {import("../reducer.js").Saved} saved */
  migrate(saved) {
    let count = 0;
    /** @type {(old: State, later?: State) => State} */
    const upgraded = (old, later) => {
      const evenings = numbered(old.evenings, later?.evenings ?? [], () => count++);
      const files = later?.files ?? structuredClone(evenings.flatMap(filesOf));
      return { ...old, evenings, files, questions: {} };
    };
    return rewritten(saved, hasOutline, upgraded);
  },
};
