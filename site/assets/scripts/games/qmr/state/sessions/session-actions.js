/** What makes an evening into a session: new characters, level-ups, notes, and its end. */

import { hidingMarkIn } from "../../../../platform/hiding-marks.js";
import { keyOf, secretIn } from "../../../../platform/naming.js";
import { withRecoveryPlaced } from "../../rules/fight/damage.js";
import { packOf } from "../../rules/stat-block.js";
import { add, characterId } from "../fight/fight-actions.js";
import { putAway } from "../rolling/roll-actions.js";
import { newEvening, nextEveningId } from "../shapes.js";
import { inventionsOf, listsOf, stubsOf } from "./inventions.js";
import { targetOf } from "./plot-actions.js";

/** @import { StatBlock } from "../../rules/stat-block.js" */
/** @import { Ending, HeldChange, Tick } from "../shapes.js" */
/** @import { Action, Play } from "../play.js" */

/**
 * Adds a new character. If its draft is sent again, it is replaced, and keeps what play has given.
 * @type {Action<{block: StatBlock, entries: Record<string, any>[], draftId: string, party?: string, toFight?: boolean}>}
 */
export function welcome(play, { block, entries, draftId, party, toFight }) {
  const { actors } = play.state;
  const known = Object.keys(actors).find((id) => {
    const { kept, made, path, name } = actors[id];
    return made ? made.draftId === draftId : kept && !path && name === block.name;
  });
  const who = known ?? characterId(play, block);
  if (!play.context.published.has(block.path ?? "")) {
    if (!actors[who].made) play.tonight.newcomers.push(who);
    Object.assign(actors[who], {
      block,
      path: block.path,
      name: block.name,
      made: { draftId, entries },
    });
    if (party && block.side === "party") play.change(who, { party });
  }
  if (toFight) add(play, { who: [{ block }] });
  return `adding ${block.name}`;
}

/**
 * @type {Action<{block: StatBlock, levelUp: NonNullable<HeldChange["levelUp"]>, loses: string[]}>}
 */
export function levelUp(play, { block, levelUp: gained, loses }) {
  const who = characterId(play, block);
  if (gained.level !== (play.blockAfter(who)?.sheet?.level ?? 1) + 1) return;
  play.tonight.changes.push({ who, levelUp: gained, loses });
  play.say(`${block.name} reaches level ${gained.level}.`);
  return `${block.name}'s level-up`;
}

/**
 * Take someone off the phone, with all that it has not yet published of them.
 * @type {Action<{who: string}>}
 */
export function forget(play, { who }) {
  const { state } = play;
  const actor = play.actor(who);
  if (!actor?.kept || actor.present) return;
  putAway(play);
  for (const [id, it] of Object.entries(state.actors))
    if (id === who || it.owner === who) delete state.actors[id];
  for (const evening of state.evenings) {
    evening.changes = evening.changes.filter((it) => it.who !== who);
    evening.newcomers = evening.newcomers.filter((it) => it !== who);
  }
  play.say(`${actor.name} is forgotten.`);
  return `forgetting ${actor.name}`;
}

/**
 * @typedef {object} Publicity What a public file may name.
 * @property {string} pack the one that the session goes in
 * @property {string[]} sees the packs whose entries it may name
 * @property {string[]} gods the published ones
 * @property {string[]} secrets
 * @property {string[]} [foes] the ids of the improvised foes that it may have
 */

/** @type {(value: unknown) => string[]} */
const textsIn = (value) =>
  value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [String(value)];

/**
 * Splits tonight's changes into those that go in the session file and those that stay on the phone.
 * A secret stays, as does anything with a mark that hides text. So does a change to anyone who is
 * not the pack's own, Favour with a god that it does not know, or a tick for a step it cannot name.
 * @param {Play} play
 * @param {Publicity} publicity
 */
