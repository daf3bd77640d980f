/** Where play is saved. */

import * as is from "../../../../platform/shape.js";
import { Slice } from "../../../../platform/storage.js";
import { isHistory } from "../../../../platform/undo.js";
import { emptyState, isState } from "../shapes.js";
import { isFormat1, migrate } from "./format-1.js";
import { FORMAT_2 } from "./format-2.js";

/** @type {Slice<import("../reducer.js").Saved>} */
export const savedPlay = new Slice("qmr/play", {
  title: "game",
  empty: () => ({ state: emptyState(), history: [] }),
  isSound: is.record({ state: isState, history: isHistory }),
  earlier: [{ name: "table", isSound: isFormat1, migrate }, FORMAT_2],
});
