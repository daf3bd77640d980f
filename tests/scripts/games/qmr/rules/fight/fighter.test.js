import assert from "node:assert/strict";
import { test } from "node:test";
import { byInitiative, diceOf, gives, hitPoints, movesFor } from "#qmr/rules/fight/fighter.js";
import { withPropUsed } from "#qmr/rules/holdings/props.js";
import {
  block,
  DAVE,
  fighter,
  figures,
  GHOST,
  HENCHMAN,
  JIMBO,
  move,
  part,
  shown,
} from "../../helpers.js";

const names = (all) => all.map((it) => it.name);

test("hit points are the ranks down to Poor (page 61)", () => {
  assert.equal(hitPoints(fighter(block("All four", { a: 1, b: 2, c: 3, d: 4 }))), 10);
});

test("initiative: surprise, speed, the best Quality, and then a die (page 18)", () => {
  const order = [
    fighter(block("Ambusher", { Lurking: 1 }), { surprise: true }),
    fighter(block("Quick", { Jumpy: { step: 2, speed: true } })),
    fighter(block("Jefferson", { Barbarian: 3 }), { tieBreak: 4 }),
    fighter(block("Zandra", { Merchant: 3, Riding: 2 }), { tieBreak: 3 }),
    fighter(DAVE, { tieBreak: 6 }),
  ];
  assert.deepEqual(names(byInitiative(order.toReversed())), names(order));
});

test("Qualities add, as they stand now (pages 11, 20 and 23)", () => {
  const dice = (who, ...parts) =>
    shown(diceOf(figures, fighter(who), move("", "attack", ...parts)));
  assert.equal(dice(DAVE, "Cutlass", "Swinging"), "2d6+4");
  assert.equal(dice(JIMBO, "Cook", part("Glass Jaw", "weaknesses")), "2d6");
  assert.equal(dice(block("Hurt", { Cutlass: { step: 3, lost: "DF" } }), "Cutlass"), "2d6");
});

test("Expert Incorporeal defends with its target number (page 53)", () => {
  assert.equal(shown(diceOf(figures, fighter(GHOST), GHOST.moves[0])), "2d6+11");
});

test("a minion's defence is a number, and it attacks as anyone does (page 24)", () => {
  const minion = fighter(DAVE, { minion: true });
  assert.deepEqual(
    DAVE.moves.map((it) => shown(diceOf(figures, minion, it))),
    ["2d6+2", "9"],
  );
});

test("anyone can roll a plain 2d6", () => {
  const henchman = fighter(HENCHMAN);
  assert.equal(shown(diceOf(figures, henchman, movesFor(henchman, "attack")[0])), "2d6");
});

test("each type of Prop lasts as it should (page 28)", () => {
  const thrice = (name) => {
    let jimbo = fighter(JIMBO);
    return [1, 2, 3].map(() => {
      const { modifier, upshifts } = gives(figures, jimbo, part(name, "props"));
      jimbo = withPropUsed(jimbo, name);
      return upshifts ? "upshift" : modifier;
    });
  };
  assert.deepEqual(thrice("Cleaver"), [2, 2, 2]);
  assert.deepEqual(thrice("Potion"), [2, 0, 0]);
  assert.deepEqual(thrice("Wand"), [4, 0, 0]);
  assert.deepEqual(thrice("Jewels"), ["upshift", "upshift", 0]);
  assert.deepEqual(names(withPropUsed(fighter(JIMBO), "Wand").props), names(JIMBO.props));
});
