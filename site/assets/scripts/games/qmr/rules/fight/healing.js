/** Healing that works at once, so that it can be used in the middle of a scene (pages 23 and 66). */

import { isSpent } from "../holdings/props.js";
import { AVERAGE, modifierOf } from "../ranks.js";
import { SHIFT } from "../rolling/dice.js";
import { planOf, setUp } from "../rolling/plan.js";
import { ranksLost, withRecoveryPlaced } from "./damage.js";
import { movesFor, stepNow, strengthOf } from "./fighter.js";

/** @import { Box, Fighter } from "./fighter.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { Move, Prop } from "../stat-block.js" */

/**
 * @typedef {object} Remedy A spell or a Prop with which someone could heal.
 * @property {string} key tells it from every other, unless the two are alike in all ways
 * @property {string} name
 * @property {Fighter} holder
 * @property {number} ranks how many it restores
 * @property {Prop} [prop] the Prop that is used
 * @property {import("../rolling/plan.js").Setup} [check] the fatigue check that a spell costs
 * @property {string} hindrance why it cannot be used now, if it cannot
 */

/**
 * Gives the ranks that healing of this rank restores: its modifier, or 1 at Average.
 * @type {(figures: Figures, step: number) => number}
 */
const ranksAt = (figures, step) => (step === AVERAGE ? 1 : Math.max(0, modifierOf(figures, step)));

/** @type {(figures: Figures, holder: Fighter, spell: Box) => Remedy} */
function spellRemedy(figures, holder, spell) {
  const { name } = spell;
  const helpers = movesFor(holder, "fatigue")[0].parts.filter(
    (it) => !strengthOf(holder, it.name)?.spell,
  );
  /** @type {Move} */
  const move = {
    name: `Fatigue check for ${name}`,
    use: "fatigue",
    parts: [{ list: "strengths", name }, ...helpers],
  };
  const check = setUp(figures, holder, move, []);
  // Whatever would stop its check would stop the spell: a caster who is out, or has no Favour.
  const { hindrance } = planOf(figures, check, [holder]);
  const ranks = ranksAt(figures, stepNow(spell));
  return { key: `${holder.id} spell ${name}`, name, holder, ranks, check, hindrance };
}

/** @type {(figures: Figures, holder: Fighter, prop: Prop) => Remedy} */
function propRemedy(figures, holder, prop) {
  const { name, step, type } = prop;
  const ranks = type === "slow burn" ? SHIFT : ranksAt(figures, step);
  return { key: `${holder.id} ${type} ${step} ${name}`, name, holder, ranks, prop, hindrance: "" };
}

/**
 * Lists all of someone's spells and usable Props. The GM judges which of them can heal.
 * @type {(figures: Figures, holder: Fighter) => Remedy[]}
 */
export const remediesOf = (figures, holder) => [
  ...holder.strengths.filter((it) => it.spell).map((it) => spellRemedy(figures, holder, it)),
  ...holder.props.filter((it) => !isSpent(holder, it)).map((it) => propRemedy(figures, holder, it)),
];

/** @type {(remedy: Remedy) => boolean} Whether a remedy's name suggests healing. */
const soundsHealing = ({ name }) => /\b(heal|cure|curing)/i.test(name);

/**
 * Picks the remedies that are worth offering. The `likely` ones are named for healing. Only magic
 * heals at once, so the `possible` ones are the other spells and Arcane Props.
 * @param {Remedy[]} remedies
 */
export const worthOffering = (remedies) => ({
  likely: remedies.filter(soundsHealing),
  possible: remedies.filter((it) => it.ranks && !soundsHealing(it) && (!it.prop || it.prop.arcane)),
});

/**
 * Picks the remedy to start with. A cure for one thing, such as poison, is never assumed.
 * @param {Remedy[]} likely
 */
export const usualRemedy = (likely) =>
  likely.find((it) => it.ranks && !it.hindrance && /\b(heal|wound)/i.test(it.name));

/**
 * Counts the ranks of one sort that someone has lost, and is not already recovering.
 * @type {(fighter: Fighter, letter: string) => number}
 */
export const ranksToHeal = (fighter, letter) => ranksLost(withRecoveryPlaced(fighter), letter);
