/** All that the workshop's page knows of the project without the compiler. */

import { campaign } from "../edition/campaign.js";
import { edits } from "../edition/edits.js";
import { sourceFields } from "../edition/project.js";
import { loadFinder } from "../platform/search/finder.js";
import { data } from "../platform/site.js";
import { Checker } from "./checker.js";
import { kindCalled, kindsIn } from "./kinds.js";

/** @import { Edit } from "../edition/edits.js" */

/** @typedef {Awaited<ReturnType<typeof loadBench>>} Bench */

export async function loadBench() {
  const [forms, finder] = await Promise.all([data("forms.json"), loadFinder()]);
  /** @type {import("../edition/campaign.js").OwnPack[]} A device may have a campaign of its own. */
  const own = campaign.get().packs ?? forms.packs;
  const packs = own.map((it) => ({ ...it, system: it.system ?? Object.keys(forms.games)[0] }));
  const [kinds, checker] = [kindsIn(forms), new Checker()];

  /** @param {string} id a pack's, which may be secret or the book's */
  const gameOf = (id) =>
    packs.find((it) => it.id === id)?.system ??
    finder.entries.find((it) => it.path.startsWith(`${id}/`))?.run.game ??
    packs[0]?.system;

  return {
    ...{ kinds, finder, packs, checker },
    /** @type {Record<string, string>} Each one's name, by its id. */
    games: forms.games,
    /** @param {Edit} edit */
    kindOf: ({ kind, target, pack }) =>
      kindCalled(kinds, kind, finder.at(`${target}/`)?.run.game ?? gameOf(pack)),
    /** Lists the entries that have been written on this device, newest first. */
    written: () =>
      edits
        .view()
        .filter((it) => it.action === "write" && !it.isAnnotation)
        .reverse(),
    /**
     * Gives an entry's fields. Those of the book's entries wait for the compiler.
     * @param {string} address
     */
    async fieldsAt(address) {
      return (await sourceFields(address)) ?? (await checker.project()).fields(address);
    },
  };
}
