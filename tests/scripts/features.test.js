/** Pages name scripts by path. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const TOP = new URL("../../", import.meta.url);
const SCRIPTS = new URL("site/assets/scripts/", TOP);

/** Lists the modules that are named in those of a folder's files whose paths match. */
function namedIn(folder, paths) {
  return readdirSync(new URL(folder, TOP), { recursive: true })
    .map((path) => folder + path.replaceAll("\\", "/"))
    .filter((path) => paths.test(path))
    .map((path) => readFileSync(new URL(path, TOP), "utf8"))
    .flatMap((text) => [...text.matchAll(/data-(?:feature|on-tap)=\\?"([a-z/-]+)/g)])
    .map(([, name]) => name);
}

function canStart(name) {
  const file = new URL(`${name}.js`, SCRIPTS);
  return existsSync(file) && /^export .*\b(start|tapped)\b/m.test(readFileSync(file, "utf8"));
}

test("every script that a template names can be started", () => {
  const named = namedIn("site/templates/", /\.html$/);
  assert.ok(named.includes("games/qmr/tools/improvise"));
  assert.deepEqual(
    named.filter((it) => !canStart(it)),
    [],
  );
});

test("the top of Questers' tools has only what a page starts", () => {
  const top = readdirSync(new URL("games/qmr/tools/", SCRIPTS)).filter((it) => it.endsWith(".js"));
  assert.deepEqual(
    top.filter((it) => !canStart(`games/qmr/tools/${it.slice(0, -3)}`)),
    [],
  );
});
