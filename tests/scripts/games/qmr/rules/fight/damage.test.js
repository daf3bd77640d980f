import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterScene,
  DAMAGE,
  DOWNSHIFT,
  mayLose,
  struck,
  withRankLost,
  withRecovery,
  withRecoveryPlaced,
} from "#qmr/rules/fight/damage.js";
import { hitPoints, isOut } from "#qmr/rules/fight/fighter.js";
import { AVERAGE, EXPERT, GOOD, POOR } from "#qmr/rules/ranks.js";
import {
  block,
  character,
  DAVE,
  DRAGON,
  fighter,
  figures,
  JIMBO,
  move,
  stepsOf,
} from "../../helpers.js";

const hit = (who, ranks, choices) => struck(figures, who, { ranks, letter: DAMAGE }, choices).after;

test("Mikos zeroes out (pages 20 and 21)", () => {
  const fresh = fighter(character("Mikos", { Streetwise: GOOD, Guardsman: GOOD }));
  const mikos = hit(fresh, 3, { on: ["Streetwise", "Guardsman", "Streetwise"] });
  assert.deepEqual(stepsOf(mikos), [POOR, AVERAGE]);
  assert.equal(mayLose(mikos, mikos.strengths[0], DAMAGE), false);
  assert.deepEqual(stepsOf(hit(mikos, 1, { on: ["Streetwise"] })), [POOR, POOR]);
  assert.equal(isOut(hit(mikos, 1)), false);
  assert.deepEqual(stepsOf(hit(mikos, 9, { on: ["Guardsman", "Guardsman"] })), [POOR, -1]);
});

test("a hero's first rank lost in a fight gives the one Story Hook (page 20)", () => {
  assert.deepEqual(hit(hit(fighter(JIMBO), 2, { on: ["Cook"] }), 1).hooks, ["Cook"]);
  assert.equal(hit(fighter(DAVE), 1).hooks, undefined);
  assert.equal(hit(fighter(JIMBO, { present: false }), 1).hooks, undefined);
});

test("a hit spares what the moves need, and takes the highest first", () => {
  const moves = [move("Lunge", "attack", "Fencing")];
  const duellist = fighter(
    block("Duellist", { Fencing: EXPERT, Jolly: GOOD, Strong: EXPERT }, { moves }),
  );
  assert.deepEqual(stepsOf(hit(duellist, 1)), [EXPERT, GOOD, GOOD]);
  assert.deepEqual(stepsOf(hit(duellist, 5)), [EXPERT, POOR, POOR]);
});

test("an open slot is not what zeroes out", () => {
  assert.deepEqual(stepsOf(hit(fighter(DRAGON), 6)), [0, POOR, -1]);
});

test("a Weakness costs two more, once (page 22)", () => {
  const once = hit(fighter(JIMBO), 1, { weakness: true });
  assert.deepEqual([once, hit(once, 1, { weakness: true })].map(hitPoints), [5, 4]);
});

test("an Expert Quality shrugs off two hits, with no Story Hook (page 22)", () => {
  const shrug = (who) => hit(who, 3, { shrug: "Armour", weakness: true });
  const twice = shrug(shrug(fighter(JIMBO)));
  assert.deepEqual([stepsOf(twice), twice.hooks], [[EXPERT, GOOD, AVERAGE], undefined]);
  assert.equal(withRankLost(twice, DOWNSHIFT, "Armour"), twice);
  assert.equal(hitPoints(shrug(twice)), hitPoints(twice) - 5);
});

test("a Dramatic Exit stops the Prop's target number, and loses the Prop (page 28)", () => {
  const [stopped, lessened] = [8, 11].map((n) => hit(fighter(JIMBO), n, { exit: "Cleaver" }));
  assert.deepEqual([stopped, lessened].map(hitPoints), [8, 6]);
  assert.deepEqual(stopped.props, JIMBO.props.slice(1));
});

test("a hit that is shrugged off needs no Prop as well", () => {
  assert.deepEqual(hit(fighter(JIMBO), 3, { shrug: "Armour", exit: "Cleaver" }).props, JIMBO.props);
});

test("a minion falls to any hit (page 24)", () => {
  assert.equal(isOut(hit(fighter(DAVE, { minion: true }), 1)), true);
});

const BEATEN = fighter(
  character("Jefferson", {
    Barbarian: { step: EXPERT, lost: "DDDD" },
    Toughness: { step: GOOD, lost: "DD" },
    Riding: { step: GOOD, lost: "FS" },
  }),
);

test("Jefferson chooses what comes back in the graveyard (page 22)", () => {
  const rested = afterScene(BEATEN, 3);
  assert.deepEqual([stepsOf(rested), rested.recovering.ranks], [[-1, POOR, GOOD], 3]);
  const after = ["Barbarian", "Toughness", "Toughness"].reduce(
    (it, name) => withRecoveryPlaced(it, name),
    rested,
  );
  assert.deepEqual([stepsOf(after), after.recovering], [[POOR, GOOD, GOOD], null]);
  assert.equal(withRecoveryPlaced(rested, "Riding"), rested);
});

test("momentary danger gives every rank back (page 22)", () => {
  assert.deepEqual(stepsOf(afterScene(BEATEN, null)), [EXPERT, GOOD, GOOD]);
});

test("Kristov comes round, and then has what he fights with (page 25)", () => {
  const strengths = { Sword: { step: GOOD, lost: "DD" }, Minstrel: { step: GOOD, lost: "DDD" } };
  const kristov = fighter(block("Kristov", strengths, { moves: [move("Cut", "attack", "Sword")] }));
  assert.deepEqual(stepsOf(withRecovery(kristov, 1, DAMAGE)), [POOR, POOR]);
  assert.deepEqual(stepsOf(withRecovery(kristov, 4, DAMAGE)), [GOOD, AVERAGE]);
});

test("each conflict's first hit opens a Story Hook that is not open already", () => {
  let hero = fighter(character("Oda", { Temple: EXPERT, Marsh: GOOD, Jolly: GOOD }));
  for (let scene = 0; scene < 3; scene++) hero = afterScene(hit(hero, 1), null);
  assert.deepEqual(hero.hooks, ["Temple", "Marsh", "Jolly"]);
});
