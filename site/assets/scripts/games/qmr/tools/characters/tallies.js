/** What a character keeps from one scene to the next, as every tool shows it. */

import { button, note, stepper } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { change } from "../../state/characters/character-actions.js";
import { announce } from "../controls/announce.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Game } from "../../state/game.js" */

/** @type {(game: Game, fighter: Fighter) => HTMLElement} */
export function fortuneStepper(game, { id: who, fortune, maxFortune }) {
  const most = maxFortune ?? game.play.figures.maxFortune;
  return stepper(
    "Fortune",
    fortune,
    (to) => game.act(change, { who, change: { fortune: to - fortune } }),
    { most },
  );
}

/**
 * What earns Fortune when it brings trouble.
 * @param {Fighter} fighter
 * @param {string[]} weaknesses
 */
export function conscience({ virtue, vice }, weaknesses = []) {
  const all = Object.entries({ Virtue: virtue, Vice: vice, Weakness: weaknesses.join(", ") });
  const known = all.filter(([, words]) => words);
  return (
    known.length > 0 &&
    note(known.flatMap(([label, words]) => [`${label} `, el("b", {}, words), ". "]))
  );
}

/** @type {(game: Game, fighter: Fighter) => HTMLElement[]} */
export function hookLines(game, { id: who, hooks = [] }) {
  return hooks.map((hook) =>
    el(
      "div",
      { class: "qmr-row" },
      el("span", {}, "Story Hook: ", el("b", {}, hook)),
      button("Close", () => announce(game, change, { who, change: { closes: [hook] } }), {
        name: `Close the Story Hook ${hook}`,
      }),
    ),
  );
}
