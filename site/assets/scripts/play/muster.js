/** Bringing entries to the table, from their own pages. */

import { one, url } from "../dom.js";
import { pageAt } from "../pages.js";
import { toast } from "../toast.js";
import { loadFigures } from "./figures.js";
import { change, seat } from "./table.js";

/**
 * @param {ParentNode} page
 * @returns {import("./member.js").Kit}
 */
export function kitOn(page) {
  return JSON.parse(one(page, "[data-kit]").textContent ?? "");
}

/** @param {string} path */
async function kitAt(path) {
  const here = document.querySelector("[data-kit]") && kitOn(document);
  return here?.path === path ? here : kitOn(await pageAt(path));
}

/**
 * @param {string[]} paths one for each who joins. One that ends in `minion` joins as one.
 * @param {{party?: boolean, open?: boolean}} [options] their side, and whether to go to the fight
 */
export async function enlist(paths, { party, open } = {}) {
  const plain = paths.map((path) => path.replace(/minion$/, ""));
  const loading = [...new Set(plain)].map(
    async (path) => /** @type {const} */ ([path, await kitAt(path)]),
  );
  const loaded = await Promise.all([Promise.all(loading), loadFigures()]).catch(() => null);
  if (!loaded) return toast("That could not be loaded. Try again with a signal.");
  const kits = new Map(loaded[0]);
  /** @type {string[]} */
  const joined = [];
  const saved = change(
    `adding ${kits.get(plain[0])?.name}${paths.length > 1 ? " and others" : ""}`,
    (state) => {
      plain.forEach((path, at) => {
        const kit = /** @type {import("./member.js").Kit} */ (kits.get(path));
        const isThere = state.members.some((it) => it.party && it.path === kit.path);
        // Adding the party again must not double it.
        if (party && isThere) return;
        joined.push(
          seat(state, kit, { party: party ?? Boolean(kit.party), minion: path !== paths[at] }).name,
        );
      });
    },
  );
  const fight = url("tools/fight/");
  const words =
    joined.length > 3
      ? `${joined.length} join`
      : `${joined.join(", ")} join${joined.length > 1 ? "" : "s"}`;
  if (open && saved) return location.assign(fight);
  const action = location.href.startsWith(fight)
    ? undefined
    : { label: "Open", act: () => location.assign(fight) };
  toast(joined.length ? `${words} the fight.` : "They are in the fight already.", action);
}
