/** The choices that a hit leaves to whoever takes it. */

import {
  actions,
  button,
  fields,
  note,
  select,
  stepper,
  toggleButton,
} from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { conflictOf, FIGHT } from "../../rules/fight/conflict.js";
import { DAMAGE, DOWNSHIFT, FAILURE, mayLose, withRankLost } from "../../rules/fight/damage.js";
import { handleOf, usableProp } from "../../rules/holdings/props.js";
import { placeRecovery } from "../../state/fight/recovery.js";
import { hitOutcome } from "../../state/rolling/outcomes.js";
import { strengthLine } from "../characters/lines.js";

/** @import { Hit } from "../../rules/fight/damage.js" */

/** @typedef {Hit & {choices: import("../../rules/fight/damage.js").Choices, waived?: boolean}} Taken */

/** @type {(names: string[]) => (string | [string, string])[]} */
const orNone = (names) => [["", "No"], ...names];

/**
 * @param {import("../../state/game.js").Game} game
 * @param {string} who
 * @param {Hit | null} rolled null where the GM says how hard it is
 * @param {(taken: Taken) => void} take
 */
export function hitDialog(game, who, rolled, take) {
  game.act(placeRecovery, { ids: [who] });
  const { figures } = game.play;
  const fighter = game.play.fighter(who);
  if (!fighter) return;
  const mayAvoid = !rolled?.isPrice;
  const first = {
    ranks: rolled?.ranks ?? 1,
    letter: rolled?.letter ?? (conflictOf(fighter) === FIGHT ? DAMAGE : FAILURE),
    weakness: false,
    shrug: "",
    exit: "",
    on: /** @type {string[]} */ ([]),
  };
  dialog(`Hit ${fighter.name}`, first, ({ values, set, closeWith }) => {
    const { ranks, letter, ...choices } = values;
    const outcome = hitOutcome(figures, fighter, { ...rolled, ranks, letter }, choices);
    const taken = outcome.ranks;
    const on = choices.on.slice(0, taken);
    const placed = on.reduce((it, name) => withRankLost(it, outcome.letter, name), fighter);
    const shields = fighter.strengths.filter((box) => mayLose(fighter, box, DOWNSHIFT));
    const exits = fighter.props
      .map((it) => handleOf(fighter.props, it))
      .filter((it) => usableProp(fighter, it));
    const lines = placed.strengths.map((box) =>
      strengthLine(figures, box, () => set("on")([...on, box.name]), {
        disabled: on.length >= taken || !mayLose(placed, box, letter),
        repeats: true,
      }),
    );
    return [
      actions(
        !rolled && stepper("Ranks", ranks, set("ranks"), { least: 1 }),
        button("Damage", () => set("letter")(DAMAGE), { pressed: letter === DAMAGE }),
        button("Failure", () => set("letter")(FAILURE), { pressed: letter === FAILURE }),
        mayAvoid &&
          fighter.weaknesses.length > 0 &&
          !fighter.weaknessHit &&
          toggleButton("On a Weakness", values.weakness, set("weakness")),
      ),
      !fighter.minion && [
        note(
          `Tap where each rank falls: ${on.length} of ${taken} placed. The rest go where they hurt least.`,
        ),
        ...lines,
        mayAvoid &&
          fields(
            shields.length > 0 &&
              select(
                "Shrug it off",
                orNone(shields.map((it) => it.name)),
                values.shrug,
                set("shrug"),
              ),
            exits.length > 0 && select("Dramatic Exit", orNone(exits), values.exit, set("exit")),
          ),
      ],
      el(
        "div",
        { class: "qmr-dialog__foot" },
        note(`${outcome.effect}.`),
        actions(
          closeWith(`Take ${outcome.amount || "none"}`, () => take({ ranks, letter, choices }), {
            main: true,
          }),
          on.length > 0 && button("Start again", () => set("on")([])),
          rolled && closeWith("Let off", () => take({ ranks, letter, choices, waived: true })),
        ),
      ),
    ];
  });
}
