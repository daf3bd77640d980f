import assert from "node:assert/strict";
import { test } from "node:test";
import { amendGod, inventGod } from "#qmr/state/gods/god-actions.js";
import { Play } from "#qmr/state/play.js";
import { entriesMade } from "#qmr/state/sessions/inventions.js";
import { emptyState } from "#qmr/state/shapes.js";
import { figures, scope } from "../../small-catalogue.js";

test("an Ordination follows its invented god's new name, and the file has one god", () => {
  const play = new Play(emptyState(), { figures, published: new Map(), newId: () => "n1" });
  const god = { name: "Old Sock", estate: "Wild", domains: "", summary: "" };
  inventGod(play, { god, favour: 0, earners: [] });
  const levelUp = { level: 2, gained: ["Ordination* (Old Sock)", "Riding"] };
  play.tonight.changes.push({ who: "a", levelUp, stubs: [{ kind: "god", name: "Old Sock" }] });
  amendGod(play, { name: "Old Sock", god: { ...god, name: "Darn" } });
  assert.deepEqual(levelUp.gained, ["Ordination* (Darn)", "Riding"]);
  const [made] = entriesMade(play, scope, play.state.evenings);
  assert.deepEqual(
    made.map((it) => it.name),
    ["Darn"],
  );
});
