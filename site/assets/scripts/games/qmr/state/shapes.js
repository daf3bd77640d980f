/**
 * What is saved of play. A published character is never copied: there are only its changes that the
 * site does not have yet, and what the scene has done to it.
 */

import * as is from "../../../platform/shape.js";
import { MASTER, POOR } from "../rules/ranks.js";

/** @import { StatBlock } from "../rules/stat-block.js" */

/**
 * @typedef {object} Identity
 * @property {boolean} kept its changes go into the session. A foe's do not.
 * @property {string} path a published character's
 * @property {StatBlock} [block] the figures of anyone else, or of a character until it is published
 * @property {{draftId: string, entries: Record<string, any>[]}} [made] a new character's file
 * @property {Tally} [seen] what the site had for it when it was last read
 * @property {boolean} [absent] its player is missing this session
 * @property {string} [name] where that is numbered, or its page cannot be read
 * @property {string} [owner] the id of whoever it is the companion of
 * @property {Record<string, string>} shifted Failure Ranks and downshifts, by Strength
 */

/** @typedef {Pick<StatBlock, "fortune" | "favour" | "props" | "hooks" | "damage">} Running The figures that play changes. */
/** @typedef {Running & {sessions: number, story?: number}} Tally */
/** @typedef {Identity & import("../rules/fight/fighter.js").Condition} Actor */
/** @typedef {{id?: string, name: string, estate: string, domains: string, summary: string}} God */
/** @typedef {{name: string, summary: string, wants: string, where: string}} Person */
/** @typedef {"happened" | "averted" | "pending"} Outcome */
/** @typedef {{path: string, name: string, step: string, outcome: Outcome}} Tick The path and name are its plot's. */

/**
 * @typedef {object} Evening What the site does not have yet. The last one is tonight.
 * @property {number} id which it keeps through End session and Undo
 * @property {HeldChange[]} changes
 * @property {God[]} gods those that were invented
 * @property {Person[]} [people] those that were made from names
 * @property {import("../rules/entries/improvised.js").Foe[]} [foes] those that were improvised
 * @property {Tick[]} [ticks]
 * @property {string[]} newcomers the ids of the characters that were made
 * @property {string} name
 * @property {string} notes
 * @property {Ending} [ended]
 */

/**
 * @typedef {import("../rules/holdings/changes.js").Change
 *   & {who: string, levelUp?: import("../rules/careers/level-up.js").LevelUp, stubs?: Record<string, any>[]}} HeldChange
 *   An unpublished change to one character. `stubs` are the entries that were made up for a level-up.
 */

/**
 * @typedef {object} Ending
 * @property {string} token the file's `evening`, by which the session is known when it is published
 * @property {string} date
 * @property {string} time as HHMMSS, which orders two sessions of one date
 * @property {number} rivals how many published sessions were known by that date alone
 * @property {string} pack
 * @property {string} party its path
 */

/**
 * @typedef {object} TakenFile A session's file that the GM has been given.
 * @property {string} key its `evening` line
 * @property {Evening} evening as it then stood
 * @property {number} [print] a digest of what it says
 * @property {Record<string, Running>} starts each character as it was before that evening, by id
 * @property {Record<string, {path: string, entries: Record<string, any>[]}>} made its new characters
 * @property {Tick[]} unticks the ticks that would take back its own
 */

/**
 * @typedef {object} Question Either whether `who`'s `change` on the site is the one that the phone
 *   holds, or else just `words` about an `entry`.
 * @property {string} [who]
 * @property {import("../rules/holdings/changes.js").Change} [change]
 * @property {string} [words]
 * @property {Record<string, any>} [entry]
 */

/**
 * @typedef {object} State
 * @property {Record<string, Actor>} actors by id
 * @property {Evening[]} evenings
 * @property {TakenFile[]} files no step of Undo changes these
 * @property {Record<string, Question>} questions by id
 * @property {{number: number, round: number, turn: string, encounters: string[], log: string[], conflict?: string}} scene
 * @property {import("../rules/rolling/roll.js").Roll | null} roll the last one, until it is put away
 */

/** @type {(state: State) => number} */
export const nextEveningId = ({ evenings, files }) =>
  1 + Math.max(...[...evenings, ...files.map((it) => it.evening)].map((it) => it.id));

/** @type {(id: number) => Evening} */
export const newEvening = (id) => ({
  id,
  changes: [],
  gods: [],
  newcomers: [],
  name: "",
  notes: "",
});

/** @returns {State} */
export const emptyState = () => ({
  actors: {},
  evenings: [newEvening(0)],
  files: [],
  questions: {},
  scene: { number: 0, round: 0, turn: "", encounters: [], log: [] },
  roll: null,
});

const [step, count, amount] = [is.whole(POOR, MASTER), is.whole(0, 1e9), is.whole(-1e6, 1e6)];
const [strings, any] = [is.list(is.string), is.record({})];
const pathOrNone = (/** @type {unknown} */ value) => value === "" || is.path(value);
/** @type {(shape: is.Shape, ...names: string[]) => Record<string, is.Shape>} Fields of one shape. */
const each = (shape, ...names) => Object.fromEntries(names.map((it) => [it, shape]));
const prop = is.record({ name: is.string, step, type: is.string });
const favour = is.list(is.record({ god: is.string, path: pathOrNone, points: amount }));
const parts = is.list(
  is.record({ list: is.oneOf("strengths", "weaknesses", "props"), name: is.string }),
);
const dice = is.maybe(
  is.record({ count: is.whole(0, 99), sides: is.whole(1, 6), modifier: amount }),
);
const god = is.record({
  id: is.maybe(is.string),
  ...each(is.string, "name", "estate", "domains", "summary"),
});

