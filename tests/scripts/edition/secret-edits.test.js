import assert from "node:assert/strict";
import { test } from "node:test";
import {
  editsWithoutSecrets,
  hasSecrets,
} from "../../../site/assets/scripts/edition/secret-edits.js";
import { Traces } from "../../../site/assets/scripts/platform/traces.js";

const traces = new Traces({ names: ["Zzyzx"], paths: [] }, { names: [], paths: [] });
const before = { kind: "creature", name: "Newt", summary: "Small." };
const edit = (fields, more) => ({
  ...{ id: "1", action: "write", name: "Newt", kind: "creature", pack: "tuesday" },
  ...{ target: "tuesday/creatures/newt", before, after: { ...before, ...fields }, ...more },
});

for (const [way, secret] of Object.entries({
  "the GM's notes": edit({ gm_notes: "Plugh" }),
  "a scene's notes": edit({ scenes: [{ name: "Gate", gm_notes: "Plugh" }] }),
  "a secret item": edit({ moves: [{ name: "Plugh", secret: true }] }),
  "a secret Quality": edit({ strengths: ["Good Teeth", "Good Plugh (secret)"] }),
  "a callout": edit({ summary: "Damp.\n\n> [!gm] Plugh" }),
  "a secret entry": edit({ summary: "Plugh", secret: true }),
  "a secret tag": edit({ summary: "Plugh", tags: ["gm"] }),
  "a tag in a text": edit({ summary: "Plugh", description: "Damp. #secret" }),
  "an annotation": edit({ summary: "Plugh" }, { isAnnotation: true }),
  "a secret picture": edit(
    { pictures: [{ file: "a.png", secret: true }] },
    { pictures: { "a.png": "Plugh" } },
  ),
}))
  test(`forgetting takes out ${way}, and says that there is no other copy`, () => {
    const { kept, lost } = editsWithoutSecrets([secret], traces);
    assert.ok(hasSecrets(secret));
    assert.doesNotMatch(JSON.stringify(kept), /Plugh/);
    assert.equal(kept.some(hasSecrets), false);
    assert.match(lost.join(), /Newt.*only copy/);
  });

test("an edit with no secrets is kept as it is", () => {
  const open = [edit({ summary: "Large.", strengths: ["Good Teeth"] })];
  assert.deepEqual(editsWithoutSecrets(open, traces), { kept: open, lost: [] });
});

test("a secret's name is taken out of a public edit", () => {
  const { kept } = editsWithoutSecrets([edit({ summary: "It fears Zzyzx." })], traces);
  assert.equal(kept[0].after.summary, "It fears ….");
});
