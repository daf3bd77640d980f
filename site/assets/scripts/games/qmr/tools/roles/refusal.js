/** Telling a player why their phone did not do something that only the GM's does. */

import { actions, linkButton, note } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { choice } from "../../role.js";

const TITLE = "That is for the GM's phone";

export function explain() {
  if (document.querySelector(`dialog[aria-label="${TITLE}"]`)) return;
  const { name } = choice.view();
  dialog(TITLE, {}, () => [
    note(
      `This is ${name ? `the phone of ${name}'s player` : "a player's phone"}, so nothing was changed. `,
      "The GM's keeps the fights, the party and the sessions.",
    ),
    actions(
      linkButton("Your sheet", "", { main: true }),
      linkButton("Whose phone is this?", "saved/#phone"),
    ),
  ]);
}
