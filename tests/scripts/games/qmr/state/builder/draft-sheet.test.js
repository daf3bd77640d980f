import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeDraft } from "#qmr/state/builder/draft-sheet.js";
import { figures, marl, scope } from "../../small-catalogue.js";

function judged(at, line, stubs) {
  const entry = marl();
  entry.strengths[at] = line;
  const { faults, entries } = judgeDraft(figures, scope, { id: "a", entry, stubs });
  return [faults.map((it) => it.code), entries.slice(1)];
}

test("a stub makes a near miss a place of its own, once, while it is named", () => {
  const long = { kind: "place", name: "Long" };
  assert.deepEqual(judged(0, "Good Homeland (Long)", []), [["unknown-reference"], []]);
  assert.deepEqual(judged(0, "Good Homeland (Long)", [long, { ...long }]), [[], [long]]);
  assert.deepEqual(judged(0, "Good Homeland (Ong)", [long]), [[], []]);
});

test("a stub cannot stand in for a published organisation", () => {
  const stubs = [{ kind: "organisation", name: "Tinkers" }];
  assert.deepEqual(judged(1, "Good Organisation (Tinkers)", stubs), [
    ["organisation-requirement"],
    [],
  ]);
});
