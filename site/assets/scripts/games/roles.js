/** What the games know of whose phone this is. A game that has roles adds its own here. */

import { role } from "./qmr/role.js";

export const isGmsPhone = () => role() === "gm";
