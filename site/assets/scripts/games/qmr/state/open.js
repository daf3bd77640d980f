/** Opening a game on this site, with this browser's storage or with none. */

import { data, isAbsent, pageAt } from "../../../platform/site.js";
import { FRESH } from "../rules/fight/fighter.js";
import { Game } from "./game.js";
import { recordStore } from "./roles/record.js";
import { emptyState } from "./shapes.js";

/** @import { StatBlock } from "../rules/stat-block.js" */

/** @param {ParentNode} page @returns {StatBlock} */
export const blockOn = (page) =>
  JSON.parse(page.querySelector("[data-stat-block]")?.textContent ?? "null");

/** Tells the page of a load that failed, since a game carries on without what it cannot read. */
function report(/** @type {unknown} */ problem) {
  if (!isAbsent(problem)) dispatchEvent(new Event("qmr-unloaded"));
  return Promise.reject(problem);
}

/** @type {Omit<import("./game.js").Site, "figures" | "campaign">} */
const PAGES = {
  async blockAt(path) {
    const here = blockOn(document);
    return here?.path === path ? here : blockOn(await pageAt(path).catch(report));
  },
  scope: async (pack, options) => (await import("./catalogue.js")).loadScope(pack, options),
  async gods() {
    const finder = await (await import("../../../platform/search/finder.js")).loadFinder();
    return finder.entries
      .filter(({ run }) => run.kind === "god" && !run.guest)
      .map(({ name, aliases, path, run }) => {
        const former = Object.keys(run.moved).map((it) => `${it}/`);
        return { name, aliases, path, former: former.filter((it) => finder.at(it)?.path === path) };
      });
  },
};

/** @returns {Promise<import("./game.js").Site>} */
export async function publishedSite() {
  const [figures, campaign] = await Promise.all([
    data("qmr/figures.json"),
    data("qmr/campaign.json"),
  ]);
  return { ...PAGES, figures, campaign };
}

/** Opens the GM's game. On a player's phone it shows what is published, and refuses any change. */
export async function openGame() {
  const site = await publishedSite();
  return new Game(recordStore(), site).open();
}

/**
 * A game that is not saved, with one fighter whose id is `self`.
 * @param {StatBlock} block
 * @param {string} [companion] the number of one of its companions, which is then `self`. The owner
 *   stays in the game, since a companion shares its owner's secrets.
 */
export async function openPractice(block, companion) {
  const actor = { ...FRESH, kept: false, path: "", block, shifted: {} };
  const its = companion && block.companions[Number(companion)];
  /** @type {import("./shapes.js").State["actors"]} */
  const actors = its
    ? { owner: actor, self: { ...actor, block: its, owner: "owner" } }
    : { self: actor };
  const store = memory({ state: { ...emptyState(), actors }, history: [] });
  const campaign = { sessions: [], parties: [], party: "", plots: [], newFile: "" };
  return new Game(
    store,
    { ...PAGES, figures: await data("qmr/figures.json"), campaign },
    { practice: true },
  );
}

/**
 * @param {import("./reducer.js").Saved} saved
 * @returns {import("./game.js").Store}
 */
function memory(saved) {
  /** @type {(() => void)[]} */
  const watchers = [];
  return {
    get: () => structuredClone(saved),
    view: () => saved,
    set(next) {
      saved = next;
      for (const watcher of watchers) watcher();
      return true;
    },
    watch(watcher) {
      watchers.push(watcher);
      watcher();
    },
  };
}
