/** Offering the GM's jottings for the evening's notes, at End session. */

import { followed, jottings } from "../../../../platform/jottings.js";
import { literal } from "../../../../platform/naming.js";
import { button, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";

/** @import { Jotting } from "../../../../platform/jottings.js" */

const ONE_DAY = 24 * 60 * 60 * 1000;

/**
 * Lists the last day's jottings, with older ones folded away. Each has a button that adds it to the notes.
 * @param {import("../../../../platform/search/finder.js").Finder} finder
 * @param {string} notes as they are now
 * @param {(notes: string) => void} write
 */
export function jottingOffers(finder, notes, write) {
  const all = jottings.view().map((it) => followed(it, finder));
  if (!all.length) return false;

  /** @param {Jotting} jotting */
  function offer({ id, path, title, text }) {
    const entry = finder.at(path);
    const isSecret = entry?.run.secret;
    const words = literal(text.trim());
    // The name of a page goes with it only if that is certainly public.
    const paragraph = entry && !isSecret ? `${literal(title)}: ${words}` : words;
    const isAdded = `\n${notes}\n`.includes(`\n${paragraph}\n`);
    const add = () => write([notes.trimEnd(), paragraph].filter(Boolean).join("\n\n"));
    return el(
      "div",
      { class: "qmr-row", "data-id": id },
      el("span", {}, el("b", {}, title), " ", isSecret && [el("mark", {}, "secret"), " "], text),
      button(isAdded ? "Added" : "Add", add, {
        disabled: isAdded,
        name: `Add to the notes: ${text.slice(0, 60)}`,
      }),
    );
  }

  const older = all.filter((it) => it.time < Date.now() - ONE_DAY);
  return el(
    "section",
    { "aria-label": "Jottings" },
    el("h3", { class: "qmr-label" }, "Jottings"),
    note("These are private. The file has only those that you add to the notes."),
    all.filter((it) => !older.includes(it)).map(offer),
    older.length > 0 &&
      el(
        "details",
        {},
        el("summary", { class: "qmr-button" }, "Older"),
        older.reverse().map(offer),
      ),
  );
}
