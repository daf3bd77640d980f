/** Rolling, spending Fortune on a roll, and taking what comes of it: each of them once. */

import { written } from "../../../../platform/dice.js";
import { conflictOf, withChoice } from "../../rules/fight/conflict.js";
import { withRecoveryPlaced } from "../../rules/fight/damage.js";
import { adopting, isOut } from "../../rules/fight/fighter.js";
import { withPropUsed } from "../../rules/holdings/props.js";
import { planOf } from "../../rules/rolling/plan.js";
import {
  diceIn,
  isPossible,
  isSame,
  made,
  pending,
  rerolled,
  rerolls,
  spellsBegun,
  thrower,
} from "../../rules/rolling/roll.js";
import { placeBeforeRoll, placeRecovery, takingPart } from "../fight/recovery.js";
import { hitOutcome, nameOf, reportOf, settlement } from "./outcomes.js";

/** @import { Action, Play } from "../play.js" */
/** @import { Consequence, Typed, Which } from "../../rules/rolling/roll.js" */
/** @import { Choices } from "../../rules/fight/damage.js" */

/**
 * Plans a roll, with recovered ranks placed as they will be when it is made. In
 * practice nothing is paid for, so there is always Fortune enough.
 * @param {Play} play
 * @param {import("../../rules/rolling/plan.js").Setup} setup
 */
export function planFor(play, setup) {
  const placing = takingPart(play, setup);
  const fighters = play.everyone
    .map((it) => (placing.includes(it.id) ? withRecoveryPlaced(it) : it))
    .map((it) => (play.context.practice ? { ...it, fortune: 1 } : it));
  return planOf(play.figures, setup, fighters);
}

/**
 * @type {Action<{id: string, setup: import("../../rules/rolling/plan.js").Setup, typed?: Partial<Record<Which, Typed>>}>}
 */
export function roll(play, { id, setup, typed = {} }) {
  if (play.state.roll?.id === id || !play.fighter(setup.who)) return;
  const placed = placeBeforeRoll(play, setup);
  if (!soundPlan(play, setup, typed)) return placed;
  putAway(play);
  // What the last roll still owed may have changed the dice, or put someone out.
  const plan = soundPlan(play, setup, typed);
  return plan ? throwPlan(play, { id, setup, typed }, plan) : "the last roll's consequences";
}

/**
 * Throws the dice of a sound plan, and pays for what it uses. The last roll must have been put away.
 * @param {Play} play
 * @param {Parameters<typeof roll>[1]} rolling
 * @param {import("../../rules/rolling/plan.js").Plan} plan
 */
export function throwPlan(play, { id, setup, typed }, plan) {
  play.state.roll = made(plan, id, thrower(play.context.random, typed));
  const name = nameOf(play, plan.who);
  const team = [name, ...plan.helpers.map((it) => nameOf(play, it.id))].join(" and ");
  play.say(`${team}: ${reportOf(play, play.state.roll).logged}`);
  if (play.context.practice) return "the roll";
  useProps(play, plan.who, setup.parts);
  for (const { id: foe, parts = [] } of plan.against) if (foe) useProps(play, foe, parts);
  if (setup.effort) {
    play.change(plan.who, { fortune: -1 });
    play.say(`${name} spends a Fortune Point on Extra Effort.`);
  }
  remember(play, setup, plan);
  takeEffect(play);
  return `${name}'s roll`;
}

/**
 * Notes what each side chose, for their next roll, and ends the shifts that this one has used up.
 * @param {Play} play
 * @param {import("../../rules/rolling/plan.js").Setup} setup
 * @param {import("../../rules/rolling/plan.js").Plan} plan
 */
function remember(play, setup, { who, use, against }) {
  const { actors, scene } = play.state;
  const fighter = /** @type {import("../../rules/fight/fighter.js").Fighter} */ (play.fighter(who));
  if (setup.strategy && fighter.present && !fighter.strategy) {
    Object.assign(actors[who], adopting(fighter, setup.strategy));
    play.say(`${fighter.name}: ${setup.strategy}, until their next turn.`);
  }
  if (use === "attack")
    Object.assign(actors[who], { target: setup.targets[0]?.id ?? "", heldBack: false });
  if (fighter.present && (use === "attack" || (use === "defence" && setup.targets.length)))
    actors[who].choices = withChoice(fighter, conflictOf(scene), setup);
  for (const { id = "", chosen, conflict = "" } of against) {
    const foe = play.fighter(id);
    if (foe && chosen) actors[id].choices = withChoice(foe, conflict, chosen);
    if (foe && use === "defence") actors[id].heldBack = false;
  }
  // A Blessing is used straight away, or lost.
  for (const actor of Object.values(actors)) actor.blessed &&= false;
}

/**
 * Gives a roll's plan if it can be made. Otherwise it puts the reason in the news.
 * @param {Play} play
 * @param {import("../../rules/rolling/plan.js").Setup} setup
 * @param {Partial<Record<Which, Typed>>} typed
 */
