/** Who is in the fight, whose turn it is, and how a scene ends. */

import { roll } from "../../../../platform/dice.js";
import { afterScene, DAMAGE, ranksLost, withRecoveryPlaced } from "../../rules/fight/damage.js";
import { FRESH, isOut } from "../../rules/fight/fighter.js";
import { ONE_DIE } from "../../rules/rolling/dice.js";
import { putAway } from "../rolling/roll-actions.js";
import { emptyState } from "../shapes.js";
import { placeRecovery } from "./recovery.js";
import {
  atStake,
  foesPresent,
  hasBegun,
  isRemembered,
  isRunning,
  standingFor,
  stands,
  withRollSettled,
} from "./scene-standing.js";

/** @import { Action, Play } from "../play.js" */
/** @import { StatBlock } from "../../rules/stat-block.js" */

/** @typedef {{block: StatBlock, minion?: boolean, count?: number}} Newcomer */

/**
 * @typedef {object} SceneEnding What the GM has said of a scene's end.
 * @property {number} number that of the scene that is ending, so that it ends only once
 * @property {boolean} continuing whether the danger continues
 * @property {number} [aid] a healer's modifier
 * @property {boolean} [foesStay]
 * @property {{who: string, condition: string}[]} [keep] the conditions that outlast it
 */

/**
 * @typedef {object} Addition Who is to join the fight.
 * @property {Newcomer[]} who
 * @property {string} [side]
 * @property {string} [encounter] its name
 * @property {string} [party] its name, if they are one
 * @property {boolean} [replace] whether they take the last foes' place, or else join their scene
 * @property {SceneEnding} [ending] how that scene ends, if they replace them
 */

/**
 * @typedef {object} Arrival What adding some newcomers would mean for the scene.
 * @property {ReturnType<typeof standingFor>} standing
 * @property {boolean} endsScene replacing the last foes would end a scene that has begun
 * @property {boolean} needsEnding that end would change someone, so the GM must say how it ends
 * @property {boolean} mustAsk nobody can be added until the GM has answered
 */

/** The parts of a fighter's state that outlast a scene. Every other part starts afresh. */
const LASTING = ["side", "present", "minion", "tieBreak", "recovering", "used"];

/**
 * Finds the id that a character already has: by its address, which may have moved, or else by its name.
 * @param {Play} play
 * @param {StatBlock} block
 */
function knownId({ state, context }, block) {
  const found = Object.entries(state.actors).filter(([, actor]) => {
    const known = context.published.get(actor.path) ?? actor.block;
    if (block.path && actor.path === block.path) return true;
    if (!actor.kept && !known?.sheet) return false;
    return block.path ? known?.path === block.path : !known?.path && known?.name === block.name;
  });
  return (found.find(([, actor]) => actor.kept) ?? found[0])?.[0];
}

/**
 * Gives a character's id, and adds the character if this phone does not know it yet.
 * @param {Play} play
 * @param {StatBlock} block
 */
export function characterId(play, block) {
  const known = knownId(play, block);
  if (known) return known;
  const [id, path] = [play.context.newId(), block.path ?? ""];
  play.state.actors[id] = {
    ...FRESH,
    side: block.side ?? "party",
    kept: true,
    path,
    name: block.name,
    shifted: {},
    ...(!path && { block }),
  };
  return id;
}

/**
 * Adds someone whose figures last only for the fight, and gives their id. Namesakes are numbered.
 * @param {Play} play
 * @param {StatBlock} block
 * @param {string} [owner]
 */
function copyId(play, block, owner) {
  const names = new Set(play.everyone.map((it) => it.name));
  let name = block.name;
  for (let nth = 2; names.has(name); nth++) name = `${block.name} ${nth}`;
  const id = play.context.newId();
  play.state.actors[id] = { ...FRESH, kept: false, path: "", block, name, owner, shifted: {} };
  return id;
}

/**
 * @param {Play} play
 * @param {Newcomer} newcomer
 * @param {string} side
 */
function idFor(play, { block, minion }, side) {
  // A minion is one of a crowd, even with a character's figures.
  if (minion || !block.sheet) return copyId(play, { ...block, sheet: undefined });
  if (side === "party") return characterId(play, block);
  return knownId(play, block) ?? copyId(play, block);
}

/**
 * @param {Play} play
 * @param {string} id
 * @param {Newcomer} newcomer
 * @param {string} side
 */
