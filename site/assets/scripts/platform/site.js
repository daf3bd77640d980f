/** This site's addresses, data files and pages. The service worker has them all when offline. */

/** The top of the site, which may be a sub-path. */
export const ROOT = new URL("../../../../", import.meta.url);

/** @param {string} path from the top of the site */
export function url(path) {
  return new URL(path, ROOT).href;
}

/**
 * One of the compiler's data files, of the same version as this script.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function data(name) {
  const reply = await fetch(new URL(`../../${name}`, import.meta.url));
  if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
  return reply.json();
}

/**
 * @param {string} path
 * @returns {Promise<Document>}
 */
export async function pageAt(path, follow = true) {
  // A host lets pages be kept for minutes, and this one must not be older than the data files.
  const reply = await fetch(url(path), { cache: "no-cache" });
  if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const moved = page.querySelector("[data-moved-to]")?.getAttribute("data-moved-to");
  return moved && follow ? pageAt(moved, false) : upgraded(page);
}

/**
 * A page from a GM's bundle may have been made by an earlier version.
 * @param {Document} page
 */
export async function upgraded(page) {
  if (page.querySelector("[data-feature]:not([data-feature^='pages/'], [data-feature^='games/'])"))
    (await import("../format-1.js")).upgrade(page);
  return page;
}

/** The id of the game on show, or "" for the site's main game. `templates/head.html` first sets it. */
export const shownGame = () => document.documentElement.dataset.shown ?? "";

/** @param {() => void} watcher called whenever the game on show is set */
export function onShownGame(watcher) {
  new MutationObserver(watcher).observe(document.documentElement, {
    attributeFilter: ["data-shown"],
  });
}
