/** Ticking off a situation's steps, on its own page or wherever it is embedded. */

import { actions } from "../../../../ui/controls.js";
import { el, one } from "../../../../ui/dom.js";
import { redraw } from "../../../../ui/redraw.js";
import { openGame } from "../../state/open.js";
import { plotsToday, strayTicks } from "../../state/sessions/plot-actions.js";
import { plotButtons, statusOf, stepLine, strayNote, undoFor } from "./plot-controls.js";

/** @type {ReturnType<typeof openGame> | undefined} A page may have many plots. */
let opening;

/** @param {HTMLElement} element */
export async function showSteps(element) {
  opening ??= openGame();
  const game = await opening;
  const rows = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("[data-step]")]);
  const foot = element.appendChild(el("div", { class: "qmr-screen-only" }));

  game.watch(() => {
    const { play } = game;
    const plot = plotsToday(play).find((it) => it.path === element.dataset.plot);
    if (!plot) return;
    for (const row of rows) {
      const step = plot.steps.find((it) => it.id === row.dataset.step);
      if (!step) continue;
      row.dataset.status = statusOf(plot, step);
      redraw(one(row, ".qmr-steps__line"), stepLine(game, plot, step));
    }
    const strays = strayTicks(play).filter((it) => it.path === plot.path);
    redraw(
      foot,
      actions(plotButtons(game, plot), undoFor(game, [plot])),
      strays.map((it) => strayNote(game, it)),
    );
  });
}
