/** On an entry's page: remember the visit, and pin it on request. */

import { pins, recent } from "../platform/bookmarks.js";
import { one } from "../ui/dom.js";

const RECENT = 8;

/** @param {HTMLElement} button */
export function start(button) {
  const here = {
    path: button.dataset.path ?? "",
    name: one(document, "h1").textContent ?? "",
    summary: one(document, "meta[name=description]").getAttribute("content") ?? "",
  };
  const paths = [here.path, ...(button.dataset.former?.split(" ") ?? [])];
  const others = (/** @type {import("../platform/bookmarks.js").Bookmark[]} */ all) =>
    all.filter((it) => !paths.includes(it.path));
  const isPinned = () => pins.get().some((it) => paths.includes(it.path));

  recent.set([here, ...others(recent.get())].slice(0, RECENT), false);
  pins.watch(() => button.setAttribute("aria-pressed", String(isPinned())));
  button.addEventListener("click", () => {
    pins.set([...others(pins.get()), ...(isPinned() ? [] : [here])]);
  });
}
