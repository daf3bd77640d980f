import assert from "node:assert/strict";
import { test } from "node:test";
import { hitPoints } from "#qmr/rules/fight/fighter.js";
import { change, fillSlot, pullTogether } from "#qmr/state/characters/character-actions.js";
import {
  affordableRerolls,
  hit,
  putAway,
  reroll,
  roll,
  settle,
} from "#qmr/state/rolling/roll-actions.js";
import {
  DAVE,
  DRAGON,
  FOURPETAL,
  HENCHMAN,
  JIMBO,
  part,
  stepsOf,
  TestGame,
  THANAZIMO,
} from "../../helpers.js";

test("an attack is a roll and one more action, and the log says who did what", () => {
  const game = new TestGame(JIMBO, DAVE);
  game.roll("Jimbo", "Grapple", [3, 3, 3, 3]);
  game.settle();
  assert.deepEqual(game.state.scene.log.slice(1), [
    "Jimbo: Grapple 10 beats Dave's Parry 8.",
    "Dave takes 2 Damage from Jimbo: Swinging, Pirate to Average.",
  ]);
});

test("a minion falls with the roll, and its attacker is not turned on another", () => {
  const game = new TestGame(JIMBO, DAVE, { block: HENCHMAN, minion: true });
  game.roll("Jimbo", "Grapple", [1, 2], { at: ["Henchman"] });
  assert.deepEqual([game.news.at(-1), game.owing], ["Henchman falls to Jimbo.", []]);
  assert.equal(game.get("Jimbo").target, game.id("Henchman"));
});

test("a second tap neither rolls nor hits again, and Undo offers the hit afresh", () => {
  const game = new TestGame(JIMBO, DAVE);
  const rolled = game.roll("Jimbo", "Grapple", [3, 3, 3, 3]);
  const offered = game.owing;
  game.act(roll, rolled, []);
  game.act(settle, game.settle());
  assert.equal(hitPoints(game.get("Dave")), 4);
  game.undo();
  assert.deepEqual([hitPoints(game.get("Dave")), game.owing], [6, offered]);
});

test("in a tie each player places the rank, and so the Story Hook (page 20)", () => {
  const game = new TestGame(JIMBO, DAVE);
  game.roll("Jimbo", "Grapple", [3, 3, 4, 4]);
  game.settle({ choices: { on: ["Brawling"] } }, game.owing[1]);
  assert.deepEqual(
    [stepsOf(game.get("Jimbo")), game.get("Jimbo").hooks],
    [[2, 2, 3], ["Brawling"]],
  );
  assert.equal(hitPoints(game.get("Dave")), 6);
});

test("fatigue falls where its player likes, and cannot be shrugged off (page 31)", () => {
  const game = new TestGame(THANAZIMO, DAVE);
  game.roll("Thanazimo", "Flame", [2, 3, 6, 6, 4, 1]);
  game.settle({ choices: { on: ["Cuisine"], shrug: "Intelligent", weakness: true } });
  assert.deepEqual(
    game.get("Thanazimo").strengths.map((it) => it.lost),
    ["", "", "F"],
  );
});

test("Fortune goes on the roll that its player chooses, even after the hit is dealt", () => {
  const game = new TestGame(THANAZIMO, DAVE);
  const { id } = game.roll("Thanazimo", "Flame", [2, 3, 3, 3, 4, 1]);
  assert.deepEqual(
    affordableRerolls(game.play).map((it) => it.which),
    ["own", "check"],
  );
  game.settle();
  game.act(reroll, { id, which: "own" }, []);
  game.act(reroll, { id, which: "check" }, [1]);
  assert.deepEqual(
    [game.owing, game.state.roll.throws.own.total, game.get("Thanazimo").fortune],
    [[], 11, 0],
  );
});

test("a miracle's fatigue costs Favour, and at none there is no miracle (page 33)", () => {
  const game = new TestGame(FOURPETAL, DAVE);
  game.roll("Fourpetal", "Fatigue check", [2, 2]);
  game.settle();
  assert.deepEqual(game.news, ["Fourpetal loses 1 Favour with Ninmuzi."]);
  assert.deepEqual(
    [game.get("Fourpetal").favour[0].points, hitPoints(game.get("Fourpetal"))],
    [3, 5],
  );
  game.act(change, {
    who: game.id("Fourpetal"),
    change: { favour: [{ god: "Ninmuzi", path: "", points: -3 }] },
  });
  const before = game.saved;
  game.roll("Fourpetal", "Entangle", []);
  assert.deepEqual(
    [game.saved, game.news],
    [before, ["With no Favour, Ninmuzi is not listening."]],
  );
});

test("a fatigue check that fails on double 1 says so", () => {
  const game = new TestGame(FOURPETAL);
  game.roll("Fourpetal", "Fatigue check", [1, 1], { help: 4 });
  assert.deepEqual(game.news, ["Fourpetal: fatigue check 10 against 9 fails on double 1."]);
});

