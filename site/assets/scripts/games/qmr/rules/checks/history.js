/** A character's record of its level-ups, against its sheet. */

import { keyOf } from "../../../../platform/naming.js";
import { error, ranks, warning } from "./finding.js";

/** @import { Sheet } from "../careers/sheet.js" */

/** @param {Sheet} sheet */
function* malformed(sheet) {
  const { ranksPerLevel } = sheet.subject.scope.catalogue;
  for (const up of sheet.history) {
    const { level, where, gained = [] } = up;
    if (level > sheet.level)
      yield error(where, `The sheet is at level ${sheet.level}, not ${level}.`);
    else if (sheet.history.find((it) => it.level === level) !== up)
      yield error(where, `Level ${level} is here twice.`);
    if (gained.length > ranksPerLevel)
      yield error(where, `A level gives ${ranks(ranksPerLevel)}, not ${gained.length}.`);
    const raised = /** @type {unknown[]} */ ([]);
    for (const name of gained) {
      const found = sheet.called(name);
      if (!found.length) yield error(where, `${name} is not among the Strengths.`, name);
      else if (found.length > 1)
        yield error(where, `${name} could mean several Strengths.`, ...found);
      else if (raised.includes(found[0]))
        yield error(where, `${name} cannot rise twice in one level.`, ...found);
      raised.push(...found);
    }
  }
}

/**
 * @param {Sheet} sheet
 * @param {import("../careers/ledger.js").Ledger} career
 */
function* training(sheet, career) {
  const { scope } = sheet.subject;
  // The organisations whose every rank is in the history were joined at the first of those.
  let outside = career.rows
    .filter(
      ({ quality, price, owed }) => quality.key === "organisation" && !price.free && owed <= 0,
    )
    .map((row) => row.quality);
  for (const up of sheet.history.toSorted((a, b) => a.level - b.level)) {
    const { organisation = "", where } = up;
    const school = scope.resolve(organisation, "organisation");
    const member = sheet.memberships.find(
      (it) => it.detailKey === keyOf(school?.name ?? organisation),
    );
    const gained = sheet.gainedIn(up);
    for (const it of gained) {
      const needsTeacher = it.arcane && it.type !== "gear";
      if (!organisation) {
        if (needsTeacher || it.key === "organisation")
          yield error(where, `A level gained alone gives no rank of ${it.label}.`, it);
      } else if (outside.includes(it) && it !== member)
        yield error(where, `${it.line.detail} is joined by training with it.`, it);
      else if (needsTeacher && school && school.type !== "arcane" && !sheet.isTaught(it, [school]))
        yield warning(
          where,
          `${it.line.name} is Arcane, and ${school.name} does not teach it. Ask the GM.`,
          it,
        );
    }
    outside = outside.filter((it) => !gained.includes(it));
    if (organisation && (!member || outside.includes(member)))
      yield error(
        where,
        `To train with ${organisation}, spend a rank on joining it.`,
        "Organisation",
        organisation,
      );
  }
}

/** @type {import("./finding.js").Checks} */
export const HISTORY = {
  *"history-mismatch"({ sheet, lost }) {
    if (!sheet || lost.has("history")) return;
    const [faults, [career]] = [[...malformed(sheet)], sheet.careers];
    yield* faults;
    // A sheet that no career reaches has an error of its own already.
    if (faults.length || !sheet.ledger.reachable || career.reachable) return;
    for (const { quality, owed } of career.tooHigh) {
      const why = owed < 0 ? "has fewer ranks than its level-ups gave it" : "started too high";
      yield error(quality, `By these level-ups, ${quality.label} ${why}.`);
    }
    const spent = `${ranks(career.needed)} were spent at level 1, where ${career.possible} could be`;
    if (!career.tooHigh.length) yield error(["history"], `By these level-ups, ${spent}.`);
  },

  *"history-training"({ sheet, lost }) {
    if (!sheet || lost.has("history")) return;
    const possible = sheet.careers.filter((it) => it.reachable === sheet.careers[0].reachable);
    yield* possible.map((it) => [...training(sheet, it)]).sort((a, b) => a.length - b.length)[0];
  },
};
