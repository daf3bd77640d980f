/** Reads the words of a page's elements, and sets short lines of them. */

import { el } from "../../ui/dom.js";

/** @type {(within: Element, selector: string) => Element[]} */
export const all = (within, selector) => [...within.querySelectorAll(selector)];
export const wordsOf = (/** @type {Node | null | undefined} */ it) => it?.textContent?.trim() ?? "";

/**
 * Makes a line that runs in after its label, as in "Found here: Goblin, Troll".
 * @type {(label: string, parts: Node[]) => HTMLElement | string}
 */
export function runIn(label, parts) {
  const list = parts.flatMap((it, at) => (at ? [", ", it] : [it]));
  return parts.length ? el("p", { class: "qmr-book__line" }, el("b", {}, label), " ", list) : "";
}

/** Words a source such as "page 53" so that nobody takes it for a page of the booklet. */
export const asCited = (/** @type {string} */ source) =>
  source.replace(/^page (?=\d)/, "book p.\u00a0").replace(/^pages (?=\d)/, "book pp.\u00a0");
