import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, difference, favourWith } from "#qmr/rules/holdings/changes.js";
import { FOURPETAL, figures, JIMBO } from "../../helpers.js";

const favour = (points) => ({ favour: [{ god: "ninmuzi", path: "", points }] });

test("Fortune and Favour stop at their limits (pages 27 and 32)", () => {
  assert.deepEqual(
    [20, -20].map((fortune) => changed(figures, JIMBO, { fortune }).fortune),
    [10, 0],
  );
  assert.equal(changed(figures, { ...JIMBO, maxFortune: 5 }, { fortune: 9 }).fortune, 5);
  assert.deepEqual(
    [20, -20].map((n) => favourWith(changed(figures, FOURPETAL, favour(n)), "Ninmuzi")),
    [10, -10],
  );
});

test("a Mark is a Good Quality and a Poor one, once for each god (page 33)", () => {
  const marks = ["Webbed", "Warty"].map((name) => ({ name, god: "Slobop" }));
  const after = changed(figures, JIMBO, { marks });
  assert.deepEqual(after.strengths.slice(3), [{ name: "Webbed", step: 2, mark: "Slobop" }]);
  assert.deepEqual(after.weaknesses, ["Glass Jaw", "Webbed"]);
});

test("a change is found again from its result, with a gained Prop whole", () => {
  const change = {
    fortune: 2,
    loses: ["Potion"],
    gains: [{ name: "Ring (Cursed)", step: 3, type: "bonus", arcane: true }],
    burns: ["Jewels"],
    hooks: ["Cook"],
    damage: { Cook: 1 },
  };
  assert.deepEqual(difference(JIMBO, changed(figures, JIMBO, change)), change);
  assert.deepEqual(difference(JIMBO, JIMBO), {});
});
