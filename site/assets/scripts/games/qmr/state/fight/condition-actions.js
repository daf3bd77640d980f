/** Adds and removes conditions, which are free labels such as "pinned". They change no roll. */

/** @import { Action } from "../play.js" */

/** The conditions that the book's spells, creatures and poisons most often inflict. */
export const USUAL_CONDITIONS = ["paralysed", "pinned", "poisoned"];

/** @type {(a: string, b: string) => boolean} */
const isSame = (a, b) => a.toLowerCase() === b.toLowerCase();

/**
 * Gives a fighter a condition, unless it has that one already.
 * @type {Action<{who: string, condition: string}>}
 */
export function addCondition(play, { who, condition }) {
  const [fighter, label] = [play.fighter(who), condition.trim().replace(/\s+/g, " ")];
  if (!fighter || !label) return;
  if (fighter.conditions.some((it) => isSame(it, label)))
    return play.refuse(`${fighter.name} is ${label} already.`);
  play.state.actors[who].conditions = [...fighter.conditions, label];
  play.say(`${fighter.name}: ${label}.`);
  return `${fighter.name}: ${label}`;
}

/**
 * Takes a condition off a fighter.
 * @type {Action<{who: string, condition: string}>}
 */
export function removeCondition(play, { who, condition }) {
  const fighter = play.fighter(who);
  if (!fighter?.conditions.includes(condition)) return;
  play.state.actors[who].conditions = fighter.conditions.filter((it) => it !== condition);
  play.say(`${fighter.name}: no longer ${condition}.`);
  return `${fighter.name}: no longer ${condition}`;
}
