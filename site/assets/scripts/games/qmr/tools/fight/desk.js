/** What the fight has only at a desk: the chosen fighter's stat block beside the order, and keys. */

import { note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { redraw } from "../../../../ui/redraw.js";
import { fighterBody, fighterFacts, healthInWords } from "./fighter-card.js";
import { FighterPages } from "./fighter-pages.js";
import { startKeys } from "./keys.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */

/**
 * @param {HTMLElement} fight the tracker
 * @param {import("../rolling/tray.js").Tray} tray
 * @param {() => void} draw draws the tracker again
 */
export function openDesk(fight, tray, draw) {
  const pane = el("section", { class: "qmr-fight__pane", id: "stat-block", hidden: true });
  const pages = new FighterPages(draw);
  startKeys(fight);

  /** @param {Fighter} fighter */
  function portraitOf(fighter) {
    const src = pages.of(fighter)?.portrait;
    return src ? el("img", { class: "qmr-face", src, alt: "" }) : undefined;
  }

  /** @param {Fighter | undefined} fighter with none, the pane is hidden */
  function show(fighter) {
    if (pane.dataset.who !== fighter?.id) pane.scrollTop = 0;
    pane.dataset.who = fighter?.id;
    pane.hidden = !fighter;
    if (!fighter) return redraw(pane);
    const page = pages.of(fighter);
    pane.setAttribute("aria-label", `Stat block of ${fighter.name}`);
    redraw(
      pane,
      el(
        "header",
        { class: "qmr-head" },
        portraitOf(fighter),
        el("div", {}, el("h2", {}, fighter.name), el("p", {}, fighterFacts(fighter))),
        el("b", {}, healthInWords(fighter)),
      ),
      page?.summary && !fighter.foe ? note(el("i", {}, page.summary)) : null,
      fighterBody(tray, fighter, page?.about ?? (() => "")),
    );
  }

  return { pane, portraitOf, show };
}
