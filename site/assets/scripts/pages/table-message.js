/** What has been rolled on a random table, as a message for a chat. */

import { chatText } from "../platform/chat-text.js";
import { secretIn } from "../platform/naming.js";
import { knownSecrets } from "../platform/secret-names.js";
import { url } from "../platform/site.js";

/**
 * @param {{name: string, path: string, total: number, words: string}[]} results the first table's,
 *   and then those of any that it led to
 * @returns {Promise<import("../ui/copy.js").Message>}
 */
export async function tableMessage(results) {
  const { names, paths } = await knownSecrets();
  const lines = results.flatMap(({ name, total, words }) => [`${name}: rolled ${total}`, words]);
  const isSecret =
    results.some((it) => paths.includes(it.path)) || Boolean(secretIn(names, lines.join(" x ")));
  return { text: chatText(lines, isSecret ? undefined : url(results[0].path)), isSecret };
}
