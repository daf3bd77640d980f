/** What one side of a roll throws: its dice, and the fatigue check of any spell that it casts. */

import { shiftsOn, stacked, stepNow, strengthOf } from "../fight/fighter.js";
import { bestGodOf, favourWith } from "../holdings/changes.js";
import { diceFor, SHIFT } from "./dice.js";
import { castingDice, fatigueDice } from "./magic.js";

/** @import { Box, Fighter } from "../fight/fighter.js" */
/** @import { Casting } from "./magic.js" */
/** @import { Setup } from "./plan.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { Move, Part } from "../stat-block.js" */

/** @type {(fighter: Fighter, part: Part) => boolean} */
const isSpell = (fighter, { list, name, target }) =>
  list === "strengths" && !target && Boolean(strengthOf(fighter, name)?.spell);

/**
 * Finds what a fatigue check is for: a spell, or else a power that it attacks with, such as a breath.
 * @param {Fighter} fighter
 * @param {Part[]} parts
 */
function tiringPart(fighter, parts) {
  const leads = fighter.moves.filter((it) => it.use === "attack").map((it) => it.parts[0]?.name);
  const isPower = (/** @type {Part} */ it) => it.list === "strengths" && leads.includes(it.name);
  return parts.find((it) => isSpell(fighter, it)) ?? parts.find(isPower);
}

/** @type {(fighter: Fighter) => Move | undefined} Finds the move that helps all of someone's fatigue checks. */
export const fatigueMoveOf = ({ moves }) => moves.find((it) => it.use === "fatigue");

/**
 * Gives what someone's fatigue move adds to any check.
 * @param {Figures} figures
 * @param {Fighter} fighter
 */
function stamina(figures, fighter) {
  const parts = fatigueMoveOf(fighter)?.parts ?? [];
  const power = tiringPart(fighter, parts);
  const helpers = parts.filter((it) => it !== power && !isSpell(fighter, it));
  return stacked(figures, fighter, helpers).modifier;
}

/** @type {(fighter: Fighter, setup: Move & Partial<Setup>, box: Box) => Casting} */
function castingOf(fighter, { magic, castBy = 0, use }, box) {
  const known = Math.max(0, stepNow(box));
  const { tradition, god } = box.spell?.tradition
    ? box.spell
    : (magic ?? { tradition: "", god: "" });
  // A miracle that names no god is of whichever the caster stands best with.
  const patron = tradition === "miracle" ? god || (bestGodOf(fighter) ?? "") : "";
  const by = Math.min(Math.max(castBy, -known), use === "fatigue" ? 0 : 1);
  return { known, by, tradition, god: patron, favour: favourWith(fighter, patron) };
}

/**
 * Works out the dice of a move. A lasting spell that is already in force is not cast again, so it
 * needs no Favour, cannot go awry and has no fatigue check.
 * @param {Figures} figures
 * @param {Fighter} fighter
 * @param {Move & Partial<Setup>} setup
 */
export function sideOf(figures, fighter, setup) {
  const { use, parts, targets = [], stakes = [] } = setup;
  const spell =
    use === "fatigue" ? tiringPart(fighter, parts) : parts.find((it) => isSpell(fighter, it));
  const box = spell && strengthOf(fighter, spell.name);
  const isCheck = use === "fatigue" && Boolean(box);
  const inForce = isCheck ? undefined : fighter.lasting?.find((it) => it.name === box?.name);
  const magic = box && castingOf(fighter, inForce ? { ...setup, castBy: inForce.by } : setup, box);
  const casting = magic && !inForce ? magic : null;
  const rest = parts.filter((it) => it !== spell);
  const { modifier, upshifts } = stacked(figures, fighter, rest);
  const chosen = (setup.shifts ?? 0) + Number(setup.effort ?? 0) + upshifts;
  const aimedAt = targets.length || (setup.split ?? 1);
  const shifts = chosen + shiftsOn(fighter, use, setup.strategy, aimedAt);
  const help = setup.help ?? (isCheck ? modifier : stamina(figures, fighter));
  const total = modifier + (setup.bonus ?? 0);
  const dice = magic ? castingDice(figures, magic, total, shifts) : diceFor(figures, total, shifts);
  const mayTire = casting && casting.by < 1 && !stakes.length && (isCheck || dice);
  const lift = isCheck ? SHIFT * (chosen + Number(fighter.blessed ?? 0)) : 0;
  return {
    minion: fighter.minion,
    dice: isCheck ? null : dice,
    casting,
    help,
    isCheck,
    check: mayTire ? fatigueDice(figures, casting, help + lift) : null,
    /** The name of the spell, if this casting will last for the conflict. */
    lasts: casting && fighter.present && box?.tags?.includes("lasting") ? box.name : "",
    /** The name of the spell, if it was cast earlier and still lasts. */
    sustained: inForce?.name ?? "",
  };
}
