import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dangerOf,
  riskOf,
  untilSure,
} from "../../../../../../site/assets/scripts/games/qmr/rules/fight/danger.js";
import { forecast } from "../../../../../../site/assets/scripts/games/qmr/rules/fight/forecast.js";
import { twister } from "../../../../../../site/assets/scripts/platform/twister.js";
import { figures } from "../../helpers.js";

const TERMS = { fights: 3000, mostTurns: 100 };

function fighter(modifier, ranks) {
  const each = (value) => Array(ranks).fill(value);
  return { attack: each(modifier), defence: each(modifier), fatigue: each(0), initiative: [0, 1] };
}

test("stopping early gives the word that all the fights do, and a worse word sorts later", () => {
  const party = [fighter(2, 9), fighter(2, 9)];
  const tallies = [];
  for (const modifier of [0, 2, 4])
    for (const ranks of [2, 6, 10, 16]) {
      const foes = [fighter(modifier, ranks)];
      const tally = [...untilSure(figures, party, foes, TERMS)].at(-1);
      assert.equal(dangerOf(tally), dangerOf(forecast(figures, party, foes, TERMS, twister(1))));
      tallies.push(tally);
    }
  const words = tallies.sort((a, b) => riskOf(a) - riskOf(b)).map(dangerOf);
  assert.deepEqual(words, words.toSorted());
  assert.deepEqual([...new Set(words)], [0, 1, 2, 3]);
  assert.ok(tallies.some((it) => it.fights < TERMS.fights / 10));
});
