import assert from "node:assert/strict";
import { test } from "node:test";
import { enchantingOf, enchantment, purchase, sale } from "#qmr/rules/holdings/trade.js";
import { planOf, setUp } from "#qmr/rules/rolling/plan.js";
import { character, fighter, figures, shown } from "../../helpers.js";

const prop = (name, step, type = "bonus") => ({ name, step, type });
const RICH = fighter(character("Rich", { Wealth: 3 }));

/** Its dice, its target, and what is at stake. */
function terms(maker, { roll }) {
  const plan = planOf(figures, { ...setUp(figures, maker, roll, []), ...roll }, [maker]);
  assert.equal(plan.check, null);
  const stakes = plan.stakes.map((it) => [it.when, it.change ?? it.letter]);
  return [shown(plan.dice), plan.against[0].dice.modifier, ...stakes];
}

test("what is worth less than one's Wealth is simply had", () => {
  assert.deepEqual(purchase(figures, RICH, prop("Hat", 2)), {
    simple: { gains: [prop("Hat", 2)] },
  });
});

test("anything dearer is Wealth against its value, and costs a Damage Rank", () => {
  const horse = prop("Horse", 3);
  assert.deepEqual(terms(RICH, purchase(figures, RICH, horse)), [
    "2d6+4",
    11,
    ["win", { gains: [horse] }],
    ["win", { damage: { Wealth: 1 } }],
  ]);
});

test("a Prop may stand in for Wealth, and goes only if the trade does", () => {
  const [ship, jewels] = [prop("Ship", 4), prop("Jewels", 2, "slow burn")];
  assert.deepEqual(terms(RICH, purchase(figures, RICH, ship, jewels)), [
    "2d6+2",
    13,
    ["win", { loses: ["Jewels"], gains: [ship] }],
  ]);
});

test("a sale for the next rank down is simple, and breaking even is not", () => {
  assert.ok(sale(figures, RICH, prop("Cup", 3), prop("Coin", 2)).simple);
  assert.deepEqual(terms(RICH, sale(figures, RICH, prop("Cup", 3), prop("Coin", 3))).slice(0, 2), [
    "2d6+4",
    11,
  ]);
});

for (const [tradition, cost] of [
  ["thaumaturgy", "D"],
  ["miracle", { favour: [{ god: "Elal", path: "", points: -1 }] }],
]) {
  test(`enchanting by ${tradition} always tires, and gives no more than its own rank`, () => {
    const strengths = { "Enchant Object": { step: 2, spell: { tradition, god: "" } } };
    const maker = fighter(character("Mage", strengths, { favour: [{ god: "Elal", points: 2 }] }));
    const deal = enchantment(figures, maker, enchantingOf(maker), prop("Wand", 4, "plot point"));
    assert.deepEqual(terms(maker, deal), [
      "2d6+2",
      11,
      ["win", { gains: [{ ...prop("Wand", 2, "plot point"), arcane: true }] }],
      ["always", cost],
    ]);
  });
}
