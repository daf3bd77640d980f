/** A stat block as it stands, in short lines for a chat. */

import { LONGEST_MESSAGE, listLine } from "../../../platform/chat-text.js";
import { written } from "../../../platform/dice.js";
import { secretIn } from "../../../platform/naming.js";
import { hitPoints, isOut, stepNow } from "./fight/fighter.js";
import { propAt } from "./holdings/props.js";
import { propLine } from "./notation.js";
import { POOR, printed } from "./ranks.js";
import { movesNow } from "./rolling/moves-now.js";
import { hitPointsOf, isSecretLine } from "./stat-block.js";

/** @import { Fighter } from "./fight/fighter.js" */
/** @import { Figures } from "./ranks.js" */
/** @import { List, Move, Part } from "./stat-block.js" */

const USES = { attack: "Attack", defence: "Defence" };

/** The longest that a stat block may be with its moves' notes. It leaves room for a link. */
const LONGEST_WITH_NOTES = LONGEST_MESSAGE - 300;

/** The parts of a session's change that a copied stat block never shows. */
const UNSHOWN = ["hooks", "closes", "player", "joins", "leaves"];

/** Matches what a sheet says to whoever fills a slot. A chat has nothing to pick from. */
const PROMPT = / \((?:pick|choose) (?:one|two|three|any)\)/gi;

/** @type {(line: string) => string} Takes out prompts such as "(pick one)". */
export const withoutPrompts = (line) => line.replace(PROMPT, "");

/** @type {(fighter: Fighter, part: Part) => string} Names the line that a part of a move is. */
const lineOf = (fighter, part) =>
  ((part.list === "props" && propAt(fighter.props, part.name)) || part).name;

/** Lists what secret sessions have changed of someone's figures. @param {Fighter} fighter */
export const changedInSecret = ({ secretChanges = [] }) =>
  secretChanges.filter((it) => !UNSHOWN.includes(it));

/**
 * Makes a test of whether the players may know one of someone's lines.
 * @param {Fighter} fighter
 * @param {string[]} names those that only the GM knows. What is gained or typed in play is not marked.
 * @returns {(list: List | "moves", name: string) => boolean}
 */
function openLines(fighter, names) {
  const unmarked = fighter.sheet || fighter.foe ? names : [];
  return (list, name) => !isSecretLine(fighter, list, name) && !secretIn(unmarked, name);
}

/**
 * Gives someone without their secret Qualities and Props, and without any move that uses one.
 * @type {(fighter: Fighter, names: string[]) => Fighter}
 */
export function withoutSecretLines(fighter, names) {
  const isOpen = openLines(fighter, names);
  /** @param {Move} move */
  const isOpenMove = ({ name, parts }) =>
    isOpen("moves", name) && parts.every((it) => isOpen(it.list, lineOf(fighter, it)));
  return {
    ...fighter,
    fallen: isOut(fighter),
    strengths: fighter.strengths.filter((it) => isOpen("strengths", it.name)),
    weaknesses: fighter.weaknesses.filter((it) => isOpen("weaknesses", it)),
    props: fighter.props.filter((it) => isOpen("props", it.name)),
    moves: fighter.moves.filter(isOpenMove),
    choices: fighter.choices?.filter(isOpenMove),
    conditions: fighter.conditions.filter((it) => !secretIn(names, it)),
  };
}

/**
 * Whether what someone rolled uses a secret line of theirs, or is named after one.
 * @type {(fighter: Fighter, move: {name: string, parts?: Part[]}, names: string[]) => boolean}
 */
export function isSecretMove(fighter, { name, parts = [] }, names) {
  const isOpen = openLines(fighter, names);
  if (parts.some((it) => !isOpen(it.list, lineOf(fighter, it)))) return true;
  const isIn = (/** @type {Fighter} */ { moves }) => moves.some((it) => it.name === name);
  if (isIn(fighter)) return !isIn(withoutSecretLines(fighter, names));
  const lines = (fighter.secrets ?? []).map((it) => it.slice(it.indexOf(" ") + 1));
  return Boolean(secretIn(lines, name));
}

/** @param {Fighter} fighter */
function health(fighter) {
  if (isOut(fighter)) return "out";
  if (fighter.minion) return "minion";
  const [now, most] = [hitPoints(fighter), hitPointsOf(fighter)];
  return `${now < most ? `${now} of ` : ""}${most} hit point${most === 1 ? "" : "s"}`;
}

/**
 * Gives the name and health, a summary, the moves by their use, and the Qualities by their rank now.
 * The moves have their notes, unless that would make it too long for one message.
 * @type {(figures: Figures, fighter: Fighter, summary?: string) => string[]}
 */
export function statBlockLines(figures, fighter, summary = "") {
  const lines = linesOf(figures, fighter, summary, true);
  const fits = lines.join("\n").length <= LONGEST_WITH_NOTES;
  return fits ? lines : linesOf(figures, fighter, summary, false);
}

/** @type {(figures: Figures, fighter: Fighter, summary: string, withNotes: boolean) => string[]} */
function linesOf(figures, fighter, summary, withNotes) {
  const { name, strengths, weaknesses, props, fortune, conditions } = fighter;
  const moves = movesNow(figures, fighter).map(({ move, dice }) => {
    const label = Reflect.get(USES, move.use) ?? "Also";
    const isPlain = move.name.replace(/^Defend$/, "Defence") === label;
    const note = withNotes && move.note && `(${move.note.trim().replace(/\.$/, "")})`;
    const words = [!isPlain && move.name, dice ? written(dice) : "fails", note];
    return { label, words: words.filter(Boolean).join(" ") };
  });
  const ranked = strengths
    .toSorted((a, b) => stepNow(b) - stepNow(a))
    .map((box) => ({
      label: box.open ? "Open slot" : stepNow(box) < 0 ? "Zeroed" : printed(figures, stepNow(box)),
      words: box.name,
    }));
  return [
    [name, health(fighter), fortune > 0 && `Fortune ${fortune}`, ...conditions]
      .filter(Boolean)
      .join(" · "),
    summary,
    ...grouped(moves),
    ...grouped(ranked),
    listLine(`Weaknesses, ${printed(figures, POOR)}`, weaknesses),
    // Two Arcane stars would put the words between them in italics.
    listLine(
      "Props",
      props.map((it) => propLine(figures, { ...it, arcane: false })),
    ),
  ]
    .filter(Boolean)
    .map(withoutPrompts);
}

/** Gives a line for each label. @param {{label: string, words: string}[]} items */
const grouped = (items) =>
  [...new Set(items.map((it) => it.label))].map((label) =>
    listLine(
      label,
      items.filter((it) => it.label === label).map((it) => it.words),
    ),
  );
