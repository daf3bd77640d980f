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
import { moveTiles, qualityLines, recoveryLines } from "../characters/lines.js";
import { gainDialog } from "../characters/props.js";
import { conscience, fortuneStepper, hookLines } from "../characters/tallies.js";
import { announce } from "../controls/announce.js";
import { copyFighterButton } from "../copying/copy-button.js";
import { blessingButton } from "../gods/blessing.js";
import { addConditionButton, conditionButtons } from "./conditions.js";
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
 * Gives the small print under a fighter's name: their side, their strategy and their conditions.
 * @param {Fighter} fighter
 */
export const fighterFacts = ({ side, surprise, strategy, conditions }) => [
  [side === "party" ? "Party" : "Foe", surprise && "surprise", strategy]
    .filter(Boolean)
    .join(" · "),
  ...conditions.flatMap((it) => [" ", el("mark", {}, it)]),
];

/**
 * Gives the head of a card, whose lower edge shows how many hit points are left.
 * @type {(fighter: Fighter, ...buttons: import("../../../../ui/dom.js").Child[]) => HTMLElement}
 */
export function cardHead(fighter, ...buttons) {
  const left = isOut(fighter) ? 0 : (100 * hitPoints(fighter)) / (hitPointsOf(fighter) || 1);
  return el("div", { class: "qmr-member__head", style: `--left: ${left}%` }, buttons);
}

/**
 * Gives the foot of a card, which has what can be done to its owner.
 * @param {...import("../../../../ui/dom.js").Child} buttons
 */
export const cardFoot = (...buttons) => el("div", { class: "qmr-member__foot" }, buttons);

/**
 * @param {Tray} tray
 * @param {Fighter} fighter
 * @param {{isOpen: boolean, toggle: () => void, pane?: HTMLElement, portrait?: HTMLElement}} look
 *   with a `pane`, an open card's body is shown there, and not under its head
 */
export function fighterCard(tray, fighter, { isOpen, toggle, pane, portrait }) {
  const { game } = tray;
  const { id: who, name, side } = fighter;
  const strike = () =>
    fighter.minion
      ? announce(game, hit, { who, ranks: 1, letter: DAMAGE })
      : hitDialog(game, who, null, (taken) => announce(game, hit, { who, ...taken }));
  const opens = { "aria-expanded": String(isOpen), "aria-controls": pane?.id };
  const head = cardHead(
    fighter,
    el(
      "button",
      { type: "button", ...opens, onclick: once(toggle) },
      portrait,
      el("span", {}, el("b", {}, name), el("small", {}, fighterFacts(fighter))),
      el("strong", {}, healthInWords(fighter)),
    ),
    button("Hit", strike, { name: `Hit ${name}`, disabled: isOut(fighter), id: "hit" }),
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
    isOpen && !pane && fighterBody(tray, fighter),
  );
}

/**
 * Gives a fighter's stat block as it stands, and what can be done to them.
 * @param {Tray} tray
 * @param {Fighter} fighter
 * @param {import("./fighter-pages.js").About} [about] given where there is room to explain each line
 */
export function fighterBody(tray, fighter, about) {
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
    { class: "qmr-member__body qmr-tallies" },
    actions(conditionButtons(game, fighter)),
    moveTiles(tray, fighter, Boolean(about)),
    qualityLines(tray, fighter, about),
    conscience(fighter),
    hookLines(game, fighter),
    fortuneStepper(game, fighter),
    fields(select("Strategy", [["", "None"], ...Object.keys(STRATEGIES)], fighter.strategy, adopt)),
    cardFoot(
      addConditionButton(game, fighter),
      healButton(game, fighter),
      blessingButton(game, [fighter]),
      copyFighterButton(game, fighter),
      button("More", () => moreDialog(tray, fighter), {
        name: `More for ${fighter.name}`,
        id: "more",
      }),
    ),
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
