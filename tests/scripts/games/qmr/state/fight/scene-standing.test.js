/** One scene into the next, conditions, healing and rites, each by a worked example. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hitPoints, isOut } from "#qmr/rules/fight/fighter.js";
import { usualRemedy, worthOffering } from "#qmr/rules/fight/healing.js";
import {
  change,
  pullTogether,
  setCondition,
  setStanding,
} from "#qmr/state/characters/character-actions.js";
import { addCondition, removeCondition } from "#qmr/state/fight/condition-actions.js";
import { add, arrival, endScene, remove } from "#qmr/state/fight/fight-actions.js";
import { heal, healingOutcome, remediesFor } from "#qmr/state/fight/healing-actions.js";
import { winner } from "#qmr/state/fight/scene-standing.js";
import { performRites, ritesDue } from "#qmr/state/gods/rites-actions.js";
import { hit, putAway } from "#qmr/state/rolling/roll-actions.js";
import { isState } from "#qmr/state/shapes.js";
import { playWithoutSecrets } from "#qmr/state/storage/without-secrets.js";
import { Traces } from "#scripts/platform/traces.js";
import { character, DAVE, FOURPETAL, GHOST, JIMBO, TestGame, THANAZIMO } from "../../helpers.js";

const TOLL = { who: [{ block: DAVE }], side: "foes", encounter: "Toll" };
const CRYPT = { who: [{ block: GHOST }], side: "foes", encounter: "Crypt" };
const DANGER = { replace: true, ending: { number: 0, continuing: true } };

const strike = (game, name, ranks, letter = "D") =>
  game.act(hit, { who: game.id(name), ranks, letter });

function fighting() {
  const game = new TestGame(JIMBO);
  game.act(add, TOLL);
  game.next();
  return game;
}

test("a side has won when all of the other are out", () => {
  const after = (...names) => {
    const game = fighting();
    for (const name of names) strike(game, name, 20);
    return winner(game.play);
  };
  assert.deepEqual(
    [after(), after("Dave"), after("Jimbo"), after("Dave", "Jimbo")],
    ["", "party", "foes", "nobody"],
  );
});

test("any foes after a win end the scene, with its recovery, in one step of Undo", () => {
  for (const addition of [CRYPT, TOLL, { who: [{ block: GHOST }] }]) {
    const game = fighting();
    strike(game, "Jimbo", 2);
    strike(game, "Dave", 20);
    const won = game.state;
    game.act(add, addition);
    assert.deepEqual([game.state, game.news], [won, ["End the last scene first."]]);
    game.act(add, { ...addition, ...DANGER }, [2, 1]);
    assert.deepEqual(
      [game.present, game.state.scene.round, hitPoints(game.get("Jimbo"))],
      [["Jimbo", addition.who[0].block.name], 0, 8],
    );
    strike(game, "Jimbo", 1);
    assert.equal(game.get("Jimbo").hooks.length, 2);
    game.undo();
    game.undo();
    assert.deepEqual(game.state, won);
  }
});

test("nothing is asked if the end of the scene would change nobody", () => {
  const game = fighting();
  strike(game, "Dave", 20);
  assert.equal(arrival(game.play, CRYPT).mustAsk, false);
  game.act(add, CRYPT);
  assert.deepEqual([game.state.scene.number, game.present], [1, ["Jimbo", "Ghost"]]);
});

test("a last blow that nobody has applied yet wins the scene too", () => {
  const game = fighting();
  game.roll("Jimbo", "Grapple", [6, 6, 1, 1]);
  game.act(add, TOLL);
  assert.deepEqual([game.state.scene.number, isOut(game.get("Dave"))], [1, false]);
});

test("a second wave can join the same scene, and a friend ends nothing", () => {
  const game = fighting();
  strike(game, "Jimbo", 2, "F");
  strike(game, "Dave", 20);
  game.act(add, { who: [{ block: FOURPETAL }] });
  game.act(add, { ...TOLL, replace: false });
  assert.deepEqual(
    [game.state.scene.number, game.present, hitPoints(game.get("Jimbo"))],
    [0, ["Jimbo", "Dave", "Fourpetal", "Dave 2"], 6],
  );
});

test("a scene whose foes have fled ends before the next", () => {
  const game = fighting();
  game.act(remove, { who: game.id("Dave") });
  game.act(add, CRYPT);
  assert.equal(game.state.scene.number, 1);
});

test("changing an encounter that has not begun gives no second recovery", () => {
  const game = fighting();
  strike(game, "Jimbo", 5);
  game.act(endScene, DANGER.ending, [1]);
  const { damage } = game.get("Jimbo");
  game.act(add, TOLL);
  game.act(add, { ...CRYPT, replace: true });
  assert.deepEqual(
    [game.state.scene.number, game.present, game.get("Jimbo").damage],
    [1, ["Jimbo", "Ghost"], damage],
  );
});

test("whoever zeroed out and recovered has a turn in the next fight", () => {
  const game = fighting();
  strike(game, "Jimbo", 20);
  game.act(endScene, DANGER.ending, [4]);
  game.act(add, CRYPT);
  assert.deepEqual([game.get("Jimbo").recovering.ranks, winner(game.play)], [4, ""]);
  game.next();
  assert.deepEqual([game.state.scene.turn, hitPoints(game.get("Jimbo"))], [game.id("Jimbo"), 3]);
});

test("being out of the fight ends with the scene", () => {
  const game = fighting();
  game.act(setCondition, { who: game.id("Jimbo"), to: { fallen: true }, words: "out" });
  game.act(endScene, DANGER.ending);
  assert.equal(isOut(game.get("Jimbo")), false);
});

test("a second Pull Yourself Together places the first one's ranks", () => {
  const game = fighting();
  const who = game.id("Jimbo");
  game.act(change, { who, change: { fortune: 1 } });
  strike(game, "Jimbo", 7, "F");
  game.act(pullTogether, { who, letter: "F" }, [2]);
  game.act(pullTogether, { who, letter: "F" }, [3]);
  const jimbo = game.get("Jimbo");
  assert.deepEqual([hitPoints(jimbo), jimbo.recovering.ranks, jimbo.fortune], [3, 3, 0]);
  game.act(pullTogether, { who, letter: "F" });
  assert.deepEqual(game.news, ["Jimbo has no Fortune Point."]);
});

test("the dead are not added, whether the phone or the site says so", () => {
  const game = new TestGame(JIMBO);
  game.act(setStanding, { who: game.id("Jimbo"), player: "", status: "dead", absent: false });
  for (const block of [JIMBO, character("Osric", {}, { status: "dead" })]) {
    game.act(add, { who: [{ block }] });
    assert.deepEqual([game.present, game.news], [[], [`${block.name} is dead, and cannot fight.`]]);
  }
});

test("conditions are logged, and only those that are kept outlast the scene", () => {
  const game = fighting();
  const who = game.id("Jimbo");
  for (const condition of ["pinned", " Pinned", "poisoned", "on  fire"])
    game.act(addCondition, { who, condition });
  game.act(removeCondition, { who, condition: "pinned" });
  assert.deepEqual(game.state.scene.log.slice(-4), [
    "Jimbo: pinned.",
    "Jimbo: poisoned.",
    "Jimbo: on fire.",
    "Jimbo: no longer pinned.",
  ]);
  game.act(endScene, { number: 0, continuing: false, keep: [{ who, condition: "poisoned" }] });
  assert.deepEqual(game.get("Jimbo").conditions, ["poisoned"]);
  assert.deepEqual(game.play.tonight.changes, []);
});

test("a fighter that was saved without conditions has none", () => {
  const game = fighting();
  delete game.state.actors[game.id("Jimbo")].conditions;
  assert.deepEqual([isState(game.state), game.get("Jimbo").conditions], [true, []]);
});

test("forgetting the secrets takes off a condition that names one", () => {
  const game = fighting();
  for (const condition of ["cursed by Zzyzx", "pinned"])
    game.act(addCondition, { who: game.id("Jimbo"), condition });
  const traces = new Traces({ names: ["Zzyzx"], paths: [] }, { names: [], paths: [] });
  game.saved = playWithoutSecrets(game.saved, traces).kept;
  assert.deepEqual(game.get("Jimbo").conditions, ["pinned"]);
  assert.doesNotMatch(JSON.stringify(game.saved), /Zzyzx/);
});

test("a Prop heals its modifier, or 1 at Average, and the one chosen is used up (page 66)", () => {
  const scrolls = [1, 3].map((step) => ({ name: "Scroll", step, type: "one-shot" }));
  const game = new TestGame(
    JIMBO,
    character("Marl", { Jolly: 2 }, { path: undefined, props: scrolls }),
  );
  strike(game, "Jimbo", 6);
  const offered = remediesFor(game.play, game.get("Jimbo")).filter((it) => it.name === "Scroll");
  assert.deepEqual(
    offered.map((it) => it.ranks),
    [1, 4],
  );
  const healing = { who: game.id("Jimbo"), letter: "D", remedy: offered[1].key };
  game.act(heal, healing);
  assert.deepEqual(game.news, ["Jimbo recovers 4 Damage, from Marl's Scroll."]);
  assert.deepEqual(
    game.get("Marl").props.map((it) => it.step),
    [1],
  );
  game.act(heal, healing);
  assert.deepEqual(game.news, ["That remedy is no longer at hand."]);
  game.next();
  assert.equal(hitPoints(game.get("Jimbo")), 6);
});

test("a miracle heals only while its god is listening, and only what was lost", () => {
  const game = new TestGame(JIMBO, FOURPETAL);
  strike(game, "Jimbo", 1);
  const { key } = remediesFor(game.play, game.get("Jimbo")).find((it) => it.name === "Vines");
  const outcome = () =>
    healingOutcome(game.play, { who: game.id("Jimbo"), letter: "D", remedy: key });
  assert.deepEqual([outcome().ranks, outcome().remedy.check.use], [1, "fatigue"]);
  const favour = [{ god: "Ninmuzi", path: "", points: -4 }];
  game.act(change, { who: game.id("Fourpetal"), change: { favour } });
  assert.equal(outcome().hindrance, "With no Favour, Ninmuzi is not listening.");
});

/** Has someone heal Jimbo with a spell, and throws these faces for its fatigue check. */
function healWith(game, spell, faces, more) {
  const { key } = remediesFor(game.play, game.get("Jimbo")).find((it) => it.name === spell);
  game.act(heal, { who: game.id("Jimbo"), letter: "D", remedy: key, ...more }, faces);
}

