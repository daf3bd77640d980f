/** The plots that are running, each with its next step. */

import { url } from "../../../../platform/site.js";
import { actions } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { redraw } from "../../../../ui/redraw.js";
import { toast } from "../../../../ui/toast.js";
import { openGame } from "../../state/open.js";
import { plotsToday, strayTicks } from "../../state/sessions/plot-actions.js";
import { endSessionButton, waitingSessions } from "../sessions/waiting-sessions.js";
import { plotButtons, stepLine, strayNote, undoFor } from "./plot-controls.js";

/** @import { Game } from "../../state/game.js" */

/** @param {HTMLElement} element */
export async function showPlots(element) {
  const game = await openGame();
  const hasParty = Boolean(document.querySelector("[data-feature*='tools/party']"));
  game.watch(() => {
    const { play } = game;
    const [plots, strays] = [plotsToday(play), strayTicks(play)];
    const cards = plots.filter((it) => it.isRunning).map((it) => card(game, it));
    const undo = undoFor(game, plots);
    const { ticks, people } = play.tonight;
    const offersEnd = !hasParty && Boolean(ticks?.length || people?.length);
    redraw(
      element,
      Boolean(cards.length || strays.length || undo) && el("h2", {}, "What is afoot"),
      cards,
      strays.map((it) => strayNote(game, it)),
      actions(undo, offersEnd && endSessionButton(game)),
      !hasParty && waitingSessions(game),
    );
  });
  if (game.news) toast(game.news);
}

/** @type {(game: Game, plot: import("../../state/sessions/plot-actions.js").PlotToday) => HTMLElement} */
function card(game, plot) {
  const { path, name, steps, next, secret } = plot;
  const left = steps.filter((it) => it.outcome === "pending").length;
  return el(
    "section",
    { class: "qmr-plot qmr-plot--card", "data-id": path, "aria-label": name },
    el(
      "a",
      { href: url(path) },
      el("b", {}, name, secret && [" ", el("mark", {}, "secret")]),
      el("small", {}, `${left} of ${steps.length} left`),
    ),
    next && el("div", { class: "qmr-steps__line" }, stepLine(game, plot, next)),
    actions(plotButtons(game, plot)),
  );
}
