/** Typing in what the table's own dice came to. */

import { written } from "../../../../platform/dice.js";
import { actions, fields, note, text, toggleButton } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { diceIn, isPossible, sideAt } from "../../rules/rolling/roll.js";

/** @import { Dice } from "../../../../platform/dice.js" */
/** @import { Typed, Which } from "../../rules/rolling/roll.js" */

/** @typedef {{which: Which, label: string, dice: Dice, asksDouble?: boolean}} Asked One throw to type in. */

/**
 * Labels the throws of a roll. An overcast spell goes awry on a double, which its total does not show.
 * @param {import("../../state/play.js").Play} play
 * @param {import("../../rules/rolling/plan.js").Plan} plan
 * @param {[Which, Dice][]} throws
 * @returns {Asked[]}
 */
export function throwsIn(play, plan, throws = diceIn(plan)) {
  return throws.map(([which, dice]) => {
    const { who, whose, casting } = sideAt(plan, which);
    const name = play.fighter(who)?.name ?? "Opponent";
    const labels = whose === "own" ? ["Roll", "Fatigue check"] : [name, `${name}'s fatigue check`];
    const asksDouble = which === "own" && (casting?.by ?? 0) > 0;
    return { which, dice, label: labels[Number(which !== whose)], asksDouble };
  });
}

/**
 * @param {Asked[]} throws
 * @param {(typed: Partial<Record<Which, Typed>>) => void} use
 */
export function realDice(throws, use) {
  const asked = throws.filter(({ dice }) => dice.count);
  /** @type {Record<string, string>} */
  const totals = {};
  dialog("Real dice", { double: false }, ({ values, set, draw, closeWith }) => {
    const given = asked.filter(({ which }) => totals[which]?.trim());
    const wrong = given.find(({ which, dice }) => !isPossible(dice, Number(totals[which])));
    const typed = given.map(({ which, asksDouble }) => [
      which,
      { total: Number(totals[which]), double: asksDouble && values.double },
    ]);
    /** @type {(each: Asked) => HTMLElement} */
    const field = ({ which, label, dice }) => {
      const type = (/** @type {string} */ total) => {
        totals[which] = total;
        draw();
      };
      return text(`${label} ${written(dice)}`, totals[which] ?? "", type, {
        numeric: true,
        most: 3,
      });
    };
    return [
      fields(asked.map(field)),
      note(
        wrong
          ? `${written(wrong.dice)} cannot come to ${totals[wrong.which]}.`
          : "Type totals, with the modifier. Any that you leave blank is rolled here.",
      ),
      actions(
        asked.some((it) => it.asksDouble) &&
          toggleButton("It was a double", values.double, set("double")),
        closeWith("Use these", () => use(Object.fromEntries(typed)), {
          main: true,
          disabled: Boolean(wrong) || !given.length,
        }),
      ),
    ];
  });
}
