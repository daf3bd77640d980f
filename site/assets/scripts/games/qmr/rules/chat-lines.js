/** A stat block as it stands, in short lines for a chat. */

import { listLine } from "../../../platform/chat-text.js";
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
/** @import { List, Move } from "./stat-block.js" */

const USES = { attack: "Attack", defence: "Defence" };

/**
 * Gives someone without their secret Qualities and Props, and without any move that uses one.
 * @param {Fighter} fighter
 * @param {string[]} names those that only the GM knows. What is gained or typed in play is not marked.
 * @returns {Fighter}
 */
export function withoutSecretLines(fighter, names) {
  const unmarked = fighter.sheet || fighter.foe ? names : [];
  /** @type {(list: List | "moves", name: string) => boolean} */
  const isOpen = (list, name) => !isSecretLine(fighter, list, name) && !secretIn(unmarked, name);
  /** @param {Move} move */
  const isOpenMove = ({ name, parts }) =>
    isOpen("moves", name) &&
    parts.every((it) =>
      isOpen(it.list, ((it.list === "props" && propAt(fighter.props, it.name)) || it).name),
    );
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
 * Whether what someone rolled is a move that uses a secret line of theirs, or is named after one.
 * @type {(fighter: Fighter, name: string) => boolean}
 */
export function isSecretMove(fighter, name) {
  const isIn = (/** @type {Fighter} */ { moves }) => moves.some((it) => it.name === name);
  if (isIn(fighter)) return !isIn(withoutSecretLines(fighter, []));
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
 * @type {(figures: Figures, fighter: Fighter, summary?: string) => string[]}
 */
export function statBlockLines(figures, fighter, summary = "") {
  const { name, strengths, weaknesses, props, fortune, conditions } = fighter;
  const moves = movesNow(figures, fighter).map(({ move, dice }) => ({
    label: Reflect.get(USES, move.use) ?? "Also",
    words: `${move.name} ${dice ? written(dice) : "fails"}`,
  }));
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
  ].filter(Boolean);
}

/** Gives a line for each label. @param {{label: string, words: string}[]} items */
const grouped = (items) =>
  [...new Set(items.map((it) => it.label))].map((label) =>
    listLine(
      label,
      items.filter((it) => it.label === label).map((it) => it.words),
    ),
  );
