/** The way to End session, and the sessions that have ended but are not on the site yet. */

import { actions, button, linkButton, note } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { discardSession } from "../../state/sessions/session-actions.js";
import { hasFileChanged } from "../../state/sessions/taken-files.js";
import { announce } from "../controls/announce.js";
import { questionCards, reopenedNote } from "./questions.js";

/** @import { Game } from "../../state/game.js" */

export const LOST_WITH_A_SESSION =
  "Its notes, Fortune, Favour, Props, levels and ticks will be gone. Its new characters, people and gods wait for the next session.";

// It needs the catalogue, which most evenings never fetch before their end.
const dialogs = () => import("./end-session.js");

/** @type {(game: Game, party?: string) => HTMLElement} */
export const endSessionButton = (game, party) =>
  button("End session", async () => (await dialogs()).endSessionDialog(game, party));

/**
 * Draws any questions for the GM, and then each session whose file the site does not have yet.
 * @param {Game} game
 */
export function waitingSessions(game) {
  const { play } = game;
  const sessions = play.state.evenings.flatMap((evening) => {
    const { name, ended } = evening;
    if (!ended) return reopenedNote(game) || [];
    const { token } = ended;
    return el(
      "section",
      { class: "qmr-aside", "data-id": token, "aria-label": name },
      note(el("b", {}, name), " is not on the site yet. This phone keeps it until it is."),
      hasFileChanged(play, evening) &&
        note(
          el("mark", {}, "Its file has changed"),
          " Get it again, and use it in place of the one that you took.",
        ),
      actions(
        linkButton("Publish", "workshop/publish/"),
        button("Its file", async () => (await dialogs()).fileDialog(game, token)),
        button("Discard", () => discardDialog(game, name, token)),
      ),
    );
  });
  return [...questionCards(game), ...sessions];
}

/** @type {(game: Game, name: string, token: string) => void} */
function discardDialog(game, name, token) {
  dialog(`Discard ${name}?`, {}, ({ closeWith }) => [
    note(LOST_WITH_A_SESSION),
    actions(closeWith("Discard it", () => announce(game, discardSession, { token }))),
  ]);
}
