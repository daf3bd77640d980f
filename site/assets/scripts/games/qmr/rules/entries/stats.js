/** What an entry has, with what it inherits, and its moves. Tested against `stats.py`. */

import { keyOf } from "../../../../platform/naming.js";
import { readFields } from "./fields.js";
import { allOf, called, holdingsOf, LISTS } from "./qualities.js";

/** @import { Entry, Scope } from "./catalogue.js" */
/** @import { Holdings, Quality } from "./qualities.js" */
/** @import { Figures } from "../ranks.js" */

/** @typedef {{quality: Quality, target: boolean}} Stacked `target`: it adds its target number. */
/** @typedef {{move: Entry, parts: Stacked[], assumed?: boolean}} StackedMove */
/** @typedef {Holdings & {moves: StackedMove[], isComplete: boolean, loops: boolean}} Stats */

const MAX_CHAIN = 32;
/** @type {Stats} */
const NOTHING = {
  strengths: [],
  weaknesses: [],
  props: [],
  moves: [],
  isComplete: true,
  loops: false,
};

/**
 * What the creature or person that it `extends` has. A pack's own Goblin may extend the Goblin that it hides.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Entry} fields
 * @param {string[]} heirs the paths of those that extend this one
 * @param {(fields: Entry) => Entry} seen what counts of each base, such as `publicFields`
 * @returns {Stats}
 */
export function inherited(figures, scope, fields, heirs = [], seen = (it) => it) {
  if (!fields.extends) return NOTHING;
  const { creatures, schemas } = scope.catalogue;
  if (!creatures) throw new Error("A creature that extends another needs qmr/creatures.json");
  const chain = [...heirs, scope.pathOf(fields)];
  const kinds = schemas.creature.properties.extends["x-refers-to"];
  let base = scope.resolve(fields.extends, ...kinds);
  if (base && scope.pathOf(base) === chain.at(-1)) {
    const hidden = scope.pack.requires.flatMap((it) =>
      scope.from(it).matches(fields.extends, kinds),
    );
    base = hidden[0] ?? base;
  }
  const path = base ? scope.pathOf(base) : "";
  const loops = chain.includes(path) || chain.length > MAX_CHAIN;
  if (!base || loops) return { ...NOTHING, isComplete: false, loops };
  const home = scope.from(base.pack);
  const written = readFields(figures, schemas.creature, creatures[path] ?? {}).fields;
  const its = { ...seen(written), kind: base.kind, id: base.id };
  const above = inherited(figures, home, its, chain, seen);
  return above.loops ? above : statsOf(figures, home, its, holdingsOf(figures, home, its), above);
}

/** @type {(fields: Entry) => Entry} Leaves out the secret Qualities, Props and moves. */
function publicFields(fields) {
  const isPublic = (/** @type {Entry} */ line) => !line.secret;
  const lists = [...LISTS, "moves"].map((list) => [list, fields[list]?.filter(isPublic)]);
  return { ...fields, ...Object.fromEntries(lists) };
}

/**
 * What an entry and its base have for its readers: without secret lines, unless it is a secret.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Entry} fields
 */
export function shownStats(figures, scope, fields) {
  const seen = fields.secret || scope.pack.secret ? (/** @type {Entry} */ it) => it : publicFields;
  const [its, base] = [seen(fields), inherited(figures, scope, fields, [], seen)];
  return { base, stats: statsOf(figures, scope, its, holdingsOf(figures, scope, its), base) };
}

/**
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Entry} fields
 * @param {Holdings} own
 * @returns {Stats}
 */
export function statsOf(figures, scope, fields, own, base = inherited(figures, scope, fields)) {
  const { without = [], moves = [] } = /** @type {{without?: string[], moves?: Entry[]}} */ (
    fields
  );
  const dropped = without.flatMap((name) => called(figures, scope, name, allOf(base)));
  /** @param {import("../stat-block.js").List} list */
  function merged(list) {
    const kept = base[list].filter((it) => !dropped.includes(it));
    const secret = own[list].filter((it) => it.line.secret);
    const open = overlaid(
      kept,
      own[list].filter((it) => !it.line.secret),
      (it) => it.key,
    );
    // A secret line replaces only one of the same detail.
    return secret.length ? overlaid(open, secret, (it) => `${it.key}:${it.detailKey}`) : open;
  }
  const has = {
    strengths: merged("strengths"),
    weaknesses: merged("weaknesses"),
    props: merged("props"),
  };

  /** @type {(move: Entry, part: Entry) => Stacked[]} */
  function stacked(move, { quality: name, adds }) {
    const [quality] = candidates(figures, scope, name, has);
    // An inherited move loses a Strength that `without` took, and does not get its twin.
    const isTaken = called(figures, scope, name, dropped).some((it) => it.list !== "weaknesses");
    if (!quality || (isTaken && quality.list === "weaknesses" && !moves.includes(move))) return [];
    return [{ quality, target: adds ? adds === "target number" : resists(quality, move.use) }];
  }

  const isKept = (/** @type {Entry} */ move) => !without.map(keyOf).includes(keyOf(move.name));
  const nameOf = (/** @type {Entry} */ move) => keyOf(move.name);
  const kept = base.moves.map((it) => it.move).filter(isKept);
  const open = overlaid(
    kept,
    moves.filter((it) => !it.secret),
    nameOf,
  );
  const secret = moves.filter((it) => it.secret);
  const all = secret.length ? overlaid(open, secret, nameOf) : open;
  const partsOf = (/** @type {Entry} */ move) =>
    (move.qualities ?? []).flatMap((/** @type {Entry} */ part) => stacked(move, part));
  return { ...base, ...has, moves: all.map((move) => ({ move, parts: partsOf(move) })) };
}

/**
 * What a move's part could mean. Without "Poor", a Strength comes before its twin.
 * @type {(figures: Figures, scope: Scope, name: string, holdings: Holdings) => Quality[]}
 */
export function candidates(figures, scope, name, holdings) {
  const found = called(figures, scope, name, allOf(holdings));
  return found.filter((it) => (it.list === "weaknesses") === (found[0].list === "weaknesses"));
}

/** @type {(quality: Quality, use: string) => boolean} */
export const resists = ({ list, entry }, use) =>
  use === "defence" && list === "strengths" && Boolean(entry?.resists);

/**
 * `own` after `base`, except that each takes the place of the base's of its name.
 * @type {<T>(base: T[], own: T[], nameOf: (item: T) => string) => T[]}
 */
function overlaid(base, own, nameOf) {
  const names = [...new Set(base.map(nameOf))];
  const replaced = names.flatMap((name) =>
    (own.map(nameOf).includes(name) ? own : base).filter((it) => nameOf(it) === name),
  );
  return [...replaced, ...own.filter((it) => !names.includes(nameOf(it)))];
}
