/**
 * Someone at the table. A member is a copy of its entry, whole in itself, so that it outlives any
 * change to the site.
 */

import { fixed, roll } from "../dice.js";
import * as is from "../shape.js";
import { AVERAGE, figures, MASTER, modifierOf, POOR, targetOf } from "./figures.js";
import { diceFor, SIDES, shiftsFor } from "./rolls.js";
import { isZeroed, now } from "./track.js";

/** @typedef {{tradition: string, god: string}} Spell */
/** @typedef {{name: string, step: number, speed?: boolean, resists?: boolean, spell?: Spell}} Strength */
/** @typedef {{name: string, step: number, type: string}} Prop */
/** @typedef {{god: string, path: string, points: number}} Favour */
/** @typedef {"strengths" | "weaknesses" | "props"} List */
/** @typedef {{list: List, index: number, target: boolean}} Part One thing that is stacked. */

/**
 * @typedef {object} Kit An entry as `play/kit.py` gives it.
 * @property {string} name
 * @property {Strength[]} strengths
 * @property {string[]} [weaknesses]
 * @property {Prop[]} [props]
 * @property {{name: string, use: string, parts: [number, boolean][]}[]} [moves]
 * @property {Kit[]} [companions]
 * @property {boolean} [party] which side it is usually on
 * @property {string} [path]
 * @property {number} [fortune]
 * @property {number} [maxFortune]
 * @property {Favour[]} [favour]
 * @property {Record<string, any>} [sheet]
 */

/** @typedef {ReturnType<typeof memberOf>} Member */

/** @param {Kit} kit */
export function memberOf(kit) {
  const weaknesses = kit.weaknesses ?? [];
  const starts = {
    props: kit.strengths.length + weaknesses.length,
    weaknesses: kit.strengths.length,
  };
  /** @type {(part: [number, boolean]) => Part} */
  const partOf = ([place, target]) => {
    const list =
      place >= starts.props ? "props" : place >= starts.weaknesses ? "weaknesses" : "strengths";
    return { list, index: place - (list === "strengths" ? 0 : starts[list]), target };
  };
  const moves = (kit.moves ?? []).map((move) => ({ ...move, parts: move.parts.map(partOf) }));
  const fighting = moves.filter((move) => move.use !== "other").flatMap((move) => move.parts);
  return {
    id: 0,
    name: kit.name,
    path: kit.path ?? "",
    party: false,
    /** The id of whoever it is the companion of. */
    owner: 0,
    minion: false,
    fallen: false,
    /** It has surprise. */
    first: false,
    tieBreak: roll({ count: 1, sides: SIDES, modifier: 0 }).total,
    strategy: "",
    hook: /** @type {number | null} */ (null),
    weaknessHit: false,
    /** Damage Ranks that it has yet to choose where to recover. */
    recovering: 0,
    strengths: kit.strengths.map((strength, at) => ({
      ...strength,
      marks: "",
      needed: fighting.some((part) => part.list === "strengths" && part.index === at),
    })),
    weaknesses: [...weaknesses],
    props: (kit.props ?? []).map((prop) => ({ ...prop, used: 0, lost: false })),
    moves,
    fortune: kit.fortune ?? 0,
    maxFortune: kit.maxFortune ?? figures.maxFortune,
    favour: structuredClone(kit.favour ?? []),
    marks: /** @type {{god: string, name: string}[]} */ ([]),
    sheet: kit.sheet ?? null,
  };
}

const step = is.whole(POOR, MASTER);
const count = is.whole(0, 1e9);
const pathOrNone = (/** @type {unknown} */ value) => value === "" || is.path(value);
const fields = is.record({
  ...Object.fromEntries(
    ["party", "minion", "fallen", "first", "weaknessHit"].map((it) => [it, is.boolean]),
  ),
  ...Object.fromEntries(
    ["id", "owner", "tieBreak", "recovering", "fortune", "maxFortune"].map((it) => [it, count]),
  ),
  name: is.string,
  path: pathOrNone,
  strategy: is.string,
  hook: is.maybe(count),
  strengths: is.list(
    is.record({
      name: is.string,
      step,
      needed: is.boolean,
      marks: (it) => is.string(it) && /^[DFS]{0,5}$/.test(it),
    }),
  ),
  weaknesses: is.list(is.string),
  props: is.list(
    is.record({ name: is.string, step, type: is.string, used: count, lost: is.boolean }),
  ),
  moves: is.list(
    is.record({
      name: is.string,
      use: is.string,
      parts: is.list(
        is.record({ list: is.oneOf("strengths", "weaknesses", "props"), index: count }),
      ),
    }),
  ),
  favour: is.list(is.record({ god: is.string, path: pathOrNone, points: is.whole(-99, 99) })),
  marks: is.list(is.record({ god: is.string, name: is.string })),
  sheet: is.maybe(is.record({ name: is.string })),
});

/** @param {Member} member */
export function isMember(member) {
  return (
    fields(member) &&
    (member.hook ?? -1) < member.strengths.length &&
    member.moves.every((move) => move.parts.every((part) => part.index < member[part.list].length))
  );
}

/** @param {Member} member */
export const isOut = (member) => member.fallen || isZeroed(member);

/**
 * How many more times a Prop can be used. A Slow Burn one lasts through Poor.
 * @param {Member["props"][number]} prop
 */
export function usesLeft({ type, step, used, lost }) {
  if (lost) return 0;
  return type === "bonus" ? Infinity : (type === "slow burn" ? step + 1 : 1) - used;
}

/**
 * What a part gives to a roll, as its Quality stands now.
 * @param {Member} member
 * @param {Part} part
 */
export function gives(member, { list, index, target }) {
  if (list === "weaknesses")
    return { name: member.weaknesses[index], modifier: modifierOf(POOR), upshifts: 0 };
  const { name } = member[list][index];
  const at = list === "props" ? member.props[index].step : now(member.strengths[index]);
  if (list === "props" && !usesLeft(member.props[index])) return { name, modifier: 0, upshifts: 0 };
  if (list === "props" && member.props[index].type === "slow burn")
    return { name, modifier: 0, upshifts: 1 };
  return { name, modifier: target ? targetOf(at) : modifierOf(at), upshifts: 0 };
}

/**
 * @param {Member} member
 * @param {Part[]} parts
 */
export function stacked(member, parts) {
  const each = parts.map((part) => gives(member, part));
  return {
    modifier: each.reduce((sum, it) => sum + it.modifier, 0),
    upshifts: each.reduce((sum, it) => sum + it.upshifts, 0),
  };
}

/**
 * A move's dice, with damage and strategy counted. A minion defends with a target number.
 * @param {Member} member
 * @param {{use: string, parts: Part[]}} move
 */
export function diceOf(member, { use, parts }) {
  const { modifier, upshifts } = stacked(member, parts);
  if (member.minion && use === "defence") return fixed(targetOf(AVERAGE) + modifier);
  return diceFor(modifier, upshifts + shiftsFor(use, member.strategy));
}
