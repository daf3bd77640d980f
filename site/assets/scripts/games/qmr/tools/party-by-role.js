/** A party: the dashboard on the GM's phone, and as it is published on any other. */

import { onlyForTheGm } from "./roles/by-role.js";

/** @param {HTMLElement} element */
export function start(element) {
  onlyForTheGm(element, async () => (await import("./party.js")).start(element));
}
