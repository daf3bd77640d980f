import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { spellLines } from "#scripts/games/openquest/rules/spells.js";
import * as to from "#scripts/games/openquest/state/spell-sheets.js";
import { SECRET, storage, withoutSecrets } from "../helpers.js";

const { spellSheets } = to;
const act = (action) => spellSheets.act(action);
const spell = (name, magnitude = 0) => ({ school: "Battle", name, magnitude });
const master = [spell("Heal"), spell("Befuddle", 2)];
const odo = { name: "Odo", limits: { Battle: 4 }, spells: [spell("Heal"), spell("Eel Call", 1)] };
const shown = () =>
  spellLines(master, spellSheets.get().state.sheets[0]).map(
    (it) => `${it.spell.name} ${it.known?.magnitude ?? "struck"}`,
  );

beforeEach(() => storage.clear());

test("a sheet starts from the caster's own spells, and is found as it was left", () => {
  const own = ["Befuddle struck", "Eel Call 1", "Heal 4"];
  act(to.open("odo", odo));
  assert.deepEqual(shown(), own);
  act(to.setMagnitude("odo", master[0], 3));
  act(to.setKnown("odo", master, true));
  act(to.setKnown("odo", master, true));
  act(to.open("other", { name: "Other", limits: {}, spells: master }));
  assert.deepEqual(shown(), ["Befuddle 2", "Heal 1"]);
  act(to.open("odo", odo));
  assert.deepEqual(shown(), ["Befuddle 2", "Eel Call 1", "Heal 3"]);
  act(to.open("odo", odo, true));
  assert.deepEqual(shown(), own);
  spellSheets.undo();
  assert.deepEqual(shown(), ["Befuddle 2", "Eel Call 1", "Heal 3"]);
});

test("a spell that is out of reach cannot be kept", () => {
  act(to.open("weak", { name: "Weak", limits: { Battle: 1 }, spells: [] }));
  act(to.setKnown("weak", master, true));
  assert.deepEqual(shown(), ["Befuddle struck", "Heal 1"]);
});

test("a secret caster is forgotten, even one that only Undo remembers", () => {
  act(to.open("odo", odo));
  const without = () => withoutSecrets(spellSheets, spellSheets.get());
  assert.deepEqual(without(), { kept: spellSheets.get(), lost: [] });
  const expected = { state: spellSheets.get().state, history: [] };
  act(to.open(SECRET.path, { ...odo, name: SECRET.name }));
  assert.deepEqual(without().kept, expected);
  act(to.discard(SECRET.path));
  assert.deepEqual(without().kept, expected);
});
