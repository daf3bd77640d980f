/**
 * Reading one pasted stat block, by the compiler's patterns. Like `qmr import`, it is right or says
 * why it cannot be sure, but it untangles less.
 */

import { modifierOf, POOR, printed } from "../ranks.js";

/** @import { Entry } from "./catalogue.js" */
/** @import { Figures } from "../ranks.js" */

/**
 * @typedef {object} Pasting From the compiler, as `qmr/pasting.json`.
 * @property {[field: string, words: string][]} labels
 * @property {[pattern: string, groups: string[]][]} forms the ways to write a Quality
 * @property {Record<string, string>} patterns
 */
/** @typedef {{field: string, words: string, row: number, lines: string[], page?: string}} Part */

const LONGEST = 10_000;
const LISTS = ["strengths", "weaknesses", "props"];
/** A few words, with no full stop: a name, or the end of one. */
const FEW_WORDS = /^\S+( \S+){0,6}(?<![.!?])$/;

/** Line breaks inside a Quality: in its name, before its number, after its rank, and by brackets. */
const WRAPS = [
  String.raw`(?<=(?:^|[,;] )<rank> [^,;\n]+)\n(?=(?:(?!\b<rank>)[^,;\n])+[,;] <rank>\s)`,
  String.raw`(?<=<rank>)\n(?=<number>)`,
  String.raw`(?<=(?:^|[,;] )<rank> ?<number>?)\n`,
  String.raw`\n(?=\(|[^(]*\))`,
].join("|");
const NO_LIST = "Put “Strengths:” before its Qualities, and give each a rank.";

class Unclear extends Error {}

/** @type {(pasting: Pasting, source: string, flags?: string) => RegExp} With `<name>` filled in. */
const pattern = ({ patterns }, source, flags = "i") =>
  new RegExp(
    source.replace(/<(\w+)>/g, (_, name) => `(?:${patterns[name]})`),
    flags,
  );

/**
 * `left` is the text that has no place in the form.
 * @type {(figures: Figures, pasting: Pasting, text: string) => {entry?: Entry, left: string[], problem?: string}}
 */
export function readPasted(figures, pasting, text) {
  const left = /** @type {string[]} */ ([]);
  const entry = /** @type {Entry} */ ({
    kind: "creature",
    strengths: [],
    weaknesses: [],
    props: [],
  });
  try {
    if (text.length > LONGEST) throw new Unclear("This is too long for one stat block.");
    const { open, forGm } = splitForGm(pasting, text);
    if (pattern(pasting, "[^\\s:] {4,}(?!<rank>)\\S| {20}\\S").test(open))
      throw new Unclear("This seems to be in two columns. Paste one creature at a time.");
    const [top, ...parts] = partsOf(pasting, open, left);
    const named = parts.find((it) => it.field === "name");
    const [name, ...prose] = [...(named?.lines ?? []), ...top.lines];
    const isUnlabelled = top.lines.some((it) => pattern(pasting, "<rank> ?<number>").test(it));
    if (isUnlabelled || !parts.some((it) => it.field === "strengths")) throw new Unclear(NO_LIST);
    const rival = prose.find((it) => FEW_WORDS.test(it) && /^(?=\p{Lu})[^:]*\p{Lu}\S*$/u.test(it));
    if (name && !named && (rival || !FEW_WORDS.test(name)))
      throw new Unclear("Which is its name? Put that on its own line, after “Name:”.");
    for (const part of parts) {
      const qualities = LISTS.includes(part.field) ? listOf(figures, pasting, part, left) : [];
      for (const { step, line } of qualities)
        entry[step === POOR && part.field !== "props" ? "weaknesses" : part.field].push(line);
      if (part.field === "description") prose.push(...part.lines);
      else if (part.field === "fortune" && /^\d+$/.test(`${part.lines}`))
        entry.fortune = +part.lines;
      else if (part !== named && !LISTS.includes(part.field))
        left.push(`${part.words}: ${part.lines.join(" ")}`);
    }
    if (LISTS.every((it) => !entry[it].length)) throw new Unclear(NO_LIST);
    return { entry: { ...entry, name, description: prose.join(" "), ...forGm }, left };
  } catch (problem) {
    if (problem instanceof Unclear) return { left: [], problem: problem.message };
    throw problem;
  }
}

