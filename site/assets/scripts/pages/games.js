/** The switch between a site's games, on a page that has a part for each. */

import * as is from "../platform/shape.js";
import { onShownGame, shownGame } from "../platform/site.js";
import { Slice } from "../platform/storage.js";
import { one } from "../ui/dom.js";

/** @type {Slice<string>} `templates/head.html` reads it. */
const chosenGame = new Slice("game", {
  title: "choice of game",
  empty: () => "",
  isSound: is.string,
});

/** @param {HTMLElement} element */
export function start(element) {
  /** @type {HTMLSelectElement} */
  const select = one(element, "select");
  const parts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-game]")]);
  const { dataset: page } = document.documentElement;
  // An address may ask for a game by one of its packs. That is not remembered.
  const pack = new URLSearchParams(location.search).get("pack") ?? "";
  const asked = parts.find(({ dataset }) => dataset.packs?.split(" ").includes(pack));
  if (asked) page.shown = asked.dataset.game;

  function show() {
    select.value = shownGame();
    for (const part of parts) {
      part.hidden = part.dataset.game !== select.value;
      if (part instanceof HTMLDetailsElement) part.open = !part.hidden;
    }
    for (const count of document.querySelectorAll("h1 [data-count]"))
      count.toggleAttribute("hidden", count.getAttribute("data-count") !== select.value);
  }

  select.addEventListener("change", () => {
    page.shown = select.value;
    chosenGame.set(select.value, false);
    history.replaceState(null, "", location.pathname);
    for (const part of parts) part.querySelector("form")?.reset();
  });
  onShownGame(show);
  show();
}
