/** Everything that this browser keeps for this site: taking a copy, and putting one back. */

import { workshopDrafts } from "../edition/drafts.js";
import { SAVED_BY_GAMES } from "../games/saved.js";
import { pins, recent, usedNames } from "../platform/bookmarks.js";
import { jottings } from "../platform/jottings.js";
import * as is from "../platform/shape.js";
import { actions, button, fileButton, note } from "../ui/controls.js";
import { download } from "../ui/deliver.js";
import { dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";

/** @typedef {import("../platform/storage.js").Slice<any>} Slice */

/** @type {Slice[]} */
const SLICES = [
  ...SAVED_BY_GAMES.map((it) => it.slice),
  usedNames,
  jottings,
  pins,
  recent,
  workshopDrafts,
];
/** A site refuses a copy in a later format than its own, so this rises whenever a slice's does. */
const FORMAT = 3;
const LARGEST = 20_000_000;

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
    const replace = () => {
      status.textContent = put(found);
    };
    if (!SLICES.some(isWorthKeeping)) return replace();
    dialog("Import this copy?", {}, ({ closeWith }) => [
      note(
        "It replaces all that is saved here now: fights, characters' changes, drafts, pins and the rest.",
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

/** Nobody chose to keep the recent pages. @param {Slice} slice */
function isWorthKeeping(slice) {
  const isEmpty = JSON.stringify(slice.get()) === JSON.stringify(slice.contents.empty());
  return slice !== recent && (!isEmpty || Boolean(slice.trouble));
}

function exportAll() {
  const slices = SLICES.filter((it) => it.hasData);
  const saved = Object.fromEntries(slices.map((it) => [it.name, it.get()]));
  const formats = Object.fromEntries(slices.map((it) => [it.name, it.format]));
  download(
    `qmr-saved-${new Date().toISOString().slice(0, 10)}.json`,
    JSON.stringify({ qmr: "saved", format: FORMAT, formats, saved }),
  );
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
 * @returns {Map<Slice, unknown> | string} what it holds, or what is wrong with it
 */
function read(text) {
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
  return found;
}

/**
 * All of it or none. What the copy lacks is cleared, unless it could not be read.
 * @param {Map<Slice, unknown>} saved
 */
function put(saved) {
  const slices = SLICES.filter((slice) => saved.has(slice) || !slice.trouble);
  const before = slices.map((slice) => slice.raw);
  let done = 0;
  try {
    for (const slice of slices) {
      slice.raw = saved.has(slice) ? slice.asRaw(saved.get(slice)) : [];
      done++;
    }
    return "Imported.";
  } catch {
    // Backwards, so that storage only ever holds what it has held before.
    while (done--) slices[done].raw = before[done];
    return "This browser's storage is full or blocked. Nothing was changed.";
  }
}
