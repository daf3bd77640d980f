/** The way to End session, and the sessions that have ended but are not on the site yet. */

import { actions, button, note } from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { discardSession } from "../state/session-actions.js";
import { announce } from "./announce.js";

/** @import { Game } from "../state/game.js" */

// It needs the catalogue, which most evenings never fetch before their end.
const dialogs = () => import("./end-session.js");

/** @type {(game: Game, party?: string) => HTMLElement} */
export const endSessionButton = (game, party) =>
  button("End session", async () => (await dialogs()).endSessionDialog(game, party));

/** @param {Game} game */
export function waitingSessions(game) {
  return game.table.state.evenings.flatMap(({ name, ended }) => {
    if (!ended) return [];
    const { token } = ended;
    return el(
      "section",
      { class: "qmr-aside", "data-id": token, "aria-label": name },
      note(el("b", {}, name), " is not on the site yet. This phone keeps it until it is."),
      ended.amended &&
        note(
          el("mark", {}, "Its file has changed"),
          " Part of it is now on a sheet. Use the new file, or that part will count twice.",
        ),
      actions(
        button("Its file", async () => (await dialogs()).fileDialog(game, token)),
        button("Discard", () => discardDialog(game, name, token)),
      ),
    );
  });
}

/** @type {(game: Game, name: string, token: string) => void} */
function discardDialog(game, name, token) {
  dialog(`Discard ${name}?`, {}, ({ closing }) => [
    note(
      "Its notes, Fortune, Favour, Props, levels and ticks will be gone. Its new characters, people and gods wait for the next session.",
    ),
    actions(
      button(
        "Discard it",
        closing(() => announce(game, discardSession, { token })),
      ),
    ),
  ]);
}
