import assert from "node:assert/strict";
import { test } from "node:test";
import { isOut } from "#qmr/rules/fight/fighter.js";
import { favourWith } from "#qmr/rules/holdings/changes.js";
import { add, endScene, remove } from "#qmr/state/fight/fight-actions.js";
import { isState } from "#qmr/state/shapes.js";
import { isFormat1, migrate, withoutCopies } from "#qmr/state/storage/format-1.js";
import { readJson, TestGame } from "../../helpers.js";

const saved = (name) => readJson(`format-1/${name}.json`).saved.table;

function opened(old) {
  assert.ok(isFormat1(old));
  const game = Object.assign(new TestGame(), { saved: JSON.parse(JSON.stringify(migrate(old))) });
  assert.ok(isState(game.state));
  return game;
}

/** Each state that format 1 could undo to, from the last. */
function statesOf({ state, undo }) {
  let json = JSON.stringify(state);
  const earlier = undo.toReversed().map(({ at, length, was }) => {
    json = json.slice(0, at) + was + json.slice(at + length);
    return JSON.parse(json);
  });
  return [state, ...earlier];
}

const sorted = (letters) => [...letters].sort().join("");
const FLAGS = [
  "name",
  "minion",
  "fallen",
  "strategy",
  "tieBreak",
  "weaknessHit",
  "fortune",
  "favour",
  "weaknesses",
];
const flagsOf = (it) => FLAGS.map((name) => it[name]);

function usesLeft({ type, step, used, lost }) {
  if (lost) return 0;
  return type === "bonus" ? Infinity : (type === "slow burn" ? step + 1 : 1) - used;
}

const usable = (props) =>
  props
    .filter(usesLeft)
    .map((it) => [it.name, it.type, usesLeft(it)])
    .sort();

function assertWhole(game, { members, gods, round, turn }) {
  const { everyone, tonight, state } = game.play;
  const then = members.map((it) => [
    flagsOf(it),
    [it.party, it.first, it.recovering, it.strengths[it.hook]?.name ?? "", it.id === turn],
    members.find(({ id }) => id === it.owner)?.name,
    it.strengths.map((box) => [box.name, box.step, sorted(box.marks), box.spell]),
    usable(it.props),
    it.moves.map((move) =>
      move.parts.map(({ list, index }) => it[list][index].name ?? it[list][index]),
    ),
  ]);
  const now = everyone.map((it) => [
    flagsOf(it),
    [
      it.side === "party",
      it.surprise,
      it.recovering?.ranks ?? 0,
      it.firstHit,
      it.id === state.scene.turn,
    ],
    everyone.find(({ id }) => id === it.owner)?.name,
    it.strengths.map((box) => [box.name, box.step, sorted(box.lost), box.spell]),
    usable(it.props.map((prop) => ({ ...prop, used: Number(it.used.includes(prop.name)) }))),
    it.moves.map((move) => move.parts.map((part) => part.name)),
  ]);
  assert.deepEqual([now, tonight.gods, state.scene.round], [then, gods, round]);
}

/** As a site that has changed nothing would have them, or that has been edited. */
function readPages(game, edits = {}) {
  for (const { path, block } of Object.values(game.state.actors))
    if (path) game.context.published.set(path, { ...block, ...edits[block.name] });
  game.saved = withoutCopies(game.saved, game.context);
}

for (const name of ["saved", "fight"])
  for (const isRead of [false, true])
    test(`${name}.json opens whole ${isRead ? "with" : "without"} its pages, and each step undoes`, () => {
      const old = saved(name);
      const game = opened(old);
      if (isRead) readPages(game);
      assert.deepEqual(
        game.saved.history.map((it) => it.label),
        old.undo.map((it) => it.label),
      );
      for (const state of statesOf(old)) {
        assertWhole(game, state);
        game.undo();
      }
    });

test("a published character's copy goes once its page has been read", () => {
  const game = opened(saved("fight"));
  const copies = () => Object.values(game.state.actors).filter((it) => it.path && it.block).length;
  assert.equal(withoutCopies(game.saved, game.context), game.saved);
  assert.equal(copies(), 3);
  readPages(game);
  assert.equal(copies(), 0);
});

