/** Random play, with the book's promises checked after each step. Set QMR_EXAMPLES for more of it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hitPoints, isOut, stepNow } from "#qmr/rules/fight/fighter.js";
import { isSame } from "#qmr/rules/rolling/roll.js";
import * as plots from "#qmr/state/sessions/plot-actions.js";
import { isState } from "#qmr/state/shapes.js";
import { twister } from "#scripts/platform/twister.js";
import { isHistory } from "#scripts/platform/undo.js";
import { KILLIAN, TestGame } from "../helpers.js";
import { ACTIONS, chooser, FOES, HEROES, nextWish, ONCE_ONLY } from "./random-play.js";
import { assertScenesKept, HARD_CASES } from "./scene-promises.js";

const SEQUENCES = 14 * Number(process.env.QMR_EXAMPLES ?? 150);
/** Most are short. One in 50 is a long evening. */
const lengthOf = (seed) => (seed % 50 ? 12 : 150);

const snapshot = (game) => ({
  ...game.saved,
  text: JSON.stringify(game.state),
  everyone: game.play.everyone,
  plots: plots.plotsToday(game.play),
});
const count = ({ strengths }, letter) =>
  strengths.flatMap((box) => [...box.lost]).filter((it) => it === letter).length;
const belongings = ({ fortune, favour, props, hooks = [] }) =>
  JSON.stringify([
    fortune,
    favour,
    props.map((it) => `${it.name} ${it.step}`).sort(),
    hooks.toSorted(),
  ]);

function assertSound({ state, everyone }) {
  assert.ok(isState(state), "it can be read back");
  assert.equal(everyone.length, Object.keys(state.actors).length, "everyone has figures");
  const { turn } = state.scene;
  assert.ok(!turn || state.actors[turn]?.present, "the turn is of someone present");
  const sheets = everyone.filter((it) => it.sheet).map((it) => it.sheet.name);
  assert.equal(new Set(sheets).size, sheets.length, "there is one of each character");
  const changed = state.evenings[0].changes.map((it) => it.who);
  assert.equal(new Set(changed).size, changed.length, "a character has one change for the evening");
  assert.ok(
    changed.every((id) => state.actors[id].kept),
    "a foe's changes are not for the session",
  );
  for (const it of everyone) {
    const { path, block } = state.actors[it.id];
    assert.ok(!path || !block, "a published character is never copied");
    assert.ok(it.fortune >= 0 && it.fortune <= (it.maxFortune ?? 10), "Fortune is in bounds");
    assert.ok(
      it.favour.every(({ points }) => Math.abs(points) <= 10),
      "Favour is in bounds",
    );
    assert.ok(
      it.strengths.filter((box) => stepNow(box) < 0).length <= 1,
      "only one Quality zeroes",
    );
    assert.ok(
      everyone.filter(({ owner }) => owner === it.id).length <= it.companions.length,
      "companions are not doubled",
    );
  }
}

