/**
 * The service worker. It answers from one whole version of the site until it has the whole of the
 * next, and fetches only the files that the two do not share. `edition/files.py` writes the head.
 * On a device that has secrets or edits, it answers from that device's edition, which is another
 * whole version.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "@@VERSION@@";
const TOP = new URL(worker.registration.scope);
// Sites under one host share its storage.
const FILES = `qmr-files ${TOP.pathname}`;
// The GM's edition: see scripts/edition/store.js.
const SECRETS = `qmr-secrets ${TOP.pathname}`;
const EDITION = address("edition/record");
const FORMAT_1_SECRETS = address("secrets/search");
const HEAD = headOf(VERSION);
// Followed by the id of a page that shows an older version. It holds the address of that head.
const SHOWN_BY = address("offline/shown-by/");

// For more than this, a page must first ask the reader: see scripts/pages/offline.js.
const UNASKED_BYTES = 50_000_000;
const WANTED = address("offline/wanted");
const ALLOWED = address("offline/allowed");
const AT_ONCE = 12;
// What an edition with no secrets says until `edition/status.js` says more.
const OWN_BANNER = '<p class="qmr-own-banner">Your copy, with your changes.</p>';

/**
 * @typedef {object} Head
 * @property {{data: Record<string, string>}} index what `assets/index.json` has
 * @property {string} frames the file of shells for the pages
 * @property {string[]} buckets the files of pages
 * @property {Record<string, number>} sizes of every file, by path
 * @property {Record<string, string>} hashes of those that are not named for their content
 * @property {string} [source] the hash of the site's source, which only a device with an edition fetches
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

/** @param {string} url of a file of the site or of the GM's edition */
const storedInEither = async (url) => (await stored(url)) ?? stored(url, SECRETS);

