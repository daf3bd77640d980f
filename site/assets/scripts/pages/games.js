/** The buttons that switch between a site's games. */

import * as is from "../platform/shape.js";
import { url } from "../platform/site.js";
import { Slice } from "../platform/storage.js";

/** @type {Slice<string>} `templates/head.html` reads it. */
const chosenGame = new Slice("game", {
  title: "choice of game",
  empty: () => "",
  isSound: is.string,
});

/**
 * Remembers the game, and shows its part of this page, or its home if this page has no parts.
 * The address names it too, so that this works in a browser that saves nothing.
 * @param {HTMLButtonElement} button
 */
export function tapped({ value, dataset }) {
  chosenGame.set(value, false);
  const page = document.querySelector("[data-game][data-system]") ? location.pathname : url("");
  location.replace(`${page}?game=${dataset.system}`);
}
