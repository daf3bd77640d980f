/** The line of an entry that answers a query, with the words that were asked for marked. */

/** @import { Asked } from "./vocabulary.js" */

/** @typedef {{text: string, terms: number[], isFact: boolean}} Passage */

/**
 * @typedef {object} Answer
 * @property {string[]} parts plain and marked text, in turn
 * @property {boolean} isFact it is a field, such as a move, and not a sentence
 */

const BEFORE = 50;
const LONGEST = 140;

/**
 * The passage with most of the words. A fact wins a tie, and one with such a label most of all.
 * @param {Passage[]} passages
 * @param {Asked[]} asked
 */
export function bestPassage(passages, asked) {
  let [best, most] = [/** @type {Passage | undefined} */ (undefined), 0];
  for (const passage of passages) {
    let worth = 0;
    for (const { terms } of asked) {
      let surest = 0;
      for (const term of passage.terms) surest = Math.max(surest, terms.get(term) ?? 0);
      worth += surest;
    }
    if (worth && passage.isFact) {
      worth += asked.some(({ terms }) => terms.has(passage.terms[0])) ? 0.5 : 0.1;
    }
    if (worth > most) [best, most] = [passage, worth];
  }
  return best;
}

/**
 * @param {Passage} passage
 * @param {(word: string) => boolean} isAsked
 * @returns {Answer}
 */
export function marked({ text, isFact }, isAsked) {
  // Words are at the odd places.
  const pieces = text.replace("\t", ": ").split(/([\p{L}\p{N}\p{M}'’]+)/u);
  const parts = [""];
  let length = 0;
  for (const [index, piece] of pieces.entries()) {
    if (length > LONGEST && index % 2) {
      parts[parts.length - 1] += "…";
      break;
    }
    if (index % 2 && isAsked(piece)) {
      if (parts.length === 1) {
        parts[0] = shortened(parts[0]);
        length = parts[0].length;
      }
      parts.push(piece, "");
    } else parts[parts.length - 1] += piece;
    if (parts.length > 1) length += piece.length;
  }
  return { parts, isFact };
}

/** @param {string} start what comes before the first marked word */
function shortened(start) {
  return start.length > 2 * BEFORE ? start.slice(-BEFORE).replace(/^\S*/, "…") : start;
}