/** @type {(pasting: Pasting, raw: string) => string} Returns a line without its markup. */
const plain = (pasting, raw) =>
  raw
    .replace(/\s+/g, " ")
    .replace(pattern(pasting, "<markup>", "gi"), "")
    .trim()
    .replace(pattern(pasting, "<italics>", "g"), "$1$2")
    .replace(pattern(pasting, "<bullet>"), "");

/**
 * Takes out whatever is marked as the GM's, before the rest is read. Notes run from their label to
 * the next line that is plainly a field of the stat block.
 * @type {(pasting: Pasting, text: string) => {open: string, forGm: {secret?: true, gm_notes?: string}}}
 */
function splitForGm(pasting, text) {
  const has = (/** @type {string} */ source, /** @type {string} */ it) =>
    pattern(pasting, source).test(it);
  const notes = /** @type {string[]} */ ([]);
  let isSecret = has("<gm_hashtag>", text);
  /** The indent of the label whose notes are being read, or -1. */
  let indent = -1;
  const lines = text
    .replace(/\r\n?/g, "\n")
    .replace(pattern(pasting, "<gm_callout>| *<gm_enclosed>", "gi"), (_, ...groups) => {
      notes.push((groups.slice(0, -2).find(Boolean) ?? "").replace(/^[ >]+/gm, ""));
      return "";
    })
    .split("\n");
  const open = lines.map((raw) => {
    const depth = pattern(pasting, "<indent>").exec(raw)?.[0].length ?? 0;
    const line = plain(pasting, raw);
    if (depth <= indent && has("^<gm_end>", line)) indent = -1;
    if (has("^tags?:.*<gm_word>", line)) {
      isSecret = true;
      return "";
    }
    const label = pattern(pasting, "<gm_label>").exec(line);
    let kept = indent < 0 ? raw : "";
    if (label) {
      const [words, rest] = [
        label[1] ?? label[2],
        line.slice(label.index + label[0].length).trim(),
      ];
      if (indent < 0) kept = line.slice(0, label.index);
      if (indent < 0 && has("(?:^|[:,;] )<rank> ?<number>? <gm_word>", kept + words))
        throw new Unclear(
          "A Quality may be for the GM alone. Put it after “GM notes:”, or put its detail in brackets.",
        );
      const isQuestion = has("^<gm_only>$", words) && !/note/i.test(words);
      isSecret ||= isQuestion && has("^(?:<yes>\\b|(?!<no>\\.?$)\\S*$)", rest);
      if (!has("^(?:<yes>|<no>)\\.?$", rest) || !isQuestion) {
        notes.push(has("^<gm_only>$", words) ? rest : `${words}: ${rest}`);
        if (indent < 0) indent = depth;
      }
    } else if (indent >= 0) notes.push(line);
    isSecret ||= has("<gm_badge>", kept);
    return kept.replace(pattern(pasting, " *(?:<gm_hashtag>|<gm_badge>)", "gi"), "");
  });
  const gm_notes = notes.join("\n").trim();
  return {
    open: open.join("\n"),
    forGm: { ...(isSecret && { secret: true }), ...(gm_notes && { gm_notes }) },
  };
}

/** @type {(pasting: Pasting, text: string, left: string[]) => Part[]} The first has no label. */
function partsOf(pasting, text, left) {
  const words = pasting.labels.map(([, it]) => `(${it})`).join("|");
  const label = pattern(
    pasting,
    `(?<=^|[ |])(?:${words}) ?:(?! ?<rank> ?<number>?(?:[,;]|$))`,
    "gi",
  );
  const parts = /** @type {Part[]} */ ([{ field: "", words: "", row: -1, lines: [] }]);
  const keep = (/** @type {string} */ it) => it.trim() && parts.at(-1)?.lines.push(it.trim());
  for (const raw of text.split(/[\r\n]/)) {
    const line = plain(pasting, raw).replace(pattern(pasting, "<heading>"), "$&:");
    if (pattern(pasting, "<page>").test(line)) {
      left.push(line);
      parts[parts.length - 1].page = line;
      continue;
    }
    let from = 0;
    for (const found of line.matchAll(label)) {
      const before = line.slice(0, found.index);
      const isProse = /^\p{Ll}/u.test(found[0]) && (before || line.includes("."));
      if (isProse || pattern(pasting, "\\([^)]*$|<number> $").test(before)) continue;
      const row = found.slice(1).findIndex(Boolean);
      const [[field], words] = [pasting.labels[row], found[row + 1]];
      if (field !== "notes" && parts.some((it) => it.row === row))
        throw new Unclear(`“${words}” comes twice. Paste one creature at a time.`);
      keep(line.slice(from, found.index));
      parts.push({ field, words, row, lines: [] });
      from = found.index + found[0].length;
    }
    keep(line.slice(from));
  }
  return parts;
}

