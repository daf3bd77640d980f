import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf } from "../../../site/assets/scripts/edition/revealed.js";

test("through any saves and discards, every address that an entry has had leads to it", () => {
  let seed = 7;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (let run = 0; run < 300; run++) {
    let [moved, before] = [{}, {}];
    const had = new Set(["a/b/own/"]);
    for (let step = 0; step < 8; step++) {
      const isDiscarded = random(4) === 0;
      const address = isDiscarded ? "a/b/own" : `a/b/${["own", "one", "two", "three"][random(4)]}`;
      const now = isDiscarded ? {} : { edit: { from: "a/b/own", address } };
      const path = `${address}/`;
      moved = movesOf({ at: (it) => (it === path ? { path } : undefined) }, moved, before, now);
      const left = [...had.add(path)].filter((it) => it !== path);
      assert.deepEqual(moved, Object.fromEntries(left.map((it) => [it, path])));
      before = now;
    }
  }
});

test("an entry stays where an edit put it, once the site has that edit", () => {
  const finder = { at: (it) => (it === "a/b/new/" ? { path: it } : undefined) };
  const before = { edit: { from: "a/b/old", address: "a/b/new" } };
  const moved = { "a/b/old/": "a/b/new/" };
  assert.deepEqual(movesOf(finder, moved, before, {}), moved);
});
