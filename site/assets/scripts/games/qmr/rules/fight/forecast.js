/** Playing a fight out many times. Tested against `play/forecast.py`, draw for draw. */

import { fixed, margins } from "../../../../platform/dice.js";
import { AVERAGE, targetOf } from "../ranks.js";

/**
 * @typedef {object} Fighter As `play/fighters.py` describes it.
 * @property {number[]} attack
 * @property {number[]} defence
 * @property {number[]} fatigue
 * @property {number[]} initiative
 * @property {boolean} minion
 * @property {boolean} companion
 */

const TWO_DICE = { count: 2, sides: 6, modifier: 0 };
const [ROLLS, MARGINS] = [fixed(0), TWO_DICE].map((against) => {
  const { ways, lowest } = margins(TWO_DICE, against);
  return ways.flatMap((count, at) => Array(count).fill(lowest + at));
});

/**
 * @param {import("../ranks.js").Figures} figures
 * @param {Fighter[]} party
 * @param {Fighter[]} foes in the order that the party takes them on
 * @param {{fights: number, mostTurns: number}} terms
 * @param {() => number} draw
 */
export function forecast(figures, party, foes, { fights, mostTurns }, draw) {
  const terms = { mostTurns, minionTarget: targetOf(figures, AVERAGE) };
  const everyone = [...party, ...foes];
  const tally = { fights, wins: 0, turns: 0, ranksLost: 0, zeroed: 0 };
  for (let played = 0; played < fights; played++) {
    const speeds = everyone.map(({ initiative }) => 10 * initiative[0] + initiative[1] + draw());
    const order = [...everyone.keys()].sort((a, b) => speeds[b] - speeds[a]);
    const { won, turns, lost } = fight(everyone, party.length, order, draw, terms);
    const heroes = [...party.keys()].filter((index) => !party[index].companion);
    tally.wins += Number(won);
    tally.turns += turns;
    for (const index of heroes)
      tally.ranksLost += Math.min(lost[index], party[index].attack.length);
    tally.zeroed += Number(heroes.some((index) => lost[index] >= party[index].attack.length));
  }
  return tally;
}

/**
 * @param {Fighter[]} everyone
 * @param {number} party how many of them are
 * @param {number[]} order
 * @param {() => number} draw
 * @param {{mostTurns: number, minionTarget: number}} terms
 */
function fight(everyone, party, order, draw, { mostTurns, minionTarget }) {
  const lost = everyone.map(() => 0);
  const foes = [...everyone.keys()];
  const friends = foes.splice(0, party);
  const pick = (/** @type {number[]} */ list) => list[Math.floor(draw() * list.length)];
  const isOut = (/** @type {number} */ index) => lost[index] >= everyone[index].attack.length;
  for (let turn = 1; turn <= mostTurns; turn++) {
    for (const index of order) {
      if (isOut(index)) continue;
      const target = index < party ? foes[0] : pick(friends);
      const [attacker, defender, state] = [everyone[index], everyone[target], lost[index]];
      const lead = attacker.attack[state] - defender.defence[lost[target]];
      if (defender.minion) lost[target] += Number(pick(ROLLS) + lead >= minionTarget);
      else {
        const margin = pick(MARGINS) + lead;
        lost[target] += margin ? Math.max(0, margin) : 1;
        if (!margin && !attacker.minion) lost[index]++;
      }
      if (attacker.fatigue[state] && draw() < attacker.fatigue[state]) lost[index]++;
      for (const hurt of [target, index]) {
        const side = hurt < party ? friends : foes;
        if (isOut(hurt)) side.splice(side.indexOf(hurt), 1);
      }
      if (!friends.length || !foes.length) return { won: friends.length > 0, turns: turn, lost };
    }
  }
  return { won: false, turns: mostTurns, lost };
}

/**
 * Wilson's 95% interval for the chance of winning.
 * @param {{wins: number, fights: number}} tally
 */
export function interval({ wins, fights }) {
  const spread = 1.96 ** 2;
  const middle = (wins + spread / 2) / (fights + spread);
  const half =
    (1.96 * Math.sqrt((wins * (fights - wins)) / fights + spread / 4)) / (fights + spread);
  return [wins ? middle - half : 0, wins < fights ? middle + half : 1];
}
