/**
 * The workshop's files that are too large for a slice: pictures, and a campaign opened from a file.
 * They are in IndexedDB, since a page that `qmr serve --lan` sends has no caches.
 */

import { readBytes } from "../platform/bytes.js";
import { PREFIX } from "../platform/site.js";

const FILES = "files";
const DAY = 86_400_000;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function inStore(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${PREFIX}workshop`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(FILES, mode);
      const request = ask(transaction.objectStore(FILES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** Gives a key that says when it was made. */
const newKey = () => `file-${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** @param {unknown} value */
export const keysIn = (value) => [...new Set(JSON.stringify(value).match(/file-\d+-\d+/g))];

/**
 * Throws if the browser's storage is full or blocked.
 * @param {Blob} blob
 * @returns {Promise<string>} the key that finds it again
 */
export async function keepFile(blob, key = newKey()) {
  // Safari's private tabs store bytes, but no blobs.
  const file = { type: blob.type, bytes: await blob.arrayBuffer() };
  await inStore("readwrite", (store) => store.put(file, key));
  return key;
}

/** @type {(key: string) => Promise<Blob | undefined>} */
export async function fileAt(key) {
  const file = await inStore("readonly", (store) => store.get(key));
  return file && new Blob([file.bytes], { type: file.type });
}

/**
 * Gives the bytes of each file that something saved names, by its key. A lost one is left out.
 * @type {(saved: unknown) => Promise<Record<string, Uint8Array>>}
 */
export async function filesOf(saved) {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const key of keysIn(saved)) {
    const file = await fileAt(key);
    if (file) files[key] = await readBytes(file);
  }
  return files;
}

/**
 * Removes the files that nothing saved names.
 * @param {number} [grace] how many milliseconds a form has to save the key of a new one
 */
export async function sweepFiles(grace = DAY) {
  const keys = (await inStore("readonly", (store) => store.getAllKeys())).map(String);
  const named = keysIn([{ ...localStorage }, { ...sessionStorage }]);
  const isOld = (/** @type {string} */ key) => !grace || Date.now() - +key.split("-")[1] > grace;
  for (const key of keys.filter((it) => isOld(it) && !named.includes(it)))
    await inStore("readwrite", (store) => store.delete(key));
}