test("a spell that goes awry says so", () => {
  const game = new TestGame(THANAZIMO, DAVE);
  game.roll("Thanazimo", "Flame", [1, 1, 1, 1, 3, 4]);
  assert.match(game.news[0], /; it goes awry; fatigue check 9 against 9 holds\.$/);
});

test("what a roll spends is taken once, and announced", () => {
  const game = new TestGame(JIMBO, DAVE);
  const choices = { parts: [part("Potion", "props"), part("Cleaver", "props")], effort: true };
  game.roll("Jimbo", "Grapple", [1, 1, 6, 6], choices);
  assert.deepEqual(game.news.slice(1), [
    "Jimbo uses Potion.",
    "Jimbo spends a Fortune Point on Extra Effort.",
  ]);
  assert.deepEqual(game.play.tonight.changes, [
    { who: game.id("Jimbo"), fortune: -1, loses: ["Potion"] },
  ]);
});

test("flipping out on a roll weakens the defence until the next turn (page 23)", () => {
  const game = new TestGame(JIMBO, DAVE);
  game.next();
  game.roll("Jimbo", "Grapple", [1, 1, 6, 6], { strategy: "Flip Out" });
  game.next();
  game.roll("Dave", "Slash", [1, 1, 6, 6]);
  assert.equal(game.state.roll.against[0].dice.modifier, 2);
  game.next();
  assert.equal(game.get("Jimbo").strategy, "");
});

test("a total that the dice cannot make is refused, and the last roll is left open", () => {
  const game = new TestGame(JIMBO, DAVE);
  const { id, setup } = game.roll("Jimbo", "Grapple", [3, 3, 3, 3]);
  const before = game.saved;
  game.act(roll, { id: "typed", setup, typed: { own: { total: 17 } } }, []);
  assert.deepEqual([game.saved, game.news], [before, ["2d6+4 cannot come to 17."]]);
  game.act(reroll, { id, which: "own", typed: { total: 10 } }, []);
  assert.deepEqual([game.saved, game.news], [before, ["1d6+10 cannot come to 10."]]);
});

test("moving on takes a blow in the usual way, but leaves a failed task to the GM", () => {
  const game = new TestGame(JIMBO, DAVE);
  game.roll("Jimbo", "Grapple", [3, 3, 3, 3]);
  game.roll("Jimbo", "Climb", [1, 2]);
  assert.equal(game.owing[0].kind, "harm");
  game.act(putAway);
  assert.deepEqual(
    ["Jimbo", "Dave"].map((it) => hitPoints(game.get(it))),
    [8, 4],
  );
});

test("the GM may waive a hit, or change its sort", () => {
  const game = new TestGame(JIMBO, DAVE);
  game.roll("Jimbo", "Grapple", [3, 3, 3, 3]);
  game.settle({ waived: true });
  assert.deepEqual([game.owing, hitPoints(game.get("Dave"))], [[], 6]);
  game.undo();
  game.settle({ letter: "F" });
  assert.deepEqual(
    game.get("Dave").strengths.map((it) => it.lost),
    ["", "F", "F"],
  );
});

test("a minion that avoids a hit is not said to fall", () => {
  const game = new TestGame({ block: DAVE, minion: true });
  game.act(hit, { who: game.id("Dave"), ranks: 1, letter: "D", choices: { shrug: "Pirate" } });
  assert.deepEqual(
    [game.news, game.get("Dave").fallen],
    [["Dave avoids a hit: Pirate to Average."], false],
  );
});

test("an open slot rolls at the rank that the GM gives it", () => {
  const game = new TestGame(DRAGON);
  game.act(fillSlot, { who: game.id("Dragon"), name: "Magic", step: 3 });
  game.roll("Dragon", "Cast", [2, 3, 2, 3], { parts: [part("Magic")] });
  assert.deepEqual([game.state.roll.dice.modifier, game.state.roll.check.modifier], [4, 6]);
});

test("Pull Yourself Together is 1d6 Failure Ranks for a Fortune Point (page 27)", () => {
  const game = new TestGame(JIMBO);
  const who = game.id("Jimbo");
  game.act(hit, { who, ranks: 3, letter: "F" });
  game.act(pullTogether, { who, letter: "F" }, [3]);
  assert.deepEqual([hitPoints(game.get("Jimbo")), game.get("Jimbo").fortune], [8, 0]);
});

test("in practice a roll costs nothing and hurts nobody", () => {
  const game = new TestGame(JIMBO, DAVE);
  const before = game.play.everyone;
  game.context.practice = true;
  game.roll("Jimbo", "Grapple", [6, 6, 1, 1], { parts: [part("Potion", "props")], effort: true });
  game.act(putAway);
  assert.deepEqual(game.play.everyone, before);
});
