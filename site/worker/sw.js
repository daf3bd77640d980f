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
// On a kept file that is not as it was built: when it was first fetched, and when last.
const UNSURE = "X-Qmr-Unsure";
const LEAST_PAUSE_MS = 60_000;
// How long a host may be taken to be part-way through publishing.
const PUBLISHING_MS = 3_600_000;
// How long the host has to answer for an address that the copy lacks.
const PATIENCE_MS = 3000;
// What an edition with no secrets says until `edition/status.js` says more.
const OWN_BANNER = '<p class="qmr-own-banner">Your copy, with your changes.</p>';

/**
 * @typedef {object} Head
 * @property {{data: Record<string, string>}} index what `assets/index.json` has
 * @property {string} frames the file of shells for the pages
 * @property {string[]} buckets the files of pages
 * @property {Record<string, number>} sizes of every file, by path
 * @property {Record<string, string>} hashes of those that are not named for their content
 * @property {string} [source] the digest in the site's source, which only a device with an edition fetches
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

/**
 * Makes the error for a copy that cannot be finished. Open pages are told its cause.
 * @param {{why: string, path?: string, status?: number}} cause a `Hitch` of scripts/pages/offline.js
 */
const hitch = (cause) => new Error(cause.why, { cause });

/** @type {Promise<void> | undefined} */
let storing;

/** Also called by pages, since a browser may clear a cache and keep its worker. */
function ensureStored() {
  storing ??= store()
    .catch((problem) => {
      const cause = problem.name === "QuotaExceededError" ? { why: "full" } : problem.cause;
      new BroadcastChannel(FILES).postMessage(cause ?? { why: "signal" });
      throw problem;
    })
    .finally(() => {
      storing = undefined;
    });
  return storing;
}

/** What has arrived is kept if it is cut short, so the next try goes on from there. */
async function store() {
  if (await stored(HEAD)) return;
  const reply = await fetched(`assets/${VERSION}/offline.json`);
  /** @type {Head} */
  const head = await reply.clone().json();
  const cache = await caches.open(FILES);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const lacking = Object.keys(head.sizes).filter((path) => !held.has(keptAs(head, path)));
  const bytes = lacking.reduce((sum, path) => sum + head.sizes[path], 0);
  if (bytes > UNASKED_BYTES && !held.has(ALLOWED)) {
    await cache.put(WANTED, new Response(String(bytes)));
    throw hitch({ why: "large" });
  }
  await cache.delete(WANTED);
  const unsure = await unsureIn(head);
  lacking.push(...unsure.map((it) => it.path));
  const keepFetching = async () => {
    for (let path = lacking.pop(); path; path = lacking.pop())
      if (Object.hasOwn(head.hashes, path)) await keepChecked(head, path);
      else await cache.put(address(path), await fetched(path));
  };
  const tries = await Promise.allSettled(Array.from({ length: AT_ONCE }, keepFetching));
  const failed = tries.find((it) => it.status === "rejected");
  if (failed) throw failed.reason;
  // The head goes in last, so a version that has one is whole.
  await cache.put(HEAD, reply);
  await cache.delete(ALLOWED);
}

/** @type {(path: string, url?: string, options?: RequestInit) => Promise<Response>} */
async function fetched(path, url = address(path), options = {}) {
  const reply = await fetch(url, options);
  // Some hosts answer for a missing file with a page, and say that all is well.
  const isPage = reply.headers.get("Content-Type")?.startsWith("text/html");
  if (reply.ok && (!isPage || /\.html?$/i.test(path))) return reply;
  throw hitch({ why: "missing", path, status: reply.ok ? 404 : reply.status });
}

/**
 * Fetches and keeps a file that is known by its hash.
 *
 * If the hash differs, the host has either altered the file or given another version's. Where the
 * second is evident, this fails. Otherwise the file is kept as unsure, and `checkUnsure` asks again.
 * @type {(head: Head, path: string) => Promise<void>}
 */
async function keepChecked(head, path) {
  const url = keptAs(head, path);
  // With the hash in the address, no cache on the way has an older file for it.
  const reply = await fetched(path, url, { cache: "no-cache" });
  const [content, headers] = [await reply.arrayBuffer(), new Headers(reply.headers)];
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = `sha256-${btoa(String.fromCharCode(...digest))}`;
  // It is made anew, since a browser will not open a kept answer that came by a redirect.
  const keep = async () => (await caches.open(FILES)).put(url, new Response(content, { headers }));
  if (hash === head.hashes[path]) return keep();

  const newest = await (await fetched("sw.js", undefined, { cache: "no-cache" })).text();
  if (!newest.includes(VERSION)) throw hitch({ why: "publishing" });
  const { first = Date.now() } = (await unsureTimes(url)) ?? {};
  headers.set(UNSURE, JSON.stringify({ first, last: Date.now() }));
  await keep();
  // The refusal has an end, since a host may make the new file into the very bytes of the old.
  const isEarlier = await stored(`${address(path)}?${encodeURIComponent(hash)}`);
  if (isEarlier && Date.now() - first < PUBLISHING_MS) throw hitch({ why: "publishing" });
}

/** @type {(url: string) => Promise<{first: number, last: number} | null>} */
const unsureTimes = async (url) => JSON.parse((await stored(url))?.headers.get(UNSURE) ?? "null");

/** Lists a version's kept files that are not as they were built. @param {Head} head */
async function unsureIn(head) {
  const all = Object.keys(head.hashes).map(async (path) => {
    const times = await unsureTimes(keptAs(head, path));
    return times ? [{ path, ...times }] : [];
  });
  return (await Promise.all(all)).flat();
}

