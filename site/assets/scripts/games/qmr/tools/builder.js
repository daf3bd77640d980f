/** The builder's page: a new character, a level-up (`?who=PATH`), or what a player sent (`#sent=`). */

import { data } from "../../../platform/site.js";
import { shareHeaderHeight } from "../../../ui/heights.js";
import { SENT } from "../state/builder/links.js";
import { loadScope } from "../state/catalogue.js";

/** @param {HTMLElement} element */
export async function start(element) {
  shareHeaderHeight();
  const { hash, search } = location;
  // A link that is opened on this very page loads nothing by itself.
  addEventListener("hashchange", () => (hash + location.hash).includes(SENT) && location.reload());
  const who = new URLSearchParams(search).get("who");
  const [view, figures, scope] = await Promise.all([
    hash.startsWith(SENT)
      ? import("./builder/received.js")
      : who
        ? import("./builder/next-level.js")
        : import("./builder/new-character.js"),
    data("qmr/figures.json"),
    loadScope(""),
  ]);
  await view.show(element, figures, scope);
}
