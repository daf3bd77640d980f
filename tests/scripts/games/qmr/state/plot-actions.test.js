import assert from "node:assert/strict";
import { test } from "node:test";
import { catchUp } from "#qmr/state/catch-up.js";
import { dropTick, plotsToday, strayTicks, tickStep } from "#qmr/state/plot-actions.js";
import { playWithoutSecrets } from "#qmr/state/without-secrets.js";
import { Traces } from "#scripts/platform/traces.js";
import { plot } from "../helpers.js";
import { end, tableWith } from "./account.js";

const NETS = plot("Nets", { Weir: "pending", Flood: "pending" });
const SECRET = plot("Zzyzx", { Coup: "pending" }, { secret: true });

function tableOf(...plots) {
  const table = tableWith();
  table.context.plots = plots;
  return table;
}

function publish(table, plots, sessions = []) {
  table.context.plots = plots;
  catchUp(table, sessions, () => undefined);
}

const tick = (table, { path }, step, outcome = "happened") =>
  tickStep(table, { path, step, outcome });
const outcomes = (table) => plotsToday(table)[0].steps.map((it) => it.outcome);
const held = (table) => table.state.evenings.map(({ ticks = [] }) => ticks.map((it) => it.step));

test("a tick that the site has is dropped, so that it cannot hide a later change", () => {
  const table = tableOf(NETS);
  tick(table, NETS, "Weir");
  publish(table, [plot("Nets", { Weir: "happened" })]);
  publish(table, [NETS]);
  assert.deepEqual(outcomes(table), ["pending", "pending"]);
});

test("taking back a tick of a session that is not published yet outlasts its publication", () => {
  const table = tableOf(NETS);
  tick(table, NETS, "Weir");
  end(table, "one");
  tick(table, NETS, "Weir", "pending");
  publish(table, [NETS]);
  publish(table, [plot("Nets", { Weir: "happened" })], ["one"]);
  assert.deepEqual(outcomes(table), ["pending"]);
});

test("a session that was never sent does not show through a later one", () => {
  const table = tableOf(NETS);
  tick(table, NETS, "Weir");
  tick(table, NETS, "Flood");
  end(table, "one");
  tick(table, NETS, "Weir", "averted");
  end(table, "two");
  publish(table, [plot("Nets", { Weir: "averted", Flood: "pending" })], ["two"]);
  assert.deepEqual(outcomes(table), ["averted", "happened"]);
});

test("a tick follows its step past a new step, a new spelling and a new name for the plot", () => {
  const table = tableOf(NETS);
  tick(table, NETS, "Weir");
  publish(table, [
    plot("Eels", { New: "pending", "The weir!": "pending" }, { former: [NETS.path] }),
  ]);
  assert.deepEqual(outcomes(table), ["pending", "happened"]);
});

for (const [what, plots] of Object.entries({ step: [plot("Nets", { Dam: "pending" })], plot: [] }))
  test(`a tick whose ${what} is gone stays out of the file until it is dropped`, () => {
    const table = tableOf(NETS);
    tick(table, NETS, "Weir");
    publish(table, plots);
    end(table, "one");
    assert.deepEqual(held(table), [[], ["Weir"]]);
    dropTick(table, strayTicks(table)[0]);
    assert.deepEqual(held(table), [[], []]);
  });

test("ticks of a secret plot, or of a pack that the campaign cannot see, stay on the phone", () => {
  const other = plot("Far", { Away: "pending" }, { path: "other/situations/far/" });
  const table = tableOf(NETS, SECRET, other);
  for (const it of [NETS, SECRET, other]) tick(table, it, it.steps[0].id);
  end(table, "one");
  assert.deepEqual(held(table), [["Weir"], ["Coup", "Away"]]);
});

test("forgetting secrets takes a secret plot's ticks, and no others", () => {
  const table = tableOf(NETS, SECRET);
  tick(table, NETS, "Weir");
  tick(table, SECRET, "Coup");
  const traces = new Traces(
    { names: ["Zzyzx", "Happened"], paths: [SECRET.path] },
    { names: ["Nets"], paths: [NETS.path] },
  );
  const { kept, lost } = playWithoutSecrets({ state: table.state, history: [] }, traces);
  assert.deepEqual(kept.state.evenings[0].ticks, table.tonight.ticks.slice(0, 1));
  assert.deepEqual(lost, ["The unpublished ticks of Zzyzx"]);
});
