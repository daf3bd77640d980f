/** Works out whether this device's edition has the site's version, the secrets and the edits. */

import { published } from "../platform/offline-copy.js";
import * as is from "../platform/shape.js";
import { Slice } from "../platform/storage.js";
import { campaign } from "./campaign.js";
import { edits } from "./edits.js";
import { changeEdition, heldEdition, lastFailure } from "./store.js";

/** @import { Published } from "../platform/offline-copy.js" */
/** @import { Edit } from "./edits.js" */
/** @import { Edition } from "./store.js" */

/** @type {Slice<string>} */
export const copied = new Slice("copied", {
  title: "mark of the last copy",
  empty: () => "",
  isSound: is.string,
});

/**
 * Gives a digest of the workshop's work, or "" if there is none. Publishing does not change it.
 * It is FNV-1a, since the browser's own digests would let another tab in between a look and a write.
 */
export function workStamp() {
  const [all, { name, file }] = [edits.get(), campaign.get()];
  if (!all.length && !name) return "";
  const text = JSON.stringify([name, file, all.map((it) => ({ ...it, published: undefined }))]);
  let digest = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    digest = Math.imul(digest ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${digest >>> 0}`;
}

/**
 * Names all that an edition is made from.
 * @type {(site: Published, edition: Edition | undefined) => string}
 */
export const inputsOf = (site, edition) =>
  [site.version, edition?.secrets?.source, workStamp()].join();

/**
 * @typedef {object} Standing
 * @property {Published} site
 * @property {Edition} [edition]
 * @property {boolean} hasTheSite the edition, if there is one, is of the site's newest version
 * @property {boolean} hasTheWork it has the edits as they are now
 * @property {string[]} [reasons] why a newer one cannot be made
 * @property {string} [hitch] what the host did wrong at the last try, which will be made again
 */

/** @returns {Promise<Standing>} */
export async function standing() {
  const [site, edition, failure] = [await published(), await heldEdition(), await lastFailure()];
  const { reasons, hitch } = failure?.inputs === inputsOf(site, edition) ? failure : {};
  return {
    ...{ site, edition, reasons, hitch },
    hasTheSite: !edition || edition.madeFor === site.version,
    hasTheWork: (edition?.work ?? "") === workStamp(),
  };
}

/** Says what this device has the only copy of, if anything, as the end of a short sentence. */
export function onlyCopy() {
  if (copied.get() === workStamp()) return undefined;
  const [own, count] = [campaign.get(), edits.get().filter((it) => !it.published).length];
  if (own.name && !own.file && !own.repository) return "only this device has it";
  if (!count) return undefined;
  return `${count === 1 ? "1 change is" : `${count} changes are`} only here`;
}

/**
 * Puts in the place of each edit some that together do what it does. No page would change, so an
 * edition or a copy that had the work still has it.
 * @param {(edit: Edit) => Edit[]} partsOf
 */
export async function divideEdits(partsOf) {
  const [wholes, was] = [edits.get(), workStamp()];
  edits.set(wholes.flatMap(partsOf));
  const now = workStamp();
  if (copied.get() === was) copied.set(now, false);
  const parts = wholes.flatMap((whole) => partsOf(whole).map((part) => ({ whole, part })));
  if (!globalThis.caches) return;
  await changeEdition(({ work, outcomes = {} }) => {
    if (work !== was) return {};
    const inherited = parts
      .filter(({ whole }) => outcomes[whole.id])
      .map(({ whole, part }) => [part.id, { ...outcomes[whole.id], from: part.target }]);
    return { work: now, outcomes: Object.fromEntries(inherited) };
  }).catch(() => {});
}