export function splitPublishable(play, { pack, sees, gods, secrets, foes = [] }) {
  const { tonight, state } = play;
  const isOpen = (/** @type {unknown} */ value) =>
    !secretIn(secrets, textsIn(value).join(" x ")) && !textsIn(value).some(hidingMarkIn);
  /** @param {ReturnType<typeof inventionsOf>[number]} it */
  const isSent = ({ list, invention }) =>
    list === "foes" ? foes.includes(invention.id ?? "") : isOpen(invention);
  /** @param {Tick} tick */
  const mayName = (tick) => {
    const { plot, step } = targetOf(play, tick);
    return plot && step && !plot.secret && sees.includes(packOf(plot.path));
  };
  const sent = {
    ...tonight,
    changes: /** @type {HeldChange[]} */ ([]),
    ...listsOf(inventionsOf(tonight).filter(isSent)),
    ticks: tonight.ticks?.filter(mayName),
  };
  const kept = {
    ...newEvening(nextEveningId(state)),
    ...listsOf(inventionsOf(tonight).filter((it) => !isSent(it))),
    ticks: tonight.ticks?.filter((it) => !mayName(it)),
  };
  const staying = new Set(
    Object.keys(state.actors).filter((id) => {
      const { path, made, name } = state.actors[id];
      const isThere = made ? isOpen(made.entries) : play.context.published.has(path);
      return !isThere || packOf(path) !== pack || !isOpen(name);
    }),
  );
  sent.newcomers = tonight.newcomers.filter((id) => !staying.has(id));
  kept.newcomers = tonight.newcomers.filter((id) => staying.has(id));
  const invented = [...state.evenings.slice(0, -1), sent].flatMap((it) => [
    ...it.gods,
    ...stubsOf(play, it).filter((stub) => stub.kind === "god"),
  ]);
  const known = [...gods, ...invented.map((it) => it.name)].map(keyOf);
  /** @param {any} item */
  const mayGo = (item) =>
    isOpen(item) && (item.god === undefined || known.includes(keyOf(item.god)));
  for (const held of tonight.changes) {
    const { who, ...parts } = held;
    if (held.levelUp && !isOpen(parts)) staying.add(who);
    if (staying.has(who) || held.levelUp) {
      (staying.has(who) ? kept : sent).changes.push(held);
      continue;
    }
    for (const half of [sent, kept]) {
      const isIts = (/** @type {unknown} */ item) => mayGo(item) === (half === sent);
      const own = Object.entries(/** @type {Record<string, any>} */ (parts)).flatMap(
        ([key, part]) => {
          if (!Array.isArray(part))
            return isIts(key === "damage" ? Object.keys(part) : part) ? [[key, part]] : [];
          return part.some(isIts) ? [[key, part.filter(isIts)]] : [];
        },
      );
      if (own.length) half.changes.push({ who, ...Object.fromEntries(own) });
    }
  }
  return { sent, kept };
}

/** @type {Action<{name?: string, notes?: string}>} */
export function describeTonight(play, words) {
  Object.assign(play.tonight, words);
  return "the notes";
}

/**
 * Makes the usual choices for any roll or recovery that is unsettled, so that the file has them.
 * @param {Play} play
 */
export function settleUp(play) {
  putAway(play);
  for (const fighter of play.everyone)
    if (fighter.recovering) play.save(withRecoveryPlaced(fighter));
  return "settling the last roll and recovery";
}

/**
 * Ends the session. Plot Point Props are ready again, and whoever was away is expected next time.
 * @type {Action<{ending: Ending, name: string, publicity: Publicity}>}
 */
export function endSession(play, { ending, name, publicity }) {
  const { state } = play;
  if (state.evenings.some((it) => it.ended?.token === ending.token)) return;
  settleUp(play);
  const { sent, kept } = splitPublishable(play, publicity);
  state.evenings.splice(-1, 1, { ...sent, name, ended: ending }, kept);
  for (const actor of Object.values(state.actors))
    Object.assign(actor, { used: [], absent: false });
  // A fight that is under way goes on next time.
  if (!state.scene.round) state.scene.log = [];
  play.news.push("The session is over.");
  return "the end of the session";
}

/**
 * Drops a session that will never be published. Its new characters and inventions go to the next.
 * @type {Action<{token: string}>}
 */
export function discardSession(play, { token }) {
  const { evenings } = play.state;
  const at = evenings.findIndex((it) => it.ended?.token === token);
  if (at < 0) return;
  const [discarded] = evenings.splice(at, 1);
  const { name, newcomers, changes } = discarded;
  Object.assign(evenings[at], listsOf([discarded, evenings[at]].flatMap(inventionsOf)));
  evenings[at].newcomers.unshift(...newcomers);
  const joins = changes.filter((it) => it.party && newcomers.includes(it.who));
  evenings[at].changes.unshift(...joins.map(({ who, party }) => ({ who, party })));
  play.say(`What changed in ${name} is discarded.`);
  return `discarding ${name}`;
}
