/** The project that the workshop's edits are applied to, and how it is put into a compiler. */

import { readBytes } from "../platform/bytes.js";
import { fetched, fetchedJson, Unfetched } from "../platform/host.js";
import { FILES, keptAs, published } from "../platform/offline-copy.js";
import { campaign } from "./campaign.js";
import { fileAt } from "./kept-files.js";
import { heldEdition, keptFile } from "./store.js";

/** @import { Compiler } from "../platform/compiler.js" */
/** @import { Published } from "../platform/offline-copy.js" */

const SOURCE = "packs/source.json";
const OTHER_VERSION = `The site's host has another version of ${SOURCE}. The site may have just been published.`;
/** As in `in_browser/archive.py`. */
export const DEVICE_FOLDER = "build/device/";

/**
 * @typedef {object} Base
 * @property {Published} [site] there is none under `qmr serve`, or until the site has been saved
 * @property {import("./store.js").Secrets} [secrets]
 * @property {import("./campaign.js").Campaign} [campaign] it takes the place of the site's own packs
 */

/** Trying again would end in the same way, until the site, the secrets or the edits change. */
export class Trouble extends Error {
  /** @param {string[]} reasons sentences for the writer */
  constructor(reasons) {
    super(reasons.join(" "));
    this.reasons = reasons;
  }
}

/** @type {(site?: Published) => Promise<Base>} */
export async function currentBase(site) {
  const own = campaign.get();
  const edition = globalThis.caches && (await heldEdition().catch(() => undefined));
  return {
    site: site ?? (await published().catch(() => undefined)),
    ...(own.name ? { campaign: own } : { secrets: edition?.secrets }),
  };
}

/**
 * Gives the source of just this version as JSON, and keeps it beside that version's files.
 * It is known by the `digest` that is written in it, since a host may write JSON out in its own way.
 * @param {Published | undefined} site
 */
export async function sourceOf(site) {
  if (!site) return (await fetchedJson(SOURCE)).text;
  const [cache, address] = [await caches.open(FILES), keptAs(SOURCE, site.head.source)];
  const kept = await cache.match(address);
  if (kept) return kept.text();
  const { text, data } = await fetchedJson(SOURCE, { hash: site.head.source });
  if (data?.digest !== site.head.source) throw new Unfetched(OTHER_VERSION);
  await cache.put(address, new Response(text));
  return text;
}

/**
 * Gives the secret source as JSON. A bundle of format 1 has none.
 * @param {Base} base
 */
export async function secretSourceOf({ secrets }) {
  if (!secrets || secrets.format === 1) return null;
  return (await (await keptFile(secrets.source))?.text()) ?? "";
}

/** @type {(compiler: Compiler, base: Base) => Promise<void>} */
export async function load(compiler, base) {
  const source = await sourceOf(base.site);
  const { fromSite, fromSecrets, misfits } = await compiler.join(
    source,
    await secretSourceOf(base),
  );
  if (misfits.length) throw new Trouble(misfits);
  for (const [path, onSite] of Object.entries(fromSite))
    await compiler.write({ [path]: await readBytes(await fetched(onSite)) });
  for (const [path, name] of Object.entries(fromSecrets))
    await compiler.write({
      [path]: await readBytes(await keptFile(base.secrets?.files[name] ?? "")),
    });
  if (base.campaign) await loadCampaign(compiler, base.campaign);
}

/** @type {(compiler: Compiler, campaign: import("./campaign.js").Campaign) => Promise<void>} */
async function loadCampaign(compiler, { name = "", packs = [], file }) {
  const zip = file && (await fileAt(file));
  if (file && !zip)
    throw new Trouble(["This browser has lost the campaign's file. Open it again."]);
  const files = zip
    ? await compiler.unzip(await readBytes(zip))
    : await compiler.newCampaign(name, packs[0].id);
  await compiler.becomeCampaign(name);
  await compiler.write(projectsOwn(files), { whole: true });
}

/**
 * Leaves out what a campaign's zip has for a browser alone.
 * @template T
 * @param {Record<string, T>} files
 */
export const projectsOwn = (files) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith(DEVICE_FOLDER)));
