/** Where play is saved. */

import { UndoableSlice } from "../../../../platform/undoable-slice.js";
import { emptyState, isState } from "../shapes.js";
import { isFormat1, migrate } from "./format-1.js";
import { FORMAT_2 } from "./format-2.js";

export const savedPlay = new UndoableSlice("qmr/play", {
  title: "game",
  empty: emptyState,
  isSound: isState,
  earlier: [{ name: "table", isSound: isFormat1, migrate }, FORMAT_2],
});