test("a healing spell's fatigue is paid however its roll is left (pages 30, 31 and 33)", () => {
  const ways = [
    (game) => game.act(putAway),
    (game) => game.next(),
    (game) => game.roll("Jimbo", "Grapple"),
    (game) => healWith(game, "Fire", [6, 6]),
  ];
  for (const leave of ways) {
    const game = new TestGame(JIMBO, FOURPETAL, THANAZIMO);
    strike(game, "Jimbo", 5);
    healWith(game, "Vines", [1, 1]);
    game.saved = JSON.parse(JSON.stringify(game.saved));
    assert.ok(isState(game.state));
    leave(game);
    assert.equal(game.get("Fourpetal").favour[0].points, 3);
  }
});

test("a healing and its check are one step, which takes a bonus and real dice", () => {
  const game = new TestGame(JIMBO, THANAZIMO);
  strike(game, "Jimbo", 2);
  const before = JSON.stringify(game.state);
  healWith(game, "Fire", [], { typed: { check: { total: 40 } } });
  assert.deepEqual(game.news, ["2d6+2 cannot come to 40."]);
  assert.equal(JSON.stringify(game.state), before);
  healWith(game, "Fire", [], { help: 2, typed: { check: { total: 16 } } });
  assert.deepEqual(game.news, [
    "Jimbo recovers 2 Damage, from Thanazimo's Fire.",
    "Thanazimo: fatigue check 16 against 9 holds.",
  ]);
  game.undo();
  assert.equal(JSON.stringify(game.state), before);
});

