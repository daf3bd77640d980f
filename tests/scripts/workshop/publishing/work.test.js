import assert from "node:assert/strict";
import { test } from "node:test";
import { edits } from "#scripts/edition/edits.js";
import { publishing } from "#scripts/edition/publishing.js";
import { copied, divideEdits, onlyCopy, workStamp } from "#scripts/edition/standing.js";
import { byEntry, listedEdits } from "#scripts/workshop/publishing/work.js";

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
};

const [PUBLIC, PRIVATE] = ["game", "secrets"].map((it) => `https://github.com/ada/${it}/commit/1`);
const common = { action: "write", kind: "person", pack: "game", target: "" };
const edit = (id, name, published) => ({ ...common, id, name, published });

test("an entry on its way has one row, and a secret in the private repository has none", () => {
  publishing.set({ secrets: "ada/secrets", begun: [], sent: {} });
  const all = [
    ...[edit("a", "Reeve", PUBLIC), edit("b", "Reeve", PUBLIC), edit("c", "Reeve", PRIVATE)],
    ...[edit("d", "Witch", PRIVATE), edit("e", "Eel", PUBLIC), edit("f", "Eel"), edit("g", "Eel")],
  ];
  const ids = (some) => some.map((it) => it.id).join("");
  assert.equal(ids(listedEdits(all)), "bfg");
  assert.deepEqual(byEntry(all).map(ids), ["abc", "d", "efg"]);
});

test("dividing an edit leaves an edition and a copy as current as they were", async (t) => {
  const outcome = { from: "", address: "game/people/reeve" };
  let edition;
  globalThis.caches = {
    match: async () => Response.json(edition),
    open: async () => ({
      put: async (_, reply) => {
        edition = await reply.json();
      },
    }),
  };
  const locks = { request: (_, work) => work() };
  Object.defineProperty(globalThis, "navigator", { value: { locks }, configurable: true });
  t.after(() => delete globalThis.caches);
  for (const wasCurrent of [true, false]) {
    edits.set([edit("a", "Reeve")]);
    edition = { work: wasCurrent ? workStamp() : "older", outcomes: { a: outcome } };
    copied.set(edition.work);
    await divideEdits((it) => [it, { ...it, id: "b", target: outcome.address }]);
    assert.equal(edition.work, wasCurrent ? workStamp() : "older");
    assert.equal(edition.outcomes.b?.address, wasCurrent ? outcome.address : undefined);
    assert.equal(onlyCopy(), wasCurrent ? undefined : "2 changes are only here");
  }
});
