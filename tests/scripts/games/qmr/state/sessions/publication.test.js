import assert from "node:assert/strict";
import { test } from "node:test";
import { change } from "#qmr/state/characters/character-actions.js";
import { amendGod, inventGod } from "#qmr/state/gods/god-actions.js";
import { Play } from "#qmr/state/play.js";
import { reduce, undo } from "#qmr/state/reducer.js";
import { catchUp } from "#qmr/state/sessions/catch-up.js";
import { tickStep } from "#qmr/state/sessions/plot-actions.js";
import { openQuestions } from "#qmr/state/sessions/questions.js";
import { discardSession, endSession, welcome } from "#qmr/state/sessions/session-actions.js";
import { endingFor, hasFileChanged, takeFile } from "#qmr/state/sessions/taken-files.js";
import { isState } from "#qmr/state/shapes.js";
import { playWithoutSecrets } from "#qmr/state/storage/without-secrets.js";
import { Traces } from "#scripts/platform/traces.js";
import { character, plot } from "../../helpers.js";
import { DATE, MARL, ROPE, tableWith } from "../account.js";

const god = (name) => ({ name, estate: "Wild", domains: "", summary: "" });
const publicity = { pack: "test", sees: ["test"], gods: [], secrets: [] };

/** A phone with Marl on it, and Undo. */
class Phone {
  #ids = 0;

  constructor() {
    const { state, context } = tableWith(MARL);
    this.context = { ...context, newId: () => `n${++this.#ids}` };
    this.saved = { state, history: [] };
  }

  get play() {
    return new Play(this.saved.state, this.context);
  }

  act(action, given) {
    this.saved = reduce(this.saved, action, given, this.context).saved;
  }

  give(made) {
    this.act(change, { who: "Marl", change: made });
  }

  undo() {
    this.saved = undo(this.saved);
  }

  /** Ends the session and takes its file, whose `evening` line it gives. */
  end() {
    const fresh = { token: this.context.newId(), date: DATE, time: "210000", rivals: 0 };
    const ending = endingFor(this.play, { ...fresh, pack: "test", party: "" });
    this.act(endSession, { ending, name: "Tonight", publicity });
    const { history } = this.saved;
    this.act(takeFile, { tokens: [ending.token] });
    this.saved.history = history;
    return this.saved.state.files.at(-1).key;
  }

  /** A site arrives that has this session, and these fields on Marl's page. */
  publish(key, fields = {}) {
    this.context.published.set(MARL.path, { ...MARL, ...fields, sessions: [key] });
    const { play } = this;
    catchUp(play, [key], () => undefined);
    assert.ok(isState(JSON.parse(JSON.stringify(play.state))));
    return play.blockAfter("Marl");
  }
}

test("an evening whose end was undone counts once when its file is published", () => {
  const phone = new Phone();
  phone.give({ fortune: 2, gains: [ROPE] });
  const key = phone.end();
  phone.undo();
  const { fortune, props } = phone.publish(key, { fortune: 3, props: [ROPE] });
  assert.deepEqual([fortune, props, phone.play.changesOf("Marl")], [3, [ROPE], []]);
  assert.deepEqual(phone.saved.state.files, []);
  assert.notEqual(phone.end(), key);
});

for (const version of [0, 1])
  test(`an evening that ended twice is whole if version ${version + 1} is published`, () => {
    const phone = new Phone();
    phone.give({ fortune: 2 });
    const first = phone.end();
    phone.undo();
    phone.give({ fortune: 1 });
    const keys = [first, phone.end()];
    assert.equal(keys[1], `${first}-v2`);
    assert.equal(phone.publish(keys[version], { fortune: 3 + version }).fortune, 4);
    assert.equal(phone.saved.state.evenings.length, 1);
  });

test("an evening that ends again unchanged has the same file", () => {
  const phone = new Phone();
  phone.give({ fortune: 2 });
  const key = phone.end();
  phone.undo();
  assert.equal(phone.end(), key);
});

test("what was undone after its file was taken is taken back by the next session", () => {
  const phone = new Phone();
  const nets = (outcome) => [plot("Nets", { Weir: outcome })];
  phone.context.plots = nets("pending");
  phone.give({ fortune: 2, gains: [ROPE], hooks: ["Vain"] });
  phone.act(tickStep, { path: nets()[0].path, step: "Weir", outcome: "happened" });
  const key = phone.end();
  for (let step = 0; step < 3; step++) phone.undo();
  phone.context.plots = nets("happened");
  phone.publish(key, { fortune: 3, props: [ROPE], hooks: ["Vain"] });
  const { changes, ticks } = phone.play.tonight;
  assert.deepEqual(changes, [{ who: "Marl", fortune: -2, loses: ["Rope"], closes: ["Vain"] }]);
  assert.deepEqual(
    ticks.map((it) => it.outcome),
    ["pending"],
  );
});

test("a discarded session that is published all the same is news, which ends Undo", () => {
  const phone = new Phone();
  const key = phone.end();
  phone.act(discardSession, { token: key });
  const { play } = phone;
  catchUp(play, [key], () => undefined);
  assert.deepEqual([play.news, play.state.files], [["Tonight is published."], []]);
});

test("a god who is renamed after the file was taken is still one god", () => {
  const phone = new Phone();
  phone.act(inventGod, { god: god("Elan"), favour: 1, earners: [] });
  const key = phone.end();
  assert.ok(!hasFileChanged(phone.play, phone.saved.state.evenings[0]));
  phone.act(amendGod, { name: "Elan", god: god("Mirelda") });
  phone.give({ favour: [{ god: "Mirelda", path: "", points: 1 }] });
  assert.ok(hasFileChanged(phone.play, phone.saved.state.evenings[0]));
  const { favour } = phone.publish(key, { favour: [{ god: "Elan", path: "", points: 1 }] });
  assert.deepEqual([favour, phone.play.tonight.gods], [[{ god: "Elan", path: "", points: 2 }], []]);
  assert.equal(openQuestions(phone.play)[0].entry.name, "Mirelda");
});

test("a character who is corrected after the file was taken is still one character", () => {
  const phone = new Phone();
  const accept = (name) =>
    phone.act(welcome, { block: character(name, {}), entries: [{ name }], draftId: "a" });
  accept("Ada");
  const key = phone.end();
  accept("Adah");
  assert.ok(hasFileChanged(phone.play, phone.saved.state.evenings[0]));
  phone.context.published.set("test/characters/ada/", character("Ada", {}, { sessions: [key] }));
  phone.publish(key);
  assert.deepEqual(
    phone.play.everyone.map((it) => it.name),
    ["Marl", "Ada"],
  );
  assert.deepEqual(phone.play.tonight.newcomers, []);
  assert.deepEqual(openQuestions(phone.play)[0].entry, { name: "Adah" });
});

test("a version that the phone has no record of is still the same evening", () => {
  const phone = new Phone();
  phone.give({ fortune: 2 });
  assert.equal(phone.publish(`${phone.end()}-v2`, { fortune: 4 }).fortune, 4);
});

test("Forget takes a secret out of taken files and questions, and the evening still counts once", () => {
  const phone = new Phone();
  phone.give({ fortune: 2, gains: [ROPE] });
  const key = phone.end();
  phone.saved.state.questions.q1 = { who: "Marl", change: { gains: [ROPE] } };
  const traces = new Traces({ names: ["Rope"], paths: [] }, { names: [], paths: [] });
  phone.saved = playWithoutSecrets(phone.saved, traces).kept;
  assert.doesNotMatch(JSON.stringify(phone.saved), /Rope/);
  assert.equal(phone.publish(key, { fortune: 3 }).fortune, 3);
});
