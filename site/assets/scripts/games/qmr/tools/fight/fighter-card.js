/** One fighter's card in the tracker. */

import {
  actions,
  button,
  fields,
  linkButton,
  note,
  once,
  select,
} from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { DAMAGE, FAILURE } from "../../rules/fight/damage.js";
import { adopting, hitPoints, isOut } from "../../rules/fight/fighter.js";
import { ranksToHeal } from "../../rules/fight/healing.js";
import { STRATEGIES } from "../../rules/rolling/dice.js";
import { hitPointsOf } from "../../rules/stat-block.js";
import { pullTogether, setCondition } from "../../state/characters/character-actions.js";
import { remove } from "../../state/fight/fight-actions.js";
import { hit } from "../../state/rolling/roll-actions.js";
import { moveLines, qualityLines, recoveryLines } from "../characters/lines.js";
import { gainDialog } from "../characters/props.js";
import { conscience, fortuneStepper, hookLines } from "../characters/tallies.js";
import { announce } from "../controls/announce.js";
import { blessingButton } from "../gods/blessing.js";
import { conditionButtons } from "./conditions.js";
import { healButton } from "./heal.js";
import { hitDialog } from "./hit.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Tray } from "../rolling/tray.js" */

/** @param {Fighter} fighter */
export function healthInWords(fighter) {
  if (isOut(fighter)) return "Out";
  return fighter.minion ? "Minion" : `${hitPoints(fighter)} of ${hitPointsOf(fighter)}`;
}

/**
 * Gives a fighter's conditions as marks, to follow the small print at the head of its card.
 * @param {Fighter} fighter
 */
const conditionMarks = ({ conditions }) => conditions.flatMap((it) => [" ", el("mark", {}, it)]);

/**
 * @param {Tray} tray
 * @param {Fighter} fighter
 * @param {{isOpen: boolean, toggle: () => void}} folding
 */
export function fighterCard(tray, fighter, { isOpen, toggle }) {
  const { game } = tray;
  const { id: who, name, side, strategy, surprise } = fighter;
  const about = [side === "party" ? "Party" : "Foe", surprise && "surprise", strategy].filter(
    Boolean,
  );
  const strike = () =>
    fighter.minion
      ? announce(game, hit, { who, ranks: 1, letter: DAMAGE })
      : hitDialog(game, who, null, (taken) => announce(game, hit, { who, ...taken }));
  const head = el(
    "div",
    {
      class: "qmr-member__head",
      style: `--left: ${isOut(fighter) ? 0 : (100 * hitPoints(fighter)) / (hitPointsOf(fighter) || 1)}%`,
    },
    el(
      "button",
      { type: "button", "aria-expanded": String(isOpen), onclick: once(toggle) },
      el(
        "span",
        {},
        el("b", {}, name),
        el("small", {}, about.join(" · "), conditionMarks(fighter)),
      ),
      el("strong", {}, healthInWords(fighter)),
    ),
    button("Hit", strike, { name: `Hit ${name}`, disabled: isOut(fighter) }),
  );
  const attributes = {
    class: `qmr-member${side === "party" ? " qmr-member--party" : ""}${isOut(fighter) ? " qmr-member--out" : ""}`,
    "data-id": who,
    "aria-label": name,
    "aria-current": game.play.state.scene.turn === who && "true",
  };
  return el(
    "section",
    attributes,
    head,
    recoveryLines(tray, fighter),
    isOpen && body(tray, fighter),
  );
}

/** @type {(tray: Tray, fighter: Fighter) => HTMLElement} */
function body(tray, fighter) {
  const { game } = tray;
  /** @param {string} strategy */
  const adopt = (strategy) =>
    announce(game, setCondition, {
      who: fighter.id,
      to: adopting(fighter, strategy),
      words: strategy || "no strategy",
    });
  return el(
    "div",
    { class: "qmr-member__body" },
    actions(conditionButtons(game, fighter), healButton(tray, fighter)),
    moveLines(tray, fighter),
    qualityLines(tray, fighter),
    conscience(fighter),
    hookLines(game, fighter),
    actions(
      fortuneStepper(game, fighter),
      blessingButton(game, [fighter]),
      button("More", () => moreDialog(tray, fighter), { name: `More for ${fighter.name}` }),
    ),
    fields(select("Strategy", [["", "None"], ...Object.keys(STRATEGIES)], fighter.strategy, adopt)),
  );
}

/** @type {(tray: Tray, fighter: Fighter) => void} */
function moreDialog(tray, fighter) {
  const { game } = tray;
  const { id: who, path } = fighter;
  dialog(fighter.name, {}, ({ closeWith }) => {
    /** @type {(label: string, to: Partial<Fighter>, words: string) => HTMLElement} */
    const becomes = (label, to, words) =>
      closeWith(label, () => announce(game, setCondition, { who, to, words }));
    /** @type {(label: string, letter: string) => HTMLElement} */
    const recovers = (label, letter) =>
      closeWith(label, () => announce(game, pullTogether, { who, letter }), {
        disabled: fighter.fortune < 1 || !ranksToHeal(fighter, letter),
      });
    return [
      actions(
        fighter.side === "party"
          ? becomes("Join the foes", { side: "foes" }, "joins the foes")
          : becomes("Join the party", { side: "party" }, "joins the party"),
        fighter.minion
          ? becomes("Not a minion", { minion: false }, "not a minion")
          : becomes("Make a minion", { minion: true }, "a minion"),
        fighter.surprise
          ? becomes("No surprise", { surprise: false }, "no surprise")
          : becomes("Has surprise", { surprise: true }, "has surprise"),
        fighter.fallen
          ? becomes("Back in", { fallen: false }, "back in the fight")
          : becomes("Out of the fight", { fallen: true }, "out of the fight"),
      ),
      note("Pull Yourself Together, for a Fortune Point:"),
      actions(recovers("1d6 Failure Ranks", FAILURE), recovers("1 Damage Rank", DAMAGE)),
      actions(
        closeWith("Gain a Prop", () => gainDialog(tray, who)),
        path && linkButton("Its page", path),
        closeWith("Remove", () => announce(game, remove, { who })),
      ),
    ];
  });
}
