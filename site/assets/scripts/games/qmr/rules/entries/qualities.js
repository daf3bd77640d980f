/** What the catalogue makes of a written Quality or Prop. Tested against `catalogue.py`. */

import { keyOf } from "../../../../platform/naming.js";
import { labelOf, propOf, split } from "../notation.js";
import { AVERAGE, POOR } from "../ranks.js";

/** @import { Entry, Known, Scope } from "./catalogue.js" */
/** @import { Where } from "./fields.js" */
/** @import { Notation } from "../notation.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { List } from "../stat-block.js" */

/** @typedef {Notation & Entry & {where: Where}} Line One item of a list, from `readFields`. */
/** @typedef {Record<List, Quality[]>} Holdings */

/**
 * @typedef {object} Quality A Strength, a Weakness or a Prop.
 * @property {Line} line
 * @property {List} list
 * @property {string} label its name and detail
 * @property {number} step
 * @property {string} key of its name, the same for every spelling
 * @property {string} detailKey
 * @property {string} type
 * @property {boolean} arcane
 * @property {string[]} tags
 * @property {Known} [entry]
 * @property {string} [detailKind] the kind of entry that its detail names
 * @property {Known} [detailEntry]
 * @property {Known} [spell] the one that it is, or holds
 * @property {string} [mark] the god whose Mark it is
 */

export const LISTS = /** @type {const} */ (["strengths", "weaknesses", "props"]);
export const SIZES = ["small", "large"];
export const DETAIL_KINDS = new Map([
  ["homeland", "place"],
  ["organisation", "organisation"],
  ["ordination", "god"],
]);

/** @param {Holdings} holdings */
export const allOf = (holdings) => LISTS.flatMap((list) => holdings[list]);

/** @param {Quality} quality */
export const givesSize = ({ key, step }) => SIZES.includes(key) && step > AVERAGE;

/** @type {(quality: Quality) => boolean} The sheet says one type, and the catalogue another. */
export const isContradicted = ({ line, type }) =>
  (line.type ?? (line.holds ? "gear" : type)) !== type;

/**
 * @param {Scope} scope
 * @param {Line} line
 * @param {List} list
 * @returns {Quality}
 */
export function qualityOf(scope, line, list = "strengths", entry = scope.lookUp(line.name)) {
  const key = keyOf(entry?.name ?? line.name);
  const detailKind = line.detail && !line.open ? DETAIL_KINDS.get(key) : undefined;
  const detailEntry = detailKind ? scope.resolve(line.detail, detailKind) : undefined;
  const unstated = line.holds ? "gear" : line.starred ? "power" : "learned";
  const type = entry?.type ?? line.type ?? unstated;
  const isMagic = entry ? entry.arcane : line.starred || ["power", "enhancement"].includes(type);
  return {
    ...{ line, list, entry, key, type, detailKind, detailEntry },
    label: labelOf(line),
    step: line.step ?? POOR,
    detailKey: keyOf(detailEntry?.name ?? line.detail),
    // Gear can be enchanted, whatever the catalogue says of the plain article.
    arcane: Boolean(isMagic || (type === "gear" && (line.starred || line.holds))),
    tags: [...(line.tags ?? []), ...(entry?.tags ?? [])].map(keyOf),
    spell: scope.resolve(line.holds, "spell") ?? (entry?.kind === "spell" ? entry : undefined),
    mark: line.mark && scope.nameOf(line.mark, "god"),
  };
}

/** @type {(figures: Figures, scope: Scope, line: Line) => Quality} */
function carried(figures, scope, line) {
  const [entry, prop] = [scope.resolve(line.name, "prop"), propOf(figures, line.quality)];
  return {
    ...{ line, list: "props", entry, label: prop.name, step: prop.step, tags: [] },
    key: keyOf(entry?.name ?? line.name),
    detailKey: keyOf(line.detail),
    type: line.type ?? (prop.type || entry?.type || ""),
    arcane: Boolean(line.starred || line.holds || entry?.arcane || entry?.holds),
  };
}

/**
 * What an entry lists itself, without what it inherits.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Entry} fields
 * @returns {Holdings}
 */
export function holdingsOf(figures, scope, fields) {
  const written = fields.race?.parents ? undefined : fields.race?.name;
  const own = scope.resolve(written, "race");
  /** @type {(list: List, name: string) => boolean} */
  const has = (list, name) =>
    (fields[list] ?? []).some((/** @type {Line} */ it) => keyOf(it.name) === keyOf(name));

  /**
   * Another name for a race counts where it is the sheet's word for it, or makes a pair.
   * @type {(list: List, line: Line) => Known | undefined}
   */
  function entryOf(list, { name }) {
    if (own && keyOf(name) === keyOf(own.name)) return own;
    const isWord = written && keyOf(name) === keyOf(written) && !(own && has(list, own.name));
    const isRacial = isWord || (has("strengths", name) && has("weaknesses", name));
    return scope.lookUp(name) ?? (isRacial ? scope.resolve(name, "race") : undefined);
  }

  /** @param {List} list */
  const read = (list) =>
    (fields[list] ?? []).map((/** @type {Line} */ it) =>
      qualityOf(scope, it, list, entryOf(list, it)),
    );
  const props = (fields.props ?? []).map((/** @type {Line} */ it) => carried(figures, scope, it));
  return { strengths: read("strengths"), weaknesses: read("weaknesses"), props };
}

/**
 * Each familiar's or mount's own Qualities, with the Strength that brings it.
 * @param {Scope} scope
 * @param {Quality[]} strengths
 * @returns {(Holdings & {name: string, bond: Quality})[]}
 */
export function companionsOf(scope, strengths) {
  return strengths.flatMap((bond) => {
    const { companion } = bond.line;
    if (!companion) return [];
    const [strengths, weaknesses] = LISTS.map((list) =>
      (companion[list] ?? []).map((/** @type {Line} */ line) => qualityOf(scope, line, list)),
    );
    return [{ name: companion.name, bond, strengths, weaknesses, props: [] }];
  });
}

/**
 * Those that `text` names: `Small`, `Poor Small`, or `Arcane Resistance (cold)`.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {string} text
 * @param {Quality[]} among
 */
export function called(figures, scope, text, among) {
  const whole = among.filter((it) => [it.label, labelOf(it.line)].map(keyOf).includes(keyOf(text)));
  if (whole.length || !among.length) return whole;
  const { name, detail, step } = split(figures, text);
  const keys = [name, scope.lookUp(name)?.name ?? name].map(keyOf);
  const details = [detail, ...scope.matches(detail, []).map((it) => it.name)].map(keyOf);
  const found = among.filter(
    (it) =>
      (keys.includes(it.key) || keys.includes(keyOf(it.line.name))) &&
      (!detail || details.includes(it.detailKey)) &&
      (step === null ||
        (it.list === "props" && it.step === step) ||
        (it.list === "weaknesses") === (step === POOR)),
  );
  // A rank tells apart Props that share a name.
  const isExact = (/** @type {Quality} */ it) => it.list === "props" && it.step === step;
  return found.some(isExact) ? found.filter((it) => it.list !== "props" || isExact(it)) : found;
}
