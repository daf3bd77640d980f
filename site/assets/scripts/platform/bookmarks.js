/** What a reader has pinned, has read lately, and has used from a list of names. */

import * as is from "./shape.js";
import { Slice } from "./storage.js";

/** @typedef {{path: string, name: string, summary?: string}} Bookmark */
/** @typedef {{list: string, name: string, became: string}} UsedName */

const isSound = is.list(
  is.record({ path: is.page, name: is.string, summary: is.maybe(is.string) }),
);

/** @type {Slice<Bookmark[]>} */
export const pins = new Slice("pins", { title: "pins", empty: () => [], isSound });
/** @type {Slice<Bookmark[]>} */
export const recent = new Slice("recent", { title: "recent pages", empty: () => [], isSound });
/** @type {Slice<UsedName[]>} */
export const usedNames = new Slice("names", {
  title: "used names",
  empty: () => [],
  isSound: is.list(is.record({ list: is.path, name: is.string, became: is.string })),
});
