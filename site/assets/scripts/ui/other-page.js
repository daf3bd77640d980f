/** Showing another page's body inside this one, as a list does beside its rows. */

import { pageAt, url } from "../platform/site.js";
import { el, fill, withTapHeld } from "./dom.js";
import { start as showWithoutScripts } from "./without-scripts.js";

/** @type {WeakMap<Element, AbortController>} What ends each pane's present page. */
const showings = new WeakMap();

/**
 * Gives a page's body, fit to stand in another page: its links lead where they did, its name is a
 * lesser heading, and it has no pin, since that would count as a visit.
 * @param {Document} page
 * @param {string} path its own, from the top of the site
 */
export function bodyOf(page, path) {
  const body = page.querySelector("#content") ?? page.body;
  for (const it of body.querySelectorAll(".qmr-pin")) it.remove();
  for (const it of body.querySelectorAll("h1"))
    it.replaceWith(el("h2", { class: "qmr-name" }, [...it.childNodes]));
  for (const it of body.querySelectorAll("[href], [src]")) {
    const name = it.hasAttribute("src") ? "src" : "href";
    const target = it.getAttribute(name) ?? "";
    // A drawing's `use` names a shape within it. A whole address stands, even one that is mistyped.
    if (it.localName === "use" || /^\s*([a-z][\w+.-]*:|[/\\]{2})/i.test(target)) continue;
    it.setAttribute(name, new URL(target, url(path)).href);
  }
  return body;
}

/**
 * Fetches a page and shows it in a pane, in place of the one before, which stays until it has come.
 *
 * Only the features that are marked `data-portable` start. Each `start` is then given a second
 * argument, a signal that is aborted when its page leaves the pane. The rest of the page is as it is
 * without scripts.
 * @param {HTMLElement} pane
 * @param {string} path from the top of the site
 * @returns {Promise<boolean>} whether it is shown, and has not failed or been overtaken
 */
export async function showPage(pane, path) {
  showings.get(pane)?.abort();
  const showing = new AbortController();
  showings.set(pane, showing);
  pane.setAttribute("aria-busy", "true");
  const page = await pageAt(path).catch(() => null);
  if (showing.signal.aborted) return false;
  pane.removeAttribute("aria-busy");
  if (!page) {
    const again = () => showPage(pane, path);
    const button = el("button", { class: "qmr-button", onclick: again }, "Try again");
    fill(pane, el("p", {}, "That page could not be loaded."), button);
    return false;
  }
  const body = bodyOf(page, path);
  keepPortable(body);
  fill(pane, [...body.childNodes]);
  for (const it of pane.querySelectorAll("[data-feature]"))
    if (it instanceof HTMLElement) withTapHeld(it, () => startIn(it, showing.signal));
  return true;
}

/**
 * Empties a pane, and stops what its page had started.
 * @param {HTMLElement} pane
 */
export function clearPage(pane) {
  showings.get(pane)?.abort();
  pane.removeAttribute("aria-busy");
  fill(pane);
}

/**
 * Takes out the controls that work only on their own page.
 * @param {Element} body
 */
function keepPortable(body) {
  for (const it of body.querySelectorAll("[data-print]")) it.remove();
  for (const it of body.querySelectorAll("[data-feature]:not([data-portable])"))
    showWithoutScripts(it);
}

/** @type {(element: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function startIn(element, signal) {
  const feature = await import(`../${element.dataset.feature}.js`);
  if (!signal.aborted) await feature.start(element, signal);
}
