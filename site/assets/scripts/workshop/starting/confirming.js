/** Shows what a campaign's first commit makes public and what it keeps back, before it is sent. */

import { actions, button, listOf, note } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";

/**
 * @param {string} repository its name
 * @param {Awaited<ReturnType<typeof import("./first-commit.js").firstCommit>>} commit
 * @param {() => unknown} onAgreed
 */
export function confirmSending(repository, { saved, results, sent, kept }, onAgreed) {
  const seen = saved.flatMap((it) =>
    results[it.id].state === "applied" ? results[it.id].seen : [],
  );
  const staying = saved.flatMap(({ id, name, kind, isAnnotation }) => {
    const { state, isSecret, halves } = results[id];
    if (["conflict", "faulty"].includes(state)) return `${name}, which could not be applied`;
    if (halves || isAnnotation) return `The secrets of ${name}`;
    return isSecret ? `The ${kind} ${name}` : [];
  });
  dialog(`Send it to ${repository}?`, {}, ({ closing, closeWith }) => [
    part("Becomes public", seen, sent),
    part("Stays secret on this device", staying, kept),
    note("To keep something from your players, go back, edit it, and tick it as secret."),
    actions(closeWith("Send it", onAgreed, { main: true }), button("Not yet", closing())),
  ]);
}

/**
 * Lists one side in words, and then by its files, which may also have come from a zip.
 * @type {(heading: string, lines: string[], paths: string[]) => HTMLElement}
 */
const part = (heading, lines, paths) =>
  el(
    "section",
    { "aria-label": heading },
    el("h3", {}, heading),
    lines.length > 0 && listOf("ul", {}, [...new Set(lines)]),
    !lines.length && !paths.length && note("Nothing."),
    paths.length > 0 &&
      el(
        "details",
        { class: "qmr-fold", open: !lines.length },
        el("summary", {}, `Every file (${paths.length})`),
        listOf("ul", { style: "overflow-wrap: anywhere" }, [...paths].sort()),
      ),
  );
