import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { obstacles, odds, payout, rounds, standings } from "#scripts/games/openquest/rules/pit.js";
import * as to from "#scripts/games/openquest/state/tournament.js";
import { twister } from "#scripts/platform/twister.js";
import { pit, SECRET, storage, withoutSecrets } from "../helpers.js";

const { tournament } = to;
const now = () => tournament.get().state;
const act = (action) => tournament.act(action);
const ranksOf = (round) => round.map((bout) => bout.fighters.map((it) => it.rank));
const times = (count, rank) => Array(count).fill(rank);

beforeEach(() => storage.clear());

function enterAll(event, ranks) {
  act(to.chooseEvent(event));
  for (const [at, rank] of ranks.entries()) {
    act(to.enter(pit, `Number ${at}`));
    act(to.setRank(now().entrants[at].id, rank));
  }
  act(to.draw(pit, twister(1)));
}

/** Side 0 is the favourite. */
function playOut(side) {
  for (let round = 0; round < 4; round++)
    for (const { fighters } of rounds(pit, now())[round])
      act(to.win(pit, fighters[side].id, fighters[1 - side].id));
  act(to.setDie(pit, 0, 7));
  act(to.setDie(pit, 1, 3));
  act(to.setHype(2));
  return standings(pit, now()).map((it) => [it.entrant.rank, it.rank, it.purse]);
}

test("a weekly pairs the closest ranks, and its winner jumps to 6", () => {
  enterAll("Weekly", times(4, [2, 3, 4, 5]).flat());
  assert.ok(ranksOf(rounds(pit, now())[0]).every(([one, other]) => one === other));
  assert.deepEqual(playOut(1).slice(0, 4), [
    [2, 6, 16 + 7 + 2],
    [4, 4, 8 + 3],
    [5, 5, 0],
    [3, 3, 0],
  ]);
});

test("two wins raise a fighter of rank 2, and a professional is not lowered to 6", () => {
  enterAll("Weekly", [8, ...times(15, 2)]);
  const ranks = playOut(0).map(([, rank]) => rank);
  assert.deepEqual(ranks, [8, 3, 3, 3, ...times(12, 2)]);
});

for (const [rank, after] of [
  [6, 7],
  [8, 9],
  [9, 9],
  [10, 10],
])
  test(`a monthly takes rank ${rank} to ${after}`, () => {
    enterAll("Monthly", [rank, ...times(15, 6)]);
    assert.deepEqual(playOut(0).slice(0, 2), [
      [rank, after, 40 + 7 + 2],
      [6, 6, 20 + 3],
    ]);
  });

test("a regional pairs the furthest ranks, pays one purse and deposes the champion", () => {
  enterAll("Regional", [...times(8, 8), 10, ...times(7, 9)]);
  assert.deepEqual(ranksOf(rounds(pit, now())[0]), [[10, 8], ...times(7, [9, 8])]);
  const changed = playOut(1).filter(([was, rank, purse]) => was !== rank || purse);
  assert.deepEqual(changed, [
    [8, 10, 200 + 7 + 20],
    [10, 9, 0],
  ]);
});

test("a dead runner-up is not paid, and does not come back", () => {
  enterAll("Weekly", times(16, 5));
  playOut(0);
  act(to.setDead(pit, standings(pit, now())[1].entrant.id, true));
  assert.equal(standings(pit, now())[1].purse, 0);
  act(to.startAgain(pit, true));
  assert.deepEqual(
    now().entrants.map((it) => it.rank),
    [6, ...times(14, 5)],
  );
});

test("a weekly's made-up winner goes on to the monthly, and the other made-up fighters do not", () => {
  act(to.fillUp(pit, twister(1)));
  act(to.draw(pit, twister(1)));
  playOut(0);
  const { name } = standings(pit, now())[0].entrant;
  act(to.startAgain(pit, true));
  for (const event of ["Regional", "Monthly"]) act(to.chooseEvent(event));
  assert.deepEqual(
    now().entrants.map((it) => [it.name, it.rank]),
    [[name, 6]],
  );
});

test("a made-up fighter whose rank was set by hand stays for another event", () => {
  act(to.fillUp(pit, twister(1)));
  const { id } = now().entrants[3];
  act(to.setRank(id, 7));
  act(to.chooseEvent("Monthly"));
  assert.deepEqual(
    now().entrants.map((it) => it.id),
    [id],
  );
});

test("earlier wins count towards a rank, and spare ones are kept for the next tournament", () => {
  enterAll("Weekly", times(16, 4));
  playOut(0);
  const runnerUp = () => standings(pit, now())[1];
  const { id } = runnerUp().entrant;
  const ranks = [0, 1, 0, 4].map((wins) => {
    act(to.setEarlierWins(id, wins));
    return runnerUp().rank;
  });
  assert.deepEqual(ranks, [4, 5, 4, 4]);
  act(to.startAgain(pit, true));
  assert.deepEqual(
    now().entrants.map((it) => it.earlierWins),
    [0, 3, 2, 2, ...times(4, 1), ...times(8, 0)],
  );
  act(to.setRank(id, 2));
  assert.equal(now().entrants[1].earlierWins, 0);
});

