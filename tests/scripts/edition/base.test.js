import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { sourceOf } from "#scripts/edition/base.js";
import { findCompiler } from "#scripts/platform/compiler-files.js";
import { Unfetched } from "#scripts/platform/host.js";

const SITE = { head: { source: "sha256-new" } };
const SOURCE = { qmr: "source", notes: { "Café.md": "Open." }, digest: SITE.head.source };
const PART = "0123456789ab-qmr.zip.bin";

/** Has the host give one answer to every request. Gives what the browser then keeps. */
function hostGives(answer) {
  const kept = new Map();
  const cache = {
    keys: async () => [...kept.keys()].map((url) => ({ url })),
    match: async (url) => kept.get(url)?.clone(),
    put: async (url, reply) => kept.set(url, reply),
  };
  Object.assign(globalThis, { caches: { open: async () => cache }, fetch: async () => answer() });
  return kept;
}

const noSignal = () => Promise.reject(new TypeError("Failed to fetch"));
const fetchPart = async () => (await findCompiler({ [PART]: 1 })).fetchAll();
const unfetched = (words) => (problem) =>
  problem instanceof Unfetched && words.test(problem.message);

for (const [how, text] of Object.entries({
  "as it was built": JSON.stringify(SOURCE),
  "set out in lines": JSON.stringify(SOURCE, null, 2),
  "with escapes": JSON.stringify(SOURCE).replace("é", "\\u00e9"),
  "in another order": JSON.stringify(Object.fromEntries(Object.entries(SOURCE).sort())),
  "after a byte order mark": `\uFEFF${JSON.stringify(SOURCE)}`,
}))
  test(`a source ${how} is used, and kept`, async () => {
    hostGives(() => new Response(text));
    assert.deepEqual(JSON.parse(await sourceOf(SITE)), SOURCE);
    globalThis.fetch = noSignal;
    assert.deepEqual(JSON.parse(await sourceOf(SITE)), SOURCE);
  });

test("another version's source is neither used nor kept", async () => {
  for (const other of [{ ...SOURCE, digest: "sha256-old" }, { qmr: "source" }, null]) {
    const kept = hostGives(() => Response.json(other));
    await assert.rejects(sourceOf(SITE), unfetched(/another version of packs\/source.json/));
    assert.equal(kept.size, 0);
  }
});

test("a file of the compiler is kept unpacked", async () => {
  const kept = hostGives(() => new Response(gzipSync("Python")));
  await fetchPart();
  assert.equal(await [...kept.values()][0].text(), "Python");
});

const cutOff = () => new ReadableStream({ pull: (it) => it.error(new TypeError("Load failed")) });

for (const [path, ask] of Object.entries({
  "packs/source.json": () => sourceOf(SITE),
  "assets/compiler/index.json": () => findCompiler(),
  [`assets/compiler/${PART}`]: fetchPart,
}))
  test(`the host is blamed for ${path} only when it is the cause`, async () => {
    for (const [answer, words] of [
      [noSignal, /^$/],
      [() => new Response(cutOff()), /^$/],
      [() => new Response("", { status: 503 }), new RegExp(`not give out ${path} \\(503\\)`)],
      [() => new Response("<!doctype html>"), new RegExp(`has damaged ${path}`)],
    ]) {
      const kept = hostGives(answer);
      await assert.rejects(ask(), unfetched(words));
      assert.equal(kept.size, 0);
    }
  });
