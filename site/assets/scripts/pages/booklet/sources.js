/** Fetches what a booklet is made of: the pack's contents, its entries' pages, and their pictures. */

import { pageAt, ROOT, url } from "../../platform/site.js";
import { el, one } from "../../ui/dom.js";
import { bodyOf } from "../../ui/other-page.js";
import { numbered } from "./plan.js";

/** @import { Chapter, Needs } from "./plan.js" */

const AT_ONCE = 8;

/** Fetches a page's body, with links that hold in any page. */
export const bodyAt = async (/** @type {string} */ path) => bodyOf(await pageAt(path), path);

/**
 * Gives the path from the top of the site that a whole address leads to, if it is in the site.
 * @param {string} href
 */
export const pathOf = (href) =>
  href.startsWith(ROOT.href) ? href.slice(ROOT.href.length).split(/[?#]/)[0] : undefined;

/** Spells a path as `pathOf` gives it, with any letters beyond ASCII escaped. */
export const escaped = (/** @type {string} */ path) => pathOf(url(path)) ?? path;

/**
 * Reads a pack's chapters from its own page.
 * @param {string} pack its id
 * @returns {Promise<Chapter[]>}
 */
export async function chaptersOf(pack) {
  const body = await bodyAt(`packs/${pack}/`);
  return [...body.querySelectorAll("[data-chapter]")].map((chapter, at) => {
    const heading = one(chapter, "[data-icon]");
    const items = [...chapter.querySelectorAll("[data-group] a")].map((link) => ({
      path: pathOf(link.getAttribute("href") ?? "") ?? "",
      name: link.firstChild?.textContent?.trim() ?? "",
      group: link.closest("[data-group]")?.getAttribute("data-group") ?? "",
    }));
    const id = chapter.getAttribute("data-chapter") ?? "";
    const [title, icon] = [heading.textContent ?? "", heading.dataset.icon ?? ""];
    return numbered({ id, title, icon, items }, at + 1);
  });
}

/**
 * Gives what an adventure's or an encounter's page says that it is run with.
 * @param {Element} body
 * @returns {Needs}
 */
export function needsIn(body) {
  /** @type {Needs} */
  const needs = JSON.parse(body.querySelector("[data-needs]")?.getAttribute("data-needs") ?? "{}");
  return Object.fromEntries(Object.entries(needs).map(([title, it]) => [title, it.map(escaped)]));
}

/**
 * Gives the part of a page that is its entry. A note may follow a list, or the home page.
 * @param {Element} body
 */
function entryIn(body) {
  const mark = body.querySelector("[data-joined-note]");
  const isEntrysPage = body.querySelector(".qmr-source:has(~ [data-joined-note])");
  if (!mark || isEntrysPage) return body;
  const name = el("h2", { class: "qmr-name" }, mark.getAttribute("data-joined-note"));
  const note = el("div", {}, el("header", { class: "qmr-head" }, name));
  while (mark.nextSibling) note.append(mark.nextSibling);
  return note;
}

/**
 * Fetches the pages that `bodies` lacks into it, so a second try goes on from where one failed.
 * @param {Map<string, Element>} bodies by path
 * @param {string[]} paths
 * @param {(done: number, all: number) => void} [onProgress]
 */
export async function fetchInto(bodies, paths, onProgress) {
  const waiting = paths.filter((it) => !bodies.has(it));
  let done = paths.length - waiting.length;
  const keepFetching = async () => {
    for (let path = waiting.shift(); path !== undefined; path = waiting.shift()) {
      bodies.set(path, entryIn(await bodyAt(path)));
      onProgress?.(++done, paths.length);
    }
  };
  for (const it of await Promise.allSettled(Array.from({ length: AT_ONCE }, keepFetching)))
    if (it.status === "rejected") throw it.reason;
}

/**
 * Waits for a book's pictures, since a browser prints without those that have not come.
 * @param {Element} book
 */
export function loadPictures(book) {
  const pictures = [...book.querySelectorAll("img, image")].map((it) => {
    it.removeAttribute("loading");
    return el("img", { src: it.getAttribute("src") ?? it.getAttribute("href") }).decode();
  });
  return Promise.allSettled(pictures);
}
