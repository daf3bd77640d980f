/** Keeps the GM's edition up with the site, and says in the banner how it stands. */

import { published } from "../platform/offline-copy.js";
import { givenAssets, url } from "../platform/site.js";
import { keepInTab, keptInTab } from "../platform/tab-storage.js";
import { el, fill, one } from "../ui/dom.js";
import { changeEdition, heldEdition, SECRETS } from "./store.js";

/** @import { Progress } from "../platform/compiler.js" */
/** @import { Published } from "../platform/offline-copy.js" */
/** @import { Edition } from "./store.js" */

/** How many times running the work has ended only with the tab itself, as when memory runs out. */
const CRASHES = "crashes of the compiler";
const MOST_CRASHES = 2;
const TOO_LARGE = "The page closed twice while the compiler ran. It may need more memory.";

/** @type {Promise<void> | undefined} */
let working;
let isAskedAgain = false;

/** Looks whether the edition is older than the site, and if so makes it again. */
export function keepUp() {
  isAskedAgain = true;
  working ??= (async () => {
    // The site may be published again while the work goes on.
    while (isAskedAgain) {
      isAskedAgain = false;
      await look().catch(() => {});
    }
    working = undefined;
  })();
  return working;
}

/** Forgets why the last try failed, and makes another. */
export async function tryAgain() {
  keepInTab(CRASHES, 0);
  await changeEdition(() => ({ trouble: undefined }));
  await keepUp();
}

/** @param {boolean} isAside whether to show the public site in place of the edition */
export async function setAside(isAside) {
  await changeEdition(() => ({ isAside }));
  location.reload();
}

async function look() {
  const [site, edition] = [await published(), await heldEdition()];
  const isDue = edition?.madeFor !== site.version && edition?.trouble?.version !== site.version;
  if (isDue && !document.hidden) {
    show(edition, site, "Updating…");
    const onProgress = (/** @type {Progress} */ it) => show(edition, site, progressInWords(it));
    await inThisTabAlone((signal) => work(site, onProgress, signal)).catch(() => {});
  }
  show(await heldEdition(), site);
}

/**
 * The page that the GM is looking at takes the work over from any other, which may be frozen.
 * @param {(signal: AbortSignal) => Promise<void>} job
 */
async function inThisTabAlone(job) {
  const stop = new AbortController();
  addEventListener("pagehide", () => stop.abort(), { signal: stop.signal });
  try {
    await navigator.locks.request(`${SECRETS} work`, { steal: true }, () => job(stop.signal));
  } finally {
    stop.abort();
  }
}

/** @type {(site: Published, onProgress: (it: Progress) => void, signal: AbortSignal) => Promise<void>} */
async function work(site, onProgress, signal) {
  const crashes = keptInTab(CRASHES) ?? 0;
  if (crashes >= MOST_CRASHES) {
    await changeEdition(() => ({ trouble: { version: site.version, reasons: [TOO_LARGE] } }));
    return keepInTab(CRASHES, 0);
  }
  keepInTab(CRASHES, crashes + 1);
  signal.addEventListener("abort", () => keepInTab(CRASHES, 0));
  // This page's scripts may be an older qmr's than the compiler is.
  const newest = await import(url(`assets/${site.head.index.code}/scripts/edition/catch-up.js`));
  await newest.catchUp(site, onProgress, signal);
}

/** @param {Progress} progress */
function progressInWords({ stage, done, total }) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  if (stage === "Fetching") return `Fetching ${megabytes(done)} of ${megabytes(total)} MB…`;
  return total > 1 ? `${stage}, ${Math.round((100 * done) / total)}%…` : `${stage}…`;
}

/**
 * @param {Edition | undefined} edition
 * @param {Published} site
 * @param {string} [doing] what the work is at, if it is going on
 */
function show(edition, site, doing) {
  dispatchEvent(new CustomEvent("qmr-edition", { detail: doing }));
  if (!edition) return;
  /** @type {(words: string, act: () => void) => HTMLElement} */
  const action = (words, act) => el("button", { onclick: act }, words);
  const more = el("a", { href: url("saved/#secrets") }, doing ? "More" : "Why?");
  if (edition.isAside)
    say(
      "This is the public site. ",
      action("Show the GM's copy", () => setAside(false)),
    );
  else if (edition.madeFor !== site.version)
    say("GM's copy, older than the site. ", doing && `${doing} `, more);
  else if (edition.version !== givenAssets?.version)
    say(
      "The GM's copy is up to date. ",
      action("Reload", () => location.reload()),
    );
}

/** @param {...import("../ui/dom.js").Child} parts */
function say(...parts) {
  if (!document.querySelector(".qmr-gm-banner"))
    one(document, ".md-header").append(el("p", { class: "qmr-gm-banner" }));
  fill(one(document, ".qmr-gm-banner"), parts);
}
