/** Who says what type a Quality is: the catalogue, or only the sheet. */

import { isContradicted, qualityOf } from "../entries/qualities.js";
import { error, warning } from "./finding.js";

/** @import { Quality } from "../entries/qualities.js" */

/**
 * What would be wrong if the sheet gave these no type and no tags.
 * @param {import("../careers/sheet.js").Sheet} sheet
 * @param {Quality[]} doubted
 */
function faultsWithout(sheet, doubted) {
  const { scope } = sheet.subject;
  const strengths = sheet.strengths.map((it) =>
    doubted.includes(it)
      ? qualityOf(scope, { ...it.line, type: undefined, tags: [] }, it.list, it.entry)
      : it,
  );
  const [ledger] = sheet.ledgersOf(strengths, []);
  const misranked = ledger.rows.filter(
    (row) => ledger.tooHigh.includes(row) || row.quality.step < row.price.first,
  );
  return [
    ...sheet.unmet(strengths).map(({ need }) => need),
    ...misranked.map((row) => row.quality.line.where),
    ledger.left < 0 && "budget",
    !ledger.reachable && "career",
    !ledger.rowAt(scope.catalogue.prices.freePersonality) && "personality",
  ].filter(Boolean);
}

/** @type {import("./finding.js").Checks} */
export const TYPES = {
  *"type-mismatch"({ own }) {
    for (const it of own.strengths.filter(isContradicted)) {
      const why = it.line.type ? `not ${it.line.type}` : "and only gear holds a spell";
      yield error(it, `The type of ${it.line.name} is ${it.type}, ${why}.`);
    }
  },

  *"unconfirmed-type"({ own, sheet }) {
    const claimed = own.strengths.filter(({ line, entry }) => line.tags || (line.type && !entry));
    if (!sheet || !claimed.length) return;
    const anyway = faultsWithout(sheet, []);
    const isNeeded = (/** @type {Quality[]} */ claims) =>
      faultsWithout(sheet, claims).some((it) => !anyway.includes(it));
    if (!isNeeded(claimed)) return;
    // Where any one of several claims would do, none is needed by itself, and all are in doubt.
    const needed = claimed.filter((it) => isNeeded([it]));
    for (const it of needed.length ? needed : claimed) {
      const claims = [!it.entry && it.line.type, ...(it.line.tags ?? [])].filter(Boolean);
      yield warning(it, `The GM must agree that ${it.label} counts as ${claims.join(" and ")}.`);
    }
  },
};
