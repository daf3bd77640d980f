/** Random conflicts, in which each result and button must say what then happens. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { isState } from "#qmr/state/shapes.js";
import { twister } from "#scripts/platform/twister.js";
import { ILSE, MONK, PRIEST, REEVE, ZOMBIE } from "../../contenders.js";
import { DAVE, GHOST, HENCHMAN, JIMBO, TestGame, THANAZIMO } from "../../helpers.js";
import { conflictMoves, playTruthfully } from "../random-conflict.js";

const SEQUENCES = Number(process.env.QMR_EXAMPLES ?? 150);
const WEIGHTS = { aRoll: 5, aSettling: 12, aReroll: 1, aBlessing: 1, aChange: 1 };
const NAMES = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
const RARE = [/awry/, /falls/, /paralysed/, /from fatigue/, /'s fatigue check/, /regains 1 Favour/];

test(`words and deeds agree through ${SEQUENCES} random conflicts`, (context) => {
  const said = [];
  for (let seed = 0; seed < SEQUENCES; seed++) {
    const random = twister(seed);
    const one = (all) => all[Math.floor(random() * all.length)];
    const chance = (odds) => random() < odds;
    const choose = { one, chance, maybe: (odds, it) => (chance(odds) ? it : undefined) };
    const game = new TestGame(
      one([ILSE, JIMBO]),
      one([PRIEST, { ...THANAZIMO, companions: [] }]),
      one([REEVE, MONK, ZOMBIE]),
      { block: one([DAVE, GHOST, HENCHMAN]), minion: chance(0.6) },
    );
    game.context.random = random;
    for (let step = 0; step < 50; step++) {
      const [action, given] = conflictMoves(game, choose)[one(NAMES)]?.() ?? [];
      if (!action) continue;
      try {
        playTruthfully(game, action, given);
        assert.ok(isState(game.state), "it can be read back");
      } catch (cause) {
        const last = `${action.name} ${JSON.stringify(given)}`;
        throw new Error(`Seed ${seed}, step ${step}: ${cause.message}\n${last}`, { cause });
      }
      said.push(game.news.join(" "));
    }
  }
  context.diagnostic(`${said.length} actions`);
  for (const words of RARE)
    assert.ok(
      said.some((it) => words.test(it)),
      `${words} never came up`,
    );
});