function enter(play, id, { block, minion }, side) {
  const { actors } = play.state;
  Object.assign(actors[id], {
    present: true,
    side,
    tieBreak: roll(ONE_DIE, play.context.random).total,
    minion: minion || (!block.strengths.length && side !== "party"),
  });
  const waiting = new Set(Object.keys(actors).filter((it) => actors[it].owner === id));
  for (const companion of block.companions) {
    const known = [...waiting].find((it) => actors[it].block?.name === companion.name);
    if (known) waiting.delete(known);
    enter(play, known ?? copyId(play, companion, id), { block: companion }, side);
  }
}

/**
 * @param {Play} play
 * @param {Newcomer} newcomer
 * @param {string} side
 * @returns {string[]} its name, unless it was there already
 */
function join(play, newcomer, side) {
  const id = idFor(play, newcomer, side);
  if (play.state.actors[id].present) return [];
  enter(play, id, newcomer, side);
  return [play.fighter(id)?.name ?? newcomer.block.name];
}

/**
 * Gives the side that a newcomer joins. A villain is never in the party, whoever lists them.
 * @type {(newcomer: Newcomer, side?: string) => string}
 */
const sideFor = ({ block }, side) =>
  block.sheet && block.side === "foes" ? "foes" : (side ?? block.side ?? "foes");

/**
 * Finds a newcomer as this phone has them, if they are a character that it knows.
 * @param {Play} play
 * @param {Newcomer} newcomer
 */
const knownAs = (play, { block, minion }) =>
  block.sheet && !minion ? play.fighter(knownId(play, block) ?? "") : undefined;

/** @type {(play: Play, newcomer: Newcomer) => boolean} */
const isDead = (play, it) => !it.minion && (knownAs(play, it) ?? it.block).status === "dead";

/**
 * Works out what adding these newcomers would mean. Only foes can begin another conflict.
 * @param {Play} play
 * @param {Addition} addition
 * @returns {Arrival}
 */
export function arrival(play, { who, side, encounter }) {
  const bringsFoes = who.some((it) => {
    const known = knownAs(play, it);
    const isInParty = known?.present && known.side === "party";
    return sideFor(it, side) !== "party" && !isInParty && !isDead(play, it);
  });
  // The last roll may be about to put the last foe out.
  const settled = withRollSettled(play);
  const standing = bringsFoes ? standingFor(settled, encounter) : "clear";
  const endsScene = ["over", "crowded"].includes(standing) && hasBegun(settled);
  const needsEnding = endsScene && atStake(settled).isAnything;
  return { standing, endsScene, needsEnding, mustAsk: needsEnding || standing === "crowded" };
}

/**
 * Clears the last conflict away before another begins, unless the newcomers are to join it.
 * @param {Play} play
 * @param {Addition} addition
 * @returns {string} why nobody can be added, if that is so
 */
function makeWay(play, addition) {
  const { encounter, replace, ending } = addition;
  const { standing, endsScene, needsEnding } = arrival(play, addition);
  const { number } = play.state.scene;
  const staysInScene = standing === "running" || replace === false;
  if (staysInScene && isRunning(withRollSettled(play), encounter))
    return `${encounter} is being fought already.`;
  if (standing === "clear" || staysInScene) return "";
  if (standing === "crowded" && !replace) return "There are other foes in the fight.";
  if (needsEnding && ending?.number !== number) return "End the last scene first.";
  if (endsScene) endScene(play, { continuing: false, ...ending, number, foesStay: false });
  else for (const { id } of foesPresent(play)) remove(play, { who: id });
  return "";
}

/**
 * Adds newcomers to the fight. Foes who begin another conflict end the last scene first.
 * @type {Action<Addition>}
 */
export function add(play, addition) {
  const { side, encounter, party } = addition;
  const before = play.state.scene.number;
  const refusal = makeWay(play, addition);
  if (refusal) return play.refuse(refusal);
  const { scene } = play.state;
  const dead = addition.who.filter((it) => isDead(play, it));
  const who = addition.who.filter((it) => !dead.includes(it));
  for (const { block } of dead) play.news.push(`${block.name} is dead, and cannot fight.`);
  if (!foesPresent(play).some(stands)) scene.encounters = [];
  if (encounter) scene.encounters = [...new Set([...scene.encounters, encounter])];
  const names = who.flatMap((it) =>
    Array.from({ length: it.count ?? 1 }, () => join(play, it, sideFor(it, side))).flat(),
  );
  if (!names.length) {
    const they = who.length === 1 ? `${who[0].block.name} is` : "They are";
    if (who.length) play.news.push(`${they} in the fight already.`);
    return;
  }
  const many = `${names.length} ${party ? `members of ${party}` : "more"}`;
  const listed = names.length > 3 ? many : names.join(", ");
  play.say(`${listed} join${names.length > 1 ? "" : "s"} the fight.`);
  const ended = scene.number > before ? "the end of the scene, and " : "";
  return `${ended}adding ${encounter ?? party ?? listed}`;
}

