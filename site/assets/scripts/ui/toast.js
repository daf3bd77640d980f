/** A short message above the dock. */

import { el, fill } from "./dom.js";
import { markFocus } from "./focus.js";

const bar = el("div", { class: "qmr-toast", role: "status" });
document.body.append(bar);
let timer = 0;
/** @type {HTMLElement | undefined} The message's button, until Tab has been to it. */
let offered;
/** Puts the focus back where it was before Tab went to the button. */
let goBack = () => {};

const hasFocus = () => bar.contains(document.activeElement);

function clear() {
  if (hasFocus()) goBack();
  offered = undefined;
  fill(bar);
}

/** Clears the message after a while, but not while a keyboard is on its button. */
function clearAfter(/** @type {number} */ delay) {
  clearTimeout(timer);
  timer = setTimeout(() => (hasFocus() ? clearAfter(delay) : clear()), delay);
}

// The bar is last in the page, and a screen reader would miss its news if it moved. So the next Tab
// goes to its button, and the one after goes on from where the keyboard was.
addEventListener("keydown", (event) => {
  if (event.key !== "Tab" || event.defaultPrevented) return;
  if (hasFocus()) {
    goBack();
    if (event.shiftKey && !hasFocus()) event.preventDefault();
  } else if (offered && !event.shiftKey) {
    goBack = markFocus(/** @type {HTMLElement} */ (document.activeElement));
    offered.focus();
    offered = undefined;
    // Behind a dialog, the button cannot take the focus.
    if (hasFocus()) event.preventDefault();
  }
});

// On a small screen it hides much, so it goes at the next tap.
addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && !target.closest(".qmr-toast, .qmr-shield")) clear();
  },
  { capture: true },
);

/**
 * @param {string} words
 * @param {{label: string, act: () => void}} [action]
 */
export function toast(words, action) {
  const act = () => {
    clear();
    action?.act();
  };
  clear();
  goBack = () => {};
  offered = action && el("button", { onclick: act }, action.label);
  fill(bar, el("span", {}, words), offered);
  clearAfter(action ? 8000 : 2500 + 40 * words.length);
}

export const isToasting = () => bar.hasChildNodes();
