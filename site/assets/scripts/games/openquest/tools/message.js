/** A stat block as a message for a chat, read from the page. */

import { chatText, listLine } from "../../../platform/chat-text.js";
import { knownSecrets } from "../../../platform/secret-names.js";
import { url } from "../../../platform/site.js";

/**
 * @param {HTMLElement} button its row comes last in the stat block, and has the name and hit points
 * @returns {Promise<import("../../../ui/copy.js").Message>}
 */
export async function messageFor(button) {
  const row = /** @type {HTMLElement} */ (button.parentElement);
  const [{ name, hitPoints }, { path = "" }] = [row.dataset, button.dataset];
  /** @param {string} selector */
  const parts = (selector) => [
    ...(row.parentElement?.querySelectorAll(`:scope > ${selector}`) ?? []),
  ];
  const scores = parts(".qmr-scores > div").map((it) =>
    [...it.children].map((part) => part.textContent).join(" "),
  );
  const lines = [
    [name, hitPoints && `${hitPoints} hit points`].filter(Boolean).join(" · "),
    scores.join(", "),
    listLine(
      "Skills",
      parts(".qmr-skills button").map((it) => it.textContent ?? ""),
    ),
    ...parts("[data-magic]").map((it) => `${it.getAttribute("data-magic")}: ${it.textContent}`),
  ];
  const isSecret = (await knownSecrets()).paths.includes(path);
  return { text: chatText(lines, isSecret ? undefined : url(path)), isSecret };
}
