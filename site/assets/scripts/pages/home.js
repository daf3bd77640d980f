/** On the home page: what is pinned, and what was looked at last. */

import { pins, recent } from "../platform/bookmarks.js";
import { loadFinder } from "../platform/search/finder.js";
import { givenAssets } from "../platform/site.js";
import { el, fill } from "../ui/dom.js";
import { resultRow } from "../ui/results.js";

/** @param {HTMLElement} lists */
export async function start(lists) {
  const finder = await loadFinder().catch(() => null);
  if (!finder) return;

  /** @param {import("../platform/bookmarks.js").Bookmark} pin */
  const gone = (pin) => {
    const unpin = () => pins.set(pins.get().filter((it) => it.path !== pin.path));
    return el(
      "li",
      { class: "qmr-list__gone" },
      el("span", {}, `${pin.name} is no longer on this site.`),
      el("button", { class: "qmr-button", onclick: unpin }, "Unpin"),
    );
  };

  /**
   * Some entries' lines come only with the full text, so until then the last that was read serves.
   * @param {import("../platform/search/finder.js").Listing} entry
   */
  const row = (entry) => {
    const read = [...recent.get(), ...pins.get()].find((it) => finder.at(it.path) === entry);
    return resultRow({ ...entry, line: entry.line || (read?.summary ?? "") });
  };

  const show = () => {
    const pinned = pins
      .get()
      .map((pin) => ({ pin, entry: finder.at(pin.path) }))
      // What the public site lacks is still in the edition that has been set aside.
      .filter(({ entry }) => entry || !givenAssets?.edition?.isAside);
    const lately = new Set(recent.get().flatMap((it) => finder.at(it.path) ?? []));
    const unpinned = [...lately].filter((entry) => !pinned.some((it) => it.entry === entry));
    fill(
      lists,
      section(
        "Pinned",
        pinned.map(({ pin, entry }) => (entry ? row(entry) : gone(pin))),
      ),
      section("Recent", unpinned.slice(0, 4).map(row)),
    );
  };
  pins.watch(show);
  recent.watch(show);
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} rows
 */
function section(heading, rows) {
  return (
    rows.length > 0 &&
    el("section", {}, el("h2", {}, heading), el("ul", { class: "qmr-list" }, rows))
  );
}
