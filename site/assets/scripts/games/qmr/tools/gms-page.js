/** On a page that is all the GM's tool, such as the tracker, a player's phone says so instead. */

import { url } from "../../../platform/site.js";
import { el } from "../../../ui/dom.js";
import { followRole } from "../role.js";

/** @param {HTMLElement} element the tool comes straight after it */
export function start(element) {
  followRole((role) => {
    if (role !== "player") return;
    const tool = element.nextElementSibling;
    tool?.setAttribute("hidden", "");
    element.append(
      tool?.querySelector("h1") ?? "",
      el("p", { class: "qmr-lead" }, "The GM's phone keeps this. Yours keeps your own sheet."),
      el(
        "div",
        { class: "qmr-actions" },
        el("a", { class: "qmr-button qmr-button--main", href: url("") }, "Your sheet"),
        el("a", { class: "qmr-button", href: url("saved/#phone") }, "Whose phone is this?"),
      ),
    );
  });
}