test("a waiting blow that puts the healer out does not call off the check", () => {
  const game = new TestGame(JIMBO, FOURPETAL, DAVE);
  strike(game, "Jimbo", 1);
  game.roll("Dave", "Slash", [6, 6, 1, 1], { at: ["Fourpetal"] });
  healWith(game, "Vines", [1, 1]);
  game.act(putAway);
  assert.ok(isOut(game.get("Fourpetal")));
  assert.equal(game.get("Fourpetal").favour[0].points, 3);
});

test("Heal offers what is named for healing, then other magic, and no plain Prop", () => {
  const props = [
    { name: "Healing Potion", step: 2, type: "one-shot" },
    { name: "Red Flask", step: 2, type: "one-shot", arcane: true },
    { name: "Fine Robes", step: 2, type: "one-shot" },
    { name: "Bag of Gold", step: 1, type: "slow burn" },
    { name: "Dagger", step: 2, type: "bonus" },
  ];
  const game = new TestGame(FOURPETAL, character("Marl", { Jolly: 2 }, { path: undefined, props }));
  const { likely, possible } = worthOffering(remediesFor(game.play, game.get("Marl")));
  assert.deepEqual(
    [likely, possible].map((all) => all.map((it) => it.name)),
    [["Healing Potion"], ["Vines", "Red Flask"]],
  );
});

test("Heal does not start with a cure for one thing", () => {
  const usual = (...names) => usualRemedy(names.map((name) => ({ name, ranks: 1 })))?.name;
  assert.equal(usual("Cure Poison"), undefined);
  assert.equal(usual("Cure Poison", "Cure Light Wounds"), "Cure Light Wounds");
  assert.equal(usual("Cure Poison", "Healing"), "Healing");
});

test("rites restore 1 Favour a day, up to the modifier of Ordination (page 32)", () => {
  const favour = [{ god: "Slobop", path: "", points: -1 }];
  const strengths = { Ordination: { step: 2, ordained: "Slobop" } };
  const game = new TestGame(character("Ash", strengths, { path: undefined, favour }));
  const days = [1, 2, 3, 4].map(() => {
    const [rite] = ritesDue(game.play, game.get("Ash"));
    for (const _ of rite ? ["tap", "tap"] : [])
      game.act(performRites, { who: game.id("Ash"), ...rite });
    return game.get("Ash").favour[0].points;
  });
  assert.deepEqual(days, [0, 1, 2, 2]);
});
