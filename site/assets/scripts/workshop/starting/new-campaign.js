/** Works out what a device keeps when a campaign is started on it. */

import { idOf } from "../../platform/naming.js";

/** @import { Campaign } from "../../edition/campaign.js" */
/** @import { Edit } from "../../edition/edits.js" */

/**
 * Gives the id of a campaign's pack, which is also a good name for its repository.
 * @param {string} name
 * @param {string[]} taken the ids of the site's own packs
 */
export function packFor(name, taken) {
  const id = /[a-z\d]/i.test(name.normalize("NFD"))
    ? idOf(name, "pack")
        .split(/[^a-z\d]+/)
        .filter(Boolean)
        .join("-")
    : "";
  const isTaken = [...taken, "secrets", "pages"].includes(id);
  return !id ? "campaign" : isTaken ? `${id}-campaign` : id;
}

/**
 * The new entries that have been saved here come into the campaign. A change to one of the site's
 * own entries cannot, so it is `inTheWay` until it has been published or discarded.
 * @param {string} typed the campaign's name
 * @param {{taken: string[], system: string}} site its packs' ids, and its main game
 * @param {Edit[]} saved
 * @returns {{campaign: Campaign, edits: Edit[], inTheWay: string[]}}
 */
export function newCampaign(typed, { taken, system }, saved) {
  const name = typed.trim().replace(/\s+/g, " ");
  const id = packFor(name, taken);
  const unpublished = saved.filter((it) => !it.published);
  const fits = (/** @type {Edit} */ it) => it.isAnnotation || (!it.target && it.action === "write");
  return {
    campaign: { name, packs: [{ id, name, system }] },
    edits: unpublished.map((it) => (it.pack === "secrets" ? it : { ...it, pack: id })),
    inTheWay: unpublished.filter((it) => !fits(it)).map((it) => it.name),
  };
}
