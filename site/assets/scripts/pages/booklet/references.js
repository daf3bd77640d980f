/** Turns a page's links into a book's cross-references, which give entries' numbers. */

import { el } from "../../ui/dom.js";
import { pathOf } from "./sources.js";
import { all } from "./words.js";

/** @import { Item } from "./plan.js" */

/** @typedef {Map<string, Item>} Items All that are in the book, by path. */

/** The id of an entry in a book. */
export const idOf = (/** @type {Item} */ item) => `entry-${item.number.replace(".", "-")}`;

export const hrefOf = (/** @type {Element | null} */ link) => link?.getAttribute("href") ?? "";
/** @type {(link: Element | null, items: Items) => Item | undefined} */
export function itemOf(link, items) {
  const path = pathOf(hrefOf(link));
  return path === undefined ? undefined : items.get(path);
}

/**
 * Points each link at its place in the book, and gives the first to an entry that entry's number.
 * A link to what is not in the book becomes plain words.
 * @type {(body: Element, item: Item, items: Items) => void}
 */
export function crossRefer(body, item, items) {
  for (const it of all(body, "[id]")) it.id = `${idOf(item)}-${it.id}`;
  for (const it of all(body, "use"))
    it.setAttribute("href", `#${idOf(item)}-${hrefOf(it).slice(1)}`);
  const numbered = new Set([item]);
  for (const link of all(body, "a[href]")) {
    if (pathOf(hrefOf(link)) === undefined) continue;
    const target = itemOf(link, items);
    const place = new URL(hrefOf(link)).hash.slice(1);
    if (!target || (target === item && !place)) {
      link.replaceWith(...link.childNodes);
      continue;
    }
    link.setAttribute("href", `#${idOf(target)}`);
    if (place) link.setAttribute("data-place", place);
    if (target === item || (numbered.has(target) && !link.matches("[data-always]"))) continue;
    const number = el("span", { class: "qmr-book__see" }, `\u00a0${target.number}`);
    takePossessive(link);
    (link.querySelector(":scope > b") ?? link).append(number);
    numbered.add(target);
  }
}

/**
 * Moves an 's that follows a link into it, so that no number comes between a name and its ending.
 * @param {Element} link
 */
function takePossessive(link) {
  const next = link.nextSibling;
  if (!(next instanceof Text)) return;
  const [ending = ""] = next.data.match(/^['’]s\b/) ?? [];
  link.append(ending);
  next.deleteData(0, ending.length);
}