/**
 * Takes someone out of the fight. A character only steps out, and keeps all that it has.
 * @type {Action<{who: string}>}
 */
export function remove(play, { who }) {
  const { state } = play;
  const actor = play.actor(who);
  if (!actor?.present) return;
  const name = play.fighter(who)?.name ?? actor.name;
  putAway(play);
  const leaving = Object.keys(state.actors).filter(
    (id) => id === who || state.actors[id].owner === who,
  );
  if (leaving.includes(state.scene.turn) && !passTurn(play, leaving)) state.scene.turn = "";
  for (const id of leaving) dismiss(play, id);
  play.say(`${name} leaves the fight.`);
  return `removing ${name}`;
}

/**
 * Characters and their companions wait outside the fight. Anyone else is forgotten.
 * @param {Play} play
 * @param {string} id
 */
function dismiss(play, id) {
  if (isRemembered(play, id)) play.state.actors[id].present = false;
  else delete play.state.actors[id];
}

/**
 * Passes the turn to the next who still stands. A strategy lasts until its owner's next turn.
 * @param {Play} play
 * @param {string[]} [leaving] ids to pass over
 */
function passTurn(play, leaving = []) {
  const { scene, actors } = play.state;
  placeRecovery(play, { ids: Object.keys(actors).filter((id) => actors[id].present) });
  const order = play.inOrder;
  /** @param {import("../../rules/fight/fighter.js").Fighter} it */
  const mayAct = (it) => !isOut(it) && !leaving.includes(it.id);
  const later = order.slice(order.findIndex((it) => it.id === scene.turn) + 1).find(mayAct);
  const acting = later ?? order.find(mayAct);
  if (!acting) return undefined;
  if (!later || !scene.round) scene.log.push(`Turn ${++scene.round}.`);
  scene.turn = acting.id;
  actors[acting.id].strategy = "";
  return acting;
}

/**
 * Ends this turn, unless it has ended already, and begins the next.
 * @type {Action<{round: number, turn: string}>}
 */
export function next(play, { round, turn }) {
  const { scene } = play.state;
  if (round !== scene.round || turn !== scene.turn) return;
  putAway(play);
  const acting = passTurn(play);
  return acting ? `${acting.name}'s turn` : "the last roll's consequences";
}

/**
 * Ends the scene: the foes leave, everyone else recovers, and all that lasts a scene is cleared.
 * @type {Action<SceneEnding>}
 */
export function endScene(play, { number, continuing, aid = 0, foesStay, keep = [] }) {
  const { state } = play;
  if (number !== state.scene.number) return;
  putAway(play);
  const encounters = foesStay ? state.scene.encounters : [];
  for (const [id, { side }] of Object.entries(state.actors))
    if (side !== "party" && !foesStay) dismiss(play, id);
  state.scene = { ...emptyState().scene, number: number + 1, encounters };
  play.say("The scene is over.");
  for (const fighter of play.everyone.filter((it) => it.status !== "dead")) {
    const damage = ranksLost(withRecoveryPlaced(fighter), DAMAGE);
    const die = { ...ONE_DIE, modifier: fighter.side === "party" ? aid : 0 };
    const ranks = damage && continuing ? Math.max(0, roll(die, play.context.random).total) : damage;
    play.save(afterScene(fighter, continuing ? ranks : null));
    if (damage) play.say(`${fighter.name} recovers ${Math.min(ranks, damage)} Damage.`);
  }
  for (const id of Object.keys(state.actors)) calm(play, id, keep);
  return "the end of the scene";
}

/**
 * Clears all that a scene did to someone, except for Damage and the conditions that the GM keeps.
 * @param {Play} play
 * @param {string} id
 * @param {NonNullable<SceneEnding["keep"]>} keep
 */
function calm(play, id, keep) {
  const actor = play.state.actors[id];
  const had = actor.conditions ?? [];
  const conditions = had.filter((it) => keep.some((one) => one.who === id && one.condition === it));
  const fresh = Object.entries(structuredClone(FRESH)).filter(([it]) => !LASTING.includes(it));
  Object.assign(actor, Object.fromEntries(fresh), { shifted: {}, conditions });
  const name = play.fighter(id)?.name ?? actor.name;
  for (const it of had)
    play.say(`${name}: ${conditions.includes(it) ? "still" : "no longer"} ${it}.`);
}
