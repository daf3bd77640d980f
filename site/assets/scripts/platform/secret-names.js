/** The names that only the GM knows, which `render/secret_names.py` lists. */

import { givenAssets, json, newestAssets } from "./site.js";

/**
 * Gives none on the public site, unless this browser has a GM's edition set aside.
 * @returns {Promise<string[]>}
 */
export async function secretNames() {
  /** @param {import("./site.js").Assets} assets */
  const from = async ({ edition, data }) => {
    const folder = edition?.names ?? data["secrets.json"];
    return folder ? (await json(`assets/${folder}/secrets.json`)).names : [];
  };
  return from(givenAssets ?? (await newestAssets())).catch(async () => from(await newestAssets()));
}
