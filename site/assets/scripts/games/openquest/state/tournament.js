/** The saved tournament, and the actions that change it. */

import { roll } from "../../../platform/dice.js";
import { fold } from "../../../platform/search/spelling.js";
import * as is from "../../../platform/shape.js";
import { UndoableSlice } from "../../../platform/undoable-slice.js";
import { isBetween, obstacles, rounds, standings } from "../rules/pit.js";

/** @import { Bet, Pit, Tournament } from "../rules/pit.js" */
/** @typedef {(state: Tournament) => string | undefined} Action */

const LARGEST_STAKE = 1_000_000;

/** @returns {Tournament} */
const empty = () => ({
  event: "Weekly",
  entrants: [],
  nextId: 1,
  isDrawn: false,
  results: [],
  bets: [],
  dice: [],
  hype: 0,
  dead: [],
});

const count = is.whole(0, Number.MAX_SAFE_INTEGER);
const isStake = is.whole(1, LARGEST_STAKE);
const path = (/** @type {unknown} */ it) => it === "" || is.path(it);

export const tournament = new UndoableSlice("openquest/tournament", {
  title: "tournament",
  empty,
  isSound: is.record({
    event: is.oneOf("Weekly", "Monthly", "Regional"),
    entrants: is.list(
      is.record({
        id: count,
        name: is.string,
        path,
        rank: count,
        isMadeUp: is.boolean,
        earlierWins: is.maybe(count),
      }),
    ),
    nextId: count,
    isDrawn: is.boolean,
    results: is.list(is.record({ winner: count, loser: count })),
    bets: is.list(
      is.record({ id: count, backer: is.string, on: count, against: count, stake: isStake }),
    ),
    dice: is.list(count),
    hype: count,
    dead: is.list(count),
  }),
});

/** @type {(one: string, other: string) => boolean} */
const isSameName = (one, other) => fold(one.trim()) === fold(other.trim());

/** @type {(state: Tournament, name: string) => boolean} */
const isEntered = (state, name) => state.entrants.some((it) => isSameName(it.name, name));

/** @type {(pit: Pit, state: Tournament, one: number, other: number) => import("../rules/pit.js").Bout | undefined} */
const boutOf = (pit, state, one, other) =>
  rounds(pit, state)
    .flat()
    .find((it) => isBetween(it, one, other));

/** @type {(event: string) => Action} Made-up entrants go, since their ranks were for the other event. */
export const chooseEvent = (event) => (state) => {
  if (state.isDrawn || state.event === event) return;
  state.event = event;
  state.entrants = state.entrants.filter((it) => !it.isMadeUp);
  return `making it a ${event.toLowerCase()}`;
};

/** @type {(pit: Pit, name: string, path?: string) => Action} */
export const enter =
  (pit, typed, path = "") =>
  (state) => {
    const name = typed.trim();
    if (state.entrants.length >= pit.entrants || !name || isEntered(state, name)) return;
    const rank = pit.events[state.event].leastRank;
    state.entrants.push({ id: state.nextId++, name, path, rank, isMadeUp: false });
    return `entering ${name}`;
  };

/** @type {(id: number, rank: number) => Action} */
export const setRank = (id, rank) => (state) => {
  const entrant = state.entrants.find((it) => it.id === id);
  if (state.isDrawn || !entrant) return;
  if (entrant.rank !== rank) Object.assign(entrant, { rank, isMadeUp: false, earlierWins: 0 });
  return `${entrant.name}'s rank`;
};

/** @type {(id: number, wins: number) => Action} There are fewer than the rank, or it would have risen. */
export const setEarlierWins = (id, wins) => (state) => {
  const entrant = state.entrants.find((it) => it.id === id);
  if (!entrant || wins >= entrant.rank) return;
  entrant.earlierWins = wins;
  return `${entrant.name}'s earlier wins`;
};

/** @type {(id: number) => Action} */
export const withdraw = (id) => (state) => {
  const at = state.entrants.findIndex((it) => it.id === id);
  if (state.isDrawn || at < 0) return;
  return `removing ${state.entrants.splice(at, 1)[0].name}`;
};

/**
 * @template T
 * @param {T[]} items
 * @param {() => number} random
 */
function shuffled(items, random) {
  const lots = items.map((item) => ({ item, lot: random() }));
  return lots.sort((a, b) => a.lot - b.lot).map((it) => it.item);
}

