/** A character that is being built, much as its page will show it. */

import { written } from "../../../../platform/dice.js";
import { el } from "../../../../ui/dom.js";
import { asWritten, readFields, unlinked } from "../../rules/entries/fields.js";
import { printedDice, statBlockOf } from "../../rules/entries/stat-block-of.js";
import { hitPointsOf } from "../../rules/stat-block.js";

/** @import { Entry, Scope } from "../../rules/entries/catalogue.js" */
/** @import { Figures } from "../../rules/ranks.js" */
/** @import { StatBlock } from "../../rules/stat-block.js" */

const PROSE = ["summary", "description"];
const IN_A_STAT_BLOCK = ["strengths", "weaknesses", "props", "moves", "without", "id"];

/**
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Entry} entry
 */
export function preview(figures, scope, entry) {
  const schema = scope.catalogue.schemas[entry.kind];
  const { kind, name, ...fields } = asWritten(schema, readFields(figures, schema, entry).fields);
  const block = schema.properties.moves && statBlockOf(figures, scope, entry);
  const facts = Object.entries(fields)
    .filter(([field]) => !PROSE.includes(field) && !(block && IN_A_STAT_BLOCK.includes(field)))
    .map(([field, value]) => [
      schema.properties[field].title ?? field[0].toUpperCase() + field.slice(1),
      field === "favour" ? Object.entries(value).map((it) => it.join(" ")) : value,
    ]);
  const animals = (block ? block.companions : []).map((/** @type {StatBlock} */ it) => [
    it.name,
    Object.values(holdingsInWords(figures, it)).flat(),
  ]);
  const paragraphs = PROSE.flatMap((field) => fields[field]?.split(/\n{2,}/) ?? []);
  return el(
    "section",
    { class: "qmr-card", "aria-label": "Preview" },
    el(
      "div",
      { class: "qmr-head" },
      el("div", {}, el("h2", {}, name ?? `Unnamed ${kind}`)),
      block &&
        el("p", { class: "qmr-hp" }, el("b", {}, hitPointsOf(block)), el("span", {}, "hit points")),
    ),
    block && el("ul", { class: "qmr-moves" }, moveTiles(figures, block)),
    el(
      "dl",
      { class: "qmr-facts" },
      [
        ...(block ? Object.entries(holdingsInWords(figures, block)) : []),
        ...animals,
        ...facts,
      ].flatMap(([label, value]) =>
        words(value) ? [el("dt", {}, label), el("dd", {}, words(value))] : [],
      ),
    ),
    paragraphs.map((it) => el("p", {}, unlinked(it))),
  );
}

/** @type {(figures: Figures, block: StatBlock) => Record<string, string[]>} */
export const holdingsInWords = ({ ranks }, { strengths, weaknesses, props }) => ({
  Strengths: strengths.map((it) => (it.open ? it.name : `${ranks[it.step]} ${it.name}`)),
  Weaknesses: weaknesses.map((name) => `${ranks[0]} ${name}`),
  Props: props.map((it) => `${ranks[it.step]} ${it.name} (${it.type})`),
});

/** @type {(figures: Figures, block: StatBlock, move: StatBlock["moves"][number]) => string} */
export function diceInWords(figures, block, move) {
  const dice = printedDice(figures, block, move);
  return dice ? written(dice) : "fails";
}

/** @type {(figures: Figures, block: StatBlock) => HTMLElement[]} */
const moveTiles = (figures, block) =>
  block.moves.map((move) => {
    const parts = move.parts.map((it) => it.name).join(", ");
    const inner = [
      el("b", { class: "qmr-move__name" }, move.name),
      el("strong", {}, diceInWords(figures, block, move)),
      el("small", {}, parts, " ", move.assumed && el("mark", {}, "assumed")),
    ];
    return el("li", { class: `qmr-move qmr-move--${move.use}` }, el("div", {}, inner));
  });

/** @type {(value: unknown) => string} */
function words(value) {
  if (typeof value !== "object" || !value) return value === true ? "Yes" : unlinked(String(value));
  return Object.values(value)
    .map(words)
    .join(Array.isArray(value) ? ", " : " · ");
}
