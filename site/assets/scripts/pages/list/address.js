/** Keeps the page's address in step with one game's list. */

import { shownGame } from "../../platform/site.js";

/**
 * Gives the means to save a list's filter in the address, and to ask whether that list is on show.
 * @param {HTMLElement} element
 * @param {string[]} names the parts of the address that its filter is written in
 */
export function addressOf(element, names) {
  const part = /** @type {HTMLElement} */ (element.closest("[data-game]"));
  const isShown = () => part.dataset.game === shownGame();
  /** @type {(() => void) | undefined} */
  let waiting;
  let timer = 0;
  /** @type {string | undefined} */
  let chosenPath;
  const flush = () => {
    clearTimeout(timer);
    waiting?.();
    waiting = undefined;
  };
  // A row may be tapped before the address has caught up.
  element.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) flush();
  });

  /** @type {(parts: string[][], shown?: string) => void} */
  function save(parts, shown = chosenPath) {
    if (!isShown()) return;
    chosenPath = shown;
    waiting = () => {
      const query = new URLSearchParams(location.search);
      for (const name of names) query.delete(name);
      // The address must bring back this game's list, whichever is on show by then.
      if (query.has("game") || shownGame()) query.set("game", part.dataset.system ?? "");
      for (const [name, value] of parts) query.append(name, value);
      if (shown) query.set("show", shown);
      else if (shown === "") query.delete("show");
      const text = String(query).replace(/%3A|%2F/g, decodeURIComponent);
      history.replaceState(history.state, "", text ? `?${text}` : location.pathname);
    };
    // Safari stops a page that changes its address on every keystroke.
    clearTimeout(timer);
    if (document.activeElement?.matches("input, a")) timer = setTimeout(flush, 300);
    else flush();
  }
  return { save, isShown };
}
