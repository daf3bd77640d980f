/** The button and the dialog for healing someone at once. */

import { written } from "../../../../platform/dice.js";
import { actions, button, fields, note, select, stepper } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { DAMAGE, FAILURE } from "../../rules/fight/damage.js";
import { ranksToHeal, usualRemedy, worthOffering } from "../../rules/fight/healing.js";
import { heal, healingOutcome, remediesFor } from "../../state/fight/healing-actions.js";
import { hitInWords } from "../../state/rolling/outcomes.js";
import { planFor } from "../../state/rolling/roll-actions.js";
import { announce } from "../controls/announce.js";
import { realDice, throwsIn } from "../rolling/real-dice.js";
import { helpSelect } from "../rolling/tray-choices.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Remedy } from "../../rules/fight/healing.js" */
/** @import { Game } from "../../state/game.js" */

/**
 * Gives a Heal button for someone who is hurt, and nothing for anyone else.
 * @type {(game: Game, fighter: Fighter) => HTMLElement | false}
 */
export function healButton(game, fighter) {
  const isHurt = [DAMAGE, FAILURE].some((letter) => ranksToHeal(fighter, letter));
  return (
    isHurt &&
    fighter.status !== "dead" &&
    button("Heal", () => healDialog(game, fighter), { name: `Heal ${fighter.name}`, id: "heal" })
  );
}

/**
 * Says what using a remedy costs.
 * @param {Remedy} [remedy]
 * @param {import("../../../../platform/dice.js").Dice | null} [check] a spell's fatigue check
 */
function costInWords(remedy, check) {
  if (!remedy) return "Magic heals at once. A healer's care counts at the end of a scene.";
  const { holder, name } = remedy;
  return check
    ? `Healing also rolls ${holder.name}'s fatigue check, ${written(check)}.`
    : `${holder.name} uses ${name}.`;
}

/** @type {(game: Game, fighter: Fighter) => void} */
function healDialog(game, fighter) {
  const { id: who } = fighter;
  const { likely, possible } = worthOffering(remediesFor(game.play, fighter));
  /** @type {(remedy: Remedy) => [string, string]} */
  const option = ({ key, name, holder, ranks }) => [key, `${name} (${holder.name}): ${ranks}`];
  const options = new Map([...likely.map(option), ["", "Something else"], ...possible.map(option)]);
  const first = {
    remedy: usualRemedy(likely)?.key ?? "",
    letter: ranksToHeal(fighter, DAMAGE) ? DAMAGE : FAILURE,
    ranks: 1,
    help: /** @type {number | undefined} */ (undefined),
  };
  dialog(`Heal ${fighter.name}`, first, ({ values, set, closeWith }) => {
    const { letter } = values;
    const { ranks, remedy, hindrance } = healingOutcome(game.play, { who, ...values });
    const plan = remedy?.check && planFor(game.play, { ...remedy.check, help: values.help });
    const choose = (/** @type {string} */ key) => {
      values.help = undefined;
      set("remedy")(key);
    };
    const choice = select("With", [...options], values.remedy, choose);
    choice.classList.add("qmr-fields__wide");
    /** @type {Parameters<typeof realDice>[1]} */
    const apply = (typed) => announce(game, heal, { who, ...values, typed });
    return [
      fields(choice, plan && helpSelect(plan.help, set("help"))),
      actions(
        !values.remedy && stepper("Ranks", values.ranks, set("ranks"), { least: 1 }),
        button("Damage", () => set("letter")(DAMAGE), { pressed: letter === DAMAGE }),
        button("Failure", () => set("letter")(FAILURE), { pressed: letter === FAILURE }),
      ),
      note(hindrance || costInWords(remedy, plan?.check)),
      actions(
        closeWith(ranks ? `Heal ${hitInWords({ ranks, letter })}` : "Heal", () => apply({}), {
          main: true,
          disabled: !ranks,
        }),
        plan &&
          closeWith("Real dice", () => realDice(throwsIn(game.play, plan), apply), {
            disabled: !ranks,
          }),
      ),
    ];
  });
}
