/** When the secrets were last forgotten or replaced. A page from before then has the old ones. */

import * as is from "./shape.js";
import { Slice } from "./storage.js";

/** @type {Slice<number>} */
export const forgotten = new Slice("forgotten", {
  title: "time that the secrets were forgotten",
  empty: () => 0,
  isSound: is.whole(0, Number.MAX_SAFE_INTEGER),
});

/** @param {number} time */
export function forgottenSince(time) {
  return forgotten.get() > time && forgotten.get() <= Date.now();
}