test("it is not drawn with a fighter who may not enter, or two champions", () => {
  enterAll("Regional", [7, 10, 10, ...times(13, 8)]);
  assert.equal(now().isDrawn, false);
  assert.equal(obstacles(pit, now()).length, 2);
});

test("three ranks pay 2.5 to 1, and nobody backs their own opponent", () => {
  enterAll("Weekly", [5, ...times(15, 2)]);
  const [[bout]] = rounds(pit, now());
  const [favourite, underdog] = bout.fighters;
  const bet = { id: 1, backer: underdog.name, on: underdog.id, against: favourite.id, stake: 3 };
  assert.deepEqual([odds(pit, bout, favourite.id), odds(pit, bout, underdog.id)], [1, 2.5]);
  assert.equal(payout(pit, bout, bet), 10.5);
  act(to.placeBet(pit, { ...bet, backer: ` ${favourite.name.toUpperCase()}` }));
  assert.deepEqual(now().bets, []);
  act(to.placeBet(pit, bet));
  assert.deepEqual(now().bets, [bet]);
});

function anyAction(random, state) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const id = pick(state.entrants)?.id ?? 0;
  const bouts = rounds(pit, state).flat();
  const open = bouts.filter((it) => !it.winner);
  const fighters = pick(open.length && random() < 0.9 ? open : bouts)?.fighters.map((it) => it.id);
  const [on, against] = (random() < 0.5 ? fighters : fighters?.toReversed()) ?? [1, 2];
  const backer = pick(["Odo", SECRET.name]);
  if (random() < 0.01) return to.startAgain(pit, random() < 0.5);
  if (state.isDrawn && random() < 0.6) return to.win(pit, on, against);
  return pick([
    to.chooseEvent(pick(Object.keys(pit.events))),
    to.enter(pit, pick(["Odo", "odo ", "Hask", ""])),
    to.enter(pit, SECRET.name, SECRET.path),
    to.setRank(id, pick([1, 8, 9, 10])),
    to.setEarlierWins(id, pick([0, 1, 3])),
    to.withdraw(id),
    ...times(2, to.fillUp(pit, random)),
    ...times(4, to.draw(pit, random)),
    ...times(2, to.placeBet(pit, { id: pick([1, 2, 3, 4, 5]), backer, on, against, stake: 2 })),
    to.cancelBet(pick([1, 2, 3])),
    to.setHype(pick([0, 3])),
    to.setDie(pit, pick([0, 1]), pick([1, 50])),
    to.setDead(pit, standings(pit, state)[1]?.entrant.id ?? id, random() < 0.5),
  ]);
}

function assertSound(state) {
  const names = state.entrants.map((it) => it.name.toLowerCase());
  assert.ok(new Set(names).size === names.length && names.length <= 16);
  assert.ok(state.entrants.every((it) => (it.earlierWins ?? 0) < it.rank));
  const paired = rounds(pit, state);
  assert.equal(paired.flat().filter((it) => it.winner).length, state.results.length);
  assert.equal(new Set(state.results.map((it) => it.loser)).size, state.results.length);
  paired.forEach((round, at) => {
    const due = at ? paired[at - 1].map((it) => it.winner) : state.entrants;
    assert.deepEqual(new Set(round.flatMap((it) => it.fighters)), new Set(due));
  });
  const pairs = paired.flat().map((bout) => bout.fighters.map((it) => it.id));
  for (const { on, against } of state.bets)
    assert.ok(pairs.some((it) => it.includes(on) && it.includes(against)));
  const ended = standings(pit, state);
  assert.ok(ended.filter((it) => it.rank === 10).length <= 1);
  assert.ok(ended.slice(2).every((it) => !it.purse && !it.isDead));
  if (ended.length) assert.ok(ended[0].purse > 0 && ended[0].entrant === paired[3][0].winner);
}

test("any run of actions, repeats, stale taps and undoing leaves a sound tournament", () => {
  const finished = new Set();
  for (let seed = 1; seed <= Number(process.env.QMR_EXAMPLES ?? 12); seed++) {
    storage.clear();
    const random = twister(seed);
    const past = [];
    for (let step = 0; step < 200; step++) {
      const before = now();
      if (random() < 0.1) {
        tournament.undo();
        assert.deepEqual(now(), past.pop() ?? before);
        continue;
      }
      const action = anyAction(random, (random() < 0.1 && past.at(-3)) || before);
      act(action);
      const saved = tournament.get();
      if (saved.history.length > past.length) past.push(before);
      act(action);
      assert.deepEqual(tournament.get(), saved, `seed ${seed}: a second tap changed it`);
      assert.equal(tournament.trouble, undefined);
      assertSound(saved.state);
      if (saved.state.results.length === 15) finished.add(saved.state.event);
      if (step % 25) continue;
      const { kept } = withoutSecrets(tournament, saved);
      assert.doesNotMatch(JSON.stringify(kept), /zzyzx/i);
      assert.deepEqual(kept.state.results, saved.state.results);
      assertSound(kept.state);
    }
  }
  assert.equal(finished.size, 3);
});
