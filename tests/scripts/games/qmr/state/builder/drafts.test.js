import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drafts } from "#qmr/state/builder/drafts.js";

const { saved } = JSON.parse(
  readFileSync(new URL("../../../../../format-1/saved.json", import.meta.url), "utf-8"),
);

test("a draft of format 1 becomes the entry that it used to write", () => {
  const { characters, open, forms } = drafts.accept("drafts", saved.drafts);
  assert.deepEqual(characters, [
    { id: open, stubs: [], entry: { ...saved.table.state.members[0].sheet, description: "" } },
  ]);
  assert.deepEqual(forms, { god: { ...saved.drafts.forms.god, kind: "god" } });
});

test("its race, claimed types and level-ups come too", () => {
  const row = (id, name, step, type = "") => ({ id, name, detail: "", step, type, moves: [] });
  const character = {
    ...{ ...saved.drafts.character, race: "Elf", level: 2, weaknesses: ["Vain", ""] },
    strengths: [row(3, "Elf", 2), row(4, "Zap", 1, "power"), row(5, "Tall", 3, "innate")],
    history: [{ level: 2, organisation: "", gained: [5, 4] }],
  };
  const { entry } = drafts.accept("drafts", { ...saved.drafts, character }).characters[0];
  assert.deepEqual(entry.strengths, [
    "Good [+2] Elf",
    "Average [0] Zap*",
    { quality: "Expert [+4] Tall", type: "innate" },
  ]);
  assert.deepEqual(entry.weaknesses, ["Poor [-2] Elf", "Poor [-2] Vain"]);
  assert.deepEqual(entry.history[0].gained, ["Tall", "Zap"]);
  assert.deepEqual(drafts.accept("drafts", { ...saved.drafts, character: null }).characters, []);
});
