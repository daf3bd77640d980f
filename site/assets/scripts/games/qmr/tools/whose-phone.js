/** The top of a campaign's home page: it asks whose phone this is, or has the player's own sheet. */

import { actions, button } from "../../../ui/controls.js";
import { el, fill } from "../../../ui/dom.js";
import { untilLoaded } from "../../../ui/notice.js";
import { choice, followRole, role } from "../role.js";

/** @param {HTMLElement} element */
export function start(element) {
  const [asking, sheet] = [el("div"), el("div")];
  element.append(asking, sheet);
  const ask = () => fill(asking, !choice.view().role && question());
  choice.watch(ask);
  followRole(async (now) => {
    ask();
    if (now !== "player") return;
    // The sheet comes straight after the search box, before pins and recent pages.
    element.parentElement?.prepend(element);
    await untilLoaded(async () => (await import("./roles/player-home.js")).showHome(sheet));
  });
}

/** It is asked until it is answered, since a player's stray tap can put play on a phone. */
function question() {
  const choosePlayer = async () => (await import("./roles/role-choices.js")).characterDialog();
  return el(
    "section",
    { class: "qmr-aside qmr-screen-only", "aria-label": "Whose phone is this?" },
    el(
      "p",
      {},
      el("b", {}, "Whose phone is this?"),
      role() === "gm" && " It has play on it, so it counts as the GM's.",
    ),
    actions(
      button("The GM's", () => choice.set({ role: "gm" })),
      button("A player's", choosePlayer),
      role() === "reader" && button("Just reading", () => choice.set({ role: "reader" })),
    ),
  );
}
