import assert from "node:assert/strict";
import { test } from "node:test";
import { hitPoints, movesFor } from "#qmr/rules/fight/fighter.js";
import { smiting } from "#qmr/rules/rolling/heavens.js";
import { change, setCondition } from "#qmr/state/characters/character-actions.js";
import { setConflict } from "#qmr/state/fight/conflict-actions.js";
import { endScene } from "#qmr/state/fight/fight-actions.js";
import { bless, spendingsOn } from "#qmr/state/gods/blessing-actions.js";
import { reportOf, settlement } from "#qmr/state/rolling/outcomes.js";
import { hit, planFor, putAway } from "#qmr/state/rolling/roll-actions.js";
import { ILSE, MONK, PRIEST, REEVE, ZOMBIE } from "../../contenders.js";
import { block, DAVE, HENCHMAN, JIMBO, part, shown, TestGame, THANAZIMO } from "../../helpers.js";

function conflict(kind, ...who) {
  const game = new TestGame(...who);
  game.act(setConflict, { conflict: kind });
  return game;
}

const usual = (game, name, use) => movesFor(game.get(name), use)[0];
const uses = (game, name, use) => usual(game, name, use).parts.map((it) => it.name);
const attack = (game, name, faces, more) =>
  game.roll(name, "", faces, { ...usual(game, name, "attack"), ...more });
const plan = (game, ...given) => planFor(game.play, game.setup(...given));
const titles = (game) => game.owing.map((it) => settlement(game.play, it).title);
const lines = (game) => reportOf(game.play, game.state.roll).panels.flatMap((it) => it.lines);
const lost = (game, name) => game.get(name).strengths.flatMap((it) => (it.lost ? it.name : []));

test("each kind of conflict has its likely Qualities (page 21)", () => {
  const likely = (kind) => {
    const game = conflict(kind, ILSE, REEVE);
    return ["Reeve", "Ilse"].flatMap((it) =>
      ["attack", "defence"].map((use) => uses(game, it, use).join()),
    );
  };
  assert.deepEqual(likely("fight"), ["Cudgel", "Cudgel", "Fencing", "Agile"]);
  assert.deepEqual(likely("argument"), ["Persuasion", "Persuasion", "Chess", "Stubborn"]);
  assert.deepEqual(likely("chase"), ["", "", "Agile", "Agile"]);
});

test("a Quality that the catalogue lacks is known by its name, or taken for a trade", () => {
  const [Law, Sprinting] = [3, 2].map((step) => ({ step, unlisted: true }));
  const clerk = block("Clerk", { Law, Sprinting });
  assert.deepEqual(uses(conflict("chase", clerk), "Clerk", "attack"), ["Sprinting"]);
  assert.deepEqual(uses(conflict("argument", clerk), "Clerk", "attack"), ["Law"]);
});

test("an argument deals Failure, which spares what it needs and stays out of the session", () => {
  const game = conflict("argument", ILSE, REEVE);
  attack(game, "Reeve", [4, 4, 3, 3], { at: ["Ilse"] });
  assert.deepEqual(titles(game), ["Ilse takes 4 Failure"]);
  game.settle();
  assert.deepEqual(lost(game, "Ilse"), ["Agile", "Fencing", "Armour"]);
  assert.equal(game.play.tonight.changes[0].damage, undefined);
});

test("both sides' choices are remembered for that conflict, until the scene ends", () => {
  const game = conflict("argument", ILSE, REEVE);
  const targets = [{ id: game.id("Ilse"), parts: [part("Agile")] }];
  attack(game, "Reeve", [6, 6, 3, 3], { parts: [part("Law")], targets });
  game.settle();
  const both = () => [...uses(game, "Reeve", "attack"), ...uses(game, "Ilse", "defence")];
  assert.deepEqual(both(), ["Law", "Agile"]);
  assert.ok(!lost(game, "Ilse").includes("Agile"));
  game.act(setConflict, { conflict: "fight" });
  assert.deepEqual(both(), ["Cudgel", "Agile"]);
  game.act(setConflict, { conflict: "argument" });
  assert.deepEqual(both(), ["Law", "Agile"]);
  game.act(endScene, { number: 0, continuing: false, foesStay: true });
  assert.equal(game.state.scene.conflict, undefined);
  game.act(setConflict, { conflict: "argument" });
  assert.deepEqual(both(), ["Persuasion", "Stubborn"]);
});

