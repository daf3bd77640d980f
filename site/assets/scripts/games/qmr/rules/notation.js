/** Reading a Quality or a Prop as the book prints it. Tested against `notation.py`. */

import { POOR, printed } from "./ranks.js";

/** @import { Figures } from "./ranks.js" */

/** @typedef {ReturnType<typeof split>} Notation */

export const PROP_TYPES = ["bonus", "one-shot", "plot point", "slow burn"];

const NUMBER = String.raw`[[(]\s*(?<bracketed>[+\-−–—]?\s*\d{1,4})\s*[\])]|(?<bare>[+\-−–—]\d{1,4})(?![\p{L}\p{N}_])`;
const FREE = /^((free for|from) (a )?humans?|free)$/i;
const TYPE = /\b(bonus|one\W?shot|plot\W?point|slow\W?burn)\b/gi;

/** @param {Figures} figures */
function rankPattern(figures) {
  const word = String.raw`^(?<word>${figures.ranks.join("|")})(?![-'’]?[\p{L}\p{N}_])`;
  return new RegExp(String.raw`${word}\s*(?:${NUMBER})?\s*:?\s*`, "iu");
}

/**
 * The parts of any text. `step` is null where it has no rank.
 * @param {Figures} figures
 * @param {string} written
 */
export function split(figures, written) {
  const text = written.replaceAll("*", "").replace(/\s+/g, " ").trim();
  const lead = rankPattern(figures).exec(text);
  const { word = "", bracketed, bare } = lead?.groups ?? {};
  const digits = (bracketed ?? bare)?.replace(/[−–—]/, "-").replaceAll(" ", "");
  const rest = text.slice(lead?.[0].length ?? 0);
  const mark = /\(|:|\s[-–—]\s/.exec(rest);
  let [detail, remark] = ["", ""];
  if (mark) {
    const after = rest.slice(mark.index + mark[0].length);
    const [, plain, bracket] = /^([^(]*)(.*)$/.exec(after) ?? [];
    [detail, remark] = mark[0] === "(" ? inBrackets(`(${after}`) : [plain, bracket];
    remark = remark.replace(/^[ :\-–—.]+|[ :\-–—.]+$/g, "");
    if (remark.startsWith("(")) remark = inBrackets(remark).join(" ").trim();
  }
  if (FREE.test(detail.trim())) [detail, remark] = ["", remark || detail];
  return {
    step: lead ? figures.ranks.findIndex((it) => it.toLowerCase() === word.toLowerCase()) : null,
    number: digits ? Number(digits) + 0 : null,
    name: rest.slice(0, mark?.index).replace(/^[ ,]+|[ ,]+$/g, ""),
    detail: detail.trim(),
    remark,
    starred: written.includes("*"),
  };
}

/**
 * Puts "Poor" before a line that has no rank. `Vain (Good)` is left for `notationFault` to refuse.
 * @param {Figures} figures
 * @param {string} written
 */
export function asWeakness(figures, written) {
  const { step, detail } = split(figures, written);
  const isRanked = step !== null || (detail && !withoutRank(figures, detail));
  return isRanked ? written : `${figures.ranks[POOR]} ${written}`;
}

/**
 * Why a line cannot be read as a Quality, or "" if it can.
 * @param {Figures} figures
 * @param {string} written
 */
export function notationFault(figures, written, needsRank = true) {
  const { step, name } = split(figures, written);
  if (written.split("(").length !== written.split(")").length)
    return `The brackets in “${written}” do not pair up.`;
  if ((needsRank && step === null) || !name)
    return `“${written}” needs a rank and then a name, as in “Good Climbing”.`;
  const ranks = `(?:${figures.ranks.join("|")})`;
  const another = new RegExp(String.raw`[,;]\s*(?:and\s+)?${ranks}\s+\S|${ranks}\s*\[`);
  const rest = written.replace(rankPattern(figures), "").replace(/\([^()]*\)/g, "");
  return another.test(rest.slice(1)) ? `“${written}” is several Qualities. Give each a line.` : "";
}

/** @param {{name: string, detail: string}} parts */
export const labelOf = ({ name, detail }) => (detail ? `${name} (${detail})` : name);

/** @type {(figures: Figures, written: string) => string} */
export const withoutRank = (figures, written) => written.trim().replace(rankPattern(figures), "");

/** @type {(figures: Figures, written: string, step: number) => string} */
export const atRank = (figures, written, step) =>
  `${printed(figures, step)} ${withoutRank(figures, written)}`;

/**
 * What is inside the brackets that `text` opens with, and what follows them.
 * @param {string} text
 */
function inBrackets(text) {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    depth += Number(text[at] === "(") - Number(text[at] === ")");
    if (!depth) return [text.slice(1, at), text.slice(at + 1)];
  }
  return [text.slice(1), ""];
}

/**
 * A Prop from its line. `type` is empty where the line gives none, and so is `name` if it has no rank.
 * @param {Figures} figures
 * @param {string} written
 * @returns {import("./stat-block.js").Prop}
 */
export function propOf(figures, written) {
  const { step, name, detail, remark, starred } = split(figures, written);
  const said = `${detail} ${remark}`.match(TYPE)?.[0].slice(0, 3).toLowerCase();
  const which = detail.replace(TYPE, "").replace(/^[ ,;]+|[ ,;]+$/g, "");
  return {
    name: step === null ? "" : which ? `${name} (${which})` : name,
    step: step ?? 0,
    type: PROP_TYPES.find((type) => type.slice(0, 3) === said) ?? "",
    ...(starred && { arcane: true }),
  };
}

/**
 * The line that `propOf` would read as this Prop.
 * @param {Figures} figures
 * @param {import("./stat-block.js").Prop} prop
 */
export function propLine(figures, { name, step, type, arcane }) {
  const starred = arcane ? name.replace(/( \(|$)/, "*$1") : name;
  const title = type.replace(/\b\w/g, (letter) => letter.toUpperCase());
  return `${figures.ranks[step]} ${starred} (${title})`;
}

/**
 * A Quality's name or detail, without the marks that its notation would take for its own.
 * @param {string} text
 */
export function asName(text) {
  return text
    .replace(/[()[\]*:\p{Cc}]/gu, " ")
    .replace(/\s+/g, " ")
    .replace(/ [-–—](?= )|[,;](?= ?(and )?(Poor|Average|Good|Expert|Master) )/g, "")
    .replace(/^[ ,–—-]+|[ ,–—-]+$/g, "");
}
