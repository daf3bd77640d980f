/** A campaign that lives on this device, which the reference site then shows in place of itself. */

import * as is from "../platform/shape.js";
import { Slice } from "../platform/storage.js";

/** @typedef {{id: string, name: string, system?: string, book?: string}} OwnPack */

/**
 * @typedef {object} Campaign With no `name` there is none. The workshop's edits are not in it.
 * @property {string} [name]
 * @property {OwnPack[]} [packs] the public ones that can be written in
 * @property {string} [file] the key of the zip that it was opened from. Without one, its files are
 *   those that `qmr init` makes
 * @property {boolean} [hasSecrets] that zip has some
 * @property {boolean} [isCopy] that zip was made from a published site, and not from the real files
 * @property {string} [repository] `OWNER/NAME`, once it has been put on GitHub
 * @property {string} [site] the address of its own site there
 */

/** @type {Slice<Campaign>} */
export const campaign = new Slice("campaign", {
  title: "campaign on this device",
  empty: () => ({}),
  isSound: is.record({
    name: is.maybe(is.string),
    packs: is.maybe(is.list(is.record({ id: is.string, name: is.string }))),
    ...{ file: is.maybe(is.string), hasSecrets: is.maybe(is.boolean) },
    ...{ isCopy: is.maybe(is.boolean), repository: is.maybe(is.string) },
    site: is.maybe((it) => is.string(it) && /^https?:\/\//.test(it)),
  }),
});

/** @param {HTMLElement} element whose template says whether this is the reference site */
export const mayHoldCampaign = (element) =>
  "reference" in element.dataset || Boolean(campaign.get().name);
