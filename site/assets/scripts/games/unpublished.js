/** The files that each game's own tools have made, for the list of what is not yet published. */

import { hasSaved } from "../platform/site.js";

/**
 * @typedef {object} Offered
 * @property {string} id
 * @property {string} name
 * @property {string} kind
 * @property {string} path where it belongs in the project
 * @property {string} text
 * @property {string} sign what the site's source has, as JSON, once it has this file
 * @property {string} loses a sentence on what discarding it loses
 * @property {boolean} [isOptional] it is left out unless it is chosen
 * @property {() => void} [take] is called before the file leaves the device
 * @property {() => void} open
 * @property {() => void} discard
 */

/** @returns {Promise<Offered[]>} */
export async function offeredByGames() {
  if (!hasSaved("(qmr/(play|drafts)|table)")) return [];
  return (await import("./qmr/tools/sessions/unpublished.js")).offered();
}
