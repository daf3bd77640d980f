/**
 * Where a GM's imported secrets are kept, in pieces. `worker/sw.js` reads them too.
 *
 * The piece called `search` is stored last, and names the import that all the others belong to. So
 * an import that is cut short leaves the one before it whole.
 */

import { SECRETS, url } from "./site.js";

const SEARCH = url("secrets/search");

/** The piece for search, if there are any secrets. Without HTTPS there are no caches, and so none. */
export const storedSearch = async () => globalThis.caches?.match(SEARCH, { cacheName: SECRETS });

/** What ends the address of each piece. The first release's had nothing there. */
const currentImport = async () => (await storedSearch())?.headers.get("Import") ?? "";

/** @returns {Promise<Map<string, Response>>} by name, such as `page/PATH` */
export async function storedPieces() {
  const pieces = new Map();
  if (!(await storedSearch())) return pieces;
  const [cache, current] = [await caches.open(SECRETS), await currentImport()];
  for (const request of await cache.keys()) {
    const [name, search] = request.url.slice(url("secrets/").length).split(/(?=\?)/);
    if ((search ?? "") === current || name === "search")
      pieces.set(name, await cache.match(request));
  }
  return pieces;
}

/**
 * All or nothing.
 * @param {unknown} search
 * @param {Map<string, unknown>} pieces by name
 */
export function storeSecrets(search, pieces) {
  return navigator.locks.request(SECRETS, async () => {
    const [cache, mark] = [await caches.open(SECRETS), `?${Date.now()}`];
    try {
      for (const [name, piece] of pieces)
        await cache.put(url(`secrets/${name}${mark}`), new Response(JSON.stringify(piece)));
      await cache.put(SEARCH, new Response(JSON.stringify(search), { headers: { Import: mark } }));
    } finally {
      await sweep();
    }
  });
}

/** Remove what an import that was cut short has left. */
export const sweepSecrets = () => navigator.locks.request(SECRETS, sweep);

export const removeSecrets = () => navigator.locks.request(SECRETS, () => caches.delete(SECRETS));

async function sweep() {
  if (!(await storedSearch())) return caches.delete(SECRETS);
  const [cache, current] = [await caches.open(SECRETS), await currentImport()];
  const stale = (await cache.keys()).filter(
    (it) => it.url !== SEARCH && new URL(it.url).search !== current,
  );
  return Promise.all(stale.map((it) => cache.delete(it)));
}
