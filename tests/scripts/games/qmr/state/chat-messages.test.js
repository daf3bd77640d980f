/** What Copy gives, and that it asks first whenever a secret has had a hand in the text. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fighterInChat, rollInChat } from "#qmr/state/chat-messages.js";
import { heal, remediesFor } from "#qmr/state/fight/healing-actions.js";
import { hit } from "#qmr/state/rolling/roll-actions.js";
import { block, character, DAVE, move, part, TestGame } from "../helpers.js";

const NONE = { names: [], paths: [] };
const copiedRoll = (game, secrets = NONE) => rollInChat(game.play, game.state.roll, secrets);
const copiedBlock = (game, name, secrets = NONE) =>
  fighterInChat(game.play, game.get(name), secrets, (path) => `https://example.org/${path}`);

const spell = (step) => ({ step, spell: { tradition: "", god: "" } });
const LINES = ["Fire", "Ward", "Wits", "Grit", "Knife", "Charm"];

/** Makes a caster whose line `raised` is a rank higher than usual. */
function witch(fields, raised) {
  const step = (name) => (name === raised ? 3 : 2);
  return block(
    "Witch",
    {
      ...{ Fire: spell(step("Fire")), Ward: spell(step("Ward")) },
      ...{ Wits: step("Wits"), Grit: step("Grit"), Knife: step("Knife") },
    },
    {
      props: [{ name: "Charm", step: step("Charm"), type: "bonus" }],
      moves: [
        move("Flame", "attack", "Fire", "Wits"),
        move("Stab", "attack", "Knife"),
        move("Shield", "defence", "Ward"),
        move("Endure", "fatigue", "Fire", "Grit", part("Charm", "props")),
      ],
      ...fields,
    },
  );
}

/** Each way in which she can have a part in a roll. */
const ROLLS = {
  "her spell": (game) => game.roll("Witch", "Flame"),
  "her overcast spell": (game) => game.roll("Witch", "Flame", undefined, { castBy: 1 }),
  "her knife": (game) => game.roll("Witch", "Stab"),
  "her defence": (game) => game.roll("Witch", "Shield"),
  "her check alone": (game) => game.roll("Witch", "Endure"),
  "an attack on her": (game) => game.roll("Dave", "Slash", undefined, { at: ["Witch"] }),
  "a defence against her": (game) => game.roll("Dave", "Parry", undefined, { at: ["Witch"] }),
  "her help": (game) =>
    game.roll("Imp", "Lift", undefined, {
      helpers: [{ id: game.id("Witch"), part: part("Wits") }],
    }),
  "her healing"(game) {
    const who = game.id("Imp");
    game.act(hit, { who, ranks: 1, letter: "D" });
    const { key } = remediesFor(game.play, game.get("Imp")).find((it) => it.name === "Ward");
    game.act(heal, { who, letter: "D", remedy: key });
  },
};

function rolled(way, caster) {
  const game = new TestGame(caster, block("Imp", { Sly: 2 }), { ...DAVE, side: "party" });
  game.context.random = () => 0.5;
  ROLLS[way](game);
  return game;
}

for (const way of Object.keys(ROLLS))
  test(`Copy asks about ${way} if a secret's rank could change the text`, () => {
    const telling = LINES.filter((line) => {
      const secrets = [`${line === "Charm" ? "props" : "strengths"} ${line}`];
      const [usual, raised] = ["", line].map((it) =>
        copiedRoll(rolled(way, witch({ secrets }, it))),
      );
      if (usual.text !== raised.text) assert.ok(usual.isSecret && raised.isSecret, line);
      return usual.text !== raised.text;
    });
    assert.ok(telling.length > 0, "some line counts in it");
    assert.equal(copiedRoll(rolled(way, witch())).isSecret, false);
  });

test("a secret that helps only a fatigue check matters only when there is a check", () => {
  for (const secret of ["strengths Grit", "props Charm", "moves Endure"]) {
    const copied = (way) => copiedRoll(rolled(way, witch({ secrets: [secret] })));
    assert.equal(copied("her spell").why, "Something secret about Witch counts in this roll");
    assert.equal(copied("her knife").isSecret, false);
    assert.equal(copied("her overcast spell").isSecret, false);
  }
});

test("a secret that was gained in play counts too, though no line is marked", () => {
  const game = rolled("her spell", witch({ foe: "f1" }));
  assert.equal(copiedRoll(game, { names: ["Charm"], paths: [] }).isSecret, true);
  assert.equal(copiedRoll(game, { names: ["Knife"], paths: [] }).isSecret, false);
});

test("a companion is copied with its owner's link, and is secret if anything about them is", () => {
  const path = "test/characters/ash/";
  function copies(fields, secrets) {
    const companions = [block("Toad", { Hopping: 2 })];
    const ash = character("Ash", { Familiar: 2 }, { companions, side: "foes", ...fields });
    const game = new TestGame(ash);
    game.roll("Toad", "Hop");
    return [copiedBlock(game, "Toad", secrets), copiedRoll(game, secrets)];
  }
  const [open] = copies();
  assert.match(
    open.text,
    /^Toad, companion of Ash · 2 hit points\n.*\nhttps:\/\/example.org\/test\/characters\/ash\/$/s,
  );
  assert.ok(!open.isSecret);
  for (const message of [
    ...copies({ secrets: ["strengths Familiar"] }),
    ...copies({ secretChanges: ["level_up"] }),
    ...copies({}, { names: [], paths: [path] }),
  ])
    assert.ok(message.isSecret && !message.text.includes("http"), message.text);
});

test("a prompt to pick is left out of a stat block and a roll, and other brackets stay", () => {
  const strengths = { "Trait (pick one)": 2, "Thief (pick locks)": 2 };
  const game = new TestGame(block("Wight", strengths, { weaknesses: ["Fear (Choose two)"] }));
  assert.deepEqual(copiedBlock(game, "Wight").text.split("\n").slice(-2), [
    "Good [+2]: Trait, Thief (pick locks)",
    "Weaknesses, Poor [-2]: Fear",
  ]);
  game.roll("Wight", "Trait (pick one)");
  assert.match(copiedRoll(game).text, /^Wight: Trait 2d6\n/);
});
