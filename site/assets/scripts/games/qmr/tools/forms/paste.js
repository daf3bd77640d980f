/** The creature form's box for a stat block. It shows what it has read before anything changes. */

import { actions, button, fields, note, text } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { readPasted } from "../../rules/entries/pasted.js";
import { faultList } from "./draft-controls.js";

/**
 * @param {import("../../rules/ranks.js").Figures} figures
 * @param {import("../../rules/entries/pasted.js").Pasting} pasting
 * @param {boolean} isBlank whether the form is
 * @param {(entry: import("../../rules/entries/catalogue.js").Entry) => void} fill
 */
export function pasteStatBlock(figures, pasting, isBlank, fill) {
  const hint = "Fen Cat\nStrengths: Good Stealth, Expert Claws\nWeaknesses: Poor Vain";
  dialog("Paste a stat block", { pasted: "" }, ({ values, set, closing }) => {
    const { entry, left, problem } = readPasted(figures, pasting, values.pasted);
    const qualities = entry ? [...entry.strengths, ...entry.weaknesses, ...entry.props] : [];
    return [
      fields(text("One creature's text", values.pasted, set("pasted"), { lines: 7, hint })),
      faultList(problem && values.pasted.trim() ? [{ message: problem, severity: "error" }] : []),
      entry && note(`${entry.name ?? "No name yet"}: ${qualities.join(" · ")}`),
      entry?.secret && note("It is secret."),
      entry?.gm_notes && note(`For the GM alone: ${entry.gm_notes}`),
      left.length > 0 && note(`Left out: ${left.map((it) => `“${it}”`).join(", ")}`),
      actions(
        button(
          isBlank ? "Fill the form" : "Replace what is in the form",
          closing(() => entry && fill(entry)),
          { main: true, disabled: !entry },
        ),
      ),
    ];
  });
}
