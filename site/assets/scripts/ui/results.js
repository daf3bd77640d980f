/** One entry in a list of results. */

import { url } from "../platform/site.js";
import { el } from "./dom.js";

/** Dice stay on the line of the word that says what they are for. @param {string} text */
const unbroken = (text) => text.replace(/ (?=\d+d\d)/g, "\u00a0");

/** @param {import("../platform/search/finder.js").Result} result */
export function resultRow({ name, path, line, run, icon, why, answer, isElsewhere }) {
  const kind = run.kind[0].toUpperCase() + run.kind.slice(1);
  // A rule's summary is its answer, where a creature's line is only its usual figures.
  const leads = answer?.isFact && run.kind !== "rule";
  const marked = answer?.parts.map((part, index) =>
    index % 2 ? el("mark", {}, part) : unbroken(part),
  );
  return el(
    "li",
    {},
    el(
      "a",
      { href: url(path), "data-icon": icon ?? run.kind },
      el("b", {}, name),
      " ",
      el(
        "i",
        {},
        isElsewhere && [el("mark", {}, "Another game"), " "],
        run.pack ? `${kind} · ${run.pack}` : kind,
      ),
      " ",
      why && el("span", { class: "qmr-list__line" }, el("mark", {}, why), " "),
      leads && el("span", { class: "qmr-list__line" }, marked, " "),
      // A chart's line is its first rows, which the row that was asked for replaces.
      line &&
        !(leads && run.kind === "chart") &&
        el("span", { class: "qmr-list__line" }, unbroken(line), " "),
      answer && !leads && el("span", {}, marked),
    ),
  );
}