/** Fetches the unsure files again, each after twice as long as before, so that none stays stale. */
async function checkUnsure() {
  const head = await storedJson(HEAD);
  const due = (await unsureIn(head)).filter(
    ({ first, last }) => Date.now() - last >= Math.max(last - first, LEAST_PAUSE_MS),
  );
  for (const { path } of due) await keepChecked(head, path).catch(() => {});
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

/** Gives the sum that chooses a page's bucket. @param {string} path */
const sumOf = (path) => new TextEncoder().encode(path).reduce((total, byte) => total + byte, 0);

/** @type {(head: Head, path: string) => Promise<Slots | undefined>} */
async function slotsOf(head, path) {
  const bucket = await storedJson(address(head.buckets[sumOf(path) % head.buckets.length]));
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
  if (named) return inRange(request, named);
  const now = await shown();
  const written = url.pathname.slice(TOP.pathname.length).replaceAll("+", "%2B");
  const path = new URLSearchParams(`p=${written.replaceAll("&", "%26")}`).get("p") ?? "";
  for (const head of now.heads) {
    const own = await fromVersion(head, now, path, url);
    if (own) return inRange(request, own);
    if (now.gone?.includes(path)) return pageFrom(head, now, TOP.pathname);
  }
  const { moved = {} } = now.edition ?? {};
  const revealed = Object.keys(moved).find((it) => decodeURIComponent(it) === path);
  if (revealed) return Response.redirect(`${TOP}${moved[revealed]}${url.search}`);
  for (const head of now.heads) {
    const meant = await meantBy(head, path);
    if (meant !== undefined) return Response.redirect(`${address(meant)}${url.search}`);
  }
  return fromHost(request, now);
}

/** @type {(head: Head, now: Shown, file: string, url: URL) => Promise<Response | undefined>} */
async function fromVersion(head, now, file, url) {
  if (file === "assets/index.json") return new Response(JSON.stringify(head.index));
  if (Object.hasOwn(head.hashes, file)) return storedInEither(keptAs(head, file));
  const path = file.replace(/(^|\/)index\.html$/, "$1");
  const slots = await slotsOf(head, path);
  if (slots?.movedTo) return Response.redirect(`${TOP}${slots.movedTo}${url.search}`);
  return slots && pageFrom(head, now, "../".repeat(path.split("/").length - 1) || "./", slots);
}

/** Gives a path without what hosts change as they redirect: its capitals and its ending. */
function bare(/** @type {string} */ path) {
  const small = path.normalize().toLowerCase();
  return small.replace(/(^|\/)index\.html$|\.html$|\/$/, "");
}

/**
 * Finds the page or file that a host would have redirected to this path.
 * @type {(head: Head, path: string) => Promise<string | undefined>}
 */
async function meantBy(head, path) {
  const wanted = bare(path);
  const among = (/** @type {object} */ all) => Object.keys(all).find((it) => bare(it) === wanted);
  // A file that is listed but has been lost must come from the host.
  if (Object.hasOwn(head.sizes, path)) return undefined;
  // A capital from A to Z changes the sum by 32, so two buckets are enough for most paths.
  const [isPlain, sum] = [/^[ -~]*$/.test(wanted), sumOf(wanted && `${wanted}/`)];
  for (const bucket of head.buckets.filter((_, at) => !isPlain || (sum - at) % 32 === 0)) {
    const page = among((await storedJson(address(bucket))) ?? {});
    if (page !== undefined) return page;
  }
  return among(head.sizes);
}

/** @type {string | undefined} The last address outside the copy that the host was found to have. */
let onHost;

/**
 * Asks the host for what may be a newer page, or belong to another site further down this one's path.
 * If the host is slow, the reader gets the not-found page, and `pages/newer-page.js` goes on asking.
 * @type {(request: Request, now: Shown) => Promise<Response>}
 */
async function fromHost(request, now) {
  const [asked, [url]] = [fetch(request), request.url.split("#")];
  if (!now.heads.length || request.mode !== "navigate") {
    if ((await asked).ok) onHost = url;
    return asked;
  }
  const late = new Promise((giveUp) => url !== onHost && setTimeout(giveUp, PATIENCE_MS));
  const reply = await Promise.race([asked.catch(() => undefined), late]);
  onHost = undefined;
  return reply ?? pageFrom(now.heads[0], now, TOP.pathname);
}

/**
 * Gives the part of a kept file that a request asks for. Safari plays no sound or film without it.
 * As HTTP allows, the whole file is the answer to several ranges, or to one that makes no sense.
 * @type {(request: Request, whole: Response) => Promise<Response>}
 */
async function inRange(request, whole) {
  const [, from, to] = request.headers.get("Range")?.match(/^bytes=(\d*)-(\d*)$/i) ?? [];
  const isSound = from && to ? Number(from) <= Number(to) : from || to;
  const since = request.headers.get("If-Range");
  const isSame = !since || ["ETag", "Last-Modified"].some((it) => whole.headers.get(it) === since);
  if (!isSound || !isSame || whole.status !== 200) return whole;
  const [file, headers] = [await whole.blob(), new Headers(whole.headers)];
  const start = from ? Number(from) : Math.max(file.size - Number(to), 0);
  const end = from && to ? Math.min(Number(to) + 1, file.size) : file.size;
  if (start >= end)
    return new Response(null, {
      status: 416,
      headers: { "Content-Range": `bytes */${file.size}` },
    });
  headers.delete("Content-Encoding");
  headers.set("Accept-Ranges", "bytes");
  headers.set("Content-Length", String(end - start));
  headers.set("Content-Range", `bytes ${start}-${end - 1}/${file.size}`);
  return new Response(file.slice(start, end), { status: 206, headers });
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
  const answered = versionFor(event).then(reply);
  event.waitUntil(answered.then(checkUnsure, () => reply(null)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(TOP.href)) {
    event.respondWith(answer(request));
  }
});