/** @type {(figures: Figures, pasting: Pasting, part: Part, left: string[]) => {step: number, line: string}[]} */
function listOf(figures, pasting, { field, words, lines, page }, left) {
  const has = (/** @type {string} */ source, /** @type {string} */ text) =>
    pattern(pasting, source).test(text);
  const isRanked = (/** @type {string} */ it) => has("\\b<rank>|<number>", it);
  // A sentence under the list is no part of it.
  while (lines.length && !isRanked(`${lines.at(-1)}`) && !FEW_WORDS.test(`${lines.at(-1)}`))
    if (lines.length > 1 || field !== "weaknesses") left.push(`${lines.pop()}`);
    else break;
  if (page && lines.length > 1 && !lines.every(isRanked))
    throw new Unclear(`Delete “${page}”, and anything else from the page's edge, from “${words}”.`);
  if (/\([^)]*\n[^)]*\n/.test(lines.join("\n")))
    throw new Unclear(`A bracket in “${words}” runs over several lines. Put it on one.`);
  const text = lines
    .join("\n")
    .replace(/(?<=\w-)\n/g, "")
    .replace(pattern(pasting, WRAPS, "gi"), " ");
  const isOne = !isRanked(text) && /^(weakness|foible)$/i.test(words);
  const between = `(?:\\n|[,;]\\s?(?:and )?| and (?=<rank> ))(?![^(]*\\))`;
  const items = text.split(isOne ? "\n" : pattern(pasting, between)).map((it) => it.trim());
  return items.flatMap((written) => {
    const item = written.replace(/\.$/, "");
    if (has("<nothing>", item)) return [];
    const isBare = field === "weaknesses" && !isRanked(text) && FEW_WORDS.test(item);
    const quality = qualityOf(figures, pasting, isBare ? `${figures.ranks[POOR]} ${item}` : item);
    const isCutOff = has("^<number>", item) && has("\\b<rank>", text);
    if (quality && !isCutOff && (field !== "weaknesses" || quality.step === POOR)) return [quality];
    if ((field === "strengths" && !isRanked(text)) || /^plus /.test(item)) {
      left.push(`${words}: ${item}`);
      return [];
    }
    throw new Unclear(
      `“${item}” is not one ${field === "weaknesses" ? "Poor " : ""}Quality with its rank. Give it a rank, join it to the rest of its name, or delete it.`,
    );
  });
}

/** @type {(figures: Figures, pasting: Pasting, text: string) => {step: number, line: string} | undefined} */
function qualityOf(figures, pasting, text) {
  for (const [source, groups] of pasting.forms) {
    const found = new RegExp(`^${source}$`, "i").exec(text);
    if (!found) continue;
    const parts = Object.fromEntries(groups.map((it, at) => [it, found[at + 1] ?? ""]));
    const figure = parts.number?.replace(/[−–]/, "-").replace(/[^-\d]/g, "");
    const step = figures.ranks.findIndex(
      (word, at) =>
        (!parts.rank || word.toLowerCase() === parts.rank.toLowerCase()) &&
        (!figure || Number(figure) === modifierOf(figures, at)),
    );
    const name = parts.name + (parts.detail ?? "");
    const isName = !pattern(pasting, "<number>|[[|]|\\. |: <rank>|^<rank>$").test(name);
    if (step < 0 || !isName || !FEW_WORDS.test(name.replace(/ ?[(:].*|[!?]/, ""))) return;
    const note = parts.note ? `: ${parts.note}` : "";
    return { step, line: `${printed(figures, step)} ${name}${note}` };
  }
}
