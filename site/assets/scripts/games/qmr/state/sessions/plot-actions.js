/** Plots: situations whose steps are ticked off. A tick is the phone's until a session publishes it. */

import { keyOf } from "../../../../platform/naming.js";

/** @import { Evening, Outcome, Tick } from "../shapes.js" */
/** @import { Action, Play } from "../play.js" */

/** @typedef {{id: string, former: string[], when: string, outcome: Outcome}} Step Its id is its name. */

/**
 * @typedef {object} Plot From the compiler, in `qmr/campaign.json`.
 * @property {string} path
 * @property {string[]} former the paths that it has had
 * @property {string} name
 * @property {boolean} own it is the campaign's, and not a book's or a collection's
 * @property {boolean} secret
 * @property {Step[]} steps
 */

const WORDS = { happened: "happened", averted: "was averted", pending: "is still to come" };

/** @param {Tick} tick */
export const tickInWords = ({ name, step, outcome }) => `${name}: “${step}” ${WORDS[outcome]}`;

/** @type {(play: Play, path: string) => Plot | undefined} */
const publishedAt = ({ context: { plots = [] } }, path) =>
  plots.find((it) => it.path === path) ?? plots.find((it) => it.former.includes(path));

/**
 * What a tick is for, as the site has it now. Either may have been renamed, or may be gone.
 * @param {Play} play
 * @param {{path: string, step: string}} tick
 */
export function targetOf(play, { path, step: name }) {
  const plot = publishedAt(play, path);
  const steps = plot?.steps ?? [];
  const step =
    steps.find((it) => it.id === name) ??
    steps.find((it) => keyOf(it.id) === keyOf(name)) ??
    steps.find((it) => it.former.map(keyOf).includes(keyOf(name)));
  return { plot, step };
}

/** @type {(play: Play, step: Step, evenings?: Evening[]) => Tick | undefined} */
const lastTick = (play, step, evenings = play.state.evenings) =>
  evenings.flatMap((it) => it.ticks ?? []).findLast((it) => targetOf(play, it).step === step);

/**
 * Gives a step's outcome as it stood when an evening began.
 * @type {(play: Play, step: Step, evening?: Evening) => Outcome}
 */
export function outcomeBefore(play, step, evening = play.tonight) {
  const { evenings } = play.state;
  return (lastTick(play, step, evenings.slice(0, evenings.indexOf(evening))) ?? step).outcome;
}

/**
 * Every plot as it is published, with this phone's ticks.
 * @param {Play} play
 */
export function plotsToday(play) {
  return (play.context.plots ?? []).map((plot) => {
    const steps = plot.steps.map((step) => {
      const { outcome } = lastTick(play, step) ?? step;
      return { ...step, outcome, isUnpublished: outcome !== step.outcome };
    });
    const next = steps.find((it) => it.outcome === "pending");
    const hasMoved = steps.some((it) => it.outcome !== "pending");
    return { ...plot, steps, next, isRunning: Boolean(next) && (plot.own || hasMoved) };
  });
}

/** @typedef {ReturnType<typeof plotsToday>[number]} PlotToday */

/**
 * Those whose step or plot the site no longer has. They go in no file, and wait to be dropped by
 * hand, since the plot may be a secret that this page was not given.
 * @param {Play} play
 */
export const strayTicks = (play) =>
  play.state.evenings.flatMap((it) => it.ticks ?? []).filter((it) => !targetOf(play, it).step);

/**
 * Tonight has at most one tick for a step, and none that changes nothing.
 * @type {(play: Play, plot: Plot, step: Step, outcome: Outcome) => Tick}
 */
function record(play, { path, name }, step, outcome) {
  const tick = { path, name, step: step.id, outcome };
  const others = (play.tonight.ticks ?? []).filter((it) => targetOf(play, it).step !== step);
  play.tonight.ticks = outcome === outcomeBefore(play, step) ? others : [...others, tick];
  return tick;
}

/** @type {Action<{path: string, step: string, outcome: Outcome}>} */
export function tickStep(play, action) {
  const { plot, step } = targetOf(play, action);
  if (!plot || !step || (lastTick(play, step) ?? step).outcome === action.outcome) return;
  const words = tickInWords(record(play, plot, step, action.outcome));
  play.news.push(`${words}.`);
  return words;
}

/**
 * The players have stopped it, so every step that is left is averted.
 * @type {Action<{path: string}>}
 */
export function endPlot(play, { path }) {
  const plot = publishedAt(play, path);
  const left = plot?.steps.filter((it) => (lastTick(play, it) ?? it).outcome === "pending");
  if (!plot || !left?.length) return;
  for (const step of left) record(play, plot, step, "averted");
  play.news.push(`${plot.name} is over.`);
  return `${plot.name}: ending it`;
}

/** @type {Action<Tick>} */
export function dropTick({ state }, { path, name, step }) {
  for (const evening of state.evenings)
    evening.ticks &&= evening.ticks.filter((it) => it.path !== path || it.step !== step);
  return `${name}: dropping a tick`;
}

/**
 * An earlier session that was never sent must not show through one that is now published.
 * @type {(play: Play, published: Evening, ticks: Tick[]) => void}
 */
export function dropOvertakenTicks(play, published, ticks) {
  const { evenings } = play.state;
  const steps = ticks.flatMap((it) => targetOf(play, it).step ?? []);
  for (const earlier of evenings.slice(0, evenings.indexOf(published)))
    earlier.ticks &&= earlier.ticks.filter(
      (it) => !steps.some((step) => step === targetOf(play, it).step),
    );
}

/**
 * Ticks follow new names, and tonight loses those that the site has by now. A session that has
 * ended keeps its own, so that its file stays as it was made.
 * @param {Play} play
 */
export function catchUpTicks(play) {
  for (const tick of play.state.evenings.flatMap((it) => it.ticks ?? [])) {
    const { plot, step } = targetOf(play, tick);
    if (plot)
      Object.assign(tick, { path: plot.path, name: plot.name, step: step?.id ?? tick.step });
  }
  const { tonight } = play;
  const count = tonight.ticks?.length;
  tonight.ticks &&= tonight.ticks.filter((tick) => {
    const { step } = targetOf(play, tick);
    return !step || tick.outcome !== outcomeBefore(play, step);
  });
  if (tonight.ticks?.length !== count) play.news.push("The site now has ticks from this phone.");
}
