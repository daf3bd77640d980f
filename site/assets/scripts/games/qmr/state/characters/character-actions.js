/** What happens to one character or creature, in a fight or out of one. */

import { roll, signed } from "../../../../platform/dice.js";
import {
  DAMAGE,
  DOWNSHIFT,
  withRankBack,
  withRankLost,
  withRecovery,
  withRecoveryPlaced,
} from "../../rules/fight/damage.js";
import { strengthOf } from "../../rules/fight/fighter.js";
import { ranksToHeal } from "../../rules/fight/healing.js";
import { difference } from "../../rules/holdings/changes.js";
import { propLine } from "../../rules/notation.js";
import { ONE_DIE } from "../../rules/rolling/dice.js";
import { characterId, remove } from "../fight/fight-actions.js";
import { placeRecovery } from "../fight/recovery.js";
import { effectInWords } from "../rolling/outcomes.js";

/** @import { Action, Play } from "../play.js" */
/** @import { Fighter } from "../../rules/fight/fighter.js" */

/**
 * @param {import("../../rules/ranks.js").Figures} figures
 * @param {Omit<import("../shapes.js").HeldChange, "who">} change
 * @returns {string[]}
 */
export function changeInWords(figures, change) {
  const { marks = [], fortune, favour = [], loses = [], gains = [], burns = [] } = change;
  const damage = Object.values(change.damage ?? {});
  return [
    ...marks.map((it) => `the Mark of ${it.god}, ${it.name}`),
    ...(fortune ? [`Fortune ${signed(fortune)}`] : []),
    ...favour.filter((it) => it.points).map((it) => `Favour with ${it.god} ${signed(it.points)}`),
    ...loses.map((name) => `loses ${name}`),
    ...gains.map((prop) => `gains ${propLine(figures, prop)}`),
    ...burns.map((name) => `a rank of ${name} burnt`),
    ...(change.closes ?? []).map((name) => `Story Hook closed: ${name}`),
    ...(change.hooks ?? []).map((name) => `Story Hook: ${name}`),
    ...(damage.length ? [`Damage ${signed(damage.reduce((sum, n) => sum + n))}`] : []),
    ...(change.status ? [change.status] : []),
    ...(change.player ? [`played by ${change.player}`] : []),
    ...(change.party ? ["joins the party"] : []),
    ...(change.levelUp ? [`level ${change.levelUp.level}`] : []),
  ];
}

/**
 * Changes a fighter, and says how in the log.
 * @param {Play} play
 * @param {string} who
 * @param {(fighter: Fighter) => Fighter} edit
 * @param {(before: Fighter, after: Fighter) => string} words
 */
function edited(play, who, edit, words) {
  const before = play.fighter(who);
  const after = before && edit(before);
  if (!before || !after || after === before) return;
  const said = `${before.name}: ${words(before, after)}`;
  play.save(after);
  play.say(`${said}.`);
  return said;
}

/** @type {Action<{who: string, change: import("../../rules/holdings/changes.js").Change}>} */
export function change(play, { who, change: wanted }) {
  const before = play.blockAfter(who);
  play.change(who, wanted);
  const after = play.blockAfter(who);
  const words = before && after ? changeInWords(play.figures, difference(before, after)) : [];
  const said = `${play.fighter(who)?.name}: ${words.join("; ") || "a god on the Roll"}`;
  if (words.length) play.say(`${said}.`);
  return said;
}

/** @type {Action<{block: import("../../rules/stat-block.js").StatBlock}>} */
export function follow(play, { block }) {
  characterId(play, block);
  return `adding ${block.name}`;
}

/**
 * @type {Action<{who: string, to: Partial<import("../../rules/fight/fighter.js").Condition>, words: string}>}
 */
export function setCondition(play, { who, to, words }) {
  const companions = Object.values(play.state.actors).filter((it) => it.owner === who);
  for (const companion of to.side ? companions : []) Object.assign(companion, { side: to.side });
  return edited(
    play,
    who,
    (it) => ({ ...it, ...to }),
    () => words,
  );
}

/**
 * Takes one rank from the Quality that the GM names, if the rules let it fall.
 * @type {Action<{who: string, name: string, letter: string}>}
 */
export function loseRank(play, { who, name, letter }) {
  const placed = placeRecovery(play, { ids: [who] });
  /** @param {Fighter} fighter */
  const edit = (fighter) => {
    const after = withRankLost(fighter, letter, name);
    if (strengthOf(after, name)?.lost !== strengthOf(fighter, name)?.lost) return after;
    const limit =
      letter === DOWNSHIFT
        ? "A chosen downshift stops at Average."
        : "Nothing zeroes out until every Quality is Poor.";
    play.news.push(limit);
    return fighter;
  };
  return edited(play, who, edit, (a, b) => effectInWords(play.figures, a, b)) ?? placed;
}

/**
 * Gives a Quality back a rank: one that is waiting to be placed, or else the last that it lost.
 * With no name, it places all the ranks that are waiting.
 * @type {Action<{who: string, name?: string}>}
 */
export function regainRank(play, { who, name }) {
  /** @param {Fighter} it */
  const edit = (it) => {
    const letter = strengthOf(it, name ?? "")?.lost.at(-1);
    return it.recovering || !letter ? withRecoveryPlaced(it, name) : withRankBack(it, letter, name);
  };
  return edited(play, who, edit, (a, b) => effectInWords(play.figures, a, b));
}

/**
 * Spends a Fortune Point for 1d6 Failure Ranks or 1 Damage Rank (page 27). Any ranks that are still
 * unplaced go first, where they help most.
 * @type {Action<{who: string, letter: string}>}
 */
export function pullTogether(play, { who, letter }) {
  const fighter = play.fighter(who);
  if (!fighter) return;
  if (fighter.fortune < 1 || !ranksToHeal(fighter, letter)) {
    const lack = fighter.fortune < 1 ? "Fortune Point" : "such ranks to recover";
    return play.refuse(`${fighter.name} has no ${lack}.`);
  }
  placeRecovery(play, { ids: [who] });
  const ranks = letter === DAMAGE ? 1 : roll(ONE_DIE, play.context.random).total;
  /** @param {Fighter} it */
  const edit = (it) => withRecovery({ ...it, fortune: it.fortune - 1 }, ranks, letter);
  return edited(play, who, edit, () => `Pull Yourself Together, for up to ${ranks}`);
}

/** @type {Action<{who: string, name: string, step: number}>} */
export function fillSlot(play, { who, name, step }) {
  /** @param {Fighter} it */
  const edit = (it) => {
    const strengths = it.strengths.map((box) =>
      box.name === name && box.open ? { ...box, step, open: false } : box,
    );
    return strengthOf(it, name)?.open ? { ...it, strengths } : it;
  };
  return edited(play, who, edit, () => `${name} is ${play.figures.ranks[step]}`);
}

/**
 * Sets a character's player and status. Whoever dies, retires or is away also leaves the fight.
 * @type {Action<{who: string, player: string, status: string, absent: boolean}>}
 */
export function setStanding(play, { who, player, status, absent }) {
  const actor = play.actor(who);
  if (!actor) return;
  if (absent || status !== "active") remove(play, { who });
  change(play, { who, change: { player, status } });
  if (absent !== Boolean(actor.absent))
    play.say(`${actor.name} is ${absent ? "away" : "here"} this session.`);
  actor.absent = absent;
  return `the change to ${actor.name}`;
}
