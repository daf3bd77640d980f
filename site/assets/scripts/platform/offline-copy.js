/** Reads the copy of the site that `worker/sw.js` keeps for offline use. */

import { ROOT, url } from "./site.js";

export const FILES = `qmr-files ${ROOT.pathname}`;

/**
 * @typedef {object} Head The list of one whole version's files, as `edition/files.py` writes it.
 * @property {import("./site.js").Assets} index
 * @property {string} frames the file that has the shell and the menus
 * @property {string[]} buckets the files of pages
 * @property {Record<string, number>} sizes of every file, by path
 * @property {Record<string, string>} hashes of those that are not named for their content
 */

/**
 * @typedef {object} Published The site's newest version that this browser has whole.
 * @property {string} version
 * @property {Head & {source: string, compiler: Record<string, number>, stamp: string}} head with
 *   the `digest` in its source, the files of its compiler, and a digest of what it was made from
 */

/**
 * Asks the service worker for a version's name. Gives null if it has none whole.
 * @param {ServiceWorkerRegistration} registration
 * @param {{showing?: string, published?: boolean}} question see `versionFor` in the worker
 * @returns {Promise<string | null>}
 */
export function askVersion(registration, question) {
  const worker = registration.active ?? registration.waiting;
  return new Promise((told) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => told(event.data);
    if (worker) worker.postMessage(question, [port2]);
    else told(null);
  });
}

/** The site is not yet saved in this browser. */
export class Unsaved extends Error {}

/** @returns {Promise<Published>} */
export async function published() {
  const registration = await navigator.serviceWorker.getRegistration(url(""));
  const isOurs = registration?.scope === url("");
  const version = isOurs && (await askVersion(registration, { published: true }));
  const head = version && (await storedJson(`assets/${version}/offline.json`));
  // An earlier qmr's worker may not have been replaced yet.
  if (!version || !head?.stamp) throw new Unsaved();
  return { version, head };
}

/**
 * Gives the address that a version's file is kept under, as the service worker works it out.
 * @type {(path: string, hash?: string) => string}
 */
export function keptAs(path, hash) {
  const address = url(path.split("/").map(encodeURIComponent).join("/"));
  return hash ? `${address}?${encodeURIComponent(hash)}` : address;
}

/** @type {(path: string) => Promise<any>} */
export async function storedJson(path) {
  return (await caches.match(keptAs(path), { cacheName: FILES, ignoreVary: true }))?.json();
}

/**
 * Gives one of a published version's data files.
 * @type {(head: Head, name: string) => Promise<any>}
 */
export const storedData = (head, name) => storedJson(`assets/${head.index.data[name]}/${name}`);