export function soundPlan(play, setup, typed) {
  const plan = planFor(play, setup);
  const slips = diceIn(plan).map(([which, dice]) => slipIn(dice, typed[which]));
  const trouble = plan.hindrance || slips.find(Boolean);
  if (trouble) play.news.push(trouble);
  return trouble ? undefined : plan;
}

/** @type {(dice: import("../../../../platform/dice.js").Dice, typed?: Typed) => string} */
export const slipIn = (dice, typed) =>
  typed && !isPossible(dice, typed.total) ? `${written(dice)} cannot come to ${typed.total}.` : "";

/**
 * @param {Play} play
 * @param {string} who
 * @param {import("../../rules/stat-block.js").Part[]} parts
 */
function useProps(play, who, parts) {
  for (const { name } of parts.filter((part) => part.list === "props")) {
    const before = play.fighter(who);
    const after = before && withPropUsed(before, name);
    if (!after || after === before) continue;
    play.save(after);
    play.say(`${after.name} uses ${name}.`);
  }
}

/** @type {Action<{id: string, which: Which, typed?: Typed}>} */
export function reroll(play, { id, which, typed }) {
  const { state, context } = play;
  const choice = state.roll?.id === id && affordableRerolls(play).find((it) => it.which === which);
  if (!state.roll || !choice) return;
  const slip = slipIn(choice.dice, typed);
  if (slip) return play.refuse(slip);
  const cast = thrower(context.random, { [which]: typed });
  if (!context.practice) play.change(choice.who, { fortune: -1 });
  throwAgain(play, choice.who, which, cast(choice.dice, which));
  return "Fate Smiles";
}

/**
 * Lets Fate smile on one throw of the last roll, however that has been paid for.
 * @type {(play: Play, who: string, which: Which, thrown: import("../../rules/rolling/roll.js").Throw) => void}
 */
export function throwAgain(play, who, which, thrown) {
  const { state } = play;
  if (!state.roll) return;
  state.roll = rerolled(state.roll, which, thrown);
  play.say(`Fate smiles on ${nameOf(play, who)}. ${reportOf(play, state.roll).logged}`);
  takeEffect(play);
}

/** @param {Play} play */
export function affordableRerolls(play) {
  const all = play.state.roll ? rerolls(play.figures, play.state.roll) : [];
  return all.filter(({ who }) => play.context.practice || (play.fighter(who)?.fortune ?? 0) > 0);
}

/** @param {Play} play what is still to come of the last roll, to those whom it can still touch */
export function owing(play) {
  const all =
    play.state.roll && !play.context.practice ? pending(play.figures, play.state.roll) : [];
  return all.filter(({ who, hit }) => {
    const fighter = play.fighter(who);
    return fighter && !(hit && isOut(fighter));
  });
}

/**
 * Takes one consequence of the last roll, just as `settlement` has described it.
 * @type {Action<{id: string, consequence: Consequence} & import("./outcomes.js").Taking>}
 */
export function settle(play, { id, consequence, ...taking }) {
  const { roll: last } = play.state;
  const due = last?.id === id && owing(play).find((it) => isSame(it, consequence));
  if (!last || !due) return;
  const { after, change, said, isTie } = settlement(play, due, taking);
  last.settled.push({ ...due, said, isTie });
  if (after) play.save(after);
  if (change) play.change(due.who, change);
  play.say(said);
  const name = nameOf(play, due.who);
  return due.hit || due.condition ? `the hit on ${name}` : `${name}'s cost`;
}

/**
 * Deals ranks with no roll.
 * @type {Action<{who: string, ranks: number, letter: string, choices?: Choices}>}
 */
export function hit(play, { who, ranks, letter, choices }) {
  const placed = placeRecovery(play, { ids: [who] });
  const before = play.fighter(who);
  if (!before || isOut(before)) return placed;
  const { after, said } = hitOutcome(play.figures, before, { ranks, letter }, choices);
  play.save(after);
  play.say(said);
  return `the hit on ${before.name}`;
}

/**
 * Clears the last roll away. What it still owes is taken in the usual way, so that nothing is lost.
 * @param {Play} play
 */
export function putAway(play) {
  const id = play.state.roll?.id;
  if (id === undefined) return;
  const due = owing(play).filter((it) => it.kind !== "harm");
  const taken = due.flatMap((consequence) => settle(play, { id, consequence }) ?? []);
  play.state.roll = null;
  return taken.join(" and ") || "putting the dice away";
}

/**
 * Applies what leaves nobody a choice: a minion falls, and a lasting spell comes into force.
 * @param {Play} play
 */
function takeEffect(play) {
  const { roll: last, actors } = play.state;
  if (!last) return;
  for (const consequence of owing(play))
    if (consequence.kind === "fall") settle(play, { id: last.id, consequence });
  for (const { who, name, by } of spellsBegun(last)) {
    const others = (actors[who].lasting ?? []).filter((it) => it.name !== name);
    actors[who].lasting = [...others, { name, by }];
  }
}
