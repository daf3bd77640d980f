/** Running the checks on an entry, and applying the GM's rulings. Tested against `qmr check`. */

import { keyOf } from "../../../../platform/naming.js";
import { Sheet } from "../careers/sheet.js";
import { readFields } from "../entries/fields.js";
import { raceOf } from "../entries/lineage.js";
import { allOf, called, companionsOf, holdingsOf } from "../entries/qualities.js";
import { inherited, shownStats, statsOf } from "../entries/stats.js";
import { BUDGET } from "./budget.js";
import { COMPANIONS } from "./companions.js";
import { ESSENTIALS } from "./essentials.js";
import { GODS } from "./gods.js";
import { HALFBREEDS } from "./halfbreeds.js";
import { HISTORY } from "./history.js";
import { LINES } from "./lines.js";
import { NAMES } from "./references.js";
import { STAT_BLOCKS } from "./stat-blocks.js";
import { TRAINING } from "./training.js";
import { TYPES } from "./types.js";

/** @import { Entry, Scope } from "../entries/catalogue.js" */
/** @import { About } from "./finding.js" */
/** @import { Fault } from "../entries/fields.js" */
/** @import { Figures } from "../ranks.js" */

/** @typedef {{quality?: string, allow?: string, starts_at?: string, extra_ranks?: number}} Ruling */
/** @typedef {ReturnType<typeof subjectOf>} Subject */
/** @typedef {ReturnType<typeof judge>} Verdict */

/**
 * @typedef {object} Options
 * @property {Ruling[]} [rulings] this entry's, as pack.yml has them
 * @property {boolean} [isPublished] so the entry at its address is itself, and no duplicate
 */

const CHECKS = {
  ...{ ...NAMES, ...LINES, ...ESSENTIALS, ...TYPES, ...BUDGET, ...TRAINING, ...HISTORY },
  ...{ ...HALFBREEDS, ...COMPANIONS, ...GODS, ...STAT_BLOCKS },
};
export const CODES = Object.keys(CHECKS);

/**
 * An entry, with all that a check may ask of it.
 * @param {Figures} figures
 * @param {Scope} published
 * @param {Entry} entry
 * @param {Options} options
 */
function subjectOf(figures, published, entry, { rulings = [], isPublished = false }) {
  const reading = readFields(figures, published.catalogue.schemas[entry.kind], entry);
  const { fields } = reading;
  const scope = published.including([fields]);
  const own = holdingsOf(figures, scope, fields);
  const base = inherited(figures, scope, fields);

  /** @type {(name: string, about: About) => boolean} */
  function isNamed(name, about) {
    if (typeof about !== "string") return called(figures, scope, name, [about]).length > 0;
    const known = scope.lookUp(name);
    return known ? known === scope.lookUp(about) : keyOf(name) === keyOf(about);
  }

  /** @type {(code: string, about: About[]) => boolean} */
  const allows = (code, about) =>
    !scope.catalogue.firmChecks.includes(code) &&
    rulings.some(
      ({ allow = "", quality }) =>
        keyOf(allow) === code && (!quality || about.some((it) => isNamed(quality, it))),
    );
  const companions = companionsOf(scope, own.strengths);
  return {
    ...{ ...reading, figures, scope, rulings, isPublished, allows, own, base, companions },
    self: scope.unpublished[scope.unpublished.length - 1],
    stats: statsOf(figures, scope, fields, own, base),
    shown: shownStats(figures, scope, fields),
    race: raceOf(scope, fields),
    everyLine: [own, ...companions].flatMap(allOf),
  };
}

/**
 * An entry's faults, with what was worked out on the way to them.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Entry} entry a character or a creature
 * @param {Options} options
 */
export function judge(figures, scope, entry, options = {}) {
  const subject = subjectOf(figures, scope, entry, options);
  const { race, lost } = subject;
  // While part of it cannot be read, a verdict on the whole would be a guess.
  const isUnsure = ["race", "level", "strengths", "weaknesses"].some((it) => lost.has(it));
  const sheet = race && !isUnsure ? new Sheet(subject, race) : undefined;
  const found = Object.entries(CHECKS).flatMap(([code, check]) =>
    [...check({ ...subject, sheet })]
      .filter(({ about }) => !subject.allows(code, about))
      .map(({ about, ...finding }) => ({ code, ...finding })),
  );
  /** @type {Fault[]} */
  const faults = [
    ...new Map([...subject.faults, ...found].map((it) => [JSON.stringify(it), it])).values(),
  ];
  return { ...subject, sheet, faults };
}

/** @type {(figures: Figures, scope: Scope, entry: Entry, options?: Options) => Fault[]} */
export const faultsOf = (figures, scope, entry, options) =>
  judge(figures, scope, entry, options).faults;

/** @param {Fault} fault */
export const isError = (fault) => fault.severity === "error";
