/** The ledger's verdicts: how many ranks, how high at the start, and by what career. */

import { highest } from "../careers/ledger.js";
import { isContradicted } from "../entries/qualities.js";
import { error, ranks, warning } from "./finding.js";

/**
 * Less those whose `type-mismatch` is the thing to mend first.
 * @param {import("../careers/sheet.js").Sheet} sheet
 */
function* tooHigh({ ledger, level, subject: { figures, allows } }) {
  for (const { quality, price, cap } of ledger.tooHigh) {
    if (isContradicted(quality) && !allows("type-mismatch", [quality])) continue;
    const [first, now] = [cap, cap + level - 1].map((it) => figures.ranks[highest(price, it)]);
    const later = level > 1 ? `, and rises once a level: ${now} by level ${level}` : "";
    yield error(
      quality.line.where,
      `${quality.label} (${price.label}) starts at ${first} at most${later}.`,
    );
  }
}

/** @type {import("./finding.js").Checks} */
export const BUDGET = {
  *"rank-budget"({ sheet }) {
    if (!sheet || sheet.ledger.left >= 0) return;
    const { left, budget } = sheet.ledger;
    yield error(
      ["strengths"],
      `That is ${ranks(-left)} too many: level ${sheet.level} gives ${budget}.`,
    );
  },

  *"start-limit"({ sheet }) {
    if (sheet?.level === 1) yield* tooHigh(sheet);
  },

  *"level-limit"({ scope, sheet }) {
    if (!sheet) return;
    const { level, ledger } = sheet;
    const most = scope.pack.houseRules.max_level ?? level;
    if (level > most) yield error(["level"], `The house rules stop at level ${most}.`);
    if (level === 1 || ledger.left < 0) return;
    yield* tooHigh(sheet);
    const why = `it needs ${ranks(ledger.needed)} at level 1, where only ${ledger.possible} could be bought`;
    if (!ledger.reachable && !ledger.tooHigh.length)
      yield error(["level"], `No career gets here: ${why}. Spread the ranks wider.`);
  },

  *"ranks-unspent"({ sheet }) {
    if (!sheet) return;
    // A Quality at an impossible rank, or of the wrong race, has no cost until it is mended.
    const isUncosted = sheet.ledger.rows.some(
      ({ quality: it, price }) =>
        it.step < price.first || (it.entry?.kind === "race" && !sheet.race.isRacial(it)),
    );
    if (sheet.ledger.left > 0 && !isUncosted)
      yield warning(["strengths"], `You have ${ranks(sheet.ledger.left)} left to spend.`);
  },
};
