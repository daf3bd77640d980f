/** What each game keeps in the browser. A new game adds its `saved.js` here. */

import { SAVED as openquest } from "./openquest/saved.js";
import { SAVED as qmr } from "./qmr/saved.js";

/** @type {import("../platform/traces.js").Kept[]} */
export const SAVED_BY_GAMES = [...qmr, ...openquest];
