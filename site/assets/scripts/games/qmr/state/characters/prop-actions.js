/** Using a Prop, and handing one over. `name` is always its handle: see `rules/holdings/props.js`. */

import { handleOf, isSpent, propAt, withPropUsed } from "../../rules/holdings/props.js";

/** @import { Action } from "../play.js" */

/** @type {Action<{who: string, name: string}>} */
export function useProp(play, { who, name }) {
  const before = play.fighter(who);
  const after = before && withPropUsed(before, name);
  if (!after || after === before) return;
  const said = `${after.name}: uses ${name}`;
  play.save(after);
  play.say(`${said}.`);
  return said;
}

/**
 * Moves a Prop from a character, or the party's store, to another.
 * @type {Action<{from: string, to: string, name: string}>}
 */
export function handOver(play, { from, to, name }) {
  const [giver, taker] = [play.fighter(from), play.fighter(to)];
  const prop = giver && propAt(giver.props, name);
  if (!giver || !taker || !prop || from === to) return;
  const wasSpent = isSpent(giver, prop);
  play.change(from, { loses: [name] });
  play.change(to, { gains: [prop] });
  // A Plot Point is once a session, whoever holds it.
  if (wasSpent) play.state.actors[to].used.push(handleOf([...taker.props, prop], prop));
  play.say(`${giver.name} hands ${name} to ${taker.name}.`);
  return `handing over ${name}`;
}
