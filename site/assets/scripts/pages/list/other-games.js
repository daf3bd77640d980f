/** Saying that another game's list has a name that this one lacks. */

import { Sieve } from "../../platform/search/sieve.js";
import { el, one } from "../../ui/dom.js";

/**
 * Gives a row's name, and then its aliases.
 * @param {HTMLElement} item
 */
export function namesOn(item) {
  return [one(item, "b").textContent ?? "", ...(item.dataset.aliases?.split("|") ?? [])];
}

/**
 * Gives a function for links to the other games' lists that have a name.
 * @param {HTMLElement} element this game's
 */
export function otherGames(element) {
  /** @type {{part: Element, sieve: Sieve<HTMLElement>}[] | undefined} */
  let others;
  return (/** @type {string} */ q) => {
    others ??= [...document.querySelectorAll("[data-game]")]
      .filter((part) => !part.contains(element))
      .map((part) => {
        const items = [...part.querySelectorAll("li")].filter((it) => it.dataset.marks);
        return { part, sieve: new Sieve(items, namesOn) };
      });
    return others.flatMap(({ part, sieve }) => {
      const [first, ...rest] = sieve.having(q);
      if (!first) return [];
      const href = `?${new URLSearchParams({ game: part.getAttribute("data-system") ?? "", q })}`;
      const more = rest.length ? ` and ${rest.length} more` : "";
      return [" Another game has ", el("a", { href }, namesOn(first)[0], more), "."];
    });
  };
}
