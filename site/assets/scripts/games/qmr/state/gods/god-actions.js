/** Gods that are invented in play (page 37). They are the phone's until a session publishes them. */

import { keyOf } from "../../../../platform/naming.js";
import { asName } from "../../rules/notation.js";
import { identityOf } from "../sessions/inventions.js";

/** @import { God } from "../shapes.js" */
/** @import { Action, Play } from "../play.js" */

/** @param {Play} play those who have a place on the Roll of the Heavens */
export const followers = (play) =>
  play.everyone.filter(
    (it) =>
      !it.members && !it.status && (play.actor(it.id)?.kept || (it.side === "party" && !it.owner)),
  );

/**
 * Adds a god to the Roll of the Heavens. Whoever thought of it earns a Fortune Point (page 37).
 * @type {Action<{god: God, favour: number, earners: string[]}>}
 */
export function inventGod(play, { god, favour, earners }) {
  if (invented(play, god.name)) return;
  play.tonight.gods.push({ ...god, id: play.context.newId() });
  for (const { id } of followers(play).filter((it) => it.side === "party")) {
    const fortune = Number(earners.includes(id));
    play.change(id, { fortune, favour: [{ god: god.name, path: "", points: favour }] });
  }
  play.say(`${god.name} joins the Roll of the Heavens.`);
  return `inventing ${god.name}`;
}

/** @type {(play: Play, name: string) => God | undefined} */
export const invented = ({ state }, name) =>
  state.evenings.flatMap((it) => it.gods).find((it) => keyOf(it.name) === keyOf(name));

/**
 * Puts another god in an invented one's place, with everyone's Favour and Marks, or takes them away.
 * @type {(play: Play, old: God, god: God | undefined) => void}
 */
export function replaceGod({ state }, old, god) {
  /** @type {<T extends {god: string}>(all: T[]) => T[]} */
  const amended = (all) =>
    all.flatMap((it) => {
      if (keyOf(it.god) !== keyOf(old.name)) return it;
      return god ? { ...it, god: god.name } : [];
    });
  for (const evening of state.evenings) {
    evening.gods = evening.gods.flatMap((it) => (it === old ? (god ?? []) : it));
    for (const held of evening.changes) {
      held.favour &&= amended(held.favour);
      held.marks &&= amended(held.marks);
      if (god) renameInLevelUp(held, old.name, god.name);
    }
  }
  for (const { block } of Object.values(state.actors))
    if (block) block.favour = amended(block.favour);
}

/**
 * Makes an Ordination that was gained at a level-up follow its god's new name.
 * @type {(held: import("../shapes.js").HeldChange, old: string, name: string) => void}
 */
function renameInLevelUp({ levelUp, stubs }, old, name) {
  const stub = stubs?.find((it) => it.kind === "god" && keyOf(it.name) === keyOf(old));
  if (!levelUp || !stub) return;
  stub.name = name;
  const isIts = (/** @type {string} */ gain) => keyOf(gain) === keyOf(`Ordination ${old}`);
  levelUp.gained = levelUp.gained.map((it) =>
    typeof it === "string" && isIts(it) ? `Ordination* (${asName(name)})` : it,
  );
}

/**
 * Changes an invented god, who stays the same god under a new name. With no `god`, it is removed.
 * @type {Action<{name: string, god?: God}>}
 */
export function amendGod(play, { name, god }) {
  const old = invented(play, name);
  if (!old || (god && (invented(play, god.name) ?? old) !== old)) return;
  replaceGod(play, old, god && { ...god, id: identityOf(old) });
  play.say(
    god ? `${old.name} is ${god.name}, of the ${god.estate}.` : `${old.name} leaves the Roll.`,
  );
  return `changing ${old.name}`;
}
