/** Pasting stat blocks or a spreadsheet, which the compiler's own importer reads. */

import { edits } from "../../edition/edits.js";
import { saveEdit } from "../../edition/project.js";
import { readBytes } from "../../platform/bytes.js";
import { actions, fields, fileButton, listOf, text } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { kindCalled } from "../kinds.js";
import { newDraft } from "../opening.js";
import { editOf } from "../saving.js";

/** @import { Fields } from "../../edition/edits.js" */
/** @import { Bench } from "../bench.js" */

const EXAMPLE = "Fen Cat\nStrengths: Good Stealth, Expert Claws\nWeaknesses: Poor Vain";
const LARGEST = 2_000_000;

/** @param {Fields} entry */
function described({ kind, name, secret, gm_notes: notes }) {
  const remarks = [kind, secret && "secret", notes && "with notes for the GM"].filter(Boolean);
  return `${name} (${remarks.join(", ")})`;
}

/**
 * Shows what has been read before anything changes.
 * @param {Bench} bench
 * @param {string} pack
 * @param {{takes: (entry: Fields) => boolean, fill: (entry: Fields) => void}} [form] one to fill
 */
export function pasteEntries({ checker, kinds, packs }, pack, form) {
  const game = packs.find((it) => it.id === pack)?.system ?? "";
  /** @type {{entries: Fields[], remarks: string[]}} */
  let found = { entries: [], remarks: [] };
  let [draw, turn] = [() => {}, 0];

  /** @type {(content: string | Uint8Array, name: string) => Promise<void>} */
  async function read(content, name) {
    const mine = ++turn;
    found = { entries: [], remarks: [] };
    const project = await checker.project();
    await new Promise((later) => setTimeout(later, 300));
    if (mine !== turn || !content.length) return;
    const result = await project
      .importFields(content, name, pack)
      .catch((/** @type {Error} */ problem) => ({ entries: [], remarks: [problem.message] }));
    if (mine === turn) found = result;
    draw();
  }

  /** @param {File} file */
  async function chosen(file) {
    if (file.size <= LARGEST) return read(await readBytes(file), file.name);
    found = {
      entries: [],
      remarks: [`${file.name} is far too large to be stat blocks or a table.`],
    };
    draw();
  }

  function saveAll() {
    const saved = found.entries.filter((entry) => {
      const kind = kindCalled(kinds, entry.kind, game);
      return kind && saveEdit(editOf(edits.get(), kind, newDraft(kind, pack, entry)));
    });
    toast(`Saved ${saved.length} on this device.`);
  }

  dialog("Paste or import", { pasted: "" }, (self) => {
    draw = self.draw;
    const { entries, remarks } = found;
    const [first] = entries;
    const typed = (/** @type {string} */ pasted) => {
      read(pasted, "Pasted.txt");
      self.set("pasted")(pasted);
    };
    return [
      fields(
        text("Stat blocks, or cells from a spreadsheet", self.values.pasted, typed, {
          lines: 7,
          hint: EXAMPLE,
        }),
      ),
      checker.status("It reads what you paste."),
      listOf("ul", { class: "qmr-items" }, entries.map(described)),
      remarks.map((it) => el("p", { class: "qmr-fault qmr-fault--mild qmr-remark" }, it)),
      actions(
        form && (!first || (entries.length === 1 && form.takes(first)))
          ? self.closeWith("Fill the form", () => form.fill(first), {
              main: true,
              disabled: !first,
            })
          : self.closeWith(entries.length > 1 ? `Save all ${entries.length}` : "Save it", saveAll, {
              main: true,
              disabled: !first,
            }),
        fileButton("Choose a file", chosen),
      ),
    ];
  });
  checker.watch(() => draw());
  checker.project();
}
