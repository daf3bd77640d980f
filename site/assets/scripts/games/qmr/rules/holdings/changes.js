/** A character as an account: a stat block, and changes to it in the shape of a session's. */

import { keyOf } from "../../../../platform/naming.js";
import { GOOD, POOR } from "../ranks.js";
import { propChanges, withPropsChanged } from "./props.js";

/** @import { Prop, StatBlock } from "../stat-block.js" */

/**
 * @typedef {object} Change Its parts apply in this order.
 * @property {{name: string, god: string}[]} [marks]
 * @property {number} [fortune]
 * @property {import("../stat-block.js").Favour[]} [favour]
 * @property {string[]} [loses] the handles of Props, as `props.js` gives them
 * @property {Prop[]} [gains]
 * @property {string[]} [burns] a rank from each
 * @property {string[]} [closes]
 * @property {string[]} [hooks]
 * @property {Record<string, number>} [damage]
 * @property {string} [status] active, dead or retired
 * @property {string} [player]
 * @property {string} [party] the path of the one that it joins
 */

/** The parts of a change that replace what was there. */
const FACTS = /** @type {const} */ (["status", "player", "party"]);

/** @type {(least: number, value: number, most: number) => number} */
const within = (least, value, most) => Math.max(least, Math.min(value, most));

/** @type {(block: Pick<StatBlock, "favour">, god: string) => number} */
export const favourWith = ({ favour }, god) =>
  favour.find((it) => keyOf(it.god) === keyOf(god))?.points ?? 0;

/** @type {(block: Pick<StatBlock, "favour">) => string} The god that it stands best with. */
export const bestGodOf = ({ favour }) => favour.toSorted((a, b) => b.points - a.points)[0]?.god;

/**
 * `all` without one of each in `some`.
 * @template T
 * @param {T[]} all
 * @param {string[]} some
 * @param {(item: T) => string} nameOf
 */
export function without(all, some, nameOf = String) {
  const left = [...some];
  return all.filter(
    (item) => !left.includes(nameOf(item)) || !left.splice(left.indexOf(nameOf(item)), 1),
  );
}

/**
 * What does not fit is passed over, since the published character may have changed beneath it.
 * @template {StatBlock} B
 * @param {import("../ranks.js").Figures} figures
 * @param {B} block
 * @param {Change} change
 * @returns {B}
 */
export function changed(figures, block, change) {
  const after = structuredClone(block);
  for (const { name, god } of change.marks ?? []) {
    if (after.strengths.some((it) => it.name === name || keyOf(it.mark ?? "") === keyOf(god)))
      continue;
    after.strengths.push({ name, step: GOOD, mark: god });
    after.weaknesses.push(name);
    if (after.sheet) {
      const line = { quality: `${figures.ranks[GOOD]} ${name}`, mark: god };
      after.sheet.strengths = [...(after.sheet.strengths ?? []), line];
      after.sheet.weaknesses = [
        ...(after.sheet.weaknesses ?? []),
        `${figures.ranks[POOR]} ${name}`,
      ];
    }
  }
  const most = Math.max(block.fortune, block.maxFortune ?? figures.maxFortune);
  after.fortune = within(0, block.fortune + (change.fortune ?? 0), most);
  for (const { god, path, points } of change.favour ?? []) {
    const known = after.favour.find((it) => keyOf(it.god) === keyOf(god));
    const total = within(-figures.maxFavour, (known?.points ?? 0) + points, figures.maxFavour);
    if (known) known.points = total;
    else after.favour.push({ god, path, points: total });
  }
  Object.assign(after, withPropsChanged(after, change));
  after.hooks = [...without(block.hooks ?? [], change.closes ?? []), ...(change.hooks ?? [])];
  const damage = after.strengths.map(({ name, step }) => {
    const ranks = ranksOn(block.damage, name) + ranksOn(change.damage, name);
    return /** @type {const} */ ([name, within(0, ranks, step + 1)]);
  });
  after.damage = Object.fromEntries(damage.filter(([, ranks]) => ranks));
  for (const field of FACTS) if (change[field]) after[field] = change[field];
  if (after.status === "active") delete after.status;
  return after;
}

/** @type {(damage: Record<string, number> | undefined, name: string) => number} */
export const ranksOn = (damage, name) => (damage && Object.hasOwn(damage, name) ? damage[name] : 0);

/**
 * The shortest change that leads from one to the other. It has only the parts that it needs.
 * @param {StatBlock} before
 * @param {StatBlock} after
 * @returns {Change}
 */
export function difference(before, after) {
  const favour = after.favour.map((it) => ({
    ...it,
    points: it.points - favourWith(before, it.god),
  }));
  const damage = after.strengths.map(({ name }) => [
    name,
    ranksOn(after.damage, name) - ranksOn(before.damage, name),
  ]);
  const marks = after.strengths.filter(
    (it) => it.mark && !before.strengths.some((had) => had.name === it.name),
  );
  const parts = {
    marks: marks.map(({ name, mark }) => ({ name, god: mark })),
    fortune: after.fortune - before.fortune,
    // A god with no Favour yet is kept, to stay on the Roll.
    favour: favour.filter((it) => it.points || !before.favour.some((had) => had.god === it.god)),
    ...propChanges(before.props, after.props),
    closes: without(before.hooks ?? [], after.hooks ?? []),
    hooks: without(after.hooks ?? [], before.hooks ?? []),
    damage: Object.fromEntries(damage.filter(([, ranks]) => ranks)),
    status: after.status !== before.status && (after.status ?? "active"),
    player: after.player !== before.player && after.player,
    party: after.party !== before.party && after.party,
  };
  const says = (/** @type {unknown} */ part) =>
    typeof part === "object" ? Object.keys(part ?? {}).length : part;
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => says(part)));
}
