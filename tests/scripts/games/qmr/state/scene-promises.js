/** What random play must keep to: a scene ends before the next begins, and nothing owed is dropped. */

import assert from "node:assert/strict";
import { withRecoveryPlaced } from "#qmr/rules/fight/damage.js";
import { isOut } from "#qmr/rules/fight/fighter.js";

/** The situations that these promises are about. Random play must reach each of them. */
export const HARD_CASES = [
  "foes after a win",
  "a turn with ranks unplaced",
  "a hit with ranks unplaced",
  "a second recovery",
  "a fall before a scene's end",
  "a kept condition",
];

const lost = ({ strengths }, letter) =>
  strengths.flatMap((box) => [...box.lost]).filter((it) => it === letter).length;
const foesIn = ({ everyone }) => everyone.filter((it) => it.present && it.side !== "party");
const find = ({ everyone }, id) => everyone.find((it) => it.id === id);

function* assertFoesBeginScene(before, after, { name, given, news }) {
  if (name !== "add") return;
  const isChanged = after.text !== before.text;
  assert.ok(news.length, "adding says what came of it");
  const old = foesIn(before);
  const hasEnded = after.state.scene.number > before.state.scene.number;
  const wasFought = before.state.scene.round > 0 || old.some((it) => it.firstHit || it.fallen);
  const wasWon = wasFought && old.length > 0 && old.every((it) => isOut(withRecoveryPlaced(it)));
  const haveCome = foesIn(after).some((it) => !find(before, it.id)?.present);
  const haveGone = old.some((it) => !find(after, it.id)?.present);
  if (wasWon && haveCome && given.replace !== false) {
    assert.ok(hasEnded, "new foes after a win begin a new scene");
    yield "foes after a win";
  }
  if (wasFought && haveGone) assert.ok(hasEnded, "replacing the foes ends their scene");
  if (wasWon && given.encounter && given.ending && !given.who[0].block.sheet)
    assert.ok(isChanged, "an encounter can be run again");
  if (hasEnded && !given.ending)
    for (const it of before.everyone.filter(({ side, status }) => side === "party" && !status))
      assert.equal(lost(withRecoveryPlaced(it), "D"), 0, "the danger is never guessed");
  if (given.replace === false) assert.ok(!hasEnded, "foes can join the same scene");
}

function* assertSceneStartsAfresh(before, after, { name, given }) {
  const { scene } = after.state;
  if (scene.number === before.state.scene.number) return;
  assert.deepEqual([scene.number, scene.round, scene.turn], [before.state.scene.number + 1, 0, ""]);
  const { keep = [] } = (name === "add" ? given.ending : given) ?? {};
  for (const it of after.everyone) {
    const { fallen, firstHit, weaknessHit, surprise, strategy, target } = it;
    const left = fallen || firstHit || weaknessHit || surprise || strategy || target;
    assert.ok(!left, "a scene starts afresh");
    const kept = keep.filter(({ who }) => who === it.id).map(({ condition }) => condition);
    assert.deepEqual(it.conditions, kept, "only the conditions that the GM keeps outlast a scene");
    if (kept.length) yield "a kept condition";
    if (find(before, it.id)?.fallen) yield "a fall before a scene's end";
  }
}

function* assertRanksPlaced(before, after, { name, given, news }) {
  for (const was of before.everyone.filter((it) => it.recovering)) {
    const [now, placed] = [find(after, was.id), withRecoveryPlaced(was)];
    if (!now) continue;
    if (name === "next" && was.present) {
      assert.equal(now.recovering, null, "ranks are placed before a turn");
      yield "a turn with ranks unplaced";
    }
    const { letter, ranks } = was.recovering;
    if (
      !now.recovering &&
      !["hit", "loseRank", "settle", "roll"].includes(name) &&
      !before.state.roll
    )
      assert.ok(lost(now, letter) <= lost(was, letter) - ranks, "recovered ranks are not dropped");
    if (["hit", "loseRank"].includes(name) && given.who === was.id) {
      assert.equal(now.recovering, null, "ranks are placed before more are lost");
      yield "a hit with ranks unplaced";
    }
    const { roll } = after.state;
    const isRolled = name === "roll" && roll?.id === given.id && roll.use !== "fatigue";
    if (isRolled && [roll.who, ...roll.against.map((it) => it.id)].includes(was.id))
      assert.equal(now.recovering, null, "ranks are placed before they are rolled");
    if (name === "pullTogether" && given.who === was.id) {
      assert.ok(news.length, "Pull Yourself Together says what came of it");
      if (!was.fortune || !lost(placed, given.letter)) continue;
      assert.equal(now.fortune, was.fortune - 1, "a second Pull Yourself Together counts");
      yield "a second recovery";
    }
  }
}

function assertHealedAsSaid(before, after, { name, given, owed, news }) {
  if (name !== "heal") return;
  const [was, now] = [before, after].map((it) => withRecoveryPlaced(find(it, given.who)));
  const said = Number(/recovers (\d+)/.exec(news)?.[1] ?? 0);
  assert.ok(news.length, "healing says what came of it");
  const isCast = said > 0 && given.remedy?.includes(" spell ");
  const { roll } = after.state;
  if (isCast)
    assert.ok(roll?.throws.check && roll.id !== before.state.roll?.id, "a spell is checked");
  // The check puts the last roll away, so what that still owed is taken too.
  const dealt = owed.filter((it) => isCast && it.who === was.id && it.hit?.letter === given.letter);
  const short = said - (lost(was, given.letter) - lost(now, given.letter));
  const most = dealt.reduce((sum, it) => sum + it.hit.ranks, 0);
  assert.ok(short >= 0 && short <= most, "healing gives what it says");
}

/** Checks one step of play, and lists the hard cases that it met. */
export function assertScenesKept(before, after, step) {
  for (const it of after.everyone)
    assert.ok(!it.present || it.status !== "dead", "the dead do not fight");
  assertHealedAsSaid(before, after, step);
  return [assertFoesBeginScene, assertSceneStartsAfresh, assertRanksPlaced].flatMap((check) => [
    ...check(before, after, step),
  ]);
}
