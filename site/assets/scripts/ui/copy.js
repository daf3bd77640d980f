/** Copying for a chat. Only this much is fetched before the tap. */

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {boolean} [isSecret] all of it is, so it is not copied until the GM has confirmed
 * @property {string} [why] what makes it secret, where the text does not show that
 * @property {boolean} [lacksSecrets] some secret parts have been left out
 */

/**
 * Copies a message that is still being made, and says what came of it. Call this during the tap:
 * Safari takes the promise of a text then, and refuses the text itself any later.
 * @param {Promise<Message>} making
 */
export async function copyMessage(making) {
  const blob = making.then(({ text, isSecret }) =>
    isSecret ? Promise.reject() : new Blob([text], { type: "text/plain" }),
  );
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const [written] = await Promise.allSettled([write(), blob]);
  (await import("./copied.js")).report(await making, written.status === "fulfilled");
}

/** @param {HTMLElement} button whose `data-copies` names a module that exports `messageFor` */
export function start(button) {
  button.addEventListener("click", () =>
    copyMessage(import(`../${button.dataset.copies}.js`).then((it) => it.messageFor(button))),
  );
}
