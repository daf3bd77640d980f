/** Text for pasting into a chat. It has no markup, so it reads the same whether or not Markdown is drawn. */

/** The most characters that Discord takes in one message. */
export const LONGEST_MESSAGE = 2000;

/**
 * Escapes whatever a chat would take for markup or a mention. A backslash shows where Markdown is
 * not drawn, so a mark that could do nothing, such as a lone star, is left alone.
 * @param {string} text
 */
function asText(text) {
  const isPaired = (/** @type {string} */ mark) => text.indexOf(mark) < text.lastIndexOf(mark);
  return text
    .replace(/\\(?=[^\w ]|_)|<(?=[^\s\d])|\](?=\()/g, "\\$&")
    .replace(/[*_~|`]/g, (mark) => (isPaired(mark) ? `\\${mark}` : mark))
    .replace(/^(>|#+ |-#? |\+ |\* )/gm, "\\$&")
    .replace(/^(\d+)(?=[.)] )/gm, "$1\\")
    .replace(/@(?=\w)/g, "@\u200b");
}

/**
 * Joins lines into one message, which is cut short if it would be too long to send.
 * @param {(string | false | undefined)[]} lines those that are empty are left out
 * @param {string} [link] it has the last line, and is never cut
 */
export function chatText(lines, link) {
  const tidy = lines.map((it) => (it || "").replace(/\s+/g, " ").trim()).filter(Boolean);
  const [text, end] = [asText(tidy.join("\n")), link ? `\n${link}` : ""];
  const room = LONGEST_MESSAGE - end.length;
  if (text.length <= room) return text + end;
  return `${text.slice(0, room - 1).replace(/\s+\S{0,40}$|[\\\ud800-\udbff]+$/, "")}…${end}`;
}

/**
 * Gives a line that lists some things after a label, or nothing if there are none.
 * @type {(label: string, items: string[]) => string}
 */
export const listLine = (label, items) => (items.length ? `${label}: ${items.join(", ")}` : "");
