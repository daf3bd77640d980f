/** An offer that stays until it is answered. It takes the place of the site's name, so it covers nothing. */

import { persistently } from "../platform/site.js";
import { el } from "./dom.js";

/**
 * @param {string} words
 * @param {{label: string, act: () => void}} action
 */
export function notice(words, { label, act }) {
  document.querySelector(".qmr-notice")?.remove();
  const bar = el(
    "div",
    { class: "qmr-notice", role: "alert" },
    el("span", {}, words),
    el("button", { onclick: act }, label),
    el("button", { onclick: () => bar.remove() }, "Later"),
  );
  document.querySelector(".qmr-brand")?.after(bar);
  return bar;
}

/** @type {HTMLElement | undefined} */
let unloaded;
/** How many things have failed to load, and have not come since. */
let lacking = 0;

/** Says that something did not load. A browser may fetch a failed script again only on a reload. */
export function sayUnloaded() {
  lacking++;
  unloaded = notice("Part of this page could not be loaded.", {
    label: "Reload",
    act: () => location.reload(),
  });
  // An open dialog hides the header.
  document.querySelector("dialog[open]")?.prepend(unloaded);
  // Otherwise a tap far down the page would seem to do nothing.
  if (navigator.userActivation?.isActive) unloaded.scrollIntoView({ block: "nearest" });
}

/**
 * Loads something as `persistently` does, with a notice from its first failure until it comes.
 * @type {<T>(load: () => T | Promise<T>) => Promise<T>}
 */
export async function untilLoaded(load) {
  let hasFailed = false;
  const loaded = await persistently(load, () => {
    hasFailed = true;
    sayUnloaded();
  });
  if (hasFailed && !--lacking) unloaded?.remove();
  return loaded;
}
