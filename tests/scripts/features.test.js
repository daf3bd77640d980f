/** Pages name scripts by path. A stored bundle of secrets has pages, so those paths must last. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FEATURES } from "#scripts/format-1.js";

const TOP = new URL("../../", import.meta.url);
const SCRIPTS = new URL("site/assets/scripts/", TOP);

/** The modules that a released version's pages name, and which must therefore never move. */
const RELEASED = {
  "games/openquest/tools": "skills spell-sheet tournament",
  "games/qmr/tools": `add-button builder cards change-role dice encounter-foes fight forecast form give
    gms-page heavens improvise improvised-foes new-people party party-by-role plot-steps rolled-foes
    running-plots stat-block whose-phone`,
  pages: `filters games home jottings map names open-link picture-map pin random-table saved scenes
    search secrets worksheet`,
};
const released = Object.entries(RELEASED).flatMap(([folder, names]) =>
  names.split(/\s+/).map((name) => `${folder}/${name}`),
);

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
  const file = new URL(`${FEATURES[name] ?? name}.js`, SCRIPTS);
  return existsSync(file) && /^export .*\b(start|tapped)\b/m.test(readFileSync(file, "utf8"));
}

test("every script that a stored bundle names can be started", () => {
  const named = namedIn("tests/", /^tests\/format-\d+\/secrets.*\.json$/);
  assert.ok(named.includes("play/enlist") && named.includes("games/qmr/tools/plot-steps"));
  const all = [...named, ...Object.keys(FEATURES), ...released];
  assert.deepEqual(
    all.filter((it) => !canStart(it)),
    [],
  );
});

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
