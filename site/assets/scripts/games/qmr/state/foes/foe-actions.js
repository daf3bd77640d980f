/** Making, changing and dropping improvised foes. They are the phone's until a session publishes them. */

import { putAway } from "../rolling/roll-actions.js";
import { hasNamesake } from "../sessions/inventions.js";

/** @import { Foe } from "../../rules/entries/improvised.js" */
/** @import { StatBlock } from "../../rules/stat-block.js" */
/** @import { Action, Play } from "../play.js" */

/** Gives the foes that the site does not have yet, oldest first. @param {Play} play */
export const improvisedFoes = ({ state }) => state.evenings.flatMap((it) => it.foes ?? []);

/** @type {(play: Play, id: string) => import("../shapes.js").Evening | undefined} */
export const eveningWith = ({ state }, id) =>
  state.evenings.find((it) => it.foes?.some((foe) => foe.id === id));

/** @type {Action<Foe>} */
export function makeFoe(play, foe) {
  if (eveningWith(play, foe.id)) return;
  if (hasNamesake(play, foe)) return play.refuse(`${foe.name} is on this phone already.`);
  play.tonight.foes = [...(play.tonight.foes ?? []), foe];
  return `improvising ${foe.name}`;
}

/**
 * Gives a foe as a newcomer to the fight. Its copies there are marked, so that a change reaches them.
 * @type {(foe: Foe, block: StatBlock) => import("../fight/fight-actions.js").Newcomer}
 */
export const asNewcomer = ({ id, minion, count }, block) => ({
  block: { ...block, foe: id },
  minion,
  count,
});

/**
 * Changes a foe, and its copies in the fight, which keep their wounds.
 * @param {Play} play
 * @param {{foe: Foe, block: StatBlock, staysHere: boolean}} action
 *   `staysHere` takes it out of a session that has ended, whose file can no longer have it
 */
export function changeFoe(play, { foe, block, staysHere }) {
  const evening = eveningWith(play, foe.id);
  const old = evening?.foes?.find((it) => it.id === foe.id);
  if (!evening?.foes || !old)
    return play.refuse(`${foe.name} has been published or dropped, so nothing was changed.`);
  if (hasNamesake(play, foe)) return play.refuse(`${foe.name} is on this phone already.`);
  putAway(play);
  const leaves = staysHere && evening.ended;
  evening.foes.splice(evening.foes.indexOf(old), 1, ...(leaves ? [] : [foe]));
  if (leaves) play.tonight.foes = [...(play.tonight.foes ?? []), foe];
  const { name, strengths, weaknesses, moves, secrets } = block;
  for (const actor of Object.values(play.state.actors)) {
    if (actor.block?.foe !== foe.id) continue;
    // The number that tells it from its namesakes stays.
    actor.name = name + (actor.name ?? "").slice(actor.block.name.length);
    actor.block = { ...actor.block, name, strengths, weaknesses, moves, secrets };
    if (foe.minion !== old.minion) actor.minion = foe.minion;
  }
  play.news.push(`${foe.name} is changed.`);
  return `changing ${old.name}`;
}

/**
 * Forgets a foe. Any copies of it stay in the fight until they are removed there.
 * @type {Action<{id: string}>}
 */
export function dropFoe(play, { id }) {
  const evening = eveningWith(play, id);
  const foe = evening?.foes?.find((it) => it.id === id);
  if (!evening || !foe) return;
  evening.foes = evening.foes?.filter((it) => it !== foe);
  play.news.push(`${foe.name} is dropped.`);
  return `dropping ${foe.name}`;
}
