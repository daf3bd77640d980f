/**
 * The service worker. It stores one whole version of the site, and answers from that alone until
 * it has the whole of the next. `publish/offline.py` describes the bundle.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "@@VERSION@@";
const TOP = new URL(worker.registration.scope);
// Sites under one host share its storage.
const PREFIX = `qmr ${TOP.pathname} `;
const CACHE = PREFIX + VERSION;
// What a GM has imported: see scripts/secrets/import.js.
const SECRETS = `qmr-secrets ${TOP.pathname}`;
const HEAD = part("head");

/**
 * @typedef {object} Head
 * @property {number} buckets
 * @property {Record<string, string>} shells
 * @property {string} notFound
 * @property {Record<string, string>} files each with the hash that it must have, if any
 */

/** @param {string | number} name */
function part(name) {
  return new URL(`assets/${VERSION}/offline/${name}`, TOP).href;
}

/** @param {string} url */
function stored(url, cacheName = CACHE) {
  return caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
}

/** @type {Promise<void> | undefined} */
let storing;

/** Also called by pages, since a browser may clear a cache and keep its worker. */
function ensureStored() {
  storing ??= store().finally(() => {
    storing = undefined;
  });
  return storing;
}

async function store() {
  if (await stored(HEAD)) return;
  try {
    const bundle = await fetch(new URL(`assets/${VERSION}/offline.json`, TOP));
    const text = (await bundle.text()).trimEnd();
    const [first, ...buckets] = text.slice(1, -1).split(/,\r?\n/);
    /** @type {Head} */
    const head = JSON.parse(first);
    if (buckets.length !== head.buckets || !text.endsWith("}]")) throw new Error("Cut short");
    const cache = await caches.open(CACHE);
    await cache.addAll(
      Object.entries(head.files).map(([path, integrity]) => {
        const url = new URL(path.split("/").map(encodeURIComponent).join("/"), TOP);
        return new Request(url, {
          integrity,
          cache: path.includes(VERSION) ? "default" : "no-cache",
        });
      }),
    );
    await Promise.all(buckets.map((bucket, index) => cache.put(part(index), new Response(bucket))));
    // The head goes in last, so a cache that has one is whole.
    await cache.put(HEAD, new Response(first));
  } catch (problem) {
    await caches.delete(CACHE);
    throw problem;
  }
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** The version before is kept, because a page that is still open may ask for its scripts. */
async function tidy() {
  await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} shell
 * @param {Record<string, string>} slots
 * @param {number} status
 */
function pageFrom(shell, slots, status) {
  const html = shell.replace(/@@([A-Z]+)@@/g, (slot, name) => slots[name.toLowerCase()] ?? slot);
  return new Response(html, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {Head} head
 * @param {string} path
 * @returns {Promise<Record<string, string> | undefined>}
 */
async function slotsOf(head, path) {
  const sum = new TextEncoder().encode(path).reduce((total, byte) => total + byte, 0);
  const bucket = await (await stored(part(sum % head.buckets)))?.json();
  const slots = bucket && Object.hasOwn(bucket, path) ? bucket[path] : undefined;
  const secret = await (
    await stored(`${TOP}secrets/page/${encodeURIComponent(path)}`, SECRETS)
  )?.json();
  if (slots) return secret?.addition ? { ...slots, body: slots.body + secret.addition } : slots;
  return secret?.body ? { canonical: "", description: "", ...secret } : undefined;
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const file = await stored(url.href);
  if (file) return file;
  /** @type {Head | undefined} */
  const head = await (await stored(HEAD))?.json();
  const written = url.pathname.slice(TOP.pathname.length).replaceAll("+", "%2B");
  const path = (new URLSearchParams(`p=${written.replaceAll("&", "%26")}`).get("p") ?? "").replace(
    /index\.html$/,
    "",
  );
  if (head) {
    const slots = await slotsOf(head, path);
    const root = "../".repeat(path.split("/").length - 1) || "./";
    if (slots)
      return pageFrom(head.shells[slots.section] ?? head.shells["packs/"], { ...slots, root }, 200);
    if (await slotsOf(head, `${path}/`)) return Response.redirect(`${url.pathname}/${url.search}`);
  }
  for (const name of path.startsWith("assets/") ? await olderCaches() : []) {
    const older = await stored(url.href, name);
    if (older) return older;
  }
  // It may be a newer page, or belong to another site further down this one's path.
  try {
    return await fetch(request);
  } catch (problem) {
    if (!head || request.mode !== "navigate") throw problem;
    return pageFrom(head.notFound, { root: TOP.pathname }, 404);
  }
}

worker.addEventListener("install", (event) => {
  event.waitUntil(ensureStored().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(tidy()));

worker.addEventListener("message", (event) => {
  const reply = (/** @type {string | null} */ version) => event.ports[0].postMessage(version);
  event.waitUntil(
    ensureStored().then(
      () => reply(VERSION),
      () => reply(null),
    ),
  );
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(TOP.href)) {
    event.respondWith(answer(request));
  }
});
