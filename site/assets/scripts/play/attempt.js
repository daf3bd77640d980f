/** One roll as it is being set up, and what comes of making it. */

import { fixed, percent, roll, signed, written } from "../dice.js";
import { figures, GOOD, targetOf } from "./figures.js";
import { Casting } from "./magic.js";
import { stacked } from "./member.js";
import { chances, diceFor, fateSmiles, isSimple, SIDES, shiftsFor } from "./rolls.js";
import { now } from "./track.js";

/** @typedef {import("../dice.js").Dice} Dice */
/** @typedef {{label: string, dice: Dice | null, task?: boolean, foe?: number}} Opposition */

/**
 * @typedef {object} Outcome
 * @property {Dice | null} dice
 * @property {import("../dice.js").Throw | null} mine
 * @property {import("../dice.js").Throw | null} theirs
 * @property {Opposition} against
 * @property {number} margin
 * @property {"win" | "tie" | "lose"} result
 * @property {string} [mishap]
 * @property {string} [fatigue] how its check went
 * @property {boolean} [tired]
 * @property {boolean} [rerolled]
 * @property {boolean} [applied] its damage has been dealt
 * @property {boolean} [paid] its fatigue has been taken
 */

export class Attempt {
  /** @type {import("./member.js").Part[]} */
  parts = [];
  use = "other";
  shifts = 0;
  targets = 1;
  strategy = "";
  against = `Good ${targetOf(GOOD)}`;
  /** Ranks above the spell's own at which it is cast. */
  castBy = 0;
  tradition = "";
  endurance = 0;
  /** @type {number | undefined} */
  favour;

  /** @param {import("./member.js").Member} member */
  spell(member) {
    const part = this.parts.find(
      (it) => it.list === "strengths" && member.strengths[it.index].spell && !it.target,
    );
    const strength = part && member.strengths[part.index];
    if (!strength?.spell) return null;
    const { tradition, god } = strength.spell;
    const known = Math.max(0, now(strength));
    const casting = new Casting(known, Math.max(this.castBy, -known), tradition || this.tradition);
    const favour = this.favour ?? member.favour.find((it) => it.god === god)?.points ?? 0;
    return {
      part,
      casting,
      god,
      favour,
      hasTradition: Boolean(tradition),
      fatigue: casting.fatigueModifier(this.endurance, favour),
    };
  }

  /** @param {import("./member.js").Member} member */
  dice(member) {
    const spell = this.spell(member);
    const { modifier, upshifts } = stacked(
      member,
      this.parts.filter((it) => it !== spell?.part),
    );
    const shifts =
      this.shifts + upshifts + shiftsFor(this.use, member.strategy || this.strategy, this.targets);
    return spell ? spell.casting.dice(modifier, shifts) : diceFor(modifier, shifts);
  }

  /**
   * @param {import("./member.js").Member} member
   * @param {Opposition} against
   * @returns {Outcome}
   */
  make(member, against) {
    const dice = this.dice(member);
    const outcome = judged({
      dice,
      against,
      mine: dice && roll(dice),
      theirs: against.dice && roll(against.dice),
    });
    const spell = this.spell(member);
    if (!spell || !outcome.mine) return outcome;
    const { casting, fatigue } = spell;
    const mishap = casting.mishap(outcome.mine.faces) ?? undefined;
    if (casting.by > 0) {
      return {
        ...outcome,
        mishap,
        fatigue: "Overcast",
        tired: Boolean(mishap) || outcome.result === "win",
      };
    }
    const check = roll({ count: 2, sides: SIDES, modifier: fatigue });
    const words = `Fatigue check ${check.total} against ${targetOf(casting.step)}`;
    return { ...outcome, mishap, fatigue: words, tired: casting.tires(check.faces, fatigue) };
  }
}

/**
 * Fate Smiles: roll again with one die a 6, and keep the better.
 * @param {Outcome} outcome
 * @returns {Outcome}
 */
export function rerolled(outcome) {
  if (!outcome.dice || !outcome.mine) return outcome;
  const again = roll(fateSmiles(outcome.dice));
  const mine =
    again.total > outcome.mine.total ? { ...again, faces: [...again.faces, SIDES] } : outcome.mine;
  const next = judged({ ...outcome, mine, rerolled: true });
  return next.fatigue === "Overcast" && next.result === "win" ? { ...next, tired: true } : next;
}

/**
 * @param {Omit<Outcome, "margin" | "result">} outcome
 * @returns {Outcome}
 */
function judged(outcome) {
  const { mine, theirs, against } = outcome;
  // A roll that fails without being made counts for nothing.
  const margin = (mine?.total ?? 0) - (theirs?.total ?? 0);
  const level = against.dice?.count ? "tie" : "win";
  return {
    ...outcome,
    margin,
    result: !mine || (theirs && margin < 0) ? "lose" : margin || !theirs ? "win" : level,
  };
}

/** @returns {Opposition[]} */
export function usualOpposition() {
  return [
    ...Object.entries(figures.difficulties).map(([name, target]) => ({
      label: `${name} ${target}`,
      dice: fixed(target),
      task: true,
    })),
    ...[-2, 0, 2, 4, 6, 8, 10, 12].map((modifier) => ({
      label: `Opponent ${signed(modifier)}`,
      dice: diceFor(modifier),
    })),
  ];
}

/**
 * @param {Dice | null} dice
 * @param {Opposition} against
 * @param {boolean} mayBeSimple
 */
export function prospects(dice, against, mayBeSimple) {
  if (!dice) return "Below Poor, so it fails";
  const { win, tie } = chances(dice, against.dice);
  const simple = mayBeSimple && against.task && isSimple(dice, against.dice?.modifier ?? 0);
  if (simple) return `Simple: no roll needed (${percent(win)} if rolled)`;
  return against.dice?.count
    ? `${percent(win)} to win, ${percent(tie)} to tie`
    : `${percent(win)} to succeed`;
}

/** @param {Outcome} outcome */
export function verdict({ result, margin, against, mine, theirs }) {
  if (!mine) return "It fails.";
  if (!against.dice?.count && theirs) {
    return result === "win"
      ? `Success against ${written(fixed(theirs.total))}.`
      : `Fails by ${-margin}.`;
  }
  const words = {
    win: `Wins by ${margin}`,
    lose: `Loses by ${-margin}`,
    tie: "A tie, and a Failure Rank each",
  };
  return `${words[result]}: they rolled ${theirs?.total ?? "nothing"}.`;
}
