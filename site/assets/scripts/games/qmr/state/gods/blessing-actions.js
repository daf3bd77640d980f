/**
 * Calling for a Blessing: a Fortune Point that is spent at once, on anyone near (page 33). It is
 * called, checked and spent in one step, so that a blow which is waiting goes on waiting.
 */

import { DAMAGE, FAILURE, ranksLost, withRecovery } from "../../rules/fight/damage.js";
import { isOut } from "../../rules/fight/fighter.js";
import { ONE_DIE } from "../../rules/rolling/dice.js";
import { blessingOf } from "../../rules/rolling/heavens.js";
import { fatigueDice, tires } from "../../rules/rolling/magic.js";
import { costOfTiring, rerolls, thrower } from "../../rules/rolling/roll.js";
import { checkInWords } from "../rolling/outcomes.js";
import { slipIn, throwAgain } from "../rolling/roll-actions.js";

/** @import { Dice } from "../../../../platform/dice.js" */
/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Typed, Which } from "../../rules/rolling/roll.js" */
/** @import { Play } from "../play.js" */

/**
 * @typedef {object} Spending One way to spend the point on someone.
 * @property {string} key it tells this from their others
 * @property {string} title
 * @property {string} detail
 * @property {Dice} [dice] what it throws
 * @property {(thrown: import("../../rules/rolling/roll.js").Throw) => void} apply
 */

/** @type {(fighter: Fighter) => string[]} Lists the gods whom someone could call on. */
export const godsFor = (fighter) =>
  isOut(fighter) ? [] : fighter.favour.filter((it) => it.points > 0).map((it) => it.god);

/** @type {(play: Play, fighter: Fighter) => Fighter[]} Lists someone and all who are near them. */
export const nearTo = (play, fighter) =>
  play.everyone.filter(
    (it) =>
      it.id === fighter.id ||
      (!it.members && !it.status && (fighter.present ? it.present : it.side === fighter.side)),
  );

/** @type {(play: Play, caller: Fighter, god: string, help?: number) => Dice} */
export const blessingDice = ({ figures }, caller, god, help) =>
  fatigueDice(figures, blessingOf(caller, god), help);

/**
 * Lists what a Blessing could do for someone now.
 * @param {Play} play
 * @param {Fighter} fighter
 * @returns {Spending[]}
 */
export function spendingsOn(play, fighter) {
  const { roll } = play.state;
  const { id, name } = fighter;
  const throws = roll ? rerolls(play.figures, roll).filter((it) => it.who === id) : [];
  /** @type {(letter: string, dice: Dice | undefined, detail: string) => Spending[]} */
  const mending = (letter, dice, detail) => {
    /** @type {Spending["apply"]} */
    const apply = ({ total }) => {
      const ranks = Math.min(dice ? total : 1, ranksLost(fighter, letter));
      play.save(withRecovery(fighter, ranks, letter));
      play.say(`${name} recovers ${ranks} ${letter === DAMAGE ? "Damage" : "Failure"}.`);
    };
    const mayMend = ranksLost(fighter, letter) > 0 && !fighter.recovering;
    return mayMend ? [{ key: letter, title: "Pull Yourself Together", detail, dice, apply }] : [];
  };
  const lift = () => {
    play.state.actors[id].blessed = true;
    play.say(`${name} has an upshift on the next roll.`);
  };
  const effort = { key: "effort", title: "Extra Effort", detail: "on the next roll", apply: lift };
  return [
    ...throws.map(({ which, dice }) => ({
      ...{ key: `${roll?.id} ${which}`, title: "Fate Smiles", dice },
      detail: String(which).startsWith("check") ? "on the fatigue check" : "on this roll",
      /** @type {Spending["apply"]} */
      apply: (thrown) => throwAgain(play, id, which, thrown),
    })),
    ...mending(FAILURE, ONE_DIE, "1d6 Failure Ranks"),
    ...mending(DAMAGE, undefined, "1 Damage Rank"),
    ...(fighter.blessed || isOut(fighter) ? [] : [effort]),
    { key: "other", title: "Something else", detail: "in the god's line", apply: () => {} },
  ];
}

/**
 * Calls for a Blessing and spends it. It always comes, but its fatigue check may cost Favour.
 * @param {Play} play
 * @param {{who: string, god: string, on: string, key: string, help?: number, typed?: Partial<Record<Which, Typed>>}} action
 *   `typed` may have the `check`, and as `own` whatever the spending throws
 */
export function bless(play, { who, god, on, key, help = 0, typed = {} }) {
  const caller = play.fighter(who);
  const blessed = caller && nearTo(play, caller).find((it) => it.id === on);
  const spending = blessed && spendingsOn(play, blessed).find((it) => it.key === key);
  if (!caller || !spending || !godsFor(caller).includes(god))
    return play.refuse("That Blessing can no longer be called.");
  const dice = blessingDice(play, caller, god, help);
  const slip = slipIn(dice, typed.check) || (spending.dice && slipIn(spending.dice, typed.own));
  if (slip) return play.refuse(slip);
  const cast = thrower(play.context.random, typed);
  const [casting, check] = [blessingOf(caller, god), cast(dice, "check")];
  const isTired = tires(play.figures, casting, check);
  const { logged } = checkInWords(play.figures, casting, check, isTired);
  play.say(`${caller.name} calls ${god}'s Blessing on ${blessed.name}: ${logged}.`);
  spending.apply(spending.dice ? cast(spending.dice, "own") : { total: 0, faces: [] });
  if (isTired) {
    const { change = {}, words } = costOfTiring(casting);
    play.change(who, change);
    play.say(`${caller.name} ${words}.`);
  }
  return `${caller.name}'s Blessing`;
}
