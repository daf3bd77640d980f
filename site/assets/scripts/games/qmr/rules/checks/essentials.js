/** What every sheet must have, what only another race may, and how much Fortune. */

import { maxFortuneOf } from "../entries/lineage.js";
import { givesSize, SIZES } from "../entries/qualities.js";
import { error } from "./finding.js";
import { isWhole } from "./stat-blocks.js";

/** @type {import("./finding.js").Checks} */
export const ESSENTIALS = {
  *"missing-quality"(subject) {
    const { scope, own, stats, shown, companions, sheet } = subject;
    // A public Size needs a public twin. A secret one may have either.
    const hidden = own.strengths.filter(
      (it) => !shown.stats.strengths.some((seen) => seen.line === it.line),
    );
    const secret = {
      strengths: hidden.filter((it) => it.line.secret),
      weaknesses: stats.weaknesses,
    };
    const groups = isWhole(subject) ? [shown.stats, secret, ...companions] : [];
    for (const { strengths, weaknesses } of groups) {
      for (const size of strengths.filter(givesSize)) {
        const { name, where } = size.line;
        const at = subject.everyLine.some((it) => it.line === size.line) ? where : ["without"];
        if (weaknesses.every((it) => it.key !== size.key))
          yield error(at, `${name} comes with the Weakness “Poor ${name}”.`, size);
      }
    }
    if (!sheet) return;
    const { race, ledger } = sheet;
    for (const name of ["Homeland", "Organisation"]) {
      const found = own.strengths.filter((it) => it.key === name.toLowerCase());
      if (!found.length) yield error(["strengths"], `Choose your ${name}. It is free.`, name);
      for (const { line } of found)
        if (!line.detail) yield error(line.where, `Say which ${name}.`, name);
    }
    if (race.humanlike && !ledger.rowAt(scope.catalogue.prices.freePersonality))
      yield error(["strengths"], "Choose a personality Quality, such as Brave. It is free.");
    for (const [list, rank] of /** @type {const} */ ([
      ["strengths", "Good"],
      ["weaknesses", "Poor"],
    ])) {
      if (!race.humanlike && !own[list].some(race.isRacial))
        yield error([list], `Every ${race.name} has ${rank} ${race.name}.`, race.name);
    }
    const isGiven = (/** @type {import("../entries/qualities.js").Quality} */ it) =>
      race.isRacial(it) || it.entry?.kind === "race" || SIZES.includes(it.key) || it.mark;
    if (own.weaknesses.every(isGiven))
      yield error(["weaknesses"], "Choose a Weakness of your own.");
  },

  *"wrong-race"({ own, sheet }) {
    for (const it of [...own.strengths, ...own.weaknesses]) {
      if (sheet && it.entry?.kind === "race" && !sheet.race.isRacial(it))
        yield error(it, `${it.entry.name} is a racial Quality that no ${sheet.race.name} has.`);
    }
  },

  *"fortune-limit"({ figures, scope, fields: { fortune = 0 }, race }) {
    const most = maxFortuneOf(figures, scope, race);
    if (fortune < 0 || fortune > most) yield error(["fortune"], `Fortune runs from 0 to ${most}.`);
  },
};
