import assert from "node:assert/strict";
import { test } from "node:test";
import { draftsWithoutSecrets } from "../../../site/assets/scripts/edition/drafts.js";
import { Traces } from "../../../site/assets/scripts/platform/traces.js";

const draft = (fields, more = {}) => ({
  ...{ kind: "person", address: "", isSecret: false, found: {} },
  ...{ fields: { kind: "person", name: "Osk", ...fields }, ...more },
});

test("forgetting the secrets drops each draft that has any, and no other", () => {
  const secret = { names: ["Zzyzx"], paths: ["secrets/places/den/"] };
  const traces = new Traces(secret, { names: [], paths: [] });
  const open = [draft({ strengths: ["Good ", ""] }), draft({}, { yaml: "name: [Osk" })];
  const hidden = [
    ...[{ secret: true }, { gm_notes: "A spy." }, { summary: "Odd. %%A spy.%%" }].map((it) =>
      draft(it),
    ),
    draft({ strengths: [{ quality: "Good Spy", secret: true }] }),
    draft({ found_in: ["Zzyzx"] }),
    ...[{ isSecret: true }, { address: "secrets/places/den" }].map((it) => draft({}, it)),
    ...["gm_notes: [A spy", "wants: [Zzyzx"].map((yaml) => draft({}, { yaml })),
    draft({}, { found: { gm_notes: "A spy." } }),
  ];
  const { kept, lost } = draftsWithoutSecrets([...hidden, ...open], traces);
  assert.deepEqual(kept, open);
  assert.deepEqual(lost, Array(hidden.length).fill("The draft of Osk, which has secrets"));
});
