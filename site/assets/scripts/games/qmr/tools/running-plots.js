/** The dashboard's plots. Their code is fetched only if there is something to show. */

import { data } from "../../../platform/site.js";
import { play } from "../state/play.js";

/** @param {HTMLElement} element */
export async function start(element) {
  /** @type {import("../state/catch-up.js").Campaign} */
  const { plots } = await data("qmr/campaign.json");
  const isBegun = plots.some((it) => it.own || it.steps.some((one) => one.outcome !== "pending"));
  let isShown = false;
  play.watch(async () => {
    const { evenings } = play.view().state;
    const isHeld = evenings.some((it) => it.ticks?.length || it.people?.length);
    if (isShown || !(isBegun || isHeld)) return;
    isShown = true;
    (await import("./plot-board.js")).showPlots(element);
  });
}
