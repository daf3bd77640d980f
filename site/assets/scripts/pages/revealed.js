/** A GM's bundle may list, as a secret, what the site has published since. */

import { loadFinder } from "../platform/search/finder.js";
import { ROOT, url } from "../platform/site.js";

const IMPORTED = "[data-imported], [data-secret-rows]";

export async function showRevealedOnce() {
  const finder = await loadFinder().catch(() => undefined);
  const links = [...document.querySelectorAll("a")].filter((it) => it.closest("#content"));
  const published = links.filter((it) => !it.closest(IMPORTED));
  for (const link of links.filter((it) => it.closest(IMPORTED))) {
    const entry = finder?.revealed.get(String(link.href).slice(ROOT.href.length));
    if (!entry) continue;
    link.querySelector("i")?.remove();
    const twins = published.filter((it) => it.href === url(entry.path));
    link.setAttribute("href", twins[0]?.getAttribute("href") ?? url(entry.path));
    // An index joins its own rows. A line that says more than the public one, such as a stance, stays.
    const row = link.closest("[data-imported] > ul > li, [data-imported] [data-there] li");
    const saysMore = (/** @type {Element} */ twin) =>
      row?.matches(".qmr-items > li") && wordsOf(twin.closest("li")) !== wordsOf(row);
    if (row && !twins.every(saysMore)) remove(row);
  }
  // A map's key needs a public place again only for the secrets that are in it.
  for (const place of document.querySelectorAll("[data-imported] > [data-hexes]")) {
    const isPublic = published.some((it) => it.href === place.querySelector("a")?.href);
    if (isPublic && !place.querySelector("[data-there] li")) place.remove();
  }
}

/** @param {Element | null} element */
const wordsOf = (element) => element?.textContent?.replace(/\s+/g, " ").trim();

/**
 * With its list and heading, and then the whole section, if nothing else is in them.
 * @param {Element} row
 */
function remove(row) {
  const [list, section] = [row.parentElement, row.closest("[data-imported]")];
  row.remove();
  if (!list || list.children.length) return;
  if (list.previousElementSibling?.matches("h3")) list.previousElementSibling.remove();
  list.remove();
  if (section?.children.length === 1) section.remove();
}
