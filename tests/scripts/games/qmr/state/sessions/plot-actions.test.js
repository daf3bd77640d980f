import assert from "node:assert/strict";
import { test } from "node:test";
import { catchUp } from "#qmr/state/sessions/catch-up.js";
import { dropTick, plotsToday, strayTicks, tickStep } from "#qmr/state/sessions/plot-actions.js";
import { playWithoutSecrets } from "#qmr/state/storage/without-secrets.js";
import { Traces } from "#scripts/platform/traces.js";
import { plot } from "../../helpers.js";
import { end, tableWith } from "../account.js";

const NETS = plot("Nets", { Weir: "pending", Flood: "pending" });
const SECRET = plot("Zzyzx", { Coup: "pending" }, { secret: true });

function tableOf(...plots) {
  const play = tableWith();
  play.context.plots = plots;
  return play;
}

function publish(play, plots, sessions = []) {
  play.context.plots = plots;
  catchUp(play, sessions, () => undefined);
}

const tick = (play, { path }, step, outcome = "happened") =>
  tickStep(play, { path, step, outcome });
const outcomes = (play) => plotsToday(play)[0].steps.map((it) => it.outcome);
const held = (play) => play.state.evenings.map(({ ticks = [] }) => ticks.map((it) => it.step));

test("a tick that the site has is dropped, so that it cannot hide a later change", () => {
  const play = tableOf(NETS);
  tick(play, NETS, "Weir");
  publish(play, [plot("Nets", { Weir: "happened" })]);
  publish(play, [NETS]);
  assert.deepEqual(outcomes(play), ["pending", "pending"]);
});

test("taking back a tick of a session that is not published yet outlasts its publication", () => {
  const play = tableOf(NETS);
  tick(play, NETS, "Weir");
  end(play, "one");
  tick(play, NETS, "Weir", "pending");
  publish(play, [NETS]);
  publish(play, [plot("Nets", { Weir: "happened" })], ["one"]);
  assert.deepEqual(outcomes(play), ["pending"]);
});

test("a session that was never sent does not show through a later one", () => {
  const play = tableOf(NETS);
  tick(play, NETS, "Weir");
  tick(play, NETS, "Flood");
  end(play, "one");
  tick(play, NETS, "Weir", "averted");
  end(play, "two");
  publish(play, [plot("Nets", { Weir: "averted", Flood: "pending" })], ["two"]);
  assert.deepEqual(outcomes(play), ["averted", "happened"]);
});

test("a tick follows its step past a new step, a new spelling and a new name for the plot", () => {
  const play = tableOf(NETS);
  tick(play, NETS, "Weir");
  publish(play, [
    plot("Eels", { New: "pending", "The weir!": "pending" }, { former: [NETS.path] }),
  ]);
  assert.deepEqual(outcomes(play), ["pending", "happened"]);
});

for (const [what, plots] of Object.entries({ step: [plot("Nets", { Dam: "pending" })], plot: [] }))
  test(`a tick whose ${what} is gone stays out of the file until it is dropped`, () => {
    const play = tableOf(NETS);
    tick(play, NETS, "Weir");
    publish(play, plots);
    end(play, "one");
    assert.deepEqual(held(play), [[], ["Weir"]]);
    dropTick(play, strayTicks(play)[0]);
    assert.deepEqual(held(play), [[], []]);
  });

test("ticks of a secret plot, or of a pack that the campaign cannot see, stay on the phone", () => {
  const other = plot("Far", { Away: "pending" }, { path: "other/situations/far/" });
  const play = tableOf(NETS, SECRET, other);
  for (const it of [NETS, SECRET, other]) tick(play, it, it.steps[0].id);
  end(play, "one");
  assert.deepEqual(held(play), [["Weir"], ["Coup", "Away"]]);
});

test("forgetting secrets takes a secret plot's ticks, and no others", () => {
  const play = tableOf(NETS, SECRET);
  tick(play, NETS, "Weir");
  tick(play, SECRET, "Coup");
  const traces = new Traces(
    { names: ["Zzyzx", "Happened"], paths: [SECRET.path] },
    { names: ["Nets"], paths: [NETS.path] },
  );
  const { kept, lost } = playWithoutSecrets({ state: play.state, history: [] }, traces);
  assert.deepEqual(kept.state.evenings[0].ticks, play.tonight.ticks.slice(0, 1));
  assert.deepEqual(lost, ["The unpublished ticks of Zzyzx"]);
});
