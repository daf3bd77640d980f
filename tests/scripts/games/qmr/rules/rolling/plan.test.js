import assert from "node:assert/strict";
import { test } from "node:test";
import { planOf, setUp, withPartToggled } from "#qmr/rules/rolling/plan.js";
import {
  block,
  DAVE,
  DRAGON,
  FOURPETAL,
  fighter,
  figures,
  GHOST,
  HENCHMAN,
  JIMBO,
  move,
  part,
  shown,
} from "../../helpers.js";

function plan(who, chosen, choices = {}, others = []) {
  const setup = { ...setUp(figures, who, chosen, others), ...choices };
  return planOf(figures, setup, [who, ...others]);
}

const [jimbo, dave, henchman] = [JIMBO, DAVE, HENCHMAN].map((it) => fighter(it));
const [GRAPPLE] = JIMBO.moves;

test("the usual target is the last one, while it stands", () => {
  const aimed = (target, others) => setUp(figures, { ...jimbo, target }, GRAPPLE, others).targets;
  assert.deepEqual(aimed("Henchman", [dave, henchman]), [{ id: "Henchman" }]);
  assert.deepEqual(aimed("Henchman", [dave, { ...henchman, fallen: true }]), [{ id: "Dave" }]);
  assert.deepEqual(aimed("", [fighter(FOURPETAL), { ...dave, present: false }]), []);
});

test("a chosen target that has fallen is not swapped for another", () => {
  const others = [dave, { ...henchman, fallen: true }];
  const { hindrance, against } = plan(jimbo, GRAPPLE, { targets: [{ id: "Henchman" }] }, others);
  assert.deepEqual([hindrance, against[0].id], ["Henchman is out. Choose a target.", "Henchman"]);
});

test("a target's defence is named, with its dice", () => {
  const [{ label, dice }] = plan(jimbo, GRAPPLE, {}, [dave]).against;
  assert.deepEqual([label, shown(dice)], ["Parry", "2d6+2"]);
});

test("a Quality stacks, and comes off again", () => {
  const usual = setUp(figures, jimbo, GRAPPLE, []);
  const more = withPartToggled(jimbo, usual, part("Cook"));
  assert.equal(shown(planOf(figures, more, [jimbo]).dice), "2d6+6");
  assert.deepEqual(withPartToggled(jimbo, more, part("Cook")), usual);
});

test("a resisting Quality adds its target number except to attack, and lets in only Failure", () => {
  const ghost = fighter(GHOST);
  const stacked = ["defence", "other", "attack"].map((use) => {
    const setup = withPartToggled(
      ghost,
      setUp(figures, ghost, move("", use), []),
      part("Incorporeal"),
    );
    const { dice, failure } = planOf(figures, setup, [ghost]);
    return [shown(dice), failure];
  });
  assert.deepEqual(stacked, [
    ["2d6+11", true],
    ["2d6+11", true],
    ["2d6+4", false],
  ]);
});

test("shifts of every sort add up (page 23)", () => {
  const parts = [part("Cook"), part("Jewels", "props")];
  const choices = { parts, shifts: -1, effort: true, strategy: "Flip Out" };
  assert.equal(shown(plan(jimbo, GRAPPLE, choices).dice), "2d6+6");
});

const MAGUS = fighter(
  block(
    "Magus",
    { Heat: { step: 2, spell: { tradition: "", god: "" } }, Stamina: 2 },
    {
      fortune: 1,
      moves: [move("Scorch", "attack", "Heat"), move("Check", "fatigue", "Heat", "Stamina")],
    },
  ),
);

test("a fatigue move is one roll, and helps the check of each spell (page 31)", () => {
  const [cast, alone] = MAGUS.moves.map((it) => plan(MAGUS, it));
  assert.deepEqual([alone.dice, alone.against, shown(alone.check)], [null, [], "2d6+4"]);
  assert.deepEqual([shown(cast.dice), shown(cast.check)], ["2d6+2", "2d6+4"]);
});

test("Extra Effort lifts a fatigue check that is rolled alone (page 27)", () => {
  assert.equal(shown(plan(MAGUS, MAGUS.moves[1], { effort: true }).check), "2d6+6");
});

test("a fatigue move may be for a power that is no spell", () => {
  const { isCheck, check, casting } = plan(fighter(DRAGON), DRAGON.moves[1]);
  assert.deepEqual([isCheck, shown(check), casting.known], [true, "2d6+6", 3]);
});

test("what cannot be rolled says why", () => {
  const why = (...given) => plan(...given).hindrance;
  const forsaken = fighter({ ...FOURPETAL, favour: [] });
  assert.equal(why(forsaken, FOURPETAL.moves[0]), "With no Favour, Ninmuzi is not listening.");
  assert.equal(why(fighter(DRAGON), move("", "other", "Magic")), "Give Magic a rank first.");
  assert.equal(
    why({ ...dave, minion: true }, DAVE.moves[1]),
    "A minion's defence is a number to match.",
  );
  assert.equal(why(dave, DAVE.moves[0], { effort: true }), "Extra Effort takes a Fortune Point.");
  assert.equal(why({ ...dave, fallen: true }, DAVE.moves[0]), "Dave is out.");
  assert.equal(why(jimbo, GRAPPLE), "");
});
