/** The dashboard's plots. Their code is fetched only if there may be something to show. */

import { savedText } from "../../../platform/storage.js";

/** @param {HTMLElement} element with `data-none` if the site has no plot that is running */
export function start(element) {
  let isShown = false;
  async function look() {
    const isHeld = /"(ticks|people)":\[\{/.test(savedText("qmr/play") ?? "");
    if (isShown || ("none" in element.dataset && !isHeld)) return;
    isShown = true;
    const { onlyForTheGm } = await import("./roles/by-role.js");
    onlyForTheGm(element, async () => (await import("./plots/plot-board.js")).showPlots(element));
  }
  addEventListener("storage", look);
  addEventListener("pageshow", look);
  return look();
}
