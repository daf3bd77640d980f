/** Fetches all that improvising draws on: the catalogue, the creatures, and the lists of names. */

import { keyOf } from "../../../../platform/naming.js";
import { loadFinder } from "../../../../platform/search/finder.js";
import { data } from "../../../../platform/site.js";
import { packOf } from "../../rules/stat-block.js";
import { loadScope, namesToHide } from "../catalogue.js";

/** @typedef {Awaited<ReturnType<typeof loadMaterials>>} Materials */

/** @param {import("../game.js").Game} game */
export async function loadMaterials(game) {
  const [scope, finder, all] = await Promise.all([
    loadScope(packOf(game.campaign.party), { creatures: true }),
    loadFinder(),
    /** @type {Promise<import("./name-suggester.js").NameList[]>} */ (data("qmr/name-lists.json")),
  ]);
  const secrets = await namesToHide(scope);
  // The finder has the notes' names too, which a link could mean.
  const taken = new Set(finder.entries.map((it) => keyOf(it.name)));
  const isTaken = (/** @type {string} */ name) =>
    taken.has(keyOf(name)) || scope.matches(name, []).length > 0;
  return { scope, secrets, lists: all, isTaken };
}
