/** Coming back to a page that has to be loaded afresh. `main.js` notes the place on the way out. */

import { forgottenSince } from "../platform/forgotten.js";

/**
 * @typedef {object} Place
 * @property {number} time when the page was left
 * @property {number} results how many that search was showing
 * @property {number[]} unfolded which of its `details` were open
 * @property {{link: string, top: number, scrolled: number}} [row] one that was on the screen
 * @property {{query: string, scrolled: number}} [search] if the search box was open
 */

/** How long rows may take to arrive, and to settle once they have. */
const [PATIENCE_MS, SETTLING_MS] = [10_000, 500];

/**
 * @param {Place} place
 * @param {(query: string) => void} openSearch
 */
export function returnTo({ time, results, unfolded, row, search }, openSearch) {
  if (forgottenSince(time)) return;
  const folds = document.querySelectorAll("#content details");
  for (const at of unfolded) folds[at]?.setAttribute("open", "");
  // The full text makes results taller, so they have not settled until it is in.
  const isWhole = () => !results || Boolean(document.querySelector(".qmr-search[data-loaded]"));
  if (row) hold(() => scrollToRow(row) && isWhole());
  if (search) openSearch(search.query);
  if (results) hold(() => showResults(results));
  if (!search) return;
  const dialog = document.querySelector("dialog:has(.qmr-search)");
  hold(() => {
    dialog?.scrollTo(0, search.scrolled);
    return Math.abs((dialog?.scrollTop ?? 0) - search.scrolled) < 1 && isWhole();
  });
}

/** @param {number} wanted */
function showResults(wanted) {
  const box = document.querySelector("dialog .qmr-search") ?? document.querySelector(".qmr-search");
  const isEnough = (box?.querySelectorAll("li").length ?? 0) >= wanted;
  const more = box?.querySelector("[data-more]:not([hidden])");
  if (!isEnough && more instanceof HTMLElement) more.click();
  return isEnough;
}

/** @param {NonNullable<Place["row"]>} row */
function scrollToRow({ link, top, scrolled }) {
  const misses = [...document.querySelectorAll(`#content li > a[href="${CSS.escape(link)}"]`)]
    .map((it) => (it.parentElement ?? it).getBoundingClientRect())
    .filter((box) => box.height)
    .map((box) => box.top - top);
  const distance = (/** @type {number} */ miss) => Math.abs(scrollY + miss - scrolled);
  const [miss] = misses.sort((a, b) => distance(a) - distance(b));
  if (Math.abs(miss) >= 1) scrollBy(0, miss);
  // Until the rows below it have come, the page may be too short to scroll that far.
  return Math.abs(miss) < 1;
}

/**
 * Rows are laid out only as they come into view, so one scroll is not enough. The reader's first
 * touch ends it.
 * @param {() => boolean} scroll whether what it scrolls to is in its place yet
 */
function hold(scroll) {
  let until = performance.now() + PATIENCE_MS;
  const stop = () => {
    until = 0;
  };
  for (const type of ["pointerdown", "wheel", "keydown"])
    addEventListener(type, stop, { once: true, passive: true });
  const frame = () => {
    if (performance.now() > until) return;
    if (scroll()) until = Math.min(until, performance.now() + SETTLING_MS);
    requestAnimationFrame(frame);
  };
  frame();
}
