/** Text that starts with a rank, as `Good [+2] Stealth` does. Its schema lists the ranks. */

/** @import { Part } from "./kinds.js" */

/**
 * `rank` is empty if the text has none.
 * @type {(part: Part, text: string) => {rank: string, hasNumber: boolean, name: string}}
 */
export function splitRank(part, text) {
  const ranks = Object.keys(part["x-ranks"]);
  const start = new RegExp(`^(${ranks.join("|")})( ?\\[[^\\]]*\\])?(?: |$)`, "i").exec(text);
  const rank = ranks.find((it) => it.toLowerCase() === start?.[1].toLowerCase()) ?? "";
  return { rank, hasNumber: Boolean(start?.[2]), name: text.slice(start?.[0].length) };
}

/**
 * Gives the text with another rank or name. It has a number in brackets only if it had one.
 * @type {(part: Part, text: string, change: {rank?: string, name?: string}) => string}
 */
export function withRank(part, text, change) {
  const { rank, hasNumber, name } = { ...splitRank(part, text), ...change };
  return rank ? `${rank}${hasNumber ? ` [${part["x-ranks"][rank]}]` : ""} ${name}` : name;
}
