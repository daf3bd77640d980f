/** The buttons that save a whole campaign as one file, and open such a file. */

import { campaign, mayHoldCampaign } from "../edition/campaign.js";
import { edits } from "../edition/edits.js";
import { keepFile } from "../edition/kept-files.js";
import { workStamp } from "../edition/standing.js";
import { keepsEditions, keepUp, progressInWords } from "../edition/status.js";
import { isHomeScreenApp } from "../platform/home-screen.js";
import { idOf } from "../platform/naming.js";
import { actions, button, fileButton, listOf, note } from "../ui/controls.js";
import { download } from "../ui/deliver.js";
import { dialog } from "../ui/dialog.js";
import { el, fill, one } from "../ui/dom.js";
import { copyText, exportAll, FULL, hasAnything, markCopied, put, read } from "./saved.js";

/** @import { Opened } from "../edition/campaign-file.js" */
/** @import { Progress } from "../platform/compiler.js" */
/** @import { Child } from "../ui/dom.js" */

const LARGEST = 200_000_000;
const A_COPY =
  "It is a published copy: it is made from the site, so it lacks the comments and the names of the real files, and must never replace them.";

/** @param {HTMLElement} element */
export function start(element) {
  const status = el("div", { role: "status" });
  const isReference = mayHoldCampaign(element);
  /** @type {(...parts: (Child | Child[])[]) => void} */
  const say = (...parts) => fill(status, ...parts);
  const onProgress = (/** @type {Progress} */ it) => say(el("p", {}, progressInWords(it)));
  let isBusy = false;

  /** @type {(job: (files: typeof import("../edition/campaign-file.js")) => Promise<void>) => Promise<void>} */
  async function working(job) {
    if (isBusy) return;
    isBusy = true;
    say(el("p", {}, "Starting…"));
    try {
      await job(await import("../edition/campaign-file.js"));
    } catch (problem) {
      const { reasonsFor } = await import("../edition/catch-up.js");
      say(el("p", {}, "Nothing was changed."), listOf("ul", {}, reasonsFor(problem)));
    }
    isBusy = false;
  }

  const save = () =>
    working(async ({ campaignFile }) => {
      const name = campaign.get().name ?? one(document, ".qmr-brand span").textContent ?? "";
      const [work, saved] = [workStamp(), await copyText([campaign])];
      const { zip, leftOut } = await campaignFile(saved, name, onProgress);
      const file = `${idOf(name)}-${new Date().toISOString().slice(0, 10)}.zip`;
      const take = async () => (await download(file, zip)) && markCopied(work);
      say(
        leftOut.length > 0 &&
          note(`Its files lack ${leftOut.join(", ")}, which could not be applied.`),
        actions(button(`Download ${file}`, take, { main: true })),
      );
      // An app on the Home Screen shares a file only during a tap, and the first tap is long past.
      if (!isHomeScreenApp()) await take();
    });

  /** @param {File} file */
  const open = (file) =>
    working(async ({ readCampaignFile }) => {
      if (file.size > LARGEST) return say(el("p", {}, `That file is over ${LARGEST / 1e6} MB.`));
      const opened = await readCampaignFile(file, isReference, onProgress);
      const go = async () => say(el("p", {}, await adopt(file, opened, isReference)));
      if (!isReference && !opened.savedText && !opened.secrets)
        return say(el("p", {}, "That campaign has no secrets, and this site has all the rest."));
      say();
      if (isReference && !hasAnything()) return go();
      dialog(`Open ${opened.facts.name}?`, {}, ({ closeWith }) => [
        note(whatItReplaces(opened, isReference)),
        actions(closeWith("Open it", go, { main: true }), button("Export these first", exportAll)),
      ]);
    });

  const buttons = el("div");
  element.append(buttons, status);
  campaign.watch(() => {
    const own = campaign.get();
    const maySave = Boolean(own.name) || !isReference;
    fill(
      buttons,
      maySave &&
        el(
          "p",
          {},
          "One zip has the campaign's files, with its secrets, your unpublished changes and saved play. Keep it from your players. ",
          (own.name ? own.isCopy : true) && A_COPY,
        ),
      !maySave &&
        el("p", {}, "Open the zip that another device saved, or a zip of a campaign's folder."),
      actions(
        maySave && button("Save the campaign", save),
        keepsEditions() && fileButton("Open a campaign", open),
      ),
    );
  });
}

/** @type {(opened: Opened, isReference: boolean) => string} */
function whatItReplaces({ savedText, secrets }, isReference) {
  const parts = [
    (isReference || savedText) && "all that is saved here now, with the workshop's work",
    !isReference && secrets && "any secrets that this browser holds",
  ];
  const rest = isReference ? "" : " What is public still comes from this site.";
  return `It replaces ${parts.filter(Boolean).join(", and ")}.${rest}`;
}

/**
 * On the reference site, a zip becomes the device's campaign. On a campaign's own site, it gives
 * what the site lacks.
 * @type {(zip: Blob, opened: Opened, isReference: boolean) => Promise<string>}
 */
async function adopt(zip, { facts, isCopy, savedText, secrets }, isReference) {
  const copy = savedText ? read(savedText) : { saved: new Map(), files: new Map() };
  if (typeof copy === "string") return `${copy} Nothing was changed.`;
  await navigator.serviceWorker.ready;
  try {
    if (isReference) {
      const { name, packs, hasSecrets } = facts;
      // The zip's files have the edits in them.
      copy.saved.delete(edits);
      copy.saved.set(campaign, { name, packs, hasSecrets, isCopy, file: await keepFile(zip) });
    } else copy.saved.delete(campaign);
    if ((isReference || savedText) && !(await put(copy))) return `${FULL} Nothing was changed.`;
    if (secrets && !isReference)
      await (await import("../edition/secret-source.js")).holdSecrets(secrets);
  } catch {
    return FULL;
  }
  keepUp();
  return `Opened ${facts.name}. The banner at the top says when it is ready.`;
}
