/** Installing the service worker, and saying truthfully whether the site will work offline. */

import { isHomeScreenApp } from "../platform/home-screen.js";
import { askVersion, FILES } from "../platform/offline-copy.js";
import { givenAssets, hasSaved, url } from "../platform/site.js";
import { el, fill } from "../ui/dom.js";
import { notice } from "../ui/notice.js";
import { isToasting, toast } from "../ui/toast.js";

const READY = "✓ Ready to use offline";
const UNSAVED = "Not saved for offline use yet.";
const LOOK_EVERY_MS = 15 * 60_000;

/** This page's. One that came from the host is taken to be of the first that the worker reports. */
let ownVersion = givenAssets?.version;
/** Whether the worker has a newer version than this page. */
let isBehind = false;

/**
 * @typedef {object} Hitch Why the worker could not finish a copy.
 * @property {"signal" | "missing" | "publishing" | "full" | "large"} why
 * @property {string} [path] of the file that is missing
 * @property {number} [status] what the host answered for it
 */

/** @type {Hitch | undefined} That of the latest try. */
let hitch;
/** @type {Parameters<typeof say> | undefined} */
let said;

/** @param {boolean} isReady whether an earlier version is saved, so that no signal is no news */
function hitchInWords(isReady) {
  if (!hitch || hitch.why === "large" || (isReady && hitch.why === "signal")) return "";
  const words = {
    signal: "It will try again with a signal.",
    missing: `The site's host does not give out ${hitch.path} (${hitch.status}).`,
    publishing: "The site is still being published. It will try again.",
    full: "This device has no room for it.",
  };
  return `${isReady ? ". A newer version is not saved yet." : ""} ${words[hitch.why]}`;
}

/** @type {(words: string, offer?: string) => void} */
function say(words, offer) {
  said = [words, offer];
  const why = [READY, UNSAVED].includes(words) && hitchInWords(words === READY);
  for (const place of document.querySelectorAll("[data-offline-status]")) {
    const reload = el("a", { href: "", onclick: reloadPage }, "Reload for the new version");
    const save = el("a", { href: "", onclick: allow }, "Save it");
    fill(place, words, why, isBehind && [" · ", reload], offer && [` ${offer} `, save]);
  }
}

/** @param {Event} [event] */
async function allow(event) {
  event?.preventDefault();
  document.querySelector(".qmr-notice")?.remove();
  const cache = await caches.open(FILES);
  await cache.put(url("offline/allowed"), new Response());
  await cache.delete(url("offline/wanted"));
  await (await install())?.update().catch(() => {});
}

/**
 * A large copy is offered in a notice once a visit, and at the foot of the page all the time.
 * @param {boolean} isUpdate
 */
async function offerIfLarge(isUpdate) {
  const bytes = await (await caches.match(url("offline/wanted"), { cacheName: FILES }))?.json();
  if (!bytes) return undefined;
  const offer = `${isUpdate ? "The new version" : "The offline copy"} takes ${Math.round(bytes / 1e6)} MB.`;
  if (sessionStorage.getItem(FILES) !== offer) notice(offer, { label: "Save it", act: allow });
  sessionStorage.setItem(FILES, offer);
  return offer;
}

/** @param {Event} [event] */
function reloadPage(event) {
  event?.preventDefault();
  location.reload();
}

export async function start() {
  if (!navigator.serviceWorker) {
    say(
      isSecureContext ? "This browser cannot keep the site offline." : "Offline use needs HTTPS.",
    );
    return;
  }
  // The first search result comes before the offline copy.
  if (document.querySelector(".qmr-search")) {
    await (await import("../platform/search/finder.js")).loadFinder().catch(() => {});
  }
  // The worker's word may come before or after this page sees that it has failed.
  new BroadcastChannel(FILES).onmessage = ({ data }) => {
    hitch = data;
    if (said) say(...said);
  };
  addEventListener("online", lookAgain);
  document.addEventListener("visibilitychange", lookAgain);
  setInterval(lookAgain, LOOK_EVERY_MS);
  await install();
}

/** A browser looks for a new worker only as a page loads, and a phone keeps one open for weeks. */
async function lookAgain() {
  if (!document.hidden) await (await install())?.update().catch(() => {});
}

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
async function install() {
  try {
    const known = await navigator.serviceWorker.getRegistration(url(""));
    const wasReady = known?.scope === url("") && known.active;
    if (!wasReady) say("Saving for offline use…");
    // Registering again would queue behind a check for updates, which is slow on a bad signal.
    const registration = wasReady ? known : await navigator.serviceWorker.register(url("sw.js"));
    const coming = () => registration.installing ?? registration.waiting;
    /** @type {(worker: ServiceWorker | null, isNews: boolean) => Promise<void>} */
    const follow = async (worker, isNews) => {
      await settle(worker);
      if (worker?.state === "activated") hitch = undefined;
      await report(registration, isNews);
    };
    if (!wasReady) await follow(coming(), true);
    registration.onupdatefound = () => follow(coming(), false);
    // The browser may have found a new worker already, and it may take over while the old one reports.
    const found = coming();
    if (wasReady) await report(registration, false);
    if (found) await follow(found, false);
    return registration;
  } catch {
    say(UNSAVED);
    return undefined;
  }
}

/**
 * Wait until a worker has taken over, or has failed to.
 * @param {ServiceWorker | null} worker
 */
function settle(worker) {
  return new Promise((settled) => {
    const look = () => (!worker || /activated|redundant/.test(worker.state)) && settled(undefined);
    worker?.addEventListener("statechange", look);
    look();
  });
}

/**
 * Asks the worker which version it has, and tells it which this page still needs.
 * @param {ServiceWorkerRegistration} registration
 * @param {boolean} isNews
 */
async function report(registration, isNews) {
  const version = await askVersion(registration, { showing: ownVersion });
  const wasBehind = isBehind;
  // A copy that the browser had cleared has been fetched again.
  if (version && said?.[0] === UNSAVED) hitch = undefined;
  ownVersion ??= version ?? undefined;
  if (version) isBehind = version !== ownVersion;
  const offer = await offerIfLarge(Boolean(version)).catch(() => undefined);
  say(version ? READY : UNSAVED, offer);
  const wantsEdition = givenAssets?.edition || hasSaved("(edits|campaign)");
  if (version && wantsEdition) import("../edition/status.js").then((it) => it.keepUp());
  // The foot of the page says it too, so it does not push aside the answer to a tap.
  if (version && isNews && !isToasting()) toast(READY);
  if (isBehind && !wasBehind) {
    notice("A new version is saved.", { label: "Reload", act: reloadPage });
  } else if (version && isNews && isHomeScreenApp()) {
    const act = () => location.assign(url("saved/#home-screen"));
    notice("Anything saved in Safari is still there.", { label: "Move it", act });
  }
}