/** What may befall one fighter in one step. `owed` is what the last roll had yet to do to it. */
function assertFairTo(was, now, { name, given, owed, isKept, ending }) {
  const isAsked = given.who === was.id;
  const zeroed = (it) => it.strengths.some((box) => stepNow(box) < 0);
  if (zeroed(now) && !zeroed(was))
    assert.equal(hitPoints(now), 0, "nothing zeroes until all is Poor");
  if (count(now, "S") > count(was, "S")) {
    const boxes = now.strengths.filter((box, at) => box.lost !== was.strengths[at].lost);
    assert.ok(
      boxes.every((box) => stepNow(box) >= 1),
      "a chosen downshift stops at Average",
    );
  }
  if (ending) assert.equal(count(now, "S") + count(now, "F"), 0, "only Damage outlasts a scene");
  else if (name !== "regainRank")
    assert.ok(
      count(now, "S") >= count(was, "S"),
      "a downshift lasts the scene, unless it is rubbed out",
    );
  if (ending && !ending.continuing && was.status !== "dead")
    assert.ok(!count(now, "D") && !isOut(now), "safety heals all");

  const lost = (it) => count(it, "D") + count(it, "F");
  const ranks = owed.reduce((sum, it) => sum + (it.hit?.ranks ?? 0), 0);
  if (!isAsked && name !== "settle")
    assert.ok(lost(now) - lost(was) <= ranks, "no more is lost than a roll dealt");
  const hooked = (now.hooks?.length ?? 0) - (was.hooks?.length ?? 0);
  assert.ok(hooked <= Number(!was.firstHit), "a fight gives one Story Hook");

  const isSet = name === "setCondition" && [was.id, was.owner].includes(given.who);
  if (!isSet && (name !== "add" || (was.present && !given.replace && !ending)))
    assert.equal(now.side, was.side, "no side changes unasked");
  const isRolling = name === "roll" && given.setup.who === was.id;
  if (now.target !== was.target && !ending)
    assert.equal(
      now.target,
      isRolling && (given.setup.targets[0]?.id ?? ""),
      "no target changes unasked",
    );
  if (isKept && !owed.length && ["remove", "endScene", "add", "next", "putAway"].includes(name))
    assert.equal(belongings(now), belongings(was), "coming and going cost nothing");
  if (name === "roll")
    assert.ok(
      was.fortune - now.fortune <= Number(isRolling && given.setup.effort),
      "a roll costs one Fortune Point at most",
    );
}

function assertSettled(was, now, { consequence: { hit, kind }, choices, waived }) {
  if (waived) return assert.deepEqual(now, was, "a waived hit does nothing");
  if (!hit || was.minion || !was.strengths.length || choices.shrug || choices.exit) return;
  const isWeak = choices.weakness && !was.weaknessHit && !["fatigue", "stake"].includes(kind);
  const ranks = Math.min(hit.ranks + 2 * Number(isWeak), hitPoints(was) + 1);
  assert.equal(
    count(now, hit.letter) - count(was, hit.letter),
    ranks,
    "a hit takes just its ranks",
  );
  const chosen = was.strengths.findIndex((box) => box.name === choices.on?.[0] && stepNow(box) > 0);
  if (chosen >= 0)
    assert.ok(
      stepNow(now.strengths[chosen]) < stepNow(was.strengths[chosen]),
      "a rank falls where it is asked to",
    );
}

