/** This site's addresses, data files and pages. The service worker has them all when offline. */

/** The top of the site, which may be a sub-path. */
export const ROOT = new URL("../../../../", import.meta.url);

/** What starts each of this site's keys, since sites under one host share its storage. */
export const PREFIX = `qmr ${ROOT.pathname} `;

/**
 * Whether this browser has saved anything under a name, without fetching the scripts that read it.
 * @param {string} name a slice's, or a pattern for several
 */
export function hasSaved(name) {
  const isWanted = (/** @type {string} */ key) =>
    key.startsWith(PREFIX) && new RegExp(`^${name}$`).test(key.slice(PREFIX.length));
  try {
    return Object.keys(localStorage).some(isWanted);
  } catch {
    return false;
  }
}

/** @param {string} path from the top of the site. It is never taken for a scheme, such as `data:`. */
export function url(path) {
  return new URL(`./${path}`, ROOT).href;
}

/**
 * @typedef {object} Assets The folders under `assets/`, each named for its content.
 * @property {string} code
 * @property {Record<string, string>} data by file name
 * @property {boolean} [hasForeignPages] its pages came ready-made, perhaps from another qmr
 * @property {string} [version] of the offline copy that this page came from
 * @property {{moved: Record<string, string>, isGm: boolean, isAside?: boolean, names?: string}} [edition]
 *   if this browser has one of its own: see `worker/sw.js`
 */

/** @type {Assets | null} The home page and the offline copy's pages are told. Others must ask. */
export const givenAssets = JSON.parse(
  globalThis.document?.querySelector("head #assets")?.textContent ?? "null",
);
/** @type {Assets | Promise<Assets> | null} */
let assets = givenAssets;

/** @returns {Promise<Assets>} */
export function newestAssets() {
  const asked = json("assets/index.json", { cache: "no-cache" });
  assets = asked;
  asked.catch(() => {
    assets = givenAssets;
  });
  return asked;
}

/**
 * One of the compiler's data files. If the site has been published again without it, its successor.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function data(name) {
  const from = (/** @type {Assets} */ it) => json(`assets/${it.data[name]}/${name}`);
  return from(await (assets ?? newestAssets())).catch(async () => from(await newestAssets()));
}

/** A file or page did not arrive. Its `cause` is the host's status, if the host answered. */
export class Unloaded extends Error {}

/** Whether a problem is that a file, a page or a script did not arrive. @param {unknown} problem */
export const isUnloaded = (problem) =>
  problem instanceof Unloaded || /^TypeError.*import(ed|ing a) module/i.test(String(problem));

/**
 * Loads something, and tries again for as long as it fails to arrive: at once when the browser
 * finds a signal, and otherwise ever less often.
 * @template T
 * @param {() => T | Promise<T>} load
 * @param {() => void} [onFailure] tells the reader, and is called the first time only
 * @returns {Promise<T>}
 */
export async function persistently(load, onFailure) {
  for (let tries = 0; ; tries++) {
    try {
      return await load();
    } catch (problem) {
      if (!isUnloaded(problem)) throw problem;
    }
    if (!tries) onFailure?.();
    const waited = new AbortController();
    await new Promise((again) => {
      for (const type of ["online", "visibilitychange"])
        addEventListener(type, again, { signal: waited.signal });
      setTimeout(again, Math.min(2000 * 2 ** tries, 30_000));
    });
    waited.abort();
  }
}

/** @type {(path: string, form: "json" | "text", options?: RequestInit) => Promise<any>} */
async function read(path, form, options) {
  /** @type {(cause?: number) => Promise<never>} */
  const fail = (cause) => Promise.reject(new Unloaded(`${path} could not be loaded`, { cause }));
  const reply = await fetch(url(path), options).catch(() => fail());
  return reply.ok ? reply[form]().catch(() => fail()) : fail(reply.status);
}

/** @type {(path: string, options?: RequestInit) => Promise<any>} */
export const json = (path, options) => read(path, "json", options);

/**
 * @param {string} path
 * @returns {Promise<Document>}
 */
export async function pageAt(path, follow = true) {
  // A host lets pages be kept for minutes, and this one must not be older than the data files.
  const html = await read(path, "text", { cache: "no-cache" });
  const page = new DOMParser().parseFromString(html, "text/html");
  const moved = page.querySelector("[data-moved-to]")?.getAttribute("data-moved-to");
  return moved && follow ? pageAt(moved, false) : page;
}

/** Whether a problem is that the site has no such page, which no signal will mend. */
export const isAbsent = (/** @type {unknown} */ problem) =>
  problem instanceof Unloaded && problem.cause === 404;

/** The id of the game on show, or "" for the site's main game. `templates/head.html` first sets it. */
export const shownGame = () => document.documentElement.dataset.shown ?? "";

/** @param {() => void} watcher called whenever the game on show is set */
export function onShownGame(watcher) {
  new MutationObserver(watcher).observe(document.documentElement, {
    attributeFilter: ["data-shown"],
  });
}
