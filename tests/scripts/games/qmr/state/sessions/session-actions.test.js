import assert from "node:assert/strict";
import { test } from "node:test";
import { setStanding } from "#qmr/state/characters/character-actions.js";
import { add, endScene } from "#qmr/state/fight/fight-actions.js";
import { inventGod } from "#qmr/state/gods/god-actions.js";
import { discardSession } from "#qmr/state/sessions/session-actions.js";
import { secretIn } from "#scripts/platform/naming.js";
import { character } from "../../helpers.js";
import { end, MARL, ROPE, tableWith } from "../account.js";

const god = (name) => ({ name, estate: "Wild", domains: "", summary: "" });

test("a secret is known however it is typed, and only as whole words", () => {
  const secrets = ["The Widow's Kiss", "Eel"];
  for (const text of ["the widows kiss", "[[Widow’s Kiss|it]]", "an *EEL*.", "the eel's den"])
    assert.ok(secretIn(secrets, text), text);
  for (const text of ["a steel kiss", "eels", "widow"]) assert.ok(!secretIn(secrets, text), text);
});

test("what a public file may not name stays on the phone, and nobody changes by it", () => {
  const tibbir = { ...character("Tibbir", { Jolly: 2 }), path: "core/characters/tibbir/" };
  const play = tableWith(MARL, tibbir, character("Masked Eel", { Sly: 2 }));
  inventGod(play, { god: god("Eel Mother"), favour: 1, earners: [] });
  const favour = ["Elal", "Unheard Of"].map((it) => ({ god: it, path: "", points: 1 }));
  const gains = [ROPE, { ...ROPE, name: "Eel Spear" }];
  for (const { id } of play.everyone)
    play.change(id, { fortune: 1, favour, gains, hooks: ["Owes the Eel"], player: "Eel" });
  const shown = () =>
    play.everyone.map(({ favour, ...rest }) => [
      favour.map((it) => it.god + it.points).sort(),
      rest,
    ]);
  const before = shown();
  end(play, "first", { secrets: ["Eel"] });
  const [sent] = play.state.evenings;
  assert.deepEqual(sent.gods, []);
  assert.deepEqual(sent.changes, [{ who: "Marl", fortune: 1, favour: [favour[0]], gains: [ROPE] }]);
  assert.deepEqual(shown(), before);
});

test("a session ends once, and readies Plot Point Props", () => {
  const play = tableWith(MARL);
  play.actor("Marl").used = ["Wand"];
  end(play, "first");
  end(play, "first");
  assert.deepEqual([play.state.evenings.length, play.actor("Marl").used], [2, []]);
});

test("a discarded session takes its changes with it, and leaves its gods", () => {
  const play = tableWith(MARL);
  inventGod(play, { god: god("Elan"), favour: 0, earners: ["Marl"] });
  end(play, "first");
  play.change("Marl", { gains: [ROPE] });
  discardSession(play, { token: "first" });
  const { fortune, props } = play.blockAfter("Marl");
  assert.deepEqual([fortune, props, play.tonight.gods.map((it) => it.name)], [1, [ROPE], ["Elan"]]);
});

test("a recovery that nobody placed is in the session's file", () => {
  const play = tableWith(MARL);
  play.change("Marl", { damage: { Strong: 3 } });
  play.actor("Marl").recovering = { ranks: 2, letter: "D" };
  end(play, "first");
  assert.deepEqual(play.state.evenings[0].changes, [{ who: "Marl", damage: { Strong: 1 } }]);
  assert.equal(play.actor("Marl").recovering, null);
});

test("the dead leave the fight, and do not heal", () => {
  const play = tableWith(MARL);
  play.context.random = () => 0.5;
  add(play, { who: [{ block: MARL }] });
  play.change("Marl", { damage: { Strong: 4 } });
  setStanding(play, { who: "Marl", player: "Jo", status: "dead", absent: false });
  endScene(play, { number: 0, continuing: false });
  const { present, damage, player } = play.fighter("Marl");
  assert.deepEqual([present, damage, player], [false, { Strong: 4 }, "Jo"]);
});
