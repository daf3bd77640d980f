/** Buying, selling (page 29) and enchanting (page 35), each as a roll with its stakes. */

import { fixed } from "../../../../platform/dice.js";
import { keyOf } from "../../../../platform/naming.js";
import { DAMAGE } from "../fight/damage.js";
import { stepNow } from "../fight/fighter.js";
import { AVERAGE, EXPERT, GOOD, modifierOf, targetOf } from "../ranks.js";
import { bestGodOf } from "./changes.js";
import { handleOf } from "./props.js";

/** @import { Change } from "./changes.js" */
/** @import { Box, Fighter } from "../fight/fighter.js" */
/** @import { Setup, Stake } from "../rolling/plan.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { Move, Prop } from "../stat-block.js" */
/** @typedef {{roll: Move & Partial<Setup>} | {simple: Change}} Deal A simple one needs no roll. */

/** @type {Record<string, number>} The difficulty of making each type of Prop. */
export const ENCHANTMENTS = { "one-shot": AVERAGE, bonus: GOOD, "plot point": EXPERT };

/** @type {(fighter: Fighter, key: string) => Box | undefined} */
const strengthKeyed = ({ strengths }, key) =>
  strengths.find((it) => keyOf(it.name).startsWith(key));

/** @param {Fighter} fighter */
export const enchantingOf = (fighter) => strengthKeyed(fighter, "enchant-object");

/** @type {(figures: Figures, name: string, step: number, rest: Partial<Setup>) => Deal} */
function rollFor(figures, name, step, rest) {
  const target = targetOf(figures, step);
  const obstacle = { label: `${figures.ranks[step]} ${target}`, dice: fixed(target) };
  return { roll: { name, use: "other", parts: [], targets: [], obstacle, ...rest } };
}

/**
 * What is worth less than one's Wealth is simply had.
 * @param {Figures} figures
 * @param {Fighter} buyer
 * @param {Prop} prop
 * @param {Prop} [payment] one of the buyer's Props, in place of Wealth
 * @returns {Deal}
 */
export function purchase(figures, buyer, prop, payment) {
  if (payment) return sale(figures, buyer, payment, prop);
  const wealth = strengthKeyed(buyer, "wealth");
  const means = wealth ? stepNow(wealth) : AVERAGE;
  if (prop.step < means) return { simple: { gains: [prop] } };
  /** @type {Stake} */
  const cost =
    wealth && means > 0
      ? { when: "win", words: "takes 1 Damage on Wealth", change: { damage: { [wealth.name]: 1 } } }
      : { when: "win", words: "from the expense", letter: DAMAGE };
  return rollFor(figures, `Buy ${prop.name}`, prop.step, {
    parts: wealth ? [{ list: "strengths", name: wealth.name }] : [],
    stakes: [{ when: "win", words: `gains ${prop.name}`, change: { gains: [prop] } }, cost],
  });
}

/**
 * An exchange for a lower rank is simple. To break even takes a roll.
 * @type {(figures: Figures, seller: Pick<Fighter, "props">, prop: Prop, price: Prop) => Deal}
 */
export function sale(figures, seller, prop, price) {
  const change = { loses: [handleOf(seller.props, prop)], gains: [price] };
  if (price.step < prop.step) return { simple: change };
  return rollFor(figures, `Trade ${prop.name}`, price.step, {
    bonus: modifierOf(figures, prop.step),
    stakes: [{ when: "win", words: `trades ${prop.name} for ${price.name}`, change }],
  });
}

/**
 * It always tires: the god, if it is a miracle, and otherwise as Damage.
 * @type {(figures: Figures, maker: Fighter, power: Box, wanted: Prop) => Deal}
 */
export function enchantment(figures, maker, power, wanted) {
  const prop = {
    ...wanted,
    arcane: true,
    step: Math.max(0, Math.min(wanted.step, stepNow(power))),
  };
  const god = power.spell?.god || bestGodOf(maker);
  /** @type {Stake} */
  const fatigue =
    power.spell?.tradition === "miracle"
      ? {
          when: "always",
          words: `loses 1 Favour with ${god}`,
          change: { favour: [{ god, path: "", points: -1 }] },
        }
      : { when: "always", words: "from the ritual", letter: DAMAGE };
  return rollFor(figures, `Enchant ${prop.name}`, ENCHANTMENTS[prop.type], {
    parts: [{ list: "strengths", name: power.name }],
    stakes: [{ when: "win", words: `gains ${prop.name}`, change: { gains: [prop] } }, fatigue],
  });
}
