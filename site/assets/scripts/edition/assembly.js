/** Sets ready-made pages and data into the site's own shell and scripts, as one whole version. */

import { keptAs, storedJson } from "../platform/offline-copy.js";

/** @import { Head } from "../platform/offline-copy.js" */

/** @typedef {Record<string, string>} Slots a page's parts, or else the path that it has `movedTo` */

/**
 * @typedef {object} Contents None of it may run, so its HTML has been cleaned or is the site's.
 * @property {Map<string, Slots>} pages by path
 * @property {Record<string, unknown>} data by file name
 * @property {Record<string, string>} menus by section
 * @property {string} banner
 */

/** @param {unknown} value */
export const jsonFile = (value) => new Blob([JSON.stringify(value)], { type: "application/json" });

/** Gives a name for a folder that no other edition has. */
export const newFolder = () => crypto.randomUUID().slice(-12);

/** @type {(head: Head) => Promise<Map<string, Slots>>} */
export async function pagesOf(head) {
  return new Map((await Promise.all(head.buckets.map(storedJson))).flatMap(Object.entries));
}

/**
 * @param {Head} site
 * @param {Contents} contents
 * @returns {Promise<{head: Head, files: Map<string, Blob>}>}
 */
export async function assembled(site, { pages, data, menus, banner }) {
  const [folder, files, sizes] = [newFolder(), new Map(), { ...site.sizes }];
  /** @type {(name: string, value: unknown) => string} */
  function add(name, value) {
    const [path, file] = [`assets/${folder}/${name}`, jsonFile(value)];
    files.set(keptAs(path), file);
    sizes[path] = file.size;
    return path;
  }
  /** @type {[string, Slots][][]} The service worker finds a page's bucket by the same sum. */
  const buckets = site.buckets.map(() => []);
  for (const page of pages) {
    const sum = new TextEncoder().encode(page[0]).reduce((total, byte) => total + byte, 0);
    buckets[sum % buckets.length].push(page);
  }
  for (const [name, value] of Object.entries(data)) add(name, value);
  const folders = Object.fromEntries(Object.keys(data).map((name) => [name, folder]));
  const head = {
    index: { code: site.index.code, data: { ...site.index.data, ...folders } },
    frames: add("frames.json", { ...(await storedJson(site.frames)), menus, banner }),
    buckets: buckets.map((it, number) => add(`${number}-pages.json`, Object.fromEntries(it))),
    sizes,
    hashes: { ...site.hashes },
  };
  return { head, files };
}

/**
 * Lists the secret attachments in a head. One of the site's own files is never replaced.
 * @type {(head: Head, secrets: import("./store.js").Secrets) => void}
 */
export function addAttachments(head, { attachments }) {
  for (const [path, { size, hash }] of Object.entries(attachments)) {
    if (Object.hasOwn(head.sizes, path)) continue;
    head.sizes[path] = size;
    head.hashes[path] = hash;
  }
}