function assertFair(before, after, { name, given, owed, news }) {
  const now = (id) => after.everyone.find((it) => it.id === id);
  const then = (id) => before.everyone.find((it) => it.id === id);
  const hasEnded = after.state.scene.number > before.state.scene.number;
  const ending = hasEnded && (name === "add" ? (given.ending ?? {}) : given);
  for (const was of before.everyone) {
    const isKept = before.state.actors[was.id].kept;
    assert.ok(now(was.id) || !isKept, "a character is never forgotten");
    const own = owed.filter((it) => it.who === was.id);
    if (now(was.id)) assertFairTo(was, now(was.id), { name, given, owed: own, isKept, ending });
  }
  for (const it of after.everyone)
    if (name === "add" && it.path === KILLIAN.path && it.present && !then(it.id)?.present)
      assert.equal(it.side, "foes", "a villain does not join the party");
  if (name === "settle")
    assertSettled(then(given.consequence.who), now(given.consequence.who), given);
  const { roll } = after.state;
  for (const it of roll?.settled ?? [])
    assert.equal(
      roll.settled.filter((other) => isSame(it, other)).length,
      1,
      "a consequence comes once",
    );
  if (name === "reroll" && after.text !== before.text) {
    const fortune = ({ everyone }) => everyone.reduce((sum, it) => sum + it.fortune, 0);
    assert.equal(fortune(before) - fortune(after), 1, "Fate Smiles costs one Fortune Point");
    assert.ok(!before.state.roll.throws[given.which].rerolled, "Fate smiles once on a throw");
  }
  if (name === "next" && after.everyone.some((it) => it.present && !isOut(it))) {
    const acting = now(after.state.scene.turn);
    assert.ok(!isOut(acting) && !acting.strategy, "a turn starts standing, with no strategy");
  }
  const tracks = ({ everyone }) =>
    String(
      everyone
        .filter((it) => it.present)
        .map((it) => [it.id, it.fortune, it.props.length, hitPoints(it), isOut(it)]),
    );
  if (tracks(before) !== tracks(after)) assert.ok(news.length, "nothing changes unannounced");
  assert.doesNotMatch(
    `${news} ${after.history.at(-1)?.label ?? ""}`,
    /undefined|null|NaN|\[object|someone/,
  );
}

function assertPlotsMoved(before, after, { name, given }) {
  before.plots.forEach(({ path, steps }, at) => {
    const wanted = steps.map(({ id, outcome }) => {
      if (given.path !== path) return outcome;
      if (name === "endPlot") return outcome === "pending" ? "averted" : outcome;
      return given.step === id ? given.outcome : outcome;
    });
    const outcomes = after.plots[at].steps.map((it) => it.outcome);
    assert.deepEqual(outcomes, wanted, "only the steps that are asked for move");
  });
  assert.equal(
    after.state.evenings[0].ticks?.length ?? 0,
    after.plots.flatMap((it) => it.steps).filter((it) => it.isUnpublished).length,
    "there is one tick for each step that differs from the site",
  );
}

function playOut(seed, steps, tally) {
  const choose = chooser(seed);
  const game = new TestGame(choose.one(HEROES), choose.one(HEROES), choose.one(FOES), {
    block: choose.one(FOES),
    minion: choose.chance(0.5),
  });
  game.context.random = twister(seed + 1e6);
  const earlier = [];
  let before = snapshot(game);
  while (steps.length < lengthOf(seed)) {
    const { name, given } = nextWish(game, before.everyone, choose);
    if (name === "undo" && !earlier.length) continue;
    steps.push(`${name} ${JSON.stringify(given)}`);
    const owed = game.owing;
    if (name === "undo") game.undo();
    else game.act(ACTIONS[name], given);
    const after = snapshot(game);
    const isChanged = after.text !== before.text;
    if (isChanged) tally[name] = (tally[name] ?? 0) + 1;
    assertSound(after);
    if (name === "undo") {
      const { text, history } = earlier.pop();
      assert.equal(after.text, text, "Undo gives back just what was");
      assert.equal(after.history.at(-1).label, history.at(-1).label, "Undo names the step before");
    } else {
      assertFair(before, after, { name, given, owed, news: game.news });
      assertPlotsMoved(before, after, { name, given });
      for (const it of assertScenesKept(before, after, { name, given, owed, news: game.news }))
        tally[it] = (tally[it] ?? 0) + 1;
      assert.equal(
        after.history.length - before.history.length,
        Number(isChanged),
        "a change is one step",
      );
      assert.match(after.history.at(-1).label, /\w:? “?\w/, "Undo names its step");
      if (isChanged) earlier.push(before);
    }
    if (choose.chance(0.15)) {
      game.saved = JSON.parse(JSON.stringify(game.saved));
      assert.ok(isHistory(game.saved.history), "the history can be read back");
    }
    if ((ONCE_ONLY.includes(name) || given.encounter) && choose.chance(0.4)) {
      game.act(ACTIONS[name], given);
      assert.equal(JSON.stringify(game.state), after.text, "a second tap does nothing");
      tally.repeat = (tally.repeat ?? 0) + 1;
    }
    before = after;
  }
}

test(`the book's promises hold through ${SEQUENCES} random sequences`, (context) => {
  const tally = {};
  let total = 0;
  for (let seed = 0; seed < SEQUENCES; seed++) {
    const steps = [];
    try {
      playOut(seed, steps, tally);
    } catch (cause) {
      const last = steps.slice(-5).join("\n");
      throw new Error(`Seed ${seed}, step ${steps.length}: ${cause.message}\n${last}`, { cause });
    }
    total += steps.length;
  }
  context.diagnostic(`${total} steps. Those that changed something: ${JSON.stringify(tally)}`);
  for (const name of [...ONCE_ONLY, "add", "heal", "undo", "repeat", ...HARD_CASES])
    assert.ok(tally[name], `${name} was never played`);
});
