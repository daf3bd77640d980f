/** The two sides of a forecast, as an encounter's page and the list of encounters both have them. */

import { isAbsent, isUnloaded, pageAt } from "../../../../platform/site.js";
import { one } from "../../../../ui/dom.js";
import { untilLoaded } from "../../../../ui/notice.js";

/** @import { Fighter } from "../../rules/fight/forecast.js" */
/** @import { StatBlock } from "../../rules/stat-block.js" */
/** @import { Line } from "../../state/foes/changed-encounters.js" */

/**
 * Gives a party's fighters, without any character who is among the foes.
 * @type {(party: {fighters: (Fighter & {character?: string})[]}, foes: Line[]) => Fighter[]}
 */
export const partyAgainst = ({ fighters }, foes) =>
  fighters.filter((it) => !foes.some(({ path }) => path === it.character));

/** @type {Map<string, StatBlock>} Those that have been read, by path. */
const blocks = new Map();

/**
 * Gives changed foes' fighters, in the order that the party takes them on. It waits for a signal
 * if it needs one, and gives null if a foe's page has gone or cannot be understood.
 * @type {(...given: Parameters<typeof readFighters>) => Promise<Fighter[] | null>}
 */
export const fightersFor = (figures, who) =>
  untilLoaded(() => readFighters(figures, who).catch(unlessComing));

/** Gives null for a problem that another try would not mend. @param {unknown} problem */
const unlessComing = (problem) =>
  isUnloaded(problem) && !isAbsent(problem) ? Promise.reject(problem) : null;

/**
 * @param {import("../../rules/ranks.js").Figures} figures
 * @param {Line[]} who
 */
async function readFighters(figures, who) {
  const { byThreat, fightersOf } = await import("../../rules/fight/forecast-fighters.js");
  const groups = who.map(async ({ path, count, minion }) => {
    const block =
      blocks.get(path) ??
      JSON.parse(one(await pageAt(path), "[data-stat-block]").textContent ?? "");
    blocks.set(path, block);
    return Array(count)
      .fill(fightersOf(figures, block, minion))
      .flat();
  });
  return byThreat(figures, (await Promise.all(groups)).flat());
}
