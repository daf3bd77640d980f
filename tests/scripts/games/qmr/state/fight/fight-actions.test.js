import assert from "node:assert/strict";
import { test } from "node:test";
import { hitPoints } from "#qmr/rules/fight/fighter.js";
import { change } from "#qmr/state/characters/character-actions.js";
import { add, endScene, next, remove } from "#qmr/state/fight/fight-actions.js";
import { standingFor } from "#qmr/state/fight/scene-standing.js";
import { hit } from "#qmr/state/rolling/roll-actions.js";
import { DAVE, GHOST, HENCHMAN, JIMBO, KILLIAN, TestGame, THANAZIMO } from "../../helpers.js";

const TOLL = { who: [{ block: DAVE, count: 2 }], side: "foes", encounter: "Toll" };
const CRYPT = { who: [{ block: GHOST }], side: "foes", encounter: "Crypt" };
const BUILT = { ...JIMBO, name: "Marl", path: undefined };

test("there is one of each character, published or not, on whichever side it is added", () => {
  for (const block of [JIMBO, KILLIAN, BUILT])
    for (const sides of [
      ["party", "foes"],
      ["foes", "party"],
      ["foes", "foes"],
    ]) {
      const game = new TestGame();
      game.act(add, { who: [{ block }], side: sides[0] });
      const before = game.saved;
      game.act(add, { who: [{ block, count: 2 }], side: sides[1] });
      assert.deepEqual(
        [game.saved, game.news],
        [before, [`${block.name} is in the fight already.`]],
      );
    }
});

test("a character whose page has moved is still one", () => {
  const game = new TestGame(JIMBO);
  const moved = { ...JIMBO, name: "James", path: "test/characters/james/" };
  game.context.published.set(JIMBO.path, moved);
  game.act(add, { who: [{ block: moved }] });
  assert.deepEqual(game.present, ["James"]);
});

test("minions with a character's figures are not that character", () => {
  const game = new TestGame({ block: KILLIAN, minion: true, count: 2 }, KILLIAN);
  assert.deepEqual(
    game.play.everyone.map((it) => it.minion),
    [true, true, false],
  );
});

test("an unpublished character is still one when a namesake has given it a number", () => {
  const game = new TestGame({ block: BUILT, minion: true });
  game.act(add, { who: [{ block: BUILT, count: 2 }], side: "foes" });
  assert.deepEqual(game.present, ["Marl", "Marl 2"]);
});

test("a villain is never added to the party", () => {
  const game = new TestGame();
  game.act(add, { who: [{ block: JIMBO }, { block: KILLIAN }], side: "party" });
  assert.deepEqual(
    game.play.everyone.map((it) => it.side),
    ["party", "foes"],
  );
});

test("an encounter that is run twice is there once", () => {
  const game = new TestGame(JIMBO);
  game.act(add, TOLL);
  game.act(add, TOLL);
  assert.deepEqual(game.present, ["Jimbo", "Dave", "Dave 2"]);
  assert.equal(standingFor(game.play, "Toll"), "running");
});

test("a second encounter waits to be told what becomes of the first one's foes", () => {
  const after = (replace) => {
    const game = new TestGame();
    game.act(add, TOLL);
    assert.equal(standingFor(game.play, "Crypt"), "crowded");
    game.act(add, { ...CRYPT, replace });
    return game.present;
  };
  assert.deepEqual([undefined, true, false].map(after), [
    ["Dave", "Dave 2"],
    ["Ghost"],
    ["Dave", "Dave 2", "Ghost"],
  ]);
});

test("an encounter whose foes have all left is not running because another has come", () => {
  const game = new TestGame();
  game.act(add, CRYPT);
  game.act(remove, { who: game.id("Ghost") });
  game.act(add, { who: [{ block: DAVE }] });
  assert.equal(standingFor(game.play, "Crypt"), "crowded");
});

test("companions come and go with their owner, and keep their wounds", () => {
  const game = new TestGame(THANAZIMO);
  game.act(hit, { who: game.id("Toad 2"), ranks: 1, letter: "D" });
  game.act(remove, { who: game.id("Thanazimo") });
  assert.deepEqual(game.present, []);
  game.act(add, { who: [{ block: THANAZIMO }] });
  assert.deepEqual(
    [game.present, hitPoints(game.get("Toad 2"))],
    [["Thanazimo", "Toad", "Toad 2"], 1],
  );
});

test("turns go by initiative, past those who are out, and a second tap skips nobody", () => {
  const game = new TestGame(DAVE, HENCHMAN, JIMBO, KILLIAN);
  game.act(hit, { who: game.id("Dave"), ranks: 7, letter: "D" });
  const turns = [1, 2, 3, 4].map(() => {
    const ending = game.state.scene;
    game.act(next, ending);
    game.act(next, ending);
    return `${game.state.scene.round} ${game.play.fighter(game.state.scene.turn).name}`;
  });
  assert.deepEqual(turns, ["1 Killian", "1 Jimbo", "1 Henchman", "2 Killian"]);
});

test("whoever leaves passes the turn on, and the last to leave starts no new Turn", () => {
  const game = new TestGame(THANAZIMO, HENCHMAN);
  game.next();
  game.act(remove, { who: game.id("Thanazimo") });
  assert.equal(game.state.scene.turn, game.id("Henchman"));
  game.act(remove, { who: game.id("Henchman") });
  assert.deepEqual([game.state.scene.turn, game.state.scene.round], ["", 1]);
});

test("continuing danger gives back Failure and 1d6 Damage, with a healer's aid (page 22)", () => {
  const game = new TestGame(JIMBO, DAVE);
  const who = game.id("Jimbo");
  game.act(change, { who, change: { fortune: 2 } });
  game.act(hit, { who, ranks: 5, letter: "D", choices: { on: Array(3).fill("Armour") } });
  game.act(hit, { who, ranks: 2, letter: "F" });
  const ending = { number: 0, continuing: true, aid: 2 };
  game.act(endScene, ending, [1]);
  game.act(endScene, ending, []);
  const jimbo = game.get("Jimbo");
  assert.deepEqual([hitPoints(jimbo), jimbo.recovering], [3, { ranks: 3, letter: "D" }]);
  assert.deepEqual([jimbo.fortune, jimbo.hooks, game.present], [3, ["Armour"], ["Jimbo"]]);
});

test("foes may stay for the next scene", () => {
  const game = new TestGame();
  game.act(add, TOLL);
  game.act(endScene, { number: 0, continuing: false, foesStay: true });
  assert.deepEqual([game.present, standingFor(game.play, "Toll")], [["Dave", "Dave 2"], "running"]);
});

test("Undo names its step, and puts a foe back in its place in the order", () => {
  const game = new TestGame({ block: DAVE, count: 3 });
  game.act(remove, { who: game.id("Dave") });
  assert.equal(game.saved.history.at(-1).label, "removing Dave");
  game.undo();
  assert.deepEqual(
    game.play.inOrder.map((it) => it.name),
    ["Dave", "Dave 2", "Dave 3"],
  );
});