/** @type {(url: string) => Promise<any>} */
const storedJson = async (url) => (await storedInEither(url))?.json();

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
  // The GM's edition uses the scripts and pictures of the version that it was made for.
  const inUse = [(await storedJson(EDITION))?.head];
  for (const url of heads) inUse.push(url && (await storedJson(url)));
  for (const head of inUse.filter(Boolean)) {
    for (const path of Object.keys(head.sizes)) kept.add(keptAs(head, path));
    kept.add(`${address("packs/source.json")}?${encodeURIComponent(head.source)}`);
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

/**
 * @typedef {object} Shown What the reader is shown.
 * @property {Head[]} heads the GM's edition, if it is on show, and then the site for what that lacks
 * @property {string} version
 * @property {{moved: Record<string, string>, isGm: boolean, names?: string}} [edition] if the phone
 *   has one: where entries have moved, whether it has secrets, and the folder of the file that names them
 * @property {string[]} [gone] the site's pages that the edition on show has deleted
 * @property {string} [banner] for an edition whose pages have none
 */

/** @returns {Promise<Shown>} */
async function shown() {
  const [site, gm] = await Promise.all([storedJson(HEAD), storedJson(EDITION)]);
  const heads = site ? [site] : [];
  if (!gm) {
    const isWaiting = await stored(FORMAT_1_SECRETS, SECRETS);
    return { heads, version: VERSION, edition: isWaiting && { moved: {}, isGm: true } };
  }
  const { moved, isGm, isAside } = gm;
  const edition = { moved, isGm, isAside, names: gm.head.index.data["secrets.json"] };
  if (isAside) return { heads, version: VERSION, edition };
  const [{ version, gone }, banner] = [gm, gm.isGm ? undefined : OWN_BANNER];
  return { heads: [gm.head, ...heads], version, edition, gone, banner };
}

/** @typedef {Record<string, string>} Slots a page's parts, or else the path that it has `movedTo` */

/** @type {(head: Head, path: string) => Promise<Slots | undefined>} */
async function slotsOf(head, path) {
  const sum = new TextEncoder().encode(path).reduce((total, byte) => total + byte, 0);
  const bucket = await storedJson(address(head.buckets[sum % head.buckets.length]));
  return bucket && Object.hasOwn(bucket, path) ? bucket[path] : undefined;
}

/**
 * Sets a page's parts into the shell. Without any, it makes the page for an unknown address.
 * @type {(head: Head, now: Shown, root: string, slots?: Slots) => Promise<Response>}
 */
async function pageFrom(head, { version, edition, banner: ownBanner }, root, slots) {
  const { home, shell, menus, banner, notFound } = await storedJson(address(head.frames));
  const rooted = (/** @type {string} */ html) => html.replaceAll("@@ROOT@@", () => root);
  // With its own index, a page that is left open goes on getting its own version's data.
  const index = JSON.stringify({ ...head.index, version, edition }).replaceAll("<", "\\u003c");
  /** @type {Slots} */
  const parts = {
    ...(slots ?? { ...notFound, body: rooted(notFound.body) }),
    root,
    banner: ownBanner ?? banner,
    canonical: "",
    menu: rooted(menus[slots?.section ?? "packs/"] ?? menus["packs/"]),
    index: `<script type="application/json" id="assets">${index}</script>`,
  };
  /** @type {string} */
  const frame = slots?.section === "" ? home : shell;
  const html = frame.replace(/@@([A-Z]+)@@/g, (slot, name) => parts[name.toLowerCase()] ?? slot);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(html, { status: slots ? 200 : 404, headers });
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  // Whatever is named for its content is right for any version that asks for it.
  const isAsset = url.pathname.startsWith(`${TOP.pathname}assets/`);
  const named = isAsset && (await storedInEither(url.origin + url.pathname));
  if (named) return named;
  const now = await shown();
  const written = url.pathname.slice(TOP.pathname.length).replaceAll("+", "%2B");
  const path = new URLSearchParams(`p=${written.replaceAll("&", "%26")}`).get("p") ?? "";
  for (const head of now.heads) {
    const own = await fromVersion(head, now, path, url);
    if (own) return own;
    if (now.gone?.includes(path)) return pageFrom(head, now, TOP.pathname);
  }
  const { moved = {} } = now.edition ?? {};
  const revealed = Object.keys(moved).find((it) => decodeURIComponent(it) === path);
  if (revealed) return Response.redirect(`${TOP}${moved[revealed]}${url.search}`);

  // It may be a newer page, or belong to another site further down this one's path.
  try {
    return await fetch(request);
  } catch (problem) {
    if (!now.heads.length || request.mode !== "navigate") throw problem;
    return pageFrom(now.heads[0], now, TOP.pathname);
  }
}

/** @type {(head: Head, now: Shown, file: string, url: URL) => Promise<Response | undefined>} */
async function fromVersion(head, now, file, url) {
  if (file === "assets/index.json") return new Response(JSON.stringify(head.index));
  if (Object.hasOwn(head.hashes, file)) return storedInEither(keptAs(head, file));
  const path = file.replace(/index\.html$/, "");
  const slots = await slotsOf(head, path);
  if (slots?.movedTo) return Response.redirect(`${TOP}${slots.movedTo}${url.search}`);
  if (!slots)
    return (await slotsOf(head, `${path}/`)) && Response.redirect(`${url.pathname}/${url.search}`);
  return pageFrom(head, now, "../".repeat(path.split("/").length - 1) || "./", slots);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(ensureStored().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) =>
  event.waitUntil(tidy().finally(() => worker.clients.claim())),
);

/**
 * Gives the version that a page would show if it were loaded again, or else the site's own.
 * @param {ExtendableMessageEvent} event from a page, which says what version it shows
 */
async function versionFor({ data: { showing, published }, source }) {
  await ensureStored();
  if (showing && showing !== VERSION && (await stored(headOf(showing)))) {
    const claim = SHOWN_BY + /** @type {Client} */ (source).id;
    await (await caches.open(FILES)).put(claim, new Response(JSON.stringify(headOf(showing))));
  }
  return published ? VERSION : (await shown()).version;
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
