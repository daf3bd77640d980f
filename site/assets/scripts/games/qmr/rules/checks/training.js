/** What a character's organisations ask of it and could have taught it, and what is the GM's call. */

import { Ledger } from "../careers/ledger.js";
import { error, warning } from "./finding.js";

/** @import { Quality } from "../entries/qualities.js" */
/** @import { Sheet } from "../careers/sheet.js" */

/** @param {import("../entries/catalogue.js").Requirement} need */
export const needInWords = ({ tag, quality }) => quality ?? `a ${tag} Quality`;

/**
 * As much of `gear` as a career could have started without.
 * @param {Ledger} career
 * @param {Quality[]} gear
 */
function boughtLater(career, gear) {
  const rows = career.rows.filter((row) => gear.includes(row.quality));
  let ledger = career;
  const bought = [];
  for (const row of rows.sort((a, b) => a.owed - b.owed)) {
    const others = ledger.rows.map((it) => (it === row ? { ...it, cap: 0 } : it));
    const without = new Ledger(others, ledger.terms);
    if (!without.reachable && (ledger.reachable || ledger.leastAtStart(row))) continue;
    ledger = without;
    bought.push(row.quality);
  }
  return bought;
}

/** @type {(sheet: Sheet, quality: Quality) => string | false | undefined} */
function whyUnusual(sheet, quality) {
  const { line, entry, key, detailKey, mark } = quality;
  if (mark) return `${line.name} is a Mark of ${mark}, which is earned in play.`;
  const first = sheet.strengths.find((it) => it.key === key);
  if (first?.detailKey !== detailKey && !entry?.specify && !sheet.race.isRacial(quality))
    return `${line.name} is here more than once, with different details.`;
  if (entry?.creaturesOnly) return `${line.name} is meant for creatures.`;
  const tradition = entry?.tradition;
  // With no Arcane organisation at all, `arcane-untrained` has more to say.
  const schools = sheet.organisations.filter((it) => it.type === "arcane");
  if (!tradition || !schools.length || !sheet.knowsOrganisations || sheet.isTaught(quality)) return;
  const isForeign = schools.every((it) => it.traditions && !it.traditions.includes(tradition));
  return isForeign && `${line.name} is ${tradition}, which none of your organisations follows.`;
}

/** @type {import("./finding.js").Checks} */
export const TRAINING = {
  *"organisation-requirement"({ sheet }) {
    for (const { organisation, need } of sheet?.unmet() ?? []) {
      const member = /** @type {Quality} */ (
        sheet?.memberships.findLast((it) => it.detailEntry === organisation)
      );
      const message = `Every member of ${organisation.name} has ${needInWords(need)}.`;
      yield error(member, message, need.tag ?? needInWords(need));
    }
  },

  *"arcane-untrained"({ sheet, allows }) {
    if (!sheet?.knowsOrganisations || sheet.organisations.some((it) => it.type === "arcane"))
      return;
    const arcane = sheet.strengths.filter((it) => it.arcane && !it.mark && !sheet.isTaught(it));
    const gear = arcane.filter((it) => it.type === "gear");
    const [bought] = sheet.careers
      .map((it) => boughtLater(it, gear))
      .sort((a, b) => b.length - a.length);
    const stray = arcane.filter((it) => !bought.includes(it) && !allows("arcane-untrained", [it]));
    const why = "Arcane, and you are in no Arcane organisation.";
    if (stray.length === 1)
      yield warning(stray[0], `${stray[0].label} is ${why} The GM may allow one.`);
    const names = stray.map((it) => it.label).join(" and ");
    if (stray.length > 1)
      yield error(stray[1].line.where, `${names} are ${why} Join one, or keep just one of these.`);
  },

  *"ordination-missing"({ sheet }) {
    const orders = sheet?.strengths.filter((it) => it.key === "ordination") ?? [];
    if (!sheet || orders.some((it) => it.detailKind && !it.detailEntry)) return;
    for (const it of sheet.strengths) {
      const god = it.entry?.god;
      if (god && orders.every((order) => order.detailEntry?.name !== god))
        yield warning(
          it,
          `${it.label} is a miracle of ${god}, whose priests have Ordination (${god}).`,
        );
    }
  },

  *"unusual-quality"({ sheet }) {
    for (const it of sheet?.strengths ?? []) {
      const why = sheet && whyUnusual(sheet, it);
      if (why) yield warning(it, `${why} Ask the GM.`);
    }
  },
};
