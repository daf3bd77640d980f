/** Keeps this device's edition up with the site and the edits, and has the banner say how it stands. */

import { url } from "../platform/site.js";
import { keepInTab, keptInTab } from "../platform/tab-storage.js";
import { showStanding } from "./banner.js";
import { inputsOf, standing, workStamp } from "./standing.js";
import { keepFailure, keptFile, SECRETS } from "./store.js";

/** @import { Progress } from "../platform/compiler.js" */
/** @import { Published } from "../platform/offline-copy.js" */
/** @import { Standing } from "./standing.js" */

/** How many times running the work has ended only with the tab itself, as when memory runs out. */
const CRASHES = "crashes of the compiler";
const MOST_CRASHES = 2;
const TOO_LARGE = "The page closed twice while the compiler ran. It may need more memory.";
/** The version of the site whose source and compiler this tab has seen to be kept. */
const READY = "compiler kept for";

/** @type {Promise<void> | undefined} */
let working;
let isAskedAgain = false;

/** Looks whether the edition is older than the site or the edits, and if so makes it again. */
export function keepUp() {
  isAskedAgain = true;
  working ??= (async () => {
    // The site may be published again, or another edit saved, while the work goes on.
    while (isAskedAgain) {
      isAskedAgain = false;
      await look().catch(() => {});
    }
    working = undefined;
  })();
  return working;
}

/** Under `qmr serve` there is no service worker, and so no edition. */
export const keepsEditions = () =>
  Boolean(navigator.serviceWorker && document.querySelector("link[rel=manifest]"));

export const keepUpIfAble = () => keepsEditions() && keepUp();

/** Forgets why the last try failed, and makes another. */
export async function tryAgain() {
  keepInTab(CRASHES, 0);
  await keepFailure(undefined);
  await keepUp();
}

async function look() {
  const [before, work] = [await standing(), workStamp()];
  const isOlder = !before.hasTheSite || !before.hasTheWork;
  const isDue = isOlder ? !before.reasons : await keptFile(url("secrets/search"));
  if (isDue && !document.hidden) {
    showStanding(before, "Updating…");
    const onProgress = (/** @type {Progress} */ it) => showStanding(before, progressInWords(it));
    await inThisTabAlone((signal) => catchUp(before, onProgress, signal)).catch(() => {});
  }
  const after = await standing();
  showStanding(after);
  // The edits may have been changed by a page that does not ask for a new edition.
  isAskedAgain ||= !after.hasTheWork && work !== workStamp();
  const mayWrite = workStamp() || (after.edition && after.edition.secrets?.format !== 1);
  if (!mayWrite || isAskedAgain || keptInTab(READY) === after.site.version) return;
  await (await newest(after.site)).keepReady(after.site);
  keepInTab(READY, after.site.version);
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

/** @type {(now: Standing, onProgress: (it: Progress) => void, signal: AbortSignal) => Promise<void>} */
async function catchUp({ site, edition }, onProgress, signal) {
  const crashes = keptInTab(CRASHES) ?? 0;
  if (crashes >= MOST_CRASHES) {
    await keepFailure({ inputs: inputsOf(site, edition), reasons: [TOO_LARGE] });
    return keepInTab(CRASHES, 0);
  }
  keepInTab(CRASHES, crashes + 1);
  signal.addEventListener("abort", () => keepInTab(CRASHES, 0));
  await (await newest(site)).catchUp(site, onProgress, signal);
}

/**
 * This page's scripts may be an older qmr's than the compiler is.
 * @type {(site: Published) => Promise<typeof import("./catch-up.js")>}
 */
const newest = ({ head }) => import(url(`assets/${head.index.code}/scripts/edition/catch-up.js`));

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/**
 * Says how much has been fetched, as in "1.5 of 6.0 MB".
 * @param {Progress} progress
 */
export const fetchedInWords = ({ done, total }) => `${megabytes(done)} of ${megabytes(total)} MB`;

/** @param {Progress} progress */
export function progressInWords(progress) {
  const { stage, done, total } = progress;
  if (stage === "Fetching") return `Fetching ${fetchedInWords(progress)}…`;
  return total > 1 ? `${stage}, ${Math.round((100 * done) / total)}%…` : `${stage}…`;
}
