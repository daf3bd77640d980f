/**
 * What a tap on a character's stat block does. It counts on the phones that keep that character:
 * the GM's and its own player's. Anywhere else it is practice. The page says which.
 */

import { data } from "../../../../platform/site.js";
import { choice, followRole, savedPlayText } from "../../role.js";

/**
 * @param {HTMLElement} published its stat block, on its own page or in another's
 * @param {{path: string, name: string}} character
 * @param {AbortSignal} [signal] if it is shown in another page, aborted when it leaves
 */
export function showIfPlayed(published, { path, name }, signal) {
  followRole(async (role) => {
    // A player's own sheet is on its own page and their home page, and is practice anywhere else.
    if (role === "reader" || signal?.aborted || (signal && role === "player")) return;
    /** @type {import("../../state/roles/own-sheet.js").Players} */
    const players = await data("qmr/players.json");
    if (role === "player") {
      // A character who has been renamed is still known by an earlier path.
      const chosen = choice.view().path;
      if (!chosen || (chosen !== path && players.characters.some((it) => it.path === chosen)))
        return;
      return (await import("../characters/today.js")).showOwn(published, path, players);
    }
    const isPlayed = players.characters.some((it) => it.path === path);
    const saved = savedPlayText();
    if (isPlayed || [path, name].some((it) => saved.includes(JSON.stringify(it))))
      await (await import("../characters/today.js")).showToday(published, path, isPlayed, signal);
  });
}
