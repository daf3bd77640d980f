/** The buttons and fields that the tools are made of. */

import { url } from "../platform/site.js";
import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

const DOUBLE_TAP_MS = 300;

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} act
 * @param {{main?: boolean, pressed?: boolean, disabled?: boolean, name?: string, repeats?: boolean, look?: string, id?: string}} [options]
 *   `repeats` for one that is meant to be tapped quickly, such as a stepper's. With an `id`, `redraw`
 *   never takes it for a neighbour that comes or goes.
 */
export function button(label, act, { main, pressed, disabled, name, repeats, look, id } = {}) {
  const attributes = {
    type: "button",
    class: look ?? (main ? "qmr-button qmr-button--main" : "qmr-button"),
    "aria-pressed": pressed === undefined ? null : String(pressed),
    "aria-label": name,
    "data-id": id,
    disabled,
    onclick: repeats ? () => act() : once(act),
  };
  return el("button", attributes, label);
}

/**
 * Makes a link that looks like a button.
 * @type {(label: string, path: string, options?: {main?: boolean}) => HTMLElement}
 */
export const linkButton = (label, path, { main } = {}) =>
  el("a", { class: main ? "qmr-button qmr-button--main" : "qmr-button", href: url(path) }, label);

/**
 * Makes a button that is on or off.
 * @type {(label: string, isOn: boolean | undefined, change: (isOn: boolean) => void) => HTMLElement}
 */
export const toggleButton = (label, isOn = false, change) =>
  button(label, () => change(!isOn), { pressed: isOn });

/**
 * Makes an Undo button, which names the step that it will take back.
 * @type {(step: string | undefined, undo: () => void) => HTMLElement}
 */
export const undoButton = (step, undo) =>
  button(["Undo ", el("small", {}, step)], undo, {
    look: "qmr-button qmr-undo",
    id: "undo",
    disabled: !step,
  });

/**
 * Makes a listener for which a double tap is one tap.
 * @param {() => unknown} act
 */
export const once = (act) => (/** @type {MouseEvent} */ event) => {
  const place = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  act();
  if (event.detail) shield(place);
};

/**
 * Catch the second half of a double tap, which would land on whatever is there by then.
 * @param {DOMRect} place
 */
export function shield({ left, top, width, height }) {
  const style = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  const cover = el("div", { class: "qmr-shield", style });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/** @param {...(Child | Child[])} children */
export function actions(...children) {
  return el("div", { class: "qmr-actions" }, ...children);
}

/** @param {...(Child | Child[])} children */
export function fields(...children) {
  return el("div", { class: "qmr-fields" }, ...children);
}

/** @param {...(Child | Child[])} children */
export function note(...children) {
  return el("p", { class: "qmr-note" }, ...children);
}

/**
 * Makes a list with an item for each text.
 * @type {(tag: "ul" | "ol", attributes: Parameters<typeof el>[1], items: Child[]) => HTMLElement}
 */
export const listOf = (tag, attributes, items) =>
  el(
    tag,
    attributes,
    items.map((it) => el("li", {}, it)),
  );

/**
 * @template {string | number} T
 * @param {string} label
 * @param {readonly (T | readonly [T, string])[]} options values, or values with their words
 * @param {T} value
 * @param {(value: T) => void} change
 */
export function select(label, options, value, change) {
  const pairs = options.map((it) =>
    typeof it === "object" ? it : /** @type {const} */ ([it, String(it)]),
  );
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = ({ currentTarget }) => change(pairs[currentTarget.selectedIndex][0]);
  const choices = pairs.map(([it, words]) => el("option", { selected: it === value }, words));
  const control = el("select", { "aria-label": label, onchange }, choices);
  return el("label", {}, el("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change called as it is typed
 * @param {{wide?: boolean, lines?: number, most?: number, numeric?: boolean, hint?: string}} [options]
 */
export function text(label, value, change, { wide, lines, most = 120, numeric, hint } = {}) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const oninput = ({ currentTarget }) => change(currentTarget.value);
  const common = { "aria-label": label, "data-value": value, placeholder: hint, oninput };
  const line = { type: "text", maxlength: most, inputmode: numeric && "numeric" };
  const control = lines
    ? el("textarea", { ...common, rows: lines })
    : el("input", { ...common, ...line, autocomplete: "off" });
  control.value = value;
  const look = { class: wide || lines ? "qmr-fields__wide" : null };
  return el("label", look, el("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} change
 * @param {{least?: number, most?: number, shown?: string}} [options]
 */
export function stepper(
  label,
  value,
  change,
  { least = 0, most = 99, shown = `${label} ${value}` } = {},
) {
  return el(
    "span",
    { class: "qmr-stepper", role: "group", "aria-label": label },
    button("−", () => change(value - 1), {
      name: `Lower ${label}`,
      disabled: value <= least,
      repeats: true,
    }),
    el("b", {}, shown),
    button("+", () => change(value + 1), {
      name: `Raise ${label}`,
      disabled: value >= most,
      repeats: true,
    }),
  );
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} chosen
 */
export function fileButton(label, chosen) {
  const onchange = async () => {
    if (input.files?.[0]) await chosen(input.files[0]);
    input.value = "";
  };
  const input = el("input", { type: "file", hidden: true, onchange });
  return [button(label, () => input.click()), input];
}
