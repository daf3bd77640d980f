import assert from "node:assert/strict";
import { test } from "node:test";
import { chances, diceFor, fateSmiles, isSimple, shiftsFor } from "#qmr/rules/rolling/dice.js";
import { fixed } from "#scripts/platform/dice.js";
import { figures, shown } from "../../helpers.js";

test("Jefferson and Kristov climb walls (page 10)", () => {
  const climbs = (modifier) =>
    [5, 7, 9].map((wall) => isSimple(figures, diceFor(figures, modifier), wall));
  assert.deepEqual(climbs(2), [true, true, false]);
  assert.deepEqual(climbs(0), [true, false, false]);
});

test("nothing above Master is simple", () => {
  assert.equal(isSimple(figures, diceFor(figures, 14), 19), false);
});

for (const [modifier, shifts, expected] of [
  [2, 1, "2d6+4"],
  [6, 1, "3d6+6"],
  [0, 0, "2d6"],
  [0, 2, "2d6+4"],
  [2, 2, "2d6+6"],
  [4, 2, "3d6+6"],
  [10, 1, "3d6+10"],
  [0, -1, "2d6-2"],
  [-2, -1, null],
])
  test(`${modifier} shifted by ${shifts} is ${expected ?? "a failure"} (pages 11 and 23)`, () => {
    assert.equal(shown(diceFor(figures, modifier, shifts)), expected);
  });

test("Jimbo splits his attack among the Night Riders (page 24)", () => {
  const against = (riders, modifier) =>
    riders.map((n) => shown(diceFor(figures, modifier, shiftsFor("attack", "", n))));
  assert.deepEqual(against([2, 3, 4, 5], 4), ["2d6+2", "2d6", "2d6-2", null]);
  assert.deepEqual(against([2, 3, 4, 5, 6], 6), ["2d6+4", "2d6+2", "2d6", "2d6-2", null]);
  assert.equal(shiftsFor("defence", "", 5), 0);
});

test("the two strategies (page 23)", () => {
  const shifts = (strategy) =>
    ["attack", "defence", "other"].map((use) => shiftsFor(use, strategy));
  assert.deepEqual(shifts("Flip Out"), [1, -1, -1]);
  assert.deepEqual(shifts("Play It Cagey"), [-1, 1, -1]);
});

test("matching a minion's number is enough, and a roll that is not made loses (page 24)", () => {
  assert.equal(chances(diceFor(figures, 2), fixed(7)).win, 30 / 36);
  assert.equal(chances(null, fixed(5)).lose, 1);
  assert.equal(chances(diceFor(figures, -2), null).win, 1);
});

test("Fate Smiles makes one die a 6 (page 27)", () => {
  assert.equal(shown(fateSmiles(diceFor(figures, 2))), "1d6+8");
  assert.equal(shown(fateSmiles(diceFor(figures, 6, 1))), "2d6+12");
});
