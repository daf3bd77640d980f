import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOT = new URL("../../site/assets/scripts/", import.meta.url);
const PURE_PLATFORM =
  /^platform\/(chat-text|dice|formula|hiding-marks|naming|random-table|shape|twister|undo|yaml|search\/spelling)\.js$/;
const BROWSER =
  /\b(document|window|navigator|location|localStorage|sessionStorage|crypto)\.\w|\b(fetch|Date)\(|Math\.random/;

const codeOf = (path) =>
  readFileSync(new URL(path, ROOT), "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
const importsOf = (path) =>
  [...codeOf(path).matchAll(/\b(?:from |import |import\()"([^"]+\.js)"/g)].map(([, target]) =>
    posix.join(posix.dirname(path), target),
  );

const modules = readdirSync(ROOT, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".js"));
const imports = new Map(modules.map((path) => [path, importsOf(path)]));
const isRules = (path) => /^games\/[^/]+\/rules\//.test(path);

function mayImport(path, target) {
  const within = (...starts) => starts.some((start) => target.startsWith(start));
  const [top, game, layer] = path.split("/");
  const own = `games/${game}/`;
  if (path === "main.js") return within("platform/", "ui/", "pages/");
  if (path === "games/saved.js") return /^games\/[^/]+\/saved\.js$/.test(target);
  if (path === "games/unpublished.js")
    return within("platform/") || /^games\/[^/]+\/tools\/\w+\/unpublished\.js$/.test(target);
  if (path === "games/roles.js") return /^games\/[^/]+\/role\.js$/.test(target);
  if (PURE_PLATFORM.test(path)) return PURE_PLATFORM.test(target);
  if (top === "platform") return within("platform/");
  if (top === "ui") return within("platform/", "ui/");
  if (top === "edition") return within("platform/", "ui/", "edition/");
  if (top === "pages") return within("platform/", "ui/", "edition/", "pages/", "games/saved.js");
  if (top === "workshop")
    return within("platform/", "ui/", "edition/", "workshop/") || /^games\/\w+\.js$/.test(target);
  if (top !== "games") return false;
  if (layer === "rules") return within(`${own}rules/`) || PURE_PLATFORM.test(target);
  if (layer === "role.js") return within("platform/");
  if (layer === "state" || layer === "saved.js")
    return within(`${own}rules/`, `${own}state/`, `${own}role.js`, "platform/");
  return layer === "tools" && within(own, "platform/", "ui/");
}

const importsWhere = (isWrong) =>
  modules.flatMap((path) =>
    imports
      .get(path)
      .filter((target) => isWrong(path, target))
      .map((target) => `${path} imports ${target}`),
  );

test("every import is of a module that exists", () => {
  assert.ok(imports.get("main.js").includes("pages/offline.js"));
  assert.deepEqual(
    importsWhere((_, target) => !imports.has(target)),
    [],
  );
});

test("imports run one way", () => {
  assert.deepEqual(
    importsWhere((path, target) => !mayImport(path, target)),
    [],
  );
});

test("the order forbids what it should", () => {
  for (const [path, target] of [
    ["platform/site.js", "ui/dom.js"],
    ["platform/dice.js", "platform/site.js"],
    ["ui/dom.js", "games/a/rules/dice.js"],
    ["pages/home.js", "games/a/state/play.js"],
    ["games/a/rules/dice.js", "platform/storage.js"],
    ["games/a/rules/dice.js", "games/a/state/play.js"],
    ["games/a/state/play.js", "ui/toast.js"],
    ["games/a/tools/fight.js", "games/b/rules/dice.js"],
    ["games/a/tools/fight.js", "pages/home.js"],
  ])
    assert.equal(mayImport(path, target), false, `${path} imports ${target}`);
});

test("no imports go round in a circle", () => {
  const leadsBack = (path, target) => {
    const reached = new Set([target]);
    for (const it of reached) for (const next of imports.get(it) ?? []) reached.add(next);
    return reached.has(path);
  };
  assert.deepEqual(importsWhere(leadsBack), []);
});

test("no game is named outside its own folder, but in the two lists of games", () => {
  const lists = ["format-1.js", "games/saved.js", "games/roles.js", "games/unpublished.js"];
  const shared = modules.filter((it) => !/^games\/[^/]+\//.test(it) && !lists.includes(it));
  assert.deepEqual(
    shared.filter((it) => /\b(qmr|openquest)\//.test(codeOf(it))),
    [],
  );
});

for (const path of modules.filter((it) => isRules(it) || PURE_PLATFORM.test(it)))
  test(`${path} needs no browser, clock or dice of its own`, async () => {
    assert.doesNotMatch(codeOf(path), BROWSER);
    await assert.doesNotReject(import(new URL(path, ROOT)));
  });
