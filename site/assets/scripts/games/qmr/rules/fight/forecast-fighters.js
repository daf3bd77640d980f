/** Reduces a stat block to the figures that a forecast needs. Tested against `play/fighters.py`. */

import { fixed, margins } from "../../../../platform/dice.js";
import { propAt } from "../holdings/props.js";
import { AVERAGE, modifierOf, POOR, targetOf } from "../ranks.js";

/** @import { Fighter } from "./forecast.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { Part, StatBlock, Strength } from "../stat-block.js" */

/** @typedef {Map<Strength, number>} Steps What each Strength has been worn down to. */

const TWO_DICE = margins({ count: 2, sides: 6, modifier: 0 }, fixed(0));

/**
 * Gives the fighter for a stat block, and then one for each of its companions.
 * @type {(figures: Figures, block: StatBlock, minion: boolean) => Fighter[]}
 */
export const fightersOf = (figures, block, minion) =>
  [block, ...block.companions].map((it) => ({
    ...fighterOf(figures, it, minion),
    ...{ minion, companion: it !== block },
  }));

/**
 * Puts foes in the order in which the party takes them on: the most dangerous for its hit points first.
 * @type {(figures: Figures, foes: Fighter[]) => Fighter[]}
 */
export function byThreat(figures, foes) {
  const threat = (/** @type {Fighter} */ { attack }) =>
    (attack[0] + targetOf(figures, AVERAGE)) / attack.length;
  return foes.toSorted((a, b) => threat(b) - threat(a));
}

/** @type {(figures: Figures, block: StatBlock, minion: boolean) => Omit<Fighter, "minion" | "companion">} */
function fighterOf(figures, block, minion) {
  const { strengths, props, moves } = block;
  /** @param {Part} part */
  const strengthOf = ({ list, name }) =>
    list === "strengths" ? strengths.find((it) => it.name === name) : undefined;
  /** @param {string} use */
  const partsOf = (use) => moves.find((it) => it.use === use)?.parts ?? [];

  /** @type {(part: Part, steps: Steps) => number} A Prop that runs out adds nothing. */
  function bonus(part, steps) {
    const strength = strengthOf(part);
    if (strength)
      return (part.target ? targetOf : modifierOf)(figures, steps.get(strength) ?? POOR);
    const prop = part.list === "props" ? propAt(props, part.name) : undefined;
    if (prop && prop.type !== "bonus") return 0;
    return (part.target ? targetOf : modifierOf)(figures, prop?.step ?? POOR);
  }
  /** @type {(parts: Part[], steps: Steps) => number} */
  const total = (parts, steps) => parts.reduce((sum, it) => sum + bonus(it, steps), 0);

  /** @type {(Strength & {tags?: string[]}) | undefined} */
  const spell = partsOf("attack")
    .map(strengthOf)
    .find((it) => it?.spell);
  const stamina = partsOf("fatigue").filter((it) => !strengthOf(it)?.spell);
  /** @param {Steps} steps */
  function fatigue(steps) {
    if (minion || !spell || spell.tags?.includes("lasting")) return 0;
    if (spell.spell?.tradition === "miracle") return 0;
    // The spell's rank is rolled against itself, and double 1 always fails (page 31).
    const needs = Math.max(3, targetOf(figures, AVERAGE) - total(stamina, steps));
    const failures = TWO_DICE.ways.slice(0, needs - TWO_DICE.lowest);
    return failures.reduce((sum, it) => sum + it, 0) / 36;
  }

  const fighting = moves.filter((it) => ["attack", "defence"].includes(it.use));
  const needed = fighting.flatMap((it) => it.parts.map(strengthOf));
  const states = wearingDown(strengths, needed).slice(0, minion ? 1 : undefined);
  const speeds = strengths.filter((it) => it.speed).map((it) => it.step);
  return {
    attack: states.map((it) => total(partsOf("attack"), it)),
    defence: states.map((it) => total(partsOf("defence"), it)),
    fatigue: states.map(fatigue),
    initiative: speeds.length
      ? [1, Math.max(...speeds)]
      : [0, Math.max(AVERAGE, ...strengths.map((it) => it.step))],
  };
}

/**
 * Gives the Strengths' steps as each rank is lost. The highest that no move needs goes first.
 * @type {(strengths: Strength[], needed: (Strength | undefined)[]) => Steps[]}
 */
function wearingDown(strengths, needed) {
  const steps = new Map(strengths.map((it) => [it, it.step]));
  const states = [];
  for (;;) {
    states.push(new Map(steps));
    const [next] = [...steps]
      .filter(([, step]) => step > POOR)
      .sort(([a, x], [b, y]) => Number(needed.includes(a)) - Number(needed.includes(b)) || y - x);
    if (!next) return states;
    steps.set(next[0], next[1] - 1);
  }
}