const running = {
  fortune: amount,
  favour,
  props: is.list(prop),
  hooks: is.maybe(strings),
  damage: is.maybe(is.mapOf(count)),
};

/** @type {is.Shape} */
const block = is.record({
  name: is.string,
  path: is.maybe(pathOrNone),
  strengths: is.list(is.record({ name: is.string, step, mark: is.maybe(is.string) })),
  weaknesses: strings,
  moves: is.list(is.record({ name: is.string, use: is.string, parts })),
  companions: is.list((it) => block(it)),
  ...running,
  sheet: is.maybe(any),
});

const change = is.record({
  ...each(is.maybe(strings), "loses", "burns", "closes", "hooks"),
  marks: is.maybe(is.list(is.record({ name: is.string, god: is.string }))),
  fortune: is.maybe(amount),
  favour: is.maybe(favour),
  gains: is.maybe(is.list(prop)),
  damage: is.maybe(is.mapOf(amount)),
  status: is.maybe(is.oneOf("active", "dead", "retired")),
  player: is.maybe(is.string),
  party: is.maybe(is.path),
  stubs: is.maybe(is.list(is.record({ kind: is.string, name: is.string }))),
  levelUp: is.maybe(
    is.record({ level: count, gained: is.list((it) => is.string(it?.quality ?? it)) }),
  ),
});

const actor = is.record({
  ...each(is.boolean, "kept", "present", "minion", "fallen", "surprise", "weaknessHit"),
  ...each(is.string, "side", "strategy", "firstHit", "target"),
  path: pathOrNone,
  block: is.maybe(block),
  name: is.maybe(is.string),
  made: is.maybe(is.record({ draftId: is.string, entries: is.list(any) })),
  seen: is.maybe(is.record({ ...running, sessions: count, story: is.maybe(count) })),
  shifted: is.mapOf((it) => is.string(it) && /^[FS]{0,5}$/.test(it)),
  tieBreak: count,
  heldBack: is.maybe(is.boolean),
  blessed: is.maybe(is.boolean),
  choices: is.maybe(
    is.list(is.record({ conflict: is.string, name: is.string, use: is.string, parts })),
  ),
  lasting: is.maybe(is.list(is.record({ name: is.string, by: is.whole(-4, 1) }))),
  recovering: is.maybe(is.record({ ranks: is.whole(1, 999), letter: is.oneOf("D", "F") })),
  used: strings,
  conditions: is.maybe(strings),
});

const casting = is.maybe(is.record({ known: step, by: amount, god: is.string }));
const roll = is.record({
  who: is.string,
  parts: is.maybe(parts),
  dice,
  check: dice,
  casting,
  against: is.list(is.record({ label: is.string, dice, casting, check: dice })),
  stakes: is.list(is.record({ change: is.maybe(change), letter: is.maybe(is.oneOf("D", "F")) })),
  throws: is.mapOf(is.record({ faces: is.list(count), total: is.whole(-999, 999) })),
  settled: is.list(any),
});

const ending = is.record({
  ...each(is.string, "token", "date", "time", "pack", "party"),
  rivals: count,
});

const person = is.record(each(is.string, "name", "summary", "wants", "where"));

const foe = is.record({
  ...{ id: is.string, kind: is.oneOf("person", "creature"), name: is.string, summary: is.string },
  base: pathOrNone,
  ranks: is.list(is.record({ name: is.string, step })),
  lacks: is.list(is.record({ list: is.oneOf("strengths", "weaknesses"), name: is.string })),
  ...{ minion: is.boolean, count: is.whole(1, 50), keep: is.boolean },
});

const tick = is.record({
  path: is.path,
  name: is.string,
  step: is.string,
  outcome: is.oneOf("happened", "averted", "pending"),
});

const evening = is.record({
  id: count,
  changes: is.list(change),
  gods: is.list(god),
  people: is.maybe(is.list(person)),
  foes: is.maybe(is.list(foe)),
  ticks: is.maybe(is.list(tick)),
  newcomers: strings,
  name: is.string,
  notes: is.string,
  ended: is.maybe(ending),
});

const takenFile = is.record({
  key: is.string,
  evening,
  print: is.maybe(count),
  starts: is.mapOf(is.record(running)),
  made: is.mapOf(is.record({ path: is.path, entries: (it) => is.list(any)(it) && it.length > 0 })),
  unticks: is.list(tick),
});

const question = is.record({
  who: is.maybe(is.string),
  change: is.maybe(change),
  words: is.maybe(is.string),
  entry: is.maybe(any),
});

export const isState = is.record({
  files: is.list(takenFile),
  questions: is.mapOf(question),
  actors: is.mapOf(actor),
  evenings: (it) => is.list(evening)(it) && it.length > 0,
  scene: is.record({
    number: count,
    round: count,
    turn: is.string,
    encounters: strings,
    log: strings,
    conflict: is.maybe(is.string),
  }),
  roll: is.maybe(roll),
});
