/** The tray once the dice are down: how it went, and what is still to come of it. */

import { button, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { sideAt, succeeds } from "../../rules/rolling/roll.js";
import { nearTo } from "../../state/gods/blessing-actions.js";
import { reportOf, settlement } from "../../state/rolling/outcomes.js";
import { affordableRerolls, owing, reroll, settle } from "../../state/rolling/roll-actions.js";
import { copyRollButton } from "../copying/copy-button.js";
import { hitDialog } from "../fight/hit.js";
import { blessingButton } from "../gods/blessing.js";
import { realDice, throwsIn } from "./real-dice.js";

/** @import { Consequence, Roll } from "../../rules/rolling/roll.js" */
/** @import { Game } from "../../state/game.js" */

/**
 * @param {Game} game
 * @param {Roll} roll
 * @param {() => void} close
 * @param {(() => void) | undefined} again
 */
export function result(game, roll, close, again) {
  const due = owing(game.play);
  const { panels, notes } = reportOf(game.play, roll);
  return el(
    "div",
    { "data-id": "result" },
    el("div", { role: "status" }, panels.map(panel)),
    notes.length > 0 && note(notes.join(" ")),
    due.map((it) => consequence(game, roll, it)),
    el("div", { class: "qmr-tray__rerolls" }, rerollChoices(game, roll), blessing(game, roll, due)),
    el(
      "div",
      { class: "qmr-tray__foot" },
      button("Done", close),
      button("Again", () => again?.(), { disabled: !again }),
      copyRollButton(game, roll),
      // It stays, so that a second tap lands on nothing.
      button("Roll", () => {}, { main: true, disabled: true }),
    ),
  );
}

/** @param {ReturnType<typeof reportOf>["panels"][number]} shown */
function panel({ look, thrown, lines }) {
  const faces = thrown?.faces.length ? `Dice ${thrown.faces.join(", ")}` : "";
  return el(
    "p",
    { class: `qmr-tray__outcome qmr-tray__outcome--${look}` },
    el("strong", {}, thrown?.total ?? "–"),
    el(
      "span",
      {},
      lines.map((line) => el("b", {}, line, " ")),
      el("small", {}, faces, thrown?.rerolled && " · Fate smiled"),
    ),
  );
}

/** @type {(game: Game, roll: Roll, due: Consequence) => HTMLElement} */
function consequence(game, { id }, due) {
  /** @param {import("../../state/rolling/outcomes.js").Taking} taking */
  const take = (taking) => game.act(settle, { id, consequence: due, ...taking });
  const { title, effect } = settlement(game.play, due);
  const { hit } = due;
  const small = due.kind === "harm" ? `If you tap this: ${effect}` : effect;
  return el(
    "div",
    { class: "qmr-tray__due", "data-id": `${due.kind} ${due.who} ${due.from}` },
    button([title, " ", el("small", {}, small)], () => take({}), { main: true }),
    hit
      ? button("Choose…", () => hitDialog(game, due.who, hit, take), {
          name: `Choose for ${game.play.fighter(due.who)?.name}`,
        })
      : button(due.kind === "stake" ? "Skip" : "Let off", () => take({ waived: true })),
  );
}

/** @type {(game: Game, roll: Roll) => HTMLElement[]} */
function rerollChoices(game, roll) {
  const { play } = game;
  return affordableRerolls(play).map(({ which, who, dice }) => {
    const name = play.fighter(who)?.name;
    const check = who === roll.who ? "the fatigue check" : `${name}'s fatigue check`;
    const what = sideAt(roll, which).checkedBy === which ? check : name || "this roll";
    /** @type {Parameters<typeof realDice>[1]} */
    const smile = (typed) => game.act(reroll, { id: roll.id, which, typed: typed[which] });
    const act = () =>
      roll.throws[which]?.typed
        ? realDice(throwsIn(play, roll, [[which, dice]]), smile)
        : smile({});
    return button(["Fate Smiles ", el("small", {}, `on ${what}`)], act);
  });
}

/**
 * Offers a Blessing to whoever has come off worse, if someone on their side has Favour.
 * @type {(game: Game, roll: Roll, due: Consequence[]) => HTMLElement | false}
 */
function blessing(game, roll, due) {
  const { play } = game;
  const hurt = due.filter((it) => it.hit || it.condition).map((it) => it.who);
  const needy = (hurt.length || succeeds(roll) ? hurt : [roll.who]).flatMap(
    (id) => play.fighter(id) ?? [],
  );
  const friendsOf = (/** @type {(typeof needy)[number]} */ fighter) =>
    nearTo(play, fighter).filter((it) => it.side === fighter.side);
  const offers = needy.map((it) => blessingButton(game, friendsOf(it), { on: it.id }));
  return !game.context.practice && (offers.find(Boolean) ?? false);
}
