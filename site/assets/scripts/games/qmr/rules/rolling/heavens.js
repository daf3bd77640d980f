/** What a god does for Favour, and for the lack of it (pages 32 and 33). */

import { favourWith } from "../holdings/changes.js";
import { AVERAGE, modifierOf } from "../ranks.js";
import { diceFor } from "./dice.js";
import { retribution } from "./magic.js";

/** @import { Fighter } from "../fight/fighter.js" */
/** @import { Setup } from "./plan.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { Move } from "../stat-block.js" */

/**
 * Describes a Blessing for its fatigue check, which is always that of an Average miracle.
 * @type {(caller: Fighter, god: string) => import("./magic.js").Casting}
 */
export const blessingOf = (caller, god) => ({
  known: AVERAGE,
  by: 0,
  tradition: "miracle",
  god,
  favour: favourWith(caller, god),
});

/**
 * Turns a defence into one against a god's Retribution. Favour rises by 1 whatever comes of it.
 * @type {(defence: Move, god: string) => Move & Partial<Setup>}
 */
export const smiting = (defence, god) => ({
  ...defence,
  smiter: god,
  targets: [],
  stakes: [
    {
      when: "always",
      words: `regains 1 Favour with ${god}`,
      change: { favour: [{ god, path: "", points: 1 }] },
    },
  ],
});

/**
 * Gives the miracle that a god strikes with at the victim's present Favour, if it is offended enough.
 * @type {(figures: Figures, victim: Fighter, god: string) => (import("./plan.js").Obstacle & {note: string}) | null}
 */
export function wrathOf(figures, victim, god) {
  const step = retribution(figures, favourWith(victim, god));
  if (step === null) return null;
  return {
    label: `${god}'s miracle`,
    dice: diceFor(figures, modifierOf(figures, step)),
    strikes: true,
    note: `${god} strikes with a miracle at ${figures.ranks[step]}, once a scene at most.`,
  };
}
