/** The GM's secrets on the Saved data page: importing a bundle, how the edition stands, forgetting. */

import { keepUp, setAside, tryAgain } from "../edition/status.js";
import { heldEdition, keepEdition, sweepEdition } from "../edition/store.js";
import { forgotten } from "../platform/forgotten.js";
import { published, Unsaved } from "../platform/offline-copy.js";
import { givenAssets } from "../platform/site.js";
import { keepInTab, keptInTab } from "../platform/tab-storage.js";
import { actions, button, fileButton, listOf, note } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { forgetSecrets } from "./forget.js";

/** @import { Edition } from "../edition/store.js" */

const LARGEST = 100_000_000;
const JUST_IMPORTED = "imported";
/** @type {Record<number, () => Promise<{editionOf: Function}>>} By the bundle's format. */
const READERS = {
  1: () => import("../edition/bundle-format-1.js"),
  2: () => import("../edition/bundle.js"),
};

/** @param {HTMLElement} element */
export async function start(element) {
  if (!navigator.serviceWorker || !document.querySelector("link[rel=manifest]")) {
    element.append(el("p", {}, "This works on the published site, over HTTPS."));
    return;
  }
  const [status, standing] = [el("p", { role: "status" }), el("div")];
  const forget = button("Forget the secrets", () => forgetSecrets(say));
  let [news, doing] = [keptInTab(JUST_IMPORTED) ? "Imported." : "", ""];
  keepInTab(JUST_IMPORTED, undefined);

  /** @param {string} words */
  async function say(words) {
    news = words;
    const [edition, site] = [await heldEdition(), await published().catch(() => null)];
    status.textContent = `${news} ${heldInWords(edition)}`.trim();
    forget.hidden = !edition && !givenAssets?.edition;
    redraw(standing, edition && site ? standingOf(edition, site.version, doing) : []);
  }

  /** @param {File} file */
  async function chosen(file) {
    status.textContent = "Reading…";
    const refusal = await importBundle(file);
    if (refusal) return say(`${refusal} Nothing was changed.`);
    // Every open page of the site loads again, to show the new edition.
    keepInTab(JUST_IMPORTED, true);
    forgotten.set(Date.now(), false);
    location.reload();
  }

  element.append(actions(fileButton("Import secrets", chosen), forget), status, standing);
  addEventListener("qmr-edition", (event) => {
    const before = doing;
    doing = /** @type {CustomEvent} */ (event).detail ? "It is being updated now." : "";
    if (!doing || !before) say(news);
  });
  await say(news);
  await sweepEdition();
  if (givenAssets?.edition) keepUp();
}

/** @param {Edition} [edition] */
function heldInWords(edition) {
  if (!edition) return "This browser holds no secrets.";
  const entries = `${edition.count} secret ${edition.count === 1 ? "entry" : "entries"}`;
  return `This browser holds ${entries}, and what is secret of the others.`;
}

/** @type {(edition: Edition, version: string, doing: string) => (HTMLElement | false)[]} */
function standingOf({ madeFor, trouble, secrets, isAside }, version, doing) {
  const [isOlder, reasons] = [madeFor !== version, trouble?.version === version && trouble.reasons];
  const waiting = doing || "It will be updated when there is a signal.";
  const stopped = "It cannot be updated, so you still have the last one that could be made:";
  return [
    secrets.format === 1 &&
      note(
        "An earlier qmr made this file, so its secrets can only be read. Make a new one to play with them.",
      ),
    isOlder && el("p", {}, `The GM's copy is older than the site. ${reasons ? stopped : waiting}`),
    isOlder && reasons && listOf("ul", { class: "qmr-items" }, reasons),
    isOlder && reasons && note("Mend what it names, or import a new file. Either will update it."),
    actions(
      isOlder && !doing && button("Try again", tryAgain),
      button(isAside ? "Show the GM's copy" : "Show the public site", () => setAside(!isAside)),
    ),
  ];
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} why it was not imported, if it was not
 */
async function importBundle(file) {
  if (file.size > LARGEST) return `That file is over ${LARGEST / 1e6} MB.`;
  try {
    const bundle = JSON.parse(await file.text());
    if (bundle?.qmr !== "secrets") return "That file is not a bundle of secrets.";
    const [format, newest] = [Number(bundle.format), Object.keys(READERS).length];
    if (!READERS[format])
      return `That bundle is in format ${format}, and this site reads up to format ${newest}.`;
    // Secrets that an earlier version stored become an edition first, so that their traces are known.
    if (givenAssets?.edition && !(await heldEdition())) await keepUp();
    await keepEdition(await (await READERS[format]()).editionOf(bundle, await published()));
  } catch (problem) {
    if (problem instanceof Unsaved) return "Wait for “Ready to use offline”, and import it again.";
    const isStorage = problem instanceof DOMException && problem.name !== "InvalidCharacterError";
    return isStorage ? "This browser's storage is full or blocked." : "That file is damaged.";
  }
}
