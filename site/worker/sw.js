/**
 * The service worker. It answers from one whole version of the site until it has the whole of the
 * next, and fetches only the files that the two do not share. `edition/offline.py` writes the head.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "@@VERSION@@";
const TOP = new URL(worker.registration.scope);
// Sites under one host share its storage.
const FILES = `qmr-files ${TOP.pathname}`;
// What a GM has imported: see scripts/platform/secret-store.js.
const SECRETS = `qmr-secrets ${TOP.pathname}`;
const HEAD = headOf(VERSION);
// Followed by the id of a page that shows an older version. It holds the address of that head.
const SHOWN_BY = address("offline/shown-by/");

// For more than this, a page must first ask the reader: see scripts/pages/offline.js.
const UNASKED_BYTES = 50_000_000;
const WANTED = address("offline/wanted");
const ALLOWED = address("offline/allowed");
const AT_ONCE = 12;

/**
 * @typedef {object} Head
 * @property {object} index what `assets/index.json` has
 * @property {string} frames the file of shells for the pages
 * @property {string[]} buckets the files of pages
 * @property {Record<string, number>} sizes of every file, by path
 * @property {Record<string, string>} hashes of those that are not named for their content
 */

/** @param {string} path */
function address(path) {
  return new URL(path.split("/").map(encodeURIComponent).join("/"), TOP).href;
}

/** @param {string} version */
function headOf(version) {
  return address(`assets/${version}/offline.json`);
}

/** Where it is kept, so that two versions of a file with one name can both be. */
function keptAs(/** @type {Head} */ head, /** @type {string} */ path) {
  const hash = Object.hasOwn(head.hashes, path) && encodeURIComponent(head.hashes[path]);
  return hash ? `${address(path)}?${hash}` : address(path);
}

