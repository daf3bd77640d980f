import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf } from "#qmr/rules/checks/judge.js";
import { figures, marl, scope } from "../../small-catalogue.js";

const found = (entry, options) =>
  faultsOf(figures, scope, entry, options).map((it) =>
    [it.severity, it.code, ...it.where].join(" "),
  );

test("a fault says where it is, counting blank lines", () => {
  const sheet = marl(["", "Master Strong", "Expert Fencing"]);
  assert.deepEqual(found(sheet), ["error start-limit strengths 5"]);
  assert.deepEqual(found(sheet, { rulings: [{ quality: "Fencing", starts_at: "Expert" }] }), []);
  assert.deepEqual(found(sheet, { rulings: [{ allow: "start-limit" }] }), found(sheet));
});

test("three learned Qualities at Master are within level 3's budget, and out of reach", () => {
  const masters = ["Master Fencing", "Master Riding", "Master Stealth"];
  assert.deepEqual(found(marl(masters, { level: 3 })), ["error level-limit level"]);
});

test("what is not an entry's shape is a fault, and no crash", () => {
  const junk = marl([{ quality: ["Good"] }, [[7]]], { name: {}, level: "x", constructor: "y" });
  assert.notDeepEqual(found(junk), []);
  assert.deepEqual(found(marl(undefined, { name: " ", colour: "red" })), [
    "error missing-key name",
    "error unknown-key colour",
  ]);
});
