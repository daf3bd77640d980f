/** Shows a link that is for the GM, on a phone that has the GM's role but no secrets yet. */

import { isGmsPhone } from "../games/roles.js";

/** @param {HTMLElement} link */
export function start(link) {
  if (isGmsPhone()) link.classList.remove("qmr-for-gm");
}
