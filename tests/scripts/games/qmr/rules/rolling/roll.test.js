import assert from "node:assert/strict";
import { test } from "node:test";
import { fateSmiles } from "#qmr/rules/rolling/dice.js";
import { planOf, setUp } from "#qmr/rules/rolling/plan.js";
import { made, mishapIn, pending, rerolled, rerolls, thrower } from "#qmr/rules/rolling/roll.js";
import { fixed } from "#scripts/platform/dice.js";
import {
  block,
  DAVE,
  fighter,
  figures,
  GHOST,
  HENCHMAN,
  JIMBO,
  loaded,
  move,
  part,
  THANAZIMO,
} from "../../helpers.js";

/** The faces are its own, then each opponent's, then its fatigue check's. */
function rolled(who, chosen, foes, faces, choices = {}, typed = {}) {
  const setup = {
    ...setUp(figures, who, chosen, foes),
    targets: foes.map(({ id }) => ({ id })),
    ...choices,
  };
  return made(planOf(figures, setup, [who, ...foes]), "r", thrower(loaded(...faces), typed));
}

const owed = (roll) =>
  pending(figures, roll).map(
    ({ kind, who, hit }) => `${kind} ${who} ${hit ? hit.ranks + hit.letter : "cost"}`,
  );
const again = (roll, ...faces) =>
  rerolled(roll, "own", thrower(loaded(...faces))(fateSmiles(roll.dice), "own"));

const [jimbo, dave, thanazimo] = [JIMBO, DAVE, THANAZIMO].map((it) => fighter(it));
const henchman = fighter(HENCHMAN, { minion: true });
const [GRAPPLE, JEER, BLOCK] = JIMBO.moves;
const [FLAME] = THANAZIMO.moves;
const OVERCAST = { castBy: 1, parts: [part("Fire")] };
const task = (number) => ({ obstacle: { label: "A task", dice: fixed(number) } });

test("Jimbo and Salty Dave (pages 19 and 20)", () => {
  assert.deepEqual(owed(rolled(jimbo, GRAPPLE, [dave], [3, 3, 3, 3])), ["blow Dave 2D"]);
  assert.deepEqual(owed(rolled(jimbo, GRAPPLE, [dave], [3, 3, 4, 4])), [
    "tie Dave 1F",
    "tie Jimbo 1F",
  ]);
  assert.deepEqual(owed(rolled(jimbo, GRAPPLE, [dave], [3, 3, 5, 5])), []);
  assert.deepEqual(owed(rolled(dave, DAVE.moves[0], [jimbo], [4, 5, 1, 1])), ["blow Jimbo 5D"]);
});

test("a defence that is rolled first comes to the same", () => {
  assert.deepEqual(owed(rolled(jimbo, BLOCK, [dave], [1, 1, 4, 5])), ["blow Jimbo 5D"]);
  assert.deepEqual(owed(rolled(jimbo, BLOCK, [dave], [6, 6, 4, 5])), []);
});

test("Zandra and Kristov persuade the manager together (page 23)", () => {
  const pair = fighter(block("Pair", { Merchant: 3, Minstrel: 2 }, { side: "party" }));
  const manager = fighter(
    block("Manager", { Owner: 3 }, { moves: [move("", "defence", "Owner")] }),
  );
  const roll = rolled(pair, move("", "attack", "Merchant", "Minstrel"), [manager], [4, 6, 4, 6]);
  assert.deepEqual([roll.throws.own.total, roll.throws[0].total], [16, 14]);
});

test("words deal Failure, and so does what gets past a resistance (pages 20 and 53)", () => {
  assert.deepEqual(owed(rolled(jimbo, JEER, [dave], [4, 4, 3, 3])), ["blow Dave 2F"]);
  assert.deepEqual(owed(rolled(jimbo, GRAPPLE, [fighter(GHOST)], [6, 6, 1, 1])), ["blow Ghost 3F"]);
});

test("a fall or a pit hurts by the shortfall (pages 21 and 61)", () => {
  assert.deepEqual(owed(rolled(dave, move("", "other"), [], [3, 5], task(9))), ["harm Dave 1D"]);
  assert.deepEqual(owed(rolled(dave, move("", "other", "Swinging"), [], [3, 4], task(9))), []);
  const both = move("", "other", "Swinging", "Pirate");
  assert.deepEqual(owed(rolled(dave, both, [], [2, 3], task(11))), ["harm Dave 2D"]);
});

test("a minion falls when its number is matched, and takes nothing from a tie (page 24)", () => {
  assert.deepEqual(owed(rolled(jimbo, GRAPPLE, [henchman], [1, 2])), ["fall Henchman 1D"]);
  assert.deepEqual(owed(rolled(jimbo, GRAPPLE, [henchman], [1, 1])), []);
  assert.deepEqual(owed(rolled(henchman, move("", "attack"), [jimbo], [4, 4, 2, 2])), [
    "tie Jimbo 1F",
  ]);
});

