/** Heals someone at once, with a spell, a Prop or the GM's word, in a fight or out of one. */

import { DAMAGE, withRecovery } from "../../rules/fight/damage.js";
import { ranksToHeal, remediesOf } from "../../rules/fight/healing.js";
import { handleOf, withPropUsed } from "../../rules/holdings/props.js";
import { hitInWords } from "../rolling/outcomes.js";
import { putAway, soundPlan, throwPlan } from "../rolling/roll-actions.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Remedy } from "../../rules/fight/healing.js" */
/** @import { Action, Play } from "../play.js" */

/**
 * @typedef {object} Healing
 * @property {string} who the patient's id
 * @property {string} letter whether Damage or Failure Ranks come back
 * @property {string} [remedy] its key
 * @property {number} [ranks] how many the GM gives, where there is no remedy
 * @property {number} [help] with a spell's fatigue check, in place of what its caster's fatigue move gives
 * @property {{check?: import("../../rules/rolling/roll.js").Typed}} [typed] what real dice gave that check
 */

/**
 * Lists the remedies within a patient's reach: its own, its side's, and the party's common store.
 * @param {Play} play
 * @param {Fighter} patient
 */
export function remediesFor(play, patient) {
  /** @param {Fighter} it */
  const isAtHand = (it) =>
    it.side === "party" ? !it.status && !play.actor(it.id)?.absent : it.present;
  return play.everyone
    .filter((it) => it.id === patient.id || (it.side === patient.side && isAtHand(it)))
    .flatMap((it) => remediesOf(play.figures, it));
}

/**
 * Works out what a healing would do. Its button and its action both go by this.
 * @param {Play} play
 * @param {Healing} healing
 * @returns {{ranks: number, remedy?: Remedy, hindrance: string}}
 */
export function healingOutcome(play, { who, letter, remedy: key, ranks: given = 0 }) {
  const patient = play.fighter(who);
  if (!patient) return { ranks: 0, hindrance: "They have left the fight." };
  const remedy = remediesFor(play, patient).find((it) => it.key === key);
  const [lost, strength] = [ranksToHeal(patient, letter), remedy?.ranks ?? given];
  const hindrances = [
    patient.status === "dead" && `${patient.name} is dead.`,
    !lost && `${patient.name} has no ${letter === DAMAGE ? "Damage" : "Failure"} Ranks to heal.`,
    key && !remedy && "That remedy is no longer at hand.",
    remedy?.hindrance,
    strength < 1 && "That is too weak to heal a rank.",
  ];
  const hindrance = hindrances.find(Boolean) || "";
  return { ranks: hindrance ? 0 : Math.min(strength, lost), remedy, hindrance };
}

/**
 * Heals someone, and uses the Prop that did it. Every casting has a fatigue check (pages 30 and 31),
 * so a spell's is thrown in the same step, and becomes the last roll.
 * @type {Action<Healing>}
 */
export function heal(play, healing) {
  const { who, letter, help, typed = {} } = healing;
  const { ranks, remedy, hindrance } = healingOutcome(play, healing);
  if (hindrance) return play.refuse(hindrance);
  const setup = remedy?.check && { ...remedy.check, help };
  // It is planned first, so that a blow which is still waiting cannot call it off.
  const plan = setup && soundPlan(play, setup, typed);
  if (setup && !plan) return;
  if (remedy?.prop)
    play.save(withPropUsed(remedy.holder, handleOf(remedy.holder.props, remedy.prop)));
  const patient = /** @type {Fighter} */ (play.fighter(who));
  play.save(withRecovery(patient, ranks, letter));
  const source = remedy ? `, from ${remedy.holder.name}'s ${remedy.name}` : "";
  play.say(`${patient.name} recovers ${hitInWords({ ranks, letter })}${source}.`);
  if (setup && plan) {
    putAway(play);
    throwPlan(play, { id: play.context.newId(), setup, typed }, plan);
  }
  return `healing ${patient.name}`;
}