test("a roll that is no attack is not set against the ordinary defence", () => {
  const game = new TestGame(ILSE, { ...ILSE, name: "Twin", side: "foes", sheet: undefined }, REEVE);
  const answer = (quality, foe) => {
    const { against, failure } = plan(game, "Ilse", "", { parts: [part(quality)], at: [foe] });
    return [against[0].label, shown(against[0].dice), failure || against[0].failure];
  };
  assert.deepEqual(answer("Running", "Reeve"), ["Keep pace", "2d6", true]);
  assert.deepEqual(answer("Chess", "Twin"), ["Chess", "2d6+2", true]);
  assert.deepEqual(answer("Fencing", "Reeve"), ["Ward", "2d6+2", false]);
});

test("allies add their modifiers to one roll (page 23)", () => {
  const game = new TestGame(JIMBO, ILSE, DAVE);
  const helpers = [{ id: game.id("Ilse"), part: part("Agile") }];
  game.roll("Jimbo", "Grapple", [1, 1, 6, 6], { helpers });
  assert.deepEqual(game.news, ["Jimbo and Ilse: Grapple 10 loses to Dave's Parry 14."]);
});

test("surprise meets only passive Qualities, and only once (page 18)", () => {
  const game = new TestGame(ILSE, DAVE);
  game.act(setCondition, { who: game.id("Dave"), to: { surprise: true }, words: "has surprise" });
  const defence = () => plan(game, "Dave", "Slash").against[0].parts.map((it) => it.name);
  assert.deepEqual(defence(), ["Armour"]);
  game.roll("Dave", "Slash", [1, 1, 6, 6]);
  assert.deepEqual(defence(), ["Agile"]);
});

test("a lasting spell is cast and checked once, and then needs no Favour (page 66)", () => {
  const game = new TestGame(PRIEST, DAVE);
  const favour = [{ god: "Azanut", path: "", points: -1 }];
  game.act(change, { who: game.id("Priest"), change: { favour } });
  game.roll("Priest", "Lash", [1, 2, 6, 6, 1, 2]);
  game.act(putAway);
  assert.equal(game.get("Priest").favour[0].points, 0);
  const { check, hindrance, dice } = plan(game, "Priest", "Lash");
  assert.deepEqual([check, hindrance, shown(dice)], [null, "", "2d6+2"]);
  game.act(endScene, { number: 0, continuing: false, foesStay: true });
  assert.match(plan(game, "Priest", "Lash").hindrance, /not listening/);
});

test("an opponent's spell has its fatigue check (page 31)", () => {
  const game = new TestGame(JIMBO, MONK);
  game.roll("Jimbo", "Grapple", [1, 2, 5, 6, 1, 2]);
  assert.equal(lines(game)[1], "Monk's fatigue check fails against 9.");
  assert.deepEqual(titles(game), ["Monk takes 1 Failure"]);
});

test("a move that inflicts a condition is resisted, and takes no ranks (page 51)", () => {
  const game = new TestGame(ILSE, MONK);
  game.roll("Monk", "Paralyse", [5, 6, 1, 2, 5, 6]);
  assert.deepEqual(game.state.roll.against[0].parts, [part("Stubborn")]);
  game.act(putAway);
  assert.deepEqual([game.get("Ilse").conditions, lost(game, "Ilse")], [["paralysed"], []]);
});

test("what gets past a target number is Failure, and that defence is not kept (page 53)", () => {
  const game = new TestGame(JIMBO, ZOMBIE);
  const targets = [{ id: game.id("Zombie"), move: "Against poison" }];
  game.roll("Jimbo", "Grapple", [6, 6, 1, 2], { targets });
  assert.deepEqual(titles(game), ["Zombie takes 4 Failure"]);
  assert.equal(usual(game, "Zombie", "defence").name, "Against weapons");
});

