import assert from "node:assert/strict";
import { test } from "node:test";
import { outcome } from "#scripts/games/openquest/rules/skill-test.js";
import { skillTests } from "../helpers.js";

for (const [skill, modifier, rolled, expected] of [
  [50, 0, 1, "Success"],
  [50, 0, 50, "Success"],
  [50, 0, 51, "Failure"],
  [50, 0, 44, "Critical"],
  [50, 0, 55, "Fumble"],
  [50, 25, 55, "Critical"],
  [21, -25, 1, "Failure"],
  [99, 0, 100, "Fumble"],
  [100, 0, 100, "Critical"],
  [100, -50, 66, "Failure"],
  [130, -25, 98, "Success"],
])
  test(`${rolled} against ${skill}% with ${modifier} is a ${expected}`, () => {
    assert.equal(outcome(skillTests, skill, modifier, rolled), expected);
  });