test("each of three targets answers one roll (page 24)", () => {
  const foes = [dave, { ...dave, id: "Don" }, henchman];
  assert.deepEqual(owed(rolled(jimbo, GRAPPLE, foes, [4, 4, 1, 1, 2, 3])), [
    "blow Dave 4D",
    "blow Don 1D",
    "fall Henchman 1D",
  ]);
});

test("a total below nothing is no great blow to a defence that fails unmade", () => {
  const oaf = fighter(block("Oaf", {}, { side: "party" }));
  const flail = move("", "attack", ...["a", "b", "c"].map((it) => part(it, "weaknesses")));
  const strengths = [{ name: "Cutlass", step: 2, lost: "DD" }];
  assert.deepEqual(
    owed(rolled(oaf, flail, [{ ...dave, strengths, strategy: "Flip Out" }], [1, 1])),
    ["blow Dave 1D"],
  );
});

test("Thanazimo burns the rogue and tires, and either roll can be made again (page 31)", () => {
  const roll = rolled(thanazimo, FLAME, [dave], [2, 3, 3, 3, 4, 1]);
  assert.deepEqual(owed(roll), ["blow Dave 3D", "fatigue Thanazimo 1F"]);
  assert.deepEqual(
    rerolls(figures, roll).map((it) => it.which),
    ["own", 0, "check"],
  );
});

test("a spell that goes awry hits nobody (page 34)", () => {
  const roll = rolled(thanazimo, FLAME, [dave], [1, 1, 1, 1, 6, 5]);
  assert.deepEqual([mishapIn(roll), owed(roll)], ["awry", []]);
});

test("an overcast spell tires if it works or goes awry, with no check (page 32)", () => {
  const over = (...faces) => owed(rolled(thanazimo, FLAME, [dave], faces, OVERCAST));
  assert.deepEqual(over(3, 4, 3, 3), ["blow Dave 3D", "fatigue Thanazimo 1F"]);
  assert.deepEqual(over(3, 3, 3, 3), ["fatigue Thanazimo 1F"]);
  assert.deepEqual(over(1, 2, 6, 6), []);
});

test("a minion's own spell does not fell it", () => {
  assert.deepEqual(
    owed(rolled({ ...thanazimo, minion: true }, FLAME, [dave], [1, 2, 6, 6, 1, 1])),
    [],
  );
});

test("an overcast double that is rolled again is not awry", () => {
  for (const face of [4, 6]) {
    const roll = again(rolled(thanazimo, FLAME, [dave], [face, face, 3, 3], OVERCAST), 5);
    assert.deepEqual([mishapIn(roll), roll.throws.own.total], [null, 15]);
  }
});

test("two 1s beside Fortune's 6 are not wild magic (page 34)", () => {
  const roll = again(rolled(thanazimo, FLAME, [dave], [1, 1, 1, 3, 3, 6, 6], { shifts: 1 }), 1, 1);
  assert.deepEqual([mishapIn(roll), roll.throws.own.total], [null, 14]);
});

test("the better of two rolls stands, and there is no third (page 27)", () => {
  const roll = again(rolled(jimbo, GRAPPLE, [dave], [5, 5, 6, 6]), 1);
  assert.equal(roll.throws.own.total, 14);
  assert.deepEqual(
    rerolls(figures, roll).map((it) => it.which),
    [0],
  );
});

test("real dice need only their total, and a double where it matters", () => {
  const typed = (own, check, choices) =>
    rolled(thanazimo, FLAME, [dave], [], choices, { own, 0: { total: 8 }, check });
  assert.deepEqual(owed(typed({ total: 11 }, { total: 9 })), ["blow Dave 3D"]);
  assert.equal(mishapIn(typed({ total: 8 }, { total: 9 })), "awry");
  assert.equal(mishapIn(typed({ total: 14, double: true }, undefined, OVERCAST)), "awry");
  assert.deepEqual(owed(typed({ total: 9 }, { total: 12 }, { help: 8 })), [
    "blow Dave 1D",
    "fatigue Thanazimo 1F",
  ]);
});

test("a stake is owed always, or on a win, and stands in for fatigue", () => {
  const stakes = [
    { when: "always", words: "", letter: "D" },
    { when: "win", words: "", change: { fortune: 1 } },
  ];
  const staked = (...faces) =>
    owed(rolled(thanazimo, move("", "other", "Fire"), [], faces, { stakes }));
  assert.deepEqual(staked(3, 4), ["stake Thanazimo 1D", "stake Thanazimo cost"]);
  assert.deepEqual(staked(2, 4), ["stake Thanazimo 1D"]);
});
