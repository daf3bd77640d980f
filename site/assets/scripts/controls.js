/** The buttons, fields and dialogs that the tools are made of. */

import { el, fill } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {{main?: boolean, pressed?: boolean, disabled?: boolean, name?: string}} [options]
 */
export function button(label, act, { main, pressed, disabled, name } = {}) {
  const attributes = {
    type: "button",
    class: main ? "qmr-button qmr-button--main" : "qmr-button",
    "aria-pressed": pressed === undefined ? null : String(pressed),
    "aria-label": name,
    disabled,
    onclick: () => act(),
  };
  return el("button", attributes, label);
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
  const control = el(
    "select",
    { "aria-label": label, onchange: () => change(pairs[control.selectedIndex][0]) },
    pairs.map(([option, words]) => el("option", { selected: option === value }, words)),
  );
  return el("label", {}, el("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change called as it is typed
 * @param {{wide?: boolean, lines?: number, list?: string, most?: number}} [options]
 */
export function text(label, value, change, { wide, lines, list, most = 120 } = {}) {
  const control = lines
    ? el("textarea", { rows: lines, "aria-label": label })
    : el("input", {
        type: "text",
        list,
        maxlength: most,
        autocomplete: "off",
        "aria-label": label,
      });
  control.value = value;
  control.addEventListener("input", () => change(control.value));
  return el(
    "label",
    { class: wide || lines ? "qmr-fields__wide" : null },
    el("span", {}, label),
    control,
  );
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
    button("−", () => change(value - 1), { name: `Lower ${label}`, disabled: value <= least }),
    el("b", {}, shown),
    button("+", () => change(value + 1), { name: `Raise ${label}`, disabled: value >= most }),
  );
}

/**
 * Replace what is in an element, and give the focus back to the control that had it.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function redraw(element, ...children) {
  /** @param {Element} it */
  const identity = (it) =>
    `${it.closest("[data-id]")?.getAttribute("data-id")} ${it.ariaLabel ?? it.textContent}`;
  const active = document.activeElement;
  const focused = active && element.contains(active) ? identity(active) : null;
  fill(element, ...children);
  for (const it of focused ? element.querySelectorAll("button, select, input, textarea") : []) {
    if (it instanceof HTMLElement && identity(it) === focused)
      return it.focus({ preventScroll: true });
  }
}

/**
 * A modal dialog. `body` is called again whenever it asks to be.
 * @param {string} title
 * @param {(dialog: {close: () => void, again: () => void}) => (Child | Child[])[]} body
 */
export function dialog(title, body) {
  const content = el("div");
  /** @type {() => void} */
  const close = () => frame.close();
  const again = () => redraw(content, ...body({ close, again }));
  const frame = el(
    "dialog",
    {
      class: "qmr-dialog qmr-dialog--low md-typeset",
      "aria-label": title,
      onclose: () => frame.remove(),
    },
    el("div", { class: "qmr-head" }, el("div", {}, el("h2", {}, title)), button("Close", close)),
    content,
  );
  again();
  document.body.append(frame);
  frame.showModal();
  frame.querySelector("input")?.focus();
}
