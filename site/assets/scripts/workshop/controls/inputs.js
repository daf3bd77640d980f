/** The controls for one value: text, a number, a choice, a yes or no, or a rank and a name. */

import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { hasOffers } from "../form/offers.js";
import { wordsFor } from "../kinds.js";
import { splitRank, withRank } from "../ranks.js";
import { choose } from "./chooser.js";
import { pictureButtons } from "./picture.js";

/** @import { Controls, Field } from "./controls.js" */

const LETTERS_IN_A_LINE = 38;

/**
 * Makes a box for text. One with `lines` grows with what is typed.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {{lines?: number} & Parameters<typeof el>[1]} more
 */
export function textBox(label, value, change, { lines, ...more } = {}) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const oninput = ({ currentTarget }) => change(currentTarget.value);
  const common = { "aria-label": label, "data-value": value, oninput, ...more };
  const needed = value
    .split("\n")
    .reduce((sum, it) => sum + Math.ceil((it.length + 1) / LETTERS_IN_A_LINE), 0);
  const box = lines
    ? el("textarea", { ...common, rows: Math.min(16, Math.max(lines, needed)) })
    : el("input", { ...common, type: "text", autocomplete: "off" });
  box.value = value;
  return box;
}

/** @type {(label: string, options: [unknown, string][], value: unknown, change: (it: any) => void) => HTMLElement} */
function choiceBox(label, options, value, change) {
  // A file may have a word of its own that counts as one of the choices.
  const all = options.some(([it]) => it === value) ? options : [...options, [value, String(value)]];
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = ({ currentTarget }) => change(all[currentTarget.selectedIndex][0]);
  const choices = all.map(([it, words]) => el("option", { selected: it === value }, String(words)));
  return el("select", { "aria-label": label, onchange }, choices);
}

/** @type {(label: string, isOn: boolean, change: (isOn: boolean) => void) => HTMLElement} */
export const tick = (label, isOn, change) =>
  el(
    "button",
    {
      ...{ type: "button", class: "qmr-check", role: "checkbox", "aria-label": label },
      ...{ "aria-checked": String(isOn), onclick: () => change(!isOn) },
    },
    label,
  );

/** @type {(value: unknown) => string} YAML that was typed may put anything where text belongs. */
export const asText = (value) =>
  typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");

/**
 * Makes the controls that share one line for a value.
 * @param {Controls} controls
 * @param {Field} field
 * @param {{isHead?: boolean, impliedRank?: string}} options `isHead` if its label is not shown
 * @returns {(HTMLElement | false)[]}
 */
export function inputs(controls, field, { isHead = false, impliedRank = "" } = {}) {
  const { part, label, where, value } = field;
  const set = (/** @type {unknown} */ it) => controls.draft.set(where, it);
  const [text, placeholder] = [asText(value), isHead ? label : null];
  const capitalised = (/** @type {string} */ it) => it[0].toUpperCase() + it.slice(1);
  if (part["x-control"] === "yes-no")
    return [
      choiceBox(
        label,
        [
          [undefined, "–"],
          [true, "Yes"],
          [false, "No"],
        ],
        value,
        set,
      ),
    ];
  if (part.type === "boolean") return [tick(label, Boolean(value), (it) => set(it || undefined))];
  const { words, fixed_by: fixer } = part["x-offers"] ?? {};
  const isFixed = fixer && controls.valueAt([...where.slice(0, -1), fixer]);
  /** @type {string[] | undefined} */
  const choices = isFixed ? words : !part["x-offers"] && part.enum;
  if (choices) {
    const options = choices.map(
      (it) => /** @type {[string, string]} */ ([it, wordsFor(part, it) ?? capitalised(it)]),
    );
    return [choiceBox(label, [[undefined, "–"], ...options], value || undefined, set)];
  }
  if (part["x-ranks"]) {
    const { rank, name } = splitRank(part, text);
    const ranks = Object.keys(part["x-ranks"]).map(
      (it) => /** @type {[string, string]} */ ([it, it]),
    );
    const change = (/** @type {{rank?: string, name?: string}} */ it) =>
      set(withRank(part, text, it));
    return [
      !(impliedRank && [impliedRank, ""].includes(rank)) &&
        choiceBox(`Rank of ${label}`, [...ranks, ["", "–"]], rank, (it) => change({ rank: it })),
      textBox(label, name, (it) => change({ name: it }), { placeholder }),
    ];
  }
  if (["integer", "number"].includes(part.type)) {
    // A phone's keypad for numbers has no minus sign.
    const inputmode = part.minimum >= 0 && (part.type === "integer" ? "numeric" : "decimal");
    return [
      textBox(label, text, set, {
        class: "qmr-number",
        inputmode,
        placeholder: isHead && String(part.minimum ?? ""),
      }),
    ];
  }
  const isProse = part.contentMediaType || text.includes("\n");
  const lines = part["x-control"] === "long" ? 3 : isProse ? 1 : 0;
  const offer = () =>
    choose(label, controls.offersFor(field), (it, chosen) => {
      set(it);
      controls.keepSecret(where, chosen);
    });
  return [
    textBox(label, text, set, { lines, placeholder, maxlength: part.maxLength }),
    hasOffers(part) && !(isHead && text) && button("Choose", offer, { name: `Choose ${label}` }),
  ];
}

/**
 * Makes the buttons that put a link or a picture into long text, where its caret is.
 * @type {(controls: Controls, field: Field) => HTMLElement}
 */
export function inserters(controls, { part, label, where }) {
  const insert = (/** @type {string} */ words) => {
    const text = asText(controls.valueAt(where));
    const caret = controls.elementAt(where)?.querySelector("textarea")?.selectionEnd || text.length;
    controls.draft.set(where, text.slice(0, caret) + words + text.slice(caret));
  };
  const link = () =>
    choose("Link to", controls.offers.entries([]), (it, chosen) => {
      insert(`[[${it}]]`);
      controls.keepSecret(where, chosen);
    });
  return el(
    "div",
    { class: "qmr-actions" },
    button("Link to an entry", link, { look: "qmr-more", name: `Link to an entry in ${label}` }),
    part["x-embeds-pictures"] && pictureButtons(controls, (it) => insert(`\n\n![[${it}]]\n\n`)),
  );
}