test("a spell that goes awry is not said to fell a minion", () => {
  const game = new TestGame(THANAZIMO, { block: HENCHMAN, minion: true });
  game.roll("Thanazimo", "Flame", [4, 4], { castBy: 1, parts: [part("Fire")] });
  assert.deepEqual([lines(game), game.get("Henchman").fallen], [["The spell goes awry."], false]);
});

test("a Dramatic Exit that levels the totals is a tie (pages 20 and 28)", () => {
  const game = new TestGame(ILSE, DAVE);
  game.roll("Dave", "Slash", [6, 5, 2, 2]);
  game.settle({ choices: { exit: "Hat" } });
  assert.match(game.news[0], /^Ilse takes 1 Failure from Dave: A tie/);
  assert.deepEqual(titles(game), ["Dave takes 1 Failure"]);
  assert.deepEqual(lines(game), ["Ties with Ilse, after a Dramatic Exit."]);
});

test("Playing It Cagey in defence costs the next attack, and only that one (page 23)", () => {
  const game = new TestGame(JIMBO, DAVE);
  const dice = () => shown(plan(game, "Jimbo", "Grapple").dice);
  game.roll("Jimbo", "Block", [6, 6, 1, 1], { strategy: "Play It Cagey" });
  game.next();
  assert.deepEqual([game.get("Jimbo").strategy, dice()], ["", "2d6+2"]);
  game.roll("Jimbo", "Grapple", [1, 1, 6, 6]);
  assert.equal(dice(), "2d6+4");
});

test("Retribution follows the Favour, stops above -2, and its damage is applied (page 32)", () => {
  const game = new TestGame(PRIEST);
  const smite = smiting(usual(game, "Priest", "defence"), "Elal");
  const miracles = [1, 2, 3].map(() => {
    game.roll("Priest", "", [6, 6, 1, 1], smite);
    const { dice } = game.state.roll.against[0];
    game.act(putAway);
    return shown(dice);
  });
  assert.deepEqual(miracles, ["2d6+4", "2d6+2", "2d6+2"]);
  game.roll("Priest", "", [], smite);
  assert.deepEqual(game.news, ["Elal is not offended enough to strike."]);

  const struck = new TestGame(PRIEST);
  struck.roll("Priest", "", [3, 3, 2, 3], smite);
  struck.act(putAway);
  assert.equal(hitPoints(struck.get("Priest")), 1);
});

function blessWith(game, name, title, faces) {
  const { key } = spendingsOn(game.play, game.get(name)).find((it) => it.title === title);
  game.act(bless, { who: game.id("Priest"), god: "Azanut", on: game.id(name), key }, faces);
}

test("a Blessing lets Fate smile on a friend while the blow waits (page 33)", () => {
  const game = new TestGame({ ...ILSE, fortune: 0 }, PRIEST, DAVE);
  game.roll("Dave", "Slash", [5, 5, 1, 1], { at: ["Ilse"] });
  blessWith(game, "Ilse", "Fate Smiles", [2, 2, 6]);
  assert.deepEqual([game.owing, lost(game, "Ilse"), game.get("Ilse").fortune], [[], [], 0]);
  assert.deepEqual(
    [game.news[0], game.news.at(-1)],
    [
      "Priest calls Azanut's Blessing on Ilse: fatigue check 6 against 7 fails.",
      "Priest loses 1 Favour with Azanut.",
    ],
  );
});

test("a Blessing heals, or lifts the very next roll and no other", () => {
  const game = new TestGame(JIMBO, PRIEST, DAVE);
  game.act(hit, { who: game.id("Jimbo"), ranks: 1, letter: "D" });
  blessWith(game, "Jimbo", "Pull Yourself Together", [6, 6]);
  assert.deepEqual(lost(game, "Jimbo"), []);
  blessWith(game, "Jimbo", "Extra Effort", [6, 6]);
  assert.equal(shown(plan(game, "Jimbo", "Grapple").dice), "2d6+6");
  game.roll("Dave", "Slash", [1, 1, 6, 6], { at: ["Priest"] });
  assert.equal(shown(plan(game, "Jimbo", "Grapple").dice), "2d6+4");
});
