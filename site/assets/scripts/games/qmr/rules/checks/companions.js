/** A familiar's or a mount's own ranks (page 34). */

import { keyOf } from "../../../../platform/naming.js";
import { costOf, priceOf } from "../careers/ledger.js";
import { givesSize, SIZES } from "../entries/qualities.js";
import { EXPERT, GOOD } from "../ranks.js";
import { error, ranks, warning } from "./finding.js";

/** @import { Quality } from "../entries/qualities.js" */

export const BONDS = ["familiar", "weasel-companion"];
export const CREATURE_TYPES = ["grazer", "scavenger", "predator"];
const BASE_RANKS = 2;

/**
 * Whether one of the character's organisations requires this bond, whose animal may then be Large.
 * @type {(sheet: import("../careers/sheet.js").Sheet, bond: Quality) => boolean}
 */
export const isRequired = ({ organisations }, bond) =>
  organisations
    .flatMap((it) => it.requires ?? [])
    .some(({ quality = "" }) => keyOf(quality) === bond.key);

/**
 * @param {import("../careers/sheet.js").Sheet} sheet
 * @param {{name: string, bond: Quality, strengths: Quality[]}} companion
 * @returns {Generator<import("./finding.js").Finding, void, void>}
 */
function* faultsOfOne(sheet, { name, bond, strengths }) {
  const isBonded = BONDS.includes(bond.key);
  if (bond.mark || sheet.race.isRacial(bond) || !(isBonded || bond.type === "gear" || !bond.entry))
    return yield error(bond, `${bond.label} is no familiar, mount or other living gear.`);
  const cost = (/** @type {Quality} */ it) => costOf(priceOf(sheet.subject.scope, it), it.step);
  const size = strengths.find(givesSize);
  const allowed = BASE_RANKS + Math.max(0, cost(bond) - 1);
  const spent = strengths.reduce((sum, it) => sum + (it === size ? 0 : cost(it)), 0);
  const sum = `${name} has ${ranks(spent)}, and ${bond.label} gives ${allowed}, Size apart.`;
  if (spent > allowed) yield (isBonded ? error : warning)(bond, sum);
  else if (isBonded && !strengths.some((it) => CREATURE_TYPES.includes(it.key)))
    yield error(bond, `${name} needs to be a Grazer, a Scavenger or a Predator.`);
  else if (isBonded && spent < allowed) yield warning(bond, sum);
  else if (isBonded && strengths.every((it) => [...CREATURE_TYPES, ...SIZES].includes(it.key)))
    yield error(bond, `${name} needs an ability of its species, such as Night Vision.`);
  if (!size) return;
  const isMouse = size.key === "small" && size.step === EXPERT;
  if (size.step !== GOOD)
    yield (isBonded && !isMouse ? error : warning)(size, "A companion's free Size is Good.", bond);
  else if (size.key === "large" && bond.key === "familiar" && !isRequired(sheet, bond))
    yield warning(size, "A familiar is usually Small. Ask the GM.", bond);
}

/** @type {import("./finding.js").Checks} */
export const COMPANIONS = {
  *"invalid-companion"({ sheet, own, companions }) {
    if (!sheet) return;
    for (const it of own.weaknesses)
      if (it.line.companion) yield error(it, "A Weakness has no companion.");
    for (const companion of companions) yield* faultsOfOne(sheet, companion);
  },
};
