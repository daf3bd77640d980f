/** Draws one thing in the list to publish: what it is, what the compiler says, and any conflict. */

import { saveEdit } from "../../edition/project.js";
import { hasSecrets, isWhollySecret } from "../../edition/secret-edits.js";
import { toYaml } from "../../platform/yaml.js";
import { actions, button, listOf, note } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { markUnpublished } from "./record.js";
import { canKeepOurs, settled } from "./results.js";
import { linkOut } from "./token-form.js";

/** @import { Edit } from "../../edition/edits.js" */
/** @import { Conflict, Outcome } from "../../platform/compiler.js" */
/** @import { Item } from "./work.js" */

/** Of a longer field, a conflict shows only the parts that differ. */
const LONGEST_SHOWN_WHOLE = 800;

/** @param {Edit} edit */
function whatIs(edit) {
  const { action, kind, target, isAnnotation } = edit;
  if (action === "reveal") return `${kind}, revealed`;
  if (isAnnotation) return "its secrets";
  const done = action === "delete" ? "deleted" : target ? "changed" : "new";
  const secrecy = isWhollySecret(edit) ? ", secret" : hasSecrets(edit) ? ", with secrets" : "";
  return `${kind}, ${done}${secrecy}`;
}

/**
 * @param {Item} item
 * @param {object} standing
 * @param {boolean} standing.isChosen
 * @param {Outcome} [standing.result]
 * @param {(isChosen: boolean) => void} standing.choose
 * @param {(settled?: Conflict) => void} standing.onChange
 */
export function unpublishedRow(item, { isChosen, result, choose, onChange }) {
  const { edit } = item;
  const onchange = (/** @type {any} */ event) => choose(event.currentTarget.checked);
  /** @type {(conflict: Conflict, winner: "ours" | "theirs") => void} */
  function settle(conflict, winner) {
    const rest = result && settled(edit, result.address, conflict, winner);
    if (rest) saveEdit(rest);
    else item.discard();
    onChange(conflict);
  }
  const discard = () =>
    dialog(`Discard ${edit.name}?`, {}, ({ closeWith }) => [
      note(item.loses),
      actions(
        closeWith("Discard it", () => {
          item.discard();
          onChange();
        }),
      ),
    ]);
  return el(
    "section",
    { class: "qmr-aside qmr-unpublished", "data-id": edit.id, "aria-label": edit.name },
    el(
      "label",
      {},
      el("input", { type: "checkbox", checked: isChosen, onchange }),
      el(
        "span",
        { "data-icon": edit.kind },
        el("b", {}, edit.name),
        " ",
        el("small", {}, whatIs(edit)),
      ),
    ),
    isChosen && result && verdict(edit, result, settle),
    actions(edit.action !== "delete" && button("Open", item.open), button("Discard", discard)),
  );
}

/** @type {(edit: Edit, result: Outcome, settle: (it: Conflict, winner: "ours" | "theirs") => void) => HTMLElement} */
function verdict(edit, { state, seen, faults, breaks, conflicts }, settle) {
  /** @type {(words: string, isError?: boolean) => HTMLElement} */
  const fault = (words, isError = true) =>
    el("p", { class: isError ? "qmr-fault" : "qmr-fault qmr-fault--mild" }, words);
  return el(
    "div",
    { "data-id": "verdict" },
    state === "applied" && !seen.length && note("The players will see nothing new."),
    state === "present" && note("It changes nothing."),
    seen.length > 0 && listOf("ul", {}, seen),
    faults.map((it) => fault(it.message, it.severity === "error")),
    breaks.map((it) => fault(it, state === "faulty")),
    conflicts.map((it) => bothSides(edit, it, settle)),
  );
}

/** @type {(edit: Edit, conflict: Conflict, settle: (it: Conflict, winner: "ours" | "theirs") => void) => HTMLElement} */
function bothSides(edit, conflict, settle) {
  const [field] = conflict.where;
  /** @param {any} value */
  function shown(value) {
    if (value === null || value === undefined) return note("Removed.");
    const fields = field ? { [field]: value } : value;
    return el("pre", {}, el("code", {}, edit.action === "file" ? value.text : toYaml(fields)));
  }
  const isLong = JSON.stringify([conflict.ours, conflict.theirs]).length > LONGEST_SHOWN_WHOLE;
  const parts = isLong && conflict.parts.length ? conflict.parts : [conflict];
  /** @type {(title: string, winner: "ours" | "theirs", label: string | false) => HTMLElement} */
  const side = (title, winner, label) =>
    el(
      "div",
      { "data-id": winner },
      el("b", {}, title),
      parts.map((it) => shown(it[winner])),
      label && actions(button(label, () => settle(conflict, winner))),
    );
  const what = field ? `Its field ${field}` : "It";
  return el(
    "div",
    { class: "qmr-both-sides", "data-id": `${field}`, role: "group", "aria-label": "Conflict" },
    el("p", { class: "qmr-fault" }, `${what} has been changed elsewhere too.`),
    side("Yours", "ours", canKeepOurs(edit, conflict) && "Keep mine"),
    side("Theirs", "theirs", edit.action !== "file" && (field ? "Take theirs" : "Discard mine")),
  );
}

/** @param {Edit[]} sent the published edits of one entry */
export function waitingRow(sent) {
  const { id, name, published = "" } = sent[sent.length - 1];
  const handed = sent.filter((it) => !it.published?.startsWith("https://github.com/"));
  const takeBack = () => {
    for (const it of handed) markUnpublished(it.id);
  };
  const how = handed.length
    ? button("It did not go", takeBack)
    : linkOut("The commit", published, "qmr-button");
  return el("li", { "data-id": id }, el("span", {}, name), how);
}
