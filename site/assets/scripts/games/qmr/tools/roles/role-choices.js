/** The buttons by which a phone becomes the GM's or one character's. */

import { data } from "../../../../platform/site.js";
import { actions, button, note } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { choice } from "../../role.js";

/** @import { Players } from "../../state/roles/own-sheet.js" */

/**
 * Makes a button for each character that a player can choose.
 * @param {Players} players
 * @param {(act: () => void) => () => void} [wrap] adds to what each button does
 */
export function characterButtons({ characters }, wrap = (act) => act) {
  return characters.map(({ name, path }) => {
    const hasNamesake = characters.some((it) => it.name === name && it.path !== path);
    return button(
      hasNamesake ? `${name} (${path.slice(0, -1)})` : name,
      wrap(() => choice.set({ role: "player", path, name })),
    );
  });
}

/** Opens a dialog in which a player says which character is theirs. */
export async function characterDialog() {
  /** @type {Players} */
  const players = await data("qmr/players.json");
  if (document.querySelector("dialog[open]")) return;
  dialog("Who do you play?", {}, ({ closing, closeWith }) => [
    note("Your home page will be their sheet. The GM's phone stays the record."),
    actions(characterButtons(players, closing)),
    actions(closeWith("My character is not here yet", () => choice.set({ role: "player" }))),
  ]);
}
