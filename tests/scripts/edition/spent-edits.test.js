import assert from "node:assert/strict";
import { test } from "node:test";
import { spentEdits } from "../../../site/assets/scripts/edition/spent-edits.js";

/** Each edit is given as its state, and whether it is published. All are to one entry. */
function spent(...given) {
  const saved = given.map(([, published], id) => ({ id, target: "a/b/c", published }));
  const results = given.map(([state]) => ({ state, address: "a/b/c" }));
  return spentEdits(saved, results).map((it) => it.id);
}

test("an edit goes when the site has it, or has moved on from a published one", () => {
  const states = ["present", "applied", "conflict", "faulty"];
  const going = (published) => states.filter((it) => spent([it, published]).length);
  assert.deepEqual([going(undefined), going("commit")], [["present"], ["present", "conflict"]]);
});

test("an edit that undoes a published one waits for the site to have that one", () => {
  assert.deepEqual(spent(["present", "commit"], ["present"]), []);
  assert.deepEqual(spent(["present", "commit"], ["applied"]), [0]);
  assert.deepEqual(spent(["present", "commit"], ["present", "commit"]), [0, 1]);
});

test("a secret that stayed on the device goes once the site has its reveal", () => {
  assert.deepEqual(spent(["present"], ["present", "commit"]), [0, 1]);
});
