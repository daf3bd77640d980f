import assert from "node:assert/strict";
import { test } from "node:test";
import { change } from "#qmr/state/characters/character-actions.js";
import { add, endScene, remove } from "#qmr/state/fight/fight-actions.js";
import { hit } from "#qmr/state/rolling/roll-actions.js";
import { describeTonight } from "#qmr/state/sessions/session-actions.js";
import { isState } from "#qmr/state/shapes.js";
import { migrate } from "#qmr/state/storage/format-1.js";
import { draftsWithoutSecrets, playWithoutSecrets } from "#qmr/state/storage/without-secrets.js";
import { Traces } from "#scripts/platform/traces.js";
import { twister } from "#scripts/platform/twister.js";
import { DAVE, GHOST, JIMBO, readJson, TestGame } from "../../helpers.js";

const KING = {
  ...GHOST,
  name: "Zzyzx King",
  path: "hush/creatures/zzyzx-king/",
  companions: [DAVE],
};
const GOD = { god: "Zzyzx God", path: "hush/gods/zzyzx-god/", points: 1 };
const traces = new Traces(
  {
    names: [KING.name, GOD.god, "Zzyzx Blade", "Zzyzx Court", "Foes"],
    paths: [KING.path, GOD.path],
  },
  { names: [JIMBO.name], paths: [JIMBO.path] },
);

function playedAtRandom(seed) {
  const random = twister(seed);
  const pick = (all) => all[Math.floor(random() * all.length)];
  const game = new TestGame(JIMBO);
  const anyone = () => pick(game.play.everyone).id;
  const alter = (made) => game.act(change, { who: game.id("Jimbo"), change: made });
  const actions = [
    () => game.act(add, { who: [{ block: pick([KING, DAVE, JIMBO]) }] }),
    () => game.act(add, { who: [{ block: DAVE }], side: "foes", encounter: "Zzyzx Court" }),
    () => game.act(hit, { who: anyone(), ranks: 1, letter: "D" }),
    () => game.act(remove, { who: anyone() }),
    () => game.act(endScene, { number: game.state.scene.number, continuing: true }),
    () => game.act(describeTonight, { notes: "They fled the zzyzx king's hall." }),
    () => alter({ gains: [{ name: pick(["Rope", "Zzyzx Blade"]), step: 2, type: "permanent" }] }),
    () => alter(pick([{ favour: [GOD] }, { fortune: 1 }, { hooks: ["Owes Zzyzx King"] }])),
    () => game.roll("Jimbo", JIMBO.moves[0].name),
    () => game.next(),
  ];
  for (let steps = seed % 25; steps > 0; steps--) pick(actions)();
  return game;
}

test("after any play no secret is left, nothing goes unsaid, and the rest is as it was", () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const game = playedAtRandom(seed);
    const [before, jimbo] = [game.saved, game.get("Jimbo")];
    const { kept, lost } = playWithoutSecrets(before, traces);
    const hadSecrets = /zzyzx/i.test(JSON.stringify(before));
    outcomes.add(hadSecrets);
    assert.doesNotMatch(JSON.stringify(kept), /zzyzx/i, `seed ${seed}`);
    assert.ok(isState(kept.state), `seed ${seed}`);
    assert.equal(lost.length > 0, hadSecrets, `seed ${seed}: ${lost}`);
    if (!hadSecrets) assert.equal(JSON.stringify(kept), JSON.stringify(before));
    game.saved = kept;
    const { fortune, strengths, props } = game.get("Jimbo");
    assert.deepEqual(
      [fortune, strengths, props],
      [jimbo.fortune, jimbo.strengths, jimbo.props.filter((it) => it.name !== "Zzyzx Blade")],
    );
  }
  assert.equal(outcomes.size, 2);
});

test("a draft loses only what names a secret, unless it is one", () => {
  const marl = (...strengths) => ({ id: "a", stubs: [], entry: { name: "Marl", strengths } });
  const { kept, lost } = draftsWithoutSecrets(
    {
      characters: [marl("Good Jolly", "Good Ordination: Zzyzx God")],
      forms: { god: { name: "Brr", secret: true }, race: { name: "Newt", gm_notes: "Doomed." } },
      levelUps: {},
      accepted: {},
    },
    traces,
  );
  assert.deepEqual(JSON.parse(JSON.stringify([kept.characters, kept.forms])), [
    [marl("Good Jolly")],
    { race: { name: "Newt" } },
  ]);
  assert.deepEqual(lost, [
    "All of the draft of Brr, which is secret",
    "The GM's notes in the draft of Newt",
    "Whatever names a secret in the draft of Marl",
  ]);
});

test("play that was saved in format 1 loses only a secret's own part", () => {
  const saved = migrate(readJson("format-1/fight.json").saved.table);
  const without = (name) =>
    playWithoutSecrets(saved, new Traces({ names: [name], paths: [] }, { names: [], paths: [] }));
  assert.deepEqual(without("Zzyzx").lost, []);
  const { kept } = without("Tibbir");
  assert.doesNotMatch(JSON.stringify(kept), /Tibbir/);
  assert.ok(isState(kept.state));
  // The fight has him, and a copy called Tibbir 2.
  assert.deepEqual(
    Object.keys(saved.state.actors).filter((id) => !kept.state.actors[id]),
    ["m1", "m6"],
  );
});

test("what was being written for a secret pack is not left for a public one", () => {
  const characters = [{ id: "a", entry: { name: "Mole" }, stubs: [] }];
  const forms = { god: { name: "Hid" } };
  const drafts = { pack: "hush", open: "a", characters, forms, levelUps: {}, accepted: {} };
  const { kept, lost } = draftsWithoutSecrets(drafts, traces);
  assert.deepEqual(kept, { ...drafts, pack: "", open: "", characters: [], forms: {} });
  assert.equal(lost.length, 2);
});
