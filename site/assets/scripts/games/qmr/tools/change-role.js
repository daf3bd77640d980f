/** Under Saved data: saying whose phone this is, and changing that. */

import { data } from "../../../platform/site.js";
import { actions, button, note } from "../../../ui/controls.js";
import { untilLoaded } from "../../../ui/notice.js";
import { redraw } from "../../../ui/redraw.js";
import { adoptSecretsOwner, choice, role } from "../role.js";
import { savedPlay } from "../state/storage/saved-play.js";
import { characterDialog } from "./roles/role-choices.js";

/** @param {HTMLElement} element */
export async function start(element) {
  /** @type {import("../state/roles/own-sheet.js").Players} */
  let players = await data("qmr/players.json").catch(() => ({}));

  function draw() {
    const { hasPlayers } = players;
    const [now, { name }] = [role(), choice.view()];
    const meaning = {
      reader: "It shows the campaign as it is published.",
      gm: "It keeps the record of play, and writes each session's file.",
      player: `Its home page is ${name ? `the sheet of ${name}` : "waiting for your character"}.`,
    };
    redraw(
      element,
      actions(
        button("The GM's", () => choice.set({ role: "gm" }), { pressed: now === "gm" }),
        (hasPlayers || now === "player") &&
          button("A player's", characterDialog, { pressed: now === "player" }),
        button("Just reading", () => choice.set({ role: "reader" }), { pressed: now === "reader" }),
      ),
      note(
        meaning[now],
        now !== "gm" && savedPlay.hasData
          ? " The play that it had is put aside, and comes back if it is the GM's again."
          : " Changing this loses nothing.",
      ),
    );
  }

  adoptSecretsOwner();
  choice.watch(draw);
  // An import can bring play, and with it the GM's role.
  savedPlay.watch(draw);
  if ("hasPlayers" in players) return;
  players = await untilLoaded(() => data("qmr/players.json"));
  draw();
}
