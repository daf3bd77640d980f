import assert from "node:assert/strict";
import { test } from "node:test";
import { AVERAGE, EXPERT, GOOD, MASTER } from "#qmr/rules/ranks.js";
import {
  castingDice,
  castStep,
  chanceOfTiring,
  fatigueDice,
  mishap,
  retribution,
  tires,
} from "#qmr/rules/rolling/magic.js";
import { figures, shown } from "../../helpers.js";

const casting = (known, more) => ({ known, by: 0, tradition: "", god: "", favour: 0, ...more });

test("a check at full rank passes 21 times in 36 (page 31)", () => {
  assert.equal(chanceOfTiring(figures, casting(GOOD), 2), 15 / 36);
});

test("undercasting lowers the roll and the difficulty, but double 1 still tires (page 31)", () => {
  const under = casting(MASTER, { by: -3 });
  assert.deepEqual([shown(castingDice(figures, under)), castStep(under)], ["2d6", AVERAGE]);
  assert.equal(shown(fatigueDice(figures, under)), "2d6+6");
  assert.equal(chanceOfTiring(figures, under, 6), 1 / 36);
});

test("overcasting is an upshift, and any double goes awry (pages 31 and 32)", () => {
  const over = casting(MASTER, { by: 1 });
  assert.deepEqual([shown(castingDice(figures, over)), castStep(over)], ["3d6+6", MASTER]);
  assert.deepEqual([mishap(over, [2, 5, 2]), mishap(over, [2, 5, 3])], ["awry", null]);
});

test("wild magic needs every die alike, and only thaumaturgy has it (page 34)", () => {
  const fire = casting(GOOD, { tradition: "thaumaturgy" });
  const throws = [
    [1, 1],
    [6, 6],
    [3, 3],
    [1, 1, 2],
  ];
  assert.deepEqual(
    throws.map((faces) => mishap(fire, faces)),
    ["awry", "surge", null, null],
  );
  assert.equal(mishap(fire, [1, 1], 3), null);
  assert.equal(mishap(casting(GOOD, { tradition: "miracle" }), [1, 1]), null);
});

test("Fourpetal's check is of her Favour (page 33)", () => {
  const vines = casting(GOOD, { tradition: "miracle", favour: 4 });
  const check = { faces: [2, 2], total: 8 };
  assert.equal(shown(fatigueDice(figures, vines)), "2d6+4");
  assert.equal(tires(figures, vines, check), true);
  assert.equal(tires(figures, { ...vines, known: AVERAGE }, check), false);
});

test("retribution rounds toward zero, and stops at Master (page 32)", () => {
  assert.deepEqual(
    [3, 0, -1, -2, -3, -4, -10].map((favour) => retribution(figures, favour)),
    [null, null, null, GOOD, GOOD, EXPERT, MASTER],
  );
});
