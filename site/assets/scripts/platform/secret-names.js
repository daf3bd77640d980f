/** The names that only the GM knows, which `render/secret_names.py` lists. */

import { givenAssets, json, newestAssets } from "./site.js";
import { savedText } from "./storage.js";

/**
 * Gives the secrets' names and their pages' addresses. There are none on the public site, unless
 * this browser has a GM's edition set aside.
 * @returns {Promise<import("./traces.js").Known>}
 */
export async function knownSecrets() {
  /** @param {import("./site.js").Assets} assets */
  const from = async ({ edition, data }) => {
    const folder = edition?.names ?? data["secrets.json"];
    return folder ? json(`assets/${folder}/secrets.json`) : { names: [], paths: [] };
  };
  const listed = from(givenAssets ?? (await newestAssets()));
  const { names, paths } = await listed.catch(async () => from(await newestAssets()));
  return { names: [...names, ...savedSecretNames()], paths };
}

export const secretNames = async () => (await knownSecrets()).names;

/**
 * Names the secret entries that the workshop has saved, which no edition may have yet.
 * @returns {string[]}
 */
export function savedSecretNames() {
  try {
    /** @type {import("../edition/edits.js").Edit[]} */
    const all = JSON.parse(savedText("edits") ?? "").data;
    const revealed = all.filter((it) => it.action === "reveal").map((it) => it.name);
    return all
      .filter((it) => !it.isAnnotation && (it.after?.secret || it.pack === "secrets"))
      .filter((it) => !revealed.includes(it.name))
      .flatMap((it) => [it.name, ...(it.after?.aliases ?? [])]);
  } catch {
    return [];
  }
}
