import assert from "node:assert/strict";
import { test } from "node:test";
import { afterLevelUp } from "#qmr/rules/careers/career.js";
import {
  gainFor,
  judgeLevelUp,
  levelled,
  textOf,
  unlevelled,
} from "#qmr/rules/careers/level-up.js";
import { statBlockOf } from "#qmr/rules/entries/stat-block-of.js";
import { figures, marl, scope } from "../../small-catalogue.js";

const up = (...gained) => ({ level: 2, organisation: "Dregs", gained });
const today = (sheet) => statBlockOf(figures, scope, sheet);
const messages = (levelUp, sheet = marl()) =>
  judgeLevelUp(figures, scope, today(sheet), levelUp).faults.map((it) => it.message);

test("a level-up raises what it names, adds the rest, and leaves the old sheet alone", () => {
  const sheet = marl();
  const after = levelled(figures, scope, sheet, up("homeland", "Stealth"));
  assert.deepEqual(sheet, marl());
  assert.deepEqual(after, {
    ...sheet,
    level: 2,
    strengths: ["Expert [+4] Homeland: Kadink", ...sheet.strengths.slice(1), "Good [+2] Stealth"],
    history: [up("homeland", "Stealth")],
  });
});

test("a power, or gear that holds one, starts at Average", () => {
  const wand = { quality: "Wand", holds: "Healing" };
  const gains = [
    "Fireball*",
    "Healing",
    wand,
    { quality: "Cloak*", type: "gear" },
    "Organisation (Tinkers)",
  ];
  const { strengths, history } = levelled(figures, scope, marl(), up(...gains));
  assert.deepEqual(strengths.slice(6), [
    "Average [0] Fireball*",
    "Average [0] Healing",
    { quality: "Average [0] Wand", holds: "Healing" },
    { quality: "Good [+2] Cloak*", type: "gear" },
    "Good [+2] Organisation (Tinkers)",
  ]);
  assert.equal(history[0].gained[2], "Wand");
});

test("a level can be taken back", () => {
  const sheet = marl(["Master Strong", "Good [+2] Fencing", "Good Riding"]);
  const levelUp = up("Fencing", { quality: "Brewing", tags: ["craft"] });
  assert.deepEqual(unlevelled(figures, scope, levelled(figures, scope, sheet, levelUp)), {
    sheet,
    levelUp,
  });
});

test("a level-up is held to page 26", () => {
  assert.deepEqual(messages(up("Fencing", "Stealth")), []);
  assert.match(messages(up())[0], /Choose what you gain/);
  assert.match(messages(up("Strong", "Riding"))[0], /Strong is at Master/);
  assert.match(messages(up("Fencing", "Fencing")).join(), /cannot rise twice/);
  assert.match(messages(up("Fencing", "Riding", "Agile")).join(), /gives 2 ranks, not 3/);
  assert.match(messages({ ...up("Fencing", "Riding"), level: 3 })[0], /next level is 2/);
  assert.match(messages({ level: 2, gained: ["Healing", "Riding"] }).join(), /gained alone/);
  assert.match(messages(up("Juggling (", "Riding")).join(), /brackets/);
});

test("a fault that the sheet had already is not the level-up's", () => {
  const sheet = marl();
  sheet.strengths[0] = "Good Homeland (Long)";
  assert.deepEqual(messages(up("Fencing", "Stealth"), sheet), []);
});

test("a Prop that is bought in becomes gear, and is lost as a Prop", () => {
  const props = ["Expert Rapier (Bonus)", { quality: "Good Wand (Plot Point)", holds: "Healing" }];
  const character = today(
    marl(undefined, { props, moves: [{ name: "Zap", qualities: ["Wand"] }] }),
  );
  const gains = character.props.map((it) => gainFor(figures, scope, character, it));
  assert.deepEqual(gains, [
    { quality: "Trusty Rapier", type: "gear" },
    { quality: "Wand*", type: "gear", holds: "Healing" },
  ]);
  const { loses, faults } = judgeLevelUp(figures, scope, character, up(...gains));
  assert.deepEqual([loses, faults], [["Rapier", "Wand"], []]);
  assert.deepEqual(judgeLevelUp(figures, scope, character, up("Rapier", "Riding")).loses, []);
});

test("a Prop whose name starts with a rank keeps its whole name as gear", () => {
  const props = ["Good Master Key (Bonus)", "Good Good Luck Charm (Bonus)", "Good Expert (Bonus)"];
  const character = today(marl(undefined, { props }));
  const gains = character.props.map((it) => gainFor(figures, scope, character, it));
  assert.deepEqual(gains.map(textOf), ["Master-Key", "Good-Luck Charm", "Trusty Expert"]);
  const { loses, faults } = judgeLevelUp(figures, scope, character, up(...gains.slice(0, 2)));
  assert.deepEqual([loses, faults], [["Master Key", "Good Luck Charm"], []]);
  assert.deepEqual(messages(up("Master Key", "Riding")), ["One rank makes Key Good."]);
});

test("of two Props with one name, only the one that was picked is bought in", () => {
  const character = today(
    marl(undefined, { props: ["Expert Coin (Bonus)", "Average Coin (Bonus)"] }),
  );
  for (const [picked, other] of [character.props, character.props.toReversed()]) {
    const levelUp = { ...up(gainFor(figures, scope, character, picked), "Riding"), buys: [picked] };
    const { loses } = judgeLevelUp(figures, scope, character, levelUp);
    assert.deepEqual(afterLevelUp(figures, scope, character, { levelUp, loses }).props, [other]);
    const since = judgeLevelUp(figures, scope, { ...character, props: [other] }, levelUp);
    assert.deepEqual([since.loses, since.missing], [[], [picked]]);
  }
});

test("Ordination gives 2 Favour on top of any other, and only when it is new", () => {
  const levelUp = up("Ordination (Elal)", "Riding");
  const priest = afterLevelUp(figures, scope, today(marl(undefined, { favour: { Elal: -1 } })), {
    levelUp,
  });
  assert.deepEqual(priest.favour, [{ god: "Elal", path: "", points: 1 }]);
  const higher = afterLevelUp(figures, scope, priest, { levelUp: { ...levelUp, level: 3 } });
  assert.deepEqual([higher.sheet.level, higher.favour], [3, priest.favour]);
});
