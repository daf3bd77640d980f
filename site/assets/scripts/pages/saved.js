/** Everything that this browser keeps for this site: taking a copy, and putting one back. */

import { campaign, mayHoldCampaign } from "../edition/campaign.js";
import { workshopDrafts } from "../edition/drafts.js";
import { edits } from "../edition/edits.js";
import { fileAt, keepFile, keysIn } from "../edition/kept-files.js";
import { publishing } from "../edition/publishing.js";
import { copied, workStamp } from "../edition/standing.js";
import { keepUpIfAble } from "../edition/status.js";
import { SAVED_BY_GAMES } from "../games/saved.js";
import { pins, recent, usedNames } from "../platform/bookmarks.js";
import { fromBase64, readBytes, toBase64 } from "../platform/bytes.js";
import { jottings } from "../platform/jottings.js";
import * as is from "../platform/shape.js";
import { givenAssets } from "../platform/site.js";
import { actions, button, fileButton, note } from "../ui/controls.js";
import { download } from "../ui/deliver.js";
import { dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";

/** @typedef {import("../platform/storage.js").Slice<any>} Slice */

/** @type {Slice[]} */
const SLICES = [
  ...SAVED_BY_GAMES.map((it) => it.slice),
  publishing,
  usedNames,
  jottings,
  pins,
  recent,
  edits,
  campaign,
  workshopDrafts,
];
/** A site refuses a copy in a later format than its own, so this rises whenever a slice's does. */
const FORMAT = 3;
const LARGEST = 200_000_000;
export const FULL = "This browser's storage is full or blocked.";
const isFiles = is.mapOf(is.record({ type: is.string, bytes: is.string }));

/**
 * @typedef {object} Copy What a file of saved data holds.
 * @property {Map<Slice, unknown>} saved
 * @property {Map<string, Blob>} files the workshop's pictures and the like, by their keys
 */

/** @param {HTMLElement} element */
export function start(element) {
  const [status, damaged] = [el("p", { role: "status" }), el("div")];

  /** @param {File} file */
  async function chosen(file) {
    status.textContent = "";
    const found =
      file.size > LARGEST ? "That file is far too large to be a copy." : read(await file.text());
    if (typeof found === "string") {
      status.textContent = `${found} Nothing was changed.`;
      return;
    }
    // On a campaign's own site, that site is the campaign.
    if (!mayHoldCampaign(element)) found.saved.delete(campaign);
    const replace = async () => {
      status.textContent = (await put(found)) ? "Imported." : `${FULL} Nothing was changed.`;
    };
    if (!hasAnything()) return replace();
    dialog("Import this copy?", {}, ({ closeWith }) => [
      note(
        "It replaces all that is saved here now: fights, characters' changes, drafts, the workshop's work, pins and the rest.",
      ),
      actions(
        closeWith("Replace them", replace, { main: true }),
        button("Export these first", exportAll),
      ),
    ]);
  }

  /** @param {Slice} slice */
  function damage(slice) {
    const { title } = slice.contents;
    const setAside = async () => {
      const name = `qmr-${title.replaceAll(" ", "-")}-unreadable.txt`;
      if (await download(name, slice.raw.find(Boolean) ?? "")) slice.raw = [];
    };
    return actions(
      note(slice.trouble),
      button(`Download it, and start the ${title} afresh`, setAside),
    );
  }

  element.append(
    actions(button("Export", exportAll, { main: true }), fileButton("Import", chosen)),
    status,
    damaged,
  );
  for (const slice of SLICES)
    slice.watch(() => redraw(damaged, SLICES.filter((it) => it.trouble).map(damage)));
}

export const hasAnything = () => SLICES.some(isWorthKeeping);

/** Nobody chose to keep the recent pages. @param {Slice} slice */
function isWorthKeeping(slice) {
  const isEmpty = JSON.stringify(slice.get()) === JSON.stringify(slice.contents.empty());
  return slice !== recent && (!isEmpty || Boolean(slice.trouble));
}

/**
 * Gives the text of a file of all that is saved.
 * @param {Slice[]} [except]
 */
export async function copyText(except = []) {
  const slices = SLICES.filter((it) => it.hasData && !except.includes(it));
  const saved = Object.fromEntries(slices.map((it) => [it.name, it.get()]));
  const formats = Object.fromEntries(slices.map((it) => [it.name, it.format]));
  /** @type {Record<string, {type: string, bytes: string}> | undefined} */
  let files;
  for (const key of keysIn(saved)) {
    const file = await fileAt(key).catch(() => undefined);
    if (file)
      files = { ...files, [key]: { type: file.type, bytes: toBase64(await readBytes(file)) } };
  }
  return JSON.stringify({ qmr: "saved", format: FORMAT, formats, saved, files });
}

export async function exportAll() {
  const [work, name] = [workStamp(), `qmr-saved-${new Date().toISOString().slice(0, 10)}.json`];
  if (await download(name, await copyText())) markCopied(work);
}

/** @param {string} work the stamp of the workshop's work that a file now has */
export function markCopied(work) {
  if (work) copied.set(work, false);
  if (work || givenAssets?.edition) keepUpIfAble();
}

/** @param {string} trouble why something could not be saved */
export function warn(trouble) {
  document.querySelector(".qmr-warning")?.remove();
  const words = `${trouble} Changes made now will be lost when you leave this page.`;
  const parts = [el("span", {}, words), el("button", { onclick: exportAll }, "Export")];
  document.body.append(el("div", { class: "qmr-warning", role: "alert" }, parts));
}

/**
 * @param {string} text
 * @returns {Copy | string} what it holds, or what is wrong with it
 */
export function read(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "That file is damaged, or is not a copy from this site.";
  }
  if (file?.qmr !== "saved" || !file.saved || typeof file.saved !== "object")
    return "That file is not a copy from this site.";
  if (!is.whole(1, FORMAT)(file.format))
    return `That copy is in format ${Number(file.format)}, and this site reads up to format ${FORMAT}.`;
  const found = new Map();
  for (const slice of SLICES) {
    const name = slice.names.find((it) => it in file.saved);
    if (!name) continue;
    // Before format 3 a copy had no `formats`, since a slice took a new name with each.
    const format = file.formats?.[name];
    if (format > slice.format)
      return `A newer version of this site saved the ${slice.contents.title}.`;
    found.set(slice, slice.accept(name, file.saved[name], format));
    if (!found.get(slice)) return `What that copy has of the ${slice.contents.title} is damaged.`;
  }
  try {
    const [files, keys] = [file.files ?? {}, keysIn(file.saved)];
    if (!isFiles(files)) throw new Error("They are not in the shape of files");
    /** @type {(key: string) => [string, Blob]} */
    const decoded = (key) => [
      key,
      new Blob([fromBase64(files[key].bytes)], { type: files[key].type }),
    ];
    return { saved: found, files: new Map(keys.filter((it) => it in files).map(decoded)) };
  } catch {
    return "The pictures in that copy are damaged.";
  }
}

/**
 * All of it or none. What the copy lacks is cleared, unless it could not be read.
 * @param {Copy} copy
 * @returns {Promise<boolean>} false if the browser's storage would not take it
 */
export async function put({ saved, files }) {
  try {
    for (const [key, file] of files) await keepFile(file, key);
  } catch {
    return false;
  }
  const slices = SLICES.filter((slice) => saved.has(slice) || !slice.trouble);
  const before = slices.map((slice) => slice.raw);
  let done = 0;
  try {
    for (const slice of slices) {
      slice.raw = saved.has(slice) ? slice.asRaw(saved.get(slice)) : [];
      done++;
    }
    markCopied(workStamp());
    return true;
  } catch {
    // Backwards, so that storage only ever holds what it has held before.
    while (done--) slices[done].raw = before[done];
    return false;
  }
}
