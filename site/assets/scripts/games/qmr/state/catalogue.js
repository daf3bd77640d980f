/** Fetching the catalogue, once a page. */

import { secretNames } from "../../../platform/secret-names.js";
import { data } from "../../../platform/site.js";
import { Scope } from "../rules/entries/catalogue.js";

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @param {string} name */
function once(name) {
  const file = fetched.get(name) ?? data(`qmr/${name}.json`);
  fetched.set(name, file);
  file.catch(() => fetched.delete(name));
  return file;
}

/**
 * @param {string} packId an unknown one gives the first that can be written in
 * @param {{creatures?: boolean}} [options] `creatures` for an entry that `extends` another
 */
export async function loadScope(packId, { creatures } = {}) {
  const [catalogue, bases] = await Promise.all([once("catalogue"), creatures && once("creatures")]);
  return new Scope(bases ? { ...catalogue, creatures: bases } : catalogue, packId);
}

/**
 * Lists the names that a file for the players must not have, even where a public entry shares one.
 * @param {import("../rules/entries/catalogue.js").Scope} scope
 */
export async function namesToHide(scope) {
  const inCatalogue = scope.catalogue.entries.filter((it) => it.secret).map((it) => it.name);
  return [...(await secretNames()), ...inCatalogue];
}