/** @param {string} url */
function stored(url, cacheName = FILES) {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** @type {(url: string) => Promise<any>} */
const storedJson = async (url) => (await stored(url))?.json();

/** @type {Promise<void> | undefined} */
let storing;

/** Also called by pages, since a browser may clear a cache and keep its worker. */
function ensureStored() {
  storing ??= store().finally(() => {
    storing = undefined;
  });
  return storing;
}

/** What has arrived is kept if it is cut short, so the next try goes on from there. */
async function store() {
  if (await stored(HEAD)) return;
  const reply = await fetched(HEAD);
  /** @type {Head} */
  const head = await reply.clone().json();
  const cache = await caches.open(FILES);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const lacking = Object.keys(head.sizes).filter((path) => !held.has(keptAs(head, path)));
  const bytes = lacking.reduce((sum, path) => sum + head.sizes[path], 0);
  if (bytes > UNASKED_BYTES && !held.has(ALLOWED)) {
    await cache.put(WANTED, new Response(String(bytes)));
    throw new Error("Not allowed yet");
  }
  await cache.delete(WANTED);
  const keepFetching = async () => {
    for (let path = lacking.pop(); path; path = lacking.pop())
      await cache.put(keptAs(head, path), await fetched(address(path), head.hashes[path]));
  };
  const tries = await Promise.allSettled(Array.from({ length: AT_ONCE }, keepFetching));
  if (tries.some((it) => it.status === "rejected")) throw new Error("Cut short");
  // The head goes in last, so a version that has one is whole.
  await cache.put(HEAD, reply);
  await cache.delete(ALLOWED);
}

/** @type {(url: string, integrity?: string) => Promise<Response>} */
async function fetched(url, integrity) {
  const reply = await fetch(url, integrity ? { integrity, cache: "no-cache" } : {});
  // Some hosts answer for a missing file with a page, and say that all is well.
  const isPage = !integrity && reply.headers.get("Content-Type")?.startsWith("text/html");
  if (!reply.ok || isPage) throw new Error(`${url}: ${reply.status}`);
  return reply;
}

/** An open page may ask for its own version's files: one that it has named, or else the last. */
async function tidy() {
  const cache = await caches.open(FILES);
  const held = (await cache.keys()).map((request) => request.url);
  const before = held.findLast((url) => url.endsWith("/offline.json") && url !== HEAD);
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const claims = pages.map((page) => SHOWN_BY + page.id);
  const heads = [HEAD, before, ...(await Promise.all(claims.map(storedJson)))];
  const kept = new Set([...heads, ...claims, WANTED, ALLOWED]);
  for (const url of heads) {
    const head = url && (await storedJson(url));
    for (const path of Object.keys(head?.sizes ?? {})) kept.add(keptAs(head, path));
  }
  // A still newer worker may have begun to store its own.
  const unused = worker.registration.installing ? [] : held.filter((url) => !kept.has(url));
  // The first release kept each version in a cache of its own.
  const obsolete = (await caches.keys()).filter((name) => name.startsWith(`qmr ${TOP.pathname} `));
  await Promise.all([
    ...unused.map((url) => cache.delete(url)),
    ...obsolete.map((name) => caches.delete(name)),
  ]);
}

/** @param {string} name of a piece of a GM's bundle */
async function secret(name) {
  const current = (await stored(`${TOP}secrets/search`, SECRETS))?.headers;
  const piece = `${TOP}secrets/${name}${current?.get("Import") ?? ""}`;
  return current && (await stored(piece, SECRETS))?.json();
}

const OUTDATED = `<p class="qmr-aside qmr-aside--gm" data-outdated>GM only: this page has been
published again since your secrets' file was made, so its figures are the public ones. Import a new
file to count the secret sessions.</p>`;

/**
 * With the parts of the GM's edition in place of the public ones: see `render/parts.py`.
 * @param {string} html
 * @param {{name: string, digest: string, html: string}[]} [swaps]
 */
function swapped(html, swaps = []) {
  if (!swaps.length) return html;
  return html.replace(/<!--part (\S+) (\w+)-->.*?<!--\/\1-->/gs, (part, name, digest) => {
    const named = swaps.filter((it) => it.name === name);
    const warning = named.length && name === "figures" ? OUTDATED : "";
    return named.find((it) => it.digest === digest)?.html ?? warning + part;
  });
}

/** @param {any} item of a list in a data file */
function keyOf(item) {
  if (typeof item === "string") return item;
  return ["pack", "kind", "id", "path"].flatMap((name) => item?.[name] ?? []).join(" ");
}

/**
 * With what the GM's edition adds to it: see `render/patches.py`.
 * @param {any} value
 * @param {any} patch
 * @returns {any}
 */
function patched(value, { inside, was, now }) {
  if (!inside) return JSON.stringify(value) === JSON.stringify(was) ? now : value;
  if (!value || typeof value !== "object") return value;
  const isList = Array.isArray(value);
  const items = isList ? value.map((it) => [keyOf(it), it]) : Object.entries(value);
  // From the end, so that whatever an item comes before is there already.
  for (const [key, patch] of Object.entries(inside).reverse()) {
    const known = items.find(([it]) => it === key);
    const next = items.findIndex(([it]) => it === patch.before);
    if (known) known[1] = patched(known[1], patch);
    else if ("before" in patch && !items.some(([it]) => patch.becomes?.includes(it)))
      items.splice(next < 0 ? items.length : next, 0, [key, patch.now]);
  }
  return isList ? items.map(([, it]) => it) : Object.fromEntries(items);
}

/**
 * @param {Response} file
 * @param {URL} url
 */
async function withSecrets(file, url) {
  const name = /\/assets\/\w+\/(\w+\/[\w-]+\.json)$/.exec(url.pathname)?.[1];
  const patch = name && (await secret(`data/${name}`));
  return patch ? new Response(JSON.stringify(patched(await file.json(), patch))) : file;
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
  const bucket = await storedJson(address(head.buckets[sum % head.buckets.length]));
  const slots = bucket && Object.hasOwn(bucket, path) ? bucket[path] : undefined;
  const hidden = await secret(`page/${encodeURIComponent(path)}`);
  if (slots)
    return { ...slots, body: swapped(slots.body, hidden?.parts) + (hidden?.addition ?? "") };
  // A secret that has been revealed is at another address.
  for (const movedTo of hidden?.becomes ?? [])
    if (await slotsOf(head, decodeURIComponent(movedTo))) return { movedTo };
  return hidden?.body ? { canonical: "", description: "", ...hidden } : undefined;
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  // Whatever is named for its content is right for any version that asks for it.
  const named = await stored(url.origin + url.pathname);
  if (named) return withSecrets(named, url);
  /** @type {Head | undefined} */
  const head = await storedJson(HEAD);
  const written = url.pathname.slice(TOP.pathname.length).replaceAll("+", "%2B");
  const path = new URLSearchParams(`p=${written.replaceAll("&", "%26")}`).get("p") ?? "";
  const own = head && (await fromThisVersion(head, path, url));
  if (own) return own;

  // It may be a newer page, or belong to another site further down this one's path.
  try {
    return await fetch(request);
  } catch (problem) {
    if (!head || request.mode !== "navigate") throw problem;
    const { notFound } = await storedJson(address(head.frames));
    return pageFrom(notFound, { root: TOP.pathname, index: indexIn(head) }, 404);
  }
}

/** @type {(head: Head, file: string, url: URL) => Promise<Response | undefined>} */
async function fromThisVersion(head, file, url) {
  if (file === "assets/index.json") return new Response(JSON.stringify(head.index));
  if (Object.hasOwn(head.hashes, file)) return stored(keptAs(head, file));
  const path = file.replace(/index\.html$/, "");
  const slots = await slotsOf(head, path);
  if (slots?.movedTo) return Response.redirect(`${TOP}${slots.movedTo}${url.search}`);
  if (!slots)
    return (await slotsOf(head, `${path}/`)) && Response.redirect(`${url.pathname}/${url.search}`);
  const { shells } = await storedJson(address(head.frames));
  const shell = swapped(shells[slots.section] ?? shells["packs/"], await secret("menu"));
  const root = "../".repeat(path.split("/").length - 1) || "./";
  return pageFrom(shell, { ...slots, root, index: indexIn(head) }, 200);
}

/** So that a page which is left open goes on getting its own version's data. */
function indexIn(/** @type {Head} */ head) {
  const index = JSON.stringify({ ...head.index, version: VERSION });
  return `<script type="application/json" id="assets">${index}</script>`;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(ensureStored().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) =>
  event.waitUntil(tidy().finally(() => worker.clients.claim())),
);

/** @param {ExtendableMessageEvent} event from a page, which says what version it shows */
async function versionFor({ data: { showing }, source }) {
  await ensureStored();
  if (showing && showing !== VERSION) {
    const claim = SHOWN_BY + /** @type {Client} */ (source).id;
    await (await caches.open(FILES)).put(claim, new Response(JSON.stringify(headOf(showing))));
  }
  return VERSION;
}

worker.addEventListener("message", (event) => {
  const reply = (/** @type {string | null} */ version) => event.ports[0].postMessage(version);
  event.waitUntil(versionFor(event).then(reply, () => reply(null)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(TOP.href)) {
    event.respondWith(answer(request));
  }
});
