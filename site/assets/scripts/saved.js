/** Everything that this browser keeps for this site: taking a copy, and putting one back. */

import { actions, button, dialog, note, redraw } from "./controls.js";
import { download } from "./deliver.js";
import { el } from "./dom.js";
import { drafts } from "./make/drafts.js";
import { table } from "./play/table.js";
import { usedNames } from "./prep/names.js";
import { FORMAT, pins, recent } from "./store.js";

/** @type {import("./store.js").Slice<any>[]} */
const SLICES = [table, drafts, usedNames, pins, recent];
const LARGEST = 20_000_000;

/** @param {HTMLElement} element */
export function start(element) {
  const status = el("p", { role: "status" });
  const damaged = el("div");
  const input = el("input", { type: "file", hidden: true, onchange: chosen });

  async function chosen() {
    const file = input.files?.[0];
    if (!file) return;
    const found =
      file.size > LARGEST ? "That file is far too large to be a copy." : read(await file.text());
    input.value = "";
    if (typeof found === "string") {
      status.textContent = `${found} Nothing was changed.`;
      return;
    }
    dialog("Import this copy?", ({ close }) => {
      const replace = () => {
        status.textContent = put(found);
        close();
      };
      return [
        note("It replaces the fight, Favour, drafts, names and pins that are here now."),
        actions(
          button("Replace them", replace, { main: true }),
          button("Export these first", exportAll),
        ),
      ];
    });
  }

  const showDamage = () =>
    redraw(
      damaged,
      SLICES.filter((slice) => slice.trouble).map((slice) => {
        const setAside = () => {
          download(`qmr-${slice.name}-unreadable.txt`, slice.raw ?? "");
          slice.raw = null;
        };
        return actions(
          note(slice.trouble),
          button(`Download it, and start the ${slice.name} afresh`, setAside),
        );
      }),
    );

  element.append(
    actions(
      button("Export", exportAll, { main: true }),
      button("Import", () => input.click()),
    ),
    input,
    status,
    damaged,
  );
  for (const slice of SLICES) slice.watch(showDamage);
}

export function exportAll() {
  const saved = Object.fromEntries(
    SLICES.filter((it) => it.hasData).map((it) => [it.name, it.get()]),
  );
  download(
    `qmr-saved-${new Date().toISOString().slice(0, 10)}.json`,
    JSON.stringify({ qmr: "saved", format: FORMAT, saved }),
  );
}

/**
 * @param {string} text
 * @returns {Record<string, unknown> | string} what it holds, or what is wrong with it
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
  if (file.format !== FORMAT)
    return `That copy is in format ${Number(file.format)}, and this site reads format ${FORMAT}.`;
  const unsound = SLICES.find(
    (slice) => slice.name in file.saved && !slice.isSound(file.saved[slice.name]),
  );
  return unsound ? `The ${unsound.name} in that copy is damaged.` : file.saved;
}

/**
 * All of it or none.
 * @param {Record<string, unknown>} saved
 */
function put(saved) {
  const slices = SLICES.filter((slice) => slice.name in saved);
  const before = slices.map((slice) => slice.raw);
  let done = 0;
  try {
    for (const slice of slices) {
      slice.raw = JSON.stringify({ format: FORMAT, data: saved[slice.name] });
      done++;
    }
    return "Imported.";
  } catch {
    // Backwards, so that storage only ever holds what it has held before.
    while (done--) slices[done].raw = before[done];
    return "This browser's storage is full or blocked. Nothing was changed.";
  }
}
