/** A modal dialog that is drawn from its own state. */

import { button } from "./controls.js";
import { el } from "./dom.js";
import { redraw } from "./redraw.js";

/** @import { Child } from "./dom.js" */

/**
 * @template {object} T
 * @typedef {object} Dialog
 * @property {T} values what has been chosen in it so far
 * @property {<K extends keyof T>(name: K) => (value: T[K]) => void} set changes one, and redraws
 * @property {(act?: () => unknown) => () => void} closing gives a listener that closes it, and then acts
 * @property {typeof button} closeWith makes a button that closes it, and then acts
 * @property {() => void} draw
 */

/**
 * Opens a dialog, which is drawn again whenever one of its values is set.
 * @template {object} T
 * @param {string} title
 * @param {T} values
 * @param {(dialog: Dialog<T>) => (Child | Child[])[]} body
 */
export function dialog(title, values, body) {
  const content = el("div");
  /** @type {Dialog<T>} */
  const self = {
    values,
    set: (name) => (value) => {
      values[name] = value;
      self.draw();
    },
    closing: (act) => () => {
      frame.close();
      act?.();
    },
    closeWith: (label, act, options) => button(label, self.closing(act), options),
    draw: () => redraw(content, ...body(self)),
  };
  const frame = el(
    "dialog",
    {
      class: "qmr-dialog qmr-dialog--low md-typeset",
      "aria-label": title,
      onclose: () => frame.remove(),
    },
    el(
      "div",
      { class: "qmr-head" },
      el("div", {}, el("h2", {}, title)),
      button("Close", self.closing()),
    ),
    content,
  );
  self.draw();
  document.body.append(frame);
  frame.showModal();
  frame.querySelector("input")?.focus();
}
