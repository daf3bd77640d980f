/** Gathers what a Copy button's message is made from: the page, and the secrets that this phone has. */

import { knownSecrets } from "../../../../platform/secret-names.js";
import { url } from "../../../../platform/site.js";
import { fighterInChat, rollInChat } from "../../state/chat-messages.js";
import { blockOn, openPractice } from "../../state/open.js";

/** @import { Message } from "../../../../ui/copy.js" */
/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Play } from "../../state/play.js" */

/** @type {(play: Play, fighter: Fighter, summary?: string) => Promise<Message>} */
export const fighterMessage = async (play, fighter, summary) =>
  fighterInChat(play, fighter, await knownSecrets(), url, summary);

/** @type {(play: Play, roll: import("../../rules/rolling/roll.js").Roll) => Promise<Message>} */
export const rollMessage = async (play, roll) => rollInChat(play, roll, await knownSecrets());

/**
 * Gives the published stat block that a page's Copy button belongs to, which may be a companion's.
 * @param {HTMLElement} button
 */
export async function messageFor(button) {
  const around = /** @type {Element} */ (button.closest(":has([data-stat-block])"));
  const { companion } = button.parentElement?.dataset ?? {};
  const lead = companion
    ? around.querySelector(`:scope > .qmr-stats[data-companion="${companion}"] > p`)
    : around.matches(".qmr-being__stats")
      ? around.parentElement?.querySelector(".qmr-being > .qmr-lead")
      : null;
  const { play } = await openPractice(blockOn(around), companion);
  const fighter = /** @type {Fighter} */ (play.fighter("self"));
  return fighterMessage(play, fighter, lead?.textContent ?? "");
}