test("what play changed is not counted again on a page that has it too", () => {
  const game = opened(saved("fight"));
  const [tibbir, perpetua, dorrit] = ["Tibbir", "Perpetua Quoin", "Dorrit Gnash"].map((it) =>
    game.get(it),
  );
  const lists = ({ props, fortune, favour, strengths, weaknesses }) => ({
    props,
    fortune,
    favour,
    strengths,
    weaknesses,
  });
  readPages(game, Object.fromEntries([tibbir, perpetua, dorrit].map((it) => [it.name, lists(it)])));
  assertWhole(game, saved("fight").state);
  assert.deepEqual(Object.keys(game.play.tonight.changes.find((it) => it.who === tibbir.id)), [
    "who",
    "hooks",
    "damage",
  ]);
});

test("what play left alone is as the page now has it", () => {
  const game = opened(saved("fight"));
  const rope = { name: "Rope", step: 2, type: "bonus" };
  const favour = [
    { god: "Slobop", path: "", points: 2 },
    { god: "Jambe", path: "", points: 1 },
  ];
  readPages(game, {
    Tibbir: { props: [rope], favour, fortune: 2 },
    "Dorrit Gnash": { fortune: 5 },
  });
  const tibbir = game.get("Tibbir");
  assert.deepEqual(
    [tibbir.fortune, favourWith(tibbir, "Slobop"), favourWith(tibbir, "Jambe"), tibbir.props],
    [4, 3, 1, [rope]],
  );
  assert.equal(game.get("Dorrit Gnash").fortune, 5);
});

test("the fight goes on, and the party outlasts it", () => {
  const game = opened(saved("fight"));
  assert.deepEqual(
    game.play.everyone.filter(isOut).map((it) => it.name),
    ["Goblin", "Thug"],
  );
  game.next();
  game.roll("Tibbir", "Quarterstaff", [6, 6, 1, 1]);
  assert.equal(game.owing[0].who, game.id("Killian Blackstar"));
  game.act(endScene, { number: 0, continuing: false });
  assert.deepEqual(game.present, [
    "Tibbir",
    "Perpetua Quoin",
    "Remainder",
    "Dorrit Gnash",
    "Osric",
    "Tibbir 2",
  ]);
  game.act(remove, { who: game.id("Osric") });
  assert.equal(favourWith(game.get("Osric"), "Slobop"), -3);
});

test("a character and her companion come back as themselves", () => {
  const game = opened(saved("fight"));
  const before = game.present;
  const { block } = game.play.actor(game.id("Perpetua Quoin"));
  const companions = [game.play.actor(game.id("Remainder")).block];
  game.act(remove, { who: game.id("Perpetua Quoin") });
  game.act(add, { who: [{ block: { ...block, companions } }], side: "party" });
  assert.deepEqual(game.present, before);
});

test("twins that were never published keep their own names", () => {
  const old = saved("saved");
  old.state.members.push({ ...old.state.members[0], id: 3, name: "Marl Tussock 2", fortune: 7 });
  assertWhole(opened({ state: old.state, undo: [] }), old.state);
});

test("a move may use a Prop that the sheet does not list", () => {
  const old = saved("fight");
  old.state.members.find((it) => it.name === "Dorrit Gnash").sheet.props = [];
  assertWhole(opened({ state: old.state, undo: [] }), old.state);
});

test("the turn of someone who was removed is nobody's", () => {
  const { state } = saved("fight");
  assert.equal(opened({ state: { ...state, turn: 99 }, undo: [] }).state.scene.turn, "");
});

test("a damaged step loses only the steps before it", () => {
  const old = saved("fight");
  old.undo.at(-3).was = "{";
  const game = opened(old);
  assertWhole(game, old.state);
  assert.equal(game.saved.history.length, 2);
});

test("damaged data is not taken for a game", () => {
  const { state } = saved("fight");
  const members = [{ ...state.members[0], fortune: "lots" }];
  for (const data of [
    null,
    {},
    { state: {}, undo: [] },
    { state },
    { state: { ...state, members }, undo: [] },
  ])
    assert.equal(isFormat1(data), false);
});
