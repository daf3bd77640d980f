/** What a plot has wherever it is shown: a line for a step, and its buttons. */

import { button, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { dropTick, endPlot, tickStep } from "../../state/sessions/plot-actions.js";
import { announce, gameUndoButton } from "../controls/announce.js";

/** @import { Game } from "../../state/game.js" */
/** @import { PlotToday } from "../../state/sessions/plot-actions.js" */
/** @import { Tick } from "../../state/shapes.js" */

/** @typedef {PlotToday["steps"][number]} Step */

const LABELS = { next: "Next", happened: "Happened", averted: "Averted", "": "" };

/** As `SituationView.status`. @type {(plot: PlotToday, step: Step) => keyof typeof LABELS} */
export function statusOf(plot, step) {
  if (step === plot.next) return "next";
  return step.outcome === "pending" ? "" : step.outcome;
}

/**
 * What `templates/parts/steps.html` has in a step's line, with a box that can be tapped.
 * @type {(game: Game, plot: PlotToday, step: Step) => HTMLElement[]}
 */
export function stepLine(game, plot, step) {
  const pressed = step.outcome !== "pending";
  const outcome = pressed ? "pending" : "happened";
  const tick = () => announce(game, tickStep, { path: plot.path, step: step.id, outcome });
  const remarks = [LABELS[statusOf(plot, step)], step.when].filter(Boolean).join(" · ");
  const unpublished = plot.secret ? "On this phone only" : "Not yet published";
  return [
    button("", tick, { look: "qmr-steps__box", name: step.id, pressed }),
    el(
      "p",
      {},
      el("b", {}, step.id),
      " ",
      el("small", {}, remarks, step.isUnpublished && [" ", el("mark", {}, unpublished)]),
    ),
  ];
}

/** @type {(game: Game, plot: PlotToday) => HTMLElement[]} */
export function plotButtons(game, { path, name, next }) {
  if (!next) return [];
  const avert = () => announce(game, tickStep, { path, step: next.id, outcome: "averted" });
  return [
    button("Avert next step", avert, { name: `Avert next step of ${name}` }),
    button("End plot", () => announce(game, endPlot, { path }), { name: `End plot: ${name}` }),
  ];
}

/**
 * Undo is offered only while it would take back something done to one of these.
 * @type {(game: Game, plots: {name: string}[]) => HTMLElement | false}
 */
export const undoFor = (game, plots) =>
  plots.some(({ name }) => game.lastStep?.startsWith(`${name}: `)) && gameUndoButton(game);

/** @type {(game: Game, tick: Tick) => HTMLElement} */
export const strayNote = (game, tick) =>
  el(
    "div",
    { class: "qmr-aside" },
    note(
      `You ticked “${tick.step}” in ${tick.name}, and the site no longer has that step. `,
      "If it was reworded, tick it again.",
    ),
    button("Drop the old tick", () => game.act(dropTick, tick)),
  );