/** @type {(pit: Pit, random: () => number) => Action} */
export const fillUp = (pit, random) => (state) => {
  const { usualRanks, rise } = pit.events[state.event];
  const free = pit.names.filter((it) => !isEntered(state, it));
  const names = shuffled(free, random).slice(0, pit.entrants - state.entrants.length);
  for (const name of names) {
    const lacksChampion =
      rise.upTo === pit.champion && !state.entrants.some((it) => it.rank === pit.champion);
    const rank = lacksChampion ? pit.champion : shuffled(usualRanks, random)[0];
    state.entrants.push({ id: state.nextId++, name, path: "", rank, isMadeUp: true });
  }
  return names.length ? "filling the places" : undefined;
};

/** @type {(pit: Pit, random: () => number) => Action} */
export const draw = (pit, random) => (state) => {
  if (state.isDrawn || obstacles(pit, state).length) return;
  const { purses, die } = pit.events[state.event];
  state.entrants = shuffled(state.entrants, random);
  state.dice = roll({ count: purses.length, sides: die, modifier: 0 }, random).faces;
  state.isDrawn = true;
  return "the draw";
};

/**
 * A changed result takes back the results and bets of every bout that no longer happens.
 * @type {(pit: Pit, winner: number, loser: number) => Action}
 */
export const win = (pit, winner, loser) => (state) => {
  const bout = boutOf(pit, state, winner, loser);
  if (!bout || bout.winner?.id === winner) return;
  const others = state.results.filter((it) => !isBetween(bout, it.winner, it.loser));
  state.results = [...others, { winner, loser }];
  state.results = state.results.filter((it) => boutOf(pit, state, it.winner, it.loser));
  state.bets = state.bets.filter((it) => boutOf(pit, state, it.on, it.against));
  state.dead = state.dead.filter((id) => standings(pit, state)[1]?.entrant.id === id);
  return `${bout.fighters.find((it) => it.id === winner)?.name}'s win`;
};

/** @type {(pit: Pit, state: Tournament, bet: Bet) => string | undefined} */
export function whyNoBet(pit, state, { backer, on, against, stake }) {
  const bout = boutOf(pit, state, on, against);
  if (!bout || bout.winner) return "Betting on this bout has closed.";
  if (!isStake(stake)) return `A stake is a whole number of crowns, up to ${LARGEST_STAKE}.`;
  if (bout.fighters.some((it) => it.id === against && isSameName(it.name, backer)))
    return "A fighter may not back their opponent.";
}

/** @type {(pit: Pit, bet: Bet) => Action} */
export const placeBet = (pit, bet) => (state) => {
  if (whyNoBet(pit, state, bet) || state.bets.some((it) => it.id === bet.id)) return;
  state.bets.push({ ...bet, backer: bet.backer.trim() });
  return `a bet of ${bet.stake} GC`;
};

/** @type {(id: number) => Action} */
export const cancelBet = (id) => (state) => {
  state.bets = state.bets.filter((it) => it.id !== id);
  return "cancelling a bet";
};

/** @type {(hype: number) => Action} */
export const setHype = (hype) => (state) => {
  state.hype = hype;
  return "the hype";
};

/** @type {(pit: Pit, place: number, face: number) => Action} */
export const setDie = (pit, place, face) => (state) => {
  if (place >= state.dice.length || face > pit.events[state.event].die) return;
  state.dice[place] = face;
  return "a purse's die";
};

/** @type {(pit: Pit, id: number, isDead: boolean) => Action} */
export const setDead = (pit, id, isDead) => (state) => {
  if (standings(pit, state)[1]?.entrant.id !== id) return;
  state.dead = isDead ? [id] : [];
  return "the runner-up's fate";
};

/**
 * Clears the tournament. Those who are kept come back with the ranks and wins that they have earned.
 * The winner no longer counts as made up, and so stays when another event is chosen.
 * @type {(pit: Pit, keepsEntrants: boolean) => Action}
 */
export const startAgain = (pit, keepsEntrants) => (state) => {
  const { event, nextId } = state;
  const ended = standings(pit, state);
  const living = ended
    .filter((it) => !it.isDead)
    .map(({ entrant, rank, spareWins }, place) => ({
      ...entrant,
      rank,
      earlierWins: spareWins,
      isMadeUp: entrant.isMadeUp && place > 0,
    }));
  const entrants = keepsEntrants ? (ended.length ? living : state.entrants) : [];
  Object.assign(state, empty(), { event, nextId, entrants });
  return "the new tournament";
};
