/** Gods: their Favour and their Marks. */

import { keyOf } from "../../../../platform/naming.js";
import { priceOf } from "../careers/ledger.js";
import { AVERAGE } from "../ranks.js";
import { error } from "./finding.js";

/** @type {import("./finding.js").Checks} */
export const GODS = {
  *"favour-limit"({ figures: { maxFavour }, scope, fields }) {
    const seen = new Set();
    for (const [god, points] of Object.entries(fields.favour ?? {})) {
      const [key, where] = [keyOf(scope.nameOf(god, "god")), ["favour", god]];
      if (seen.has(key)) yield error(where, `${god} is here twice, under two names.`, god);
      if (Math.abs(points) > maxFavour)
        yield error(where, `Favour runs from -${maxFavour} to +${maxFavour}.`, god);
      seen.add(key);
    }
  },

  *"invalid-mark"({ scope, own, sheet }) {
    if (!sheet) return;
    const marked = [...own.strengths, ...own.weaknesses].filter((it) => it.mark);
    for (const it of marked) {
      const isGiven = ["homeland", "organisation"].includes(it.key) || sheet.race.isRacial(it);
      if (isGiven || priceOf(scope, it).first === AVERAGE)
        yield error(it, `${it.label} cannot be a Mark.`);
      const same = marked.filter((other) => keyOf(other.mark ?? "") === keyOf(it.mark ?? ""));
      if (it === same[0] && same.every((other) => other.list === it.list))
        yield error(it, "A Mark is a pair: one Strength and one Weakness.");
      if (it !== same.find((other) => other.list === it.list))
        yield error(it, `${it.mark} gives only one Mark.`);
    }
  },
};
