/** The GM's secrets on the Saved data page: importing a bundle, how the edition stands, forgetting. */

import { setAside, whoseCopy } from "../edition/banner.js";
import { campaign } from "../edition/campaign.js";
import { edits } from "../edition/edits.js";
import { hasSecrets } from "../edition/secret-edits.js";
import { standing } from "../edition/standing.js";
import { keepsEditions, keepUp, tryAgain } from "../edition/status.js";
import { heldEdition, keepEdition, sweepEdition } from "../edition/store.js";
import { forgotten } from "../platform/forgotten.js";
import { published, Unsaved } from "../platform/offline-copy.js";
import { givenAssets, url } from "../platform/site.js";
import { keepInTab, keptInTab } from "../platform/tab-storage.js";
import { actions, button, fileButton, listOf, note } from "../ui/controls.js";
import { el, one } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { forgetSecrets } from "./forget.js";

/** @import { Standing } from "../edition/standing.js" */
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
  if (!keepsEditions()) {
    element.append(el("p", {}, "This works on the published site, over HTTPS."));
    return;
  }
  const [status, details] = [el("p", { role: "status" }), one(element, "#standing")];
  const forget = button("Forget the secrets", () => forgetSecrets(say));
  let [news, doing] = [keptInTab(JUST_IMPORTED) ? "Imported." : "", ""];
  keepInTab(JUST_IMPORTED, undefined);

  /** @param {string} words */
  async function say(words) {
    news = words;
    const [edition, now] = [await heldEdition(), await standing().catch(() => null)];
    status.textContent = `${news} ${heldInWords(edition)}`.trim();
    forget.hidden = !(edition ?? givenAssets?.edition)?.isGm && !edits.get().some(hasSecrets);
    redraw(details, now ? standingOf(now, doing) : []);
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

  element.prepend(actions(fileButton("Import secrets", chosen), forget), status);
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
  if (!edition?.isGm)
    return edits.get().some(hasSecrets)
      ? "This browser holds the secrets that were saved in the workshop."
      : "This browser holds no secrets.";
  const entries = `${edition.count} secret ${edition.count === 1 ? "entry" : "entries"}`;
  return `This browser holds ${entries}, and what is secret of the others.`;
}

/** @type {(now: Standing, doing: string) => (HTMLElement | false)[]} */
function standingOf(now, doing) {
  const { edition, hasTheSite, hasTheWork, reasons, hitch } = now;
  const [isOlder, whose] = [!hasTheSite || !hasTheWork, whoseCopy(now)];
  const state = hasTheSite ? "is not up to date with the workshop" : "is older than the site";
  const waiting =
    doing || (hitch ? `${hitch} It will try again.` : "It will be updated when there is a signal.");
  const stopped = edition
    ? "It cannot be updated, so you still have the last one that could be made:"
    : "It cannot be made, but all that you saved is kept:";
  const leftOut = edits.get().flatMap(({ id, name }) => {
    const why = edition?.outcomes?.[id]?.leftOut;
    const href = url(`workshop/?saved=${encodeURIComponent(id)}`);
    return why ? el("span", {}, el("a", { href }, name), ` is left out. ${why}`) : [];
  });
  const other = edition?.isAside ? whose[0].toLowerCase() + whose.slice(1) : "the public site";
  return [
    edition?.secrets?.format === 1 &&
      note(
        "An earlier qmr made this file, so its secrets can only be read. Make a new one to play with them.",
      ),
    isOlder && el("p", {}, `${whose} ${state}. ${reasons ? stopped : waiting}`),
    isOlder && reasons !== undefined && listOf("ul", { class: "qmr-items" }, reasons),
    isOlder &&
      Boolean(reasons) &&
      note(
        "Put back on the site what is missing, giving former_ids to anything renamed. Or mend your secrets, and import a new file.",
      ),
    leftOut.length > 0 && listOf("ul", { class: "qmr-items" }, leftOut),
    actions(
      isOlder && !doing && button("Try again", tryAgain),
      edition && button(`Show ${other}`, () => setAside(!edition.isAside)),
    ),
  ];
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} why it was not imported, if it was not
 */
async function importBundle(file) {
  if (campaign.get().name) return "The campaign on this device has its own secrets.";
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
