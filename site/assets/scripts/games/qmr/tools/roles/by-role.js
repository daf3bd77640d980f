/** Parts of a page that the GM's phone works, and that every other phone only reads. */

import { untilLoaded } from "../../../../ui/notice.js";
import { followRole } from "../../role.js";

/**
 * Starts a tool on the GM's phone. Any other shows the element's `data-as-published` part instead,
 * and never fetches the tool.
 * @param {HTMLElement} element
 * @param {() => unknown} startTool
 */
export function onlyForTheGm(element, startTool) {
  followRole((role) => {
    if (role !== "gm") return undefined;
    element.querySelector("[data-as-published]")?.remove();
    return untilLoaded(startTool);
  });
}
