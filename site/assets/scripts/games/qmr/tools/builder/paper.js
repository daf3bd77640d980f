/** A draft's sheet for paper, laid out as `kinds/qmr/paper.html` lays out a published one. */

import { listOf } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { MASTER, printed } from "../../rules/ranks.js";
import { hitPointsOf } from "../../rules/stat-block.js";
import { diceInWords, holdingsInWords } from "./preview.js";

const BOXES = ["Ma", "Ex", "Gd", "Av", "Pr", "Out"];

/** @type {<T>(items: T[], lines: number) => (T | undefined)[]} With room to write more. */
const padded = (items, lines) =>
  Array.from({ length: Math.max(lines, items.length) }, (_, at) => items[at]);

/**
 * @param {import("../../rules/ranks.js").Figures} figures
 * @param {import("../../rules/stat-block.js").StatBlock} block
 */
export function paperSheet(figures, block) {
  const { race, level = 1, virtue, vice } = block.sheet ?? {};
  const blanks = {
    Race: race,
    Level: level,
    "Hit points": hitPointsOf(block),
    Virtue: virtue,
    Vice: vice,
    Fortune: block.fortune,
    ...Object.fromEntries(block.favour.map((it) => [`Favour with ${it.god}`, it.points])),
  };
  const tracks = padded(block.strengths, 14).map((it) => {
    // A box is marked when the Quality falls to it, so those from its own rank up are no use.
    const boxes = BOXES.map((_, at) =>
      el("td", { class: `qmr-box${it && MASTER - at >= it.step ? " qmr-box--unused" : ""}` }),
    );
    return el(
      "tr",
      {},
      el("td", {}, it?.name),
      el("td", {}, it && printed(figures, it.step)),
      boxes,
    );
  });
  const { Weaknesses, Props } = holdingsInWords(figures, block);
  const Moves = block.moves.map((it) => `${it.name} ${diceInWords(figures, block, it)}`);
  const lists = Object.entries({ Weaknesses, Props, Moves, "Story Hooks": [] }).map(
    ([heading, texts]) =>
      el(
        "section",
        {},
        el("h2", {}, heading),
        listOf("ul", { class: "qmr-ruled" }, padded(texts, 3)),
      ),
  );
  const heads = ["Strength", "Rank", ...BOXES].map((it) => el("th", { scope: "col" }, it));
  return el(
    "div",
    { class: "qmr-paper-only" },
    el("h1", {}, block.name),
    el(
      "dl",
      { class: "qmr-blanks" },
      Object.entries(blanks).map(([label, it]) =>
        el("div", {}, el("dt", {}, label), el("dd", {}, it)),
      ),
    ),
    el(
      "table",
      { class: "qmr-table qmr-tracks" },
      el("thead", {}, el("tr", {}, heads)),
      el("tbody", {}, tracks),
    ),
    el(
      "p",
      { class: "qmr-note" },
      "Mark the rank that a Quality falls to: D for Damage, F for Failure, S for a downshift that you chose.",
    ),
    el("div", { class: "qmr-columns" }, lists),
  );
}
