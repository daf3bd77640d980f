/** A situation's steps, which the GM's phone ticks off and any other shows as they are published. */

import { url } from "../../../platform/site.js";
import { el } from "../../../ui/dom.js";
import { role } from "../role.js";
import { onlyForTheGm } from "./roles/by-role.js";

/** @param {HTMLElement} element */
export function start(element) {
  // A site with no campaign of its own does not ask on its home page.
  if (role() === "reader")
    element.append(
      el(
        "p",
        { class: "qmr-note qmr-screen-only", "data-as-published": true },
        "Steps are ticked off on ",
        el("a", { href: url("saved/#phone") }, "the GM's phone"),
        ".",
      ),
    );
  onlyForTheGm(element, async () => (await import("./plots/plot-ticks.js")).showSteps(element));
}
