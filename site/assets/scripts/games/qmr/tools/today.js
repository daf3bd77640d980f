/** A character's own page, when this phone knows more of it than the site does. */

import { actions } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { redraw } from "../../../ui/redraw.js";
import { openGame } from "../state/open.js";
import { undoButton } from "./announce.js";
import { characterCard } from "./character-card.js";
import { Tray } from "./tray.js";

/**
 * @param {HTMLElement} published its stat block
 * @param {string} path
 */
export async function showToday(published, path) {
  const game = await openGame();
  const tray = new Tray(game, draw);
  const today = el("div", { class: "qmr-screen-only" });
  published.before(today);

  function draw() {
    const { table } = game;
    const fighter = table.fighter(game.idAt(path) ?? "");
    const differs =
      fighter &&
      (table.entriesOf(fighter.id).length > 0 || fighter.strengths.some((it) => it.lost));
    // Once shown, the card stays, so that the page does not jump under a finger.
    if (!fighter || !(differs || today.hasChildNodes())) return;
    redraw(
      today,
      characterCard(tray, fighter, { isOpen: true }),
      actions(undoButton(game)),
      el("h2", {}, "As published"),
    );
    // Its own page, or its place in another's.
    const around = published.parentElement ?? document;
    const level = around.querySelector("[data-level]");
    if (level) level.textContent = String(fighter.sheet?.level ?? 1);
    published.classList.add("qmr-paper-only");
    around.querySelector(".qmr-hp")?.classList.add("qmr-paper-only");
  }

  game.watch(() => {
    draw();
    tray.draw();
  });
}
