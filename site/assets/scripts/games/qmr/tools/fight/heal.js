/** The button and the dialog for healing someone at once. */

import { actions, button, fields, note, select, stepper } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { DAMAGE, FAILURE } from "../../rules/fight/damage.js";
import { ranksToHeal } from "../../rules/fight/healing.js";
import { heal, healingOutcome, remediesFor } from "../../state/fight/healing-actions.js";
import { hitInWords } from "../../state/rolling/outcomes.js";
import { announce } from "../controls/announce.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Remedy } from "../../rules/fight/healing.js" */
/** @import { Tray } from "../rolling/tray.js" */

/**
 * Gives a Heal button for someone who is hurt, and nothing for anyone else.
 * @type {(tray: Tray, fighter: Fighter) => HTMLElement | false}
 */
export function healButton(tray, fighter) {
  const isHurt = [DAMAGE, FAILURE].some((letter) => ranksToHeal(fighter, letter));
  return (
    isHurt &&
    fighter.status !== "dead" &&
    button("Heal", () => healDialog(tray, fighter), { name: `Heal ${fighter.name}`, id: "heal" })
  );
}

/** Whether a remedy's name suggests healing. It decides only what is offered first. */
const soundsHealing = (/** @type {Remedy} */ { name }) => /\b(heal|cure|curing)/i.test(name);

/**
 * Says what using a remedy costs.
 * @param {Remedy} [remedy]
 */
function costInWords(remedy) {
  if (!remedy) return "Magic heals at once. A healer's care counts at the end of a scene.";
  const { holder, name, prop } = remedy;
  return prop ? `${holder.name} uses ${name}.` : `${holder.name} then checks for fatigue.`;
}

/** @type {(tray: Tray, fighter: Fighter) => void} */
function healDialog(tray, fighter) {
  const { game } = tray;
  const { id: who } = fighter;
  const all = remediesFor(game.play, fighter);
  const likely = all.filter(soundsHealing);
  /** @type {(remedy: Remedy) => [string, string]} */
  const option = ({ key, name, holder, ranks }) => [key, `${name} (${holder.name}): ${ranks}`];
  const options = new Map([
    ...likely.map(option),
    ["", "Something else"],
    ...all.filter((it) => it.ranks && !soundsHealing(it)).map(option),
  ]);
  const first = {
    remedy: likely.find((it) => it.ranks && !it.hindrance)?.key ?? "",
    letter: ranksToHeal(fighter, DAMAGE) ? DAMAGE : FAILURE,
    ranks: 1,
  };
  dialog(`Heal ${fighter.name}`, first, ({ values, set, closeWith }) => {
    const { letter } = values;
    const { ranks, remedy, hindrance } = healingOutcome(game.play, { who, ...values });
    const choice = select("With", [...options], values.remedy, set("remedy"));
    choice.classList.add("qmr-fields__wide");
    function apply() {
      // Another tab may have acted while the dialog was open.
      const now = healingOutcome(game.play, { who, ...values });
      announce(game, heal, { who, ...values });
      if (now.ranks && now.remedy?.check) tray.open(now.remedy.holder.id, now.remedy.check);
    }
    return [
      fields(choice),
      actions(
        !values.remedy && stepper("Ranks", values.ranks, set("ranks"), { least: 1 }),
        button("Damage", () => set("letter")(DAMAGE), { pressed: letter === DAMAGE }),
        button("Failure", () => set("letter")(FAILURE), { pressed: letter === FAILURE }),
      ),
      note(hindrance || costInWords(remedy)),
      actions(
        closeWith(ranks ? `Heal ${hitInWords({ ranks, letter })}` : "Heal", apply, {
          main: true,
          disabled: !ranks,
        }),
      ),
    ];
  });
}
