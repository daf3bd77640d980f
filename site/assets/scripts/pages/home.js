/** On the home page: what is pinned, and what was looked at last. */

import { pins, recent } from "../platform/bookmarks.js";
import { loadFinder } from "../platform/search/finder.js";
import { givenAssets, persistently, url } from "../platform/site.js";
import { el, fill } from "../ui/dom.js";
import { resultRow } from "../ui/results.js";

/** @param {HTMLElement} lists */
export async function start(lists) {
  const finder = await persistently(loadFinder, () => showAsSaved(lists));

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
 * Lists the pins and recent pages by the names that they were saved with.
 * @param {HTMLElement} lists
 */
function showAsSaved(lists) {
  // Some may be of the edition that has been set aside, and only the site's names can tell which.
  if (givenAssets?.edition?.isAside) return;
  const pinned = pins.get();
  const unpinned = recent.get().filter(({ path }) => !pinned.some((it) => it.path === path));
  /** @param {import("../platform/bookmarks.js").Bookmark} bookmark */
  const row = ({ path, name, summary }) => {
    const line = summary && el("span", { class: "qmr-list__line" }, summary);
    return el("li", {}, el("a", { href: url(path) }, el("b", {}, name), " ", line));
  };
  const words = "The site's list of names could not be loaded, so these are as you last saw them.";
  fill(
    lists,
    section("Pinned", pinned.map(row)),
    section("Recent", unpinned.slice(0, 4).map(row)),
    pinned.length + unpinned.length > 0 && el("p", { class: "qmr-note" }, words),
  );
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
