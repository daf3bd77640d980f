/** The questions and messages for the GM about files and what the site has made of them. */

import { toYaml } from "../../../../platform/yaml.js";
import { actions, button, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { changeInWords } from "../../state/characters/character-actions.js";
import { answer, openQuestions } from "../../state/sessions/questions.js";
import { filesOf } from "../../state/sessions/taken-files.js";
import { announce } from "../controls/announce.js";

/**
 * Draws each open question with its answers.
 * @param {import("../../state/game.js").Game} game
 * @param {() => void} [answered] for a dialog, which does not watch the game
 */
export function questionCards(game, answered) {
  const { play } = game;
  return openQuestions(play).map(({ id, who = "", change, words, entry = {} }) => {
    const reply = (/** @type {boolean} */ isSame) => () => {
      announce(game, answer, { id, isSame });
      answered?.();
    };
    const about = change && `${play.actor(who)?.name}: ${changeInWords(play.figures, change)}`;
    const body = about
      ? [
          note(
            el("b", {}, about),
            ". An edit to the site has done this, and so has this phone. Did it happen twice?",
          ),
          actions(
            button("Yes, both count", reply(false)),
            button("No, count it once", reply(true)),
          ),
        ]
      : [
          note(words),
          el("pre", {}, el("code", { tabindex: 0 }, toYaml(entry))),
          actions(button("Dismiss", reply(false))),
        ];
    const label = about ?? `A change to ${entry.name}`;
    return el("section", { class: "qmr-aside", "data-id": id, "aria-label": label }, body);
  });
}

/**
 * Says so, if Undo has reopened an evening whose file had been taken.
 * @param {import("../../state/game.js").Game} game
 */
export function reopenedNote({ play }) {
  return (
    filesOf(play.state, play.tonight).length > 0 &&
    note(
      el("mark", {}, "Tonight already has a file"),
      " Ending the session again makes one to use in its place. If the old one is published first, what it lacks goes in the next session.",
    )
  );
}
