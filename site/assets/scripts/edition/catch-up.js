/**
 * Makes the GM's edition again, for the version of the site that this browser now has.
 *
 * A page of an older edition loads this from the newest version, so its path and what `catchUp`
 * takes and gives must last.
 */

import { findCompiler, Refusal, Unfetched } from "../platform/compiler.js";
import { FILES, keptAs } from "../platform/offline-copy.js";
import { url } from "../platform/site.js";
import { addAttachments } from "./assembly.js";
import { changeEdition, heldEdition, keepEdition, keptFile } from "./store.js";

/** @import { Progress } from "../platform/compiler.js" */
/** @import { Published } from "../platform/offline-copy.js" */
/** @import { Made, Secrets } from "./store.js" */

const SOURCE = "packs/source.json";
const MOST_REASONS = 10;

/** Trying again would end in the same way, until the site or the secrets change. */
class Trouble extends Error {
  /** @param {string[]} reasons sentences for the GM */
  constructor(reasons) {
    super(reasons.join(" "));
    this.reasons = reasons;
  }
}

/**
 * Keeps a new edition, or else records why there can be none. It throws if it is stopped or lacks
 * a signal, and may then be tried again.
 * @param {Published} site
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function catchUp(site, onProgress, signal) {
  const { secrets } = (await heldEdition()) ?? {};
  if (!secrets) return adoptStoredBundle(site);
  /** @param {import("./store.js").Edition} [edition] */
  const hasSameSecrets = (edition) => edition?.secrets.source === secrets.source;
  try {
    const source = (await (await keptFile(secrets.source))?.text()) ?? "";
    const made =
      secrets.format === 1
        ? await (await formatOne()).editionOf(JSON.parse(source), site, secrets.source)
        : await compiled(site, secrets, source, onProgress, signal);
    signal.throwIfAborted();
    await keepEdition(made, hasSameSecrets);
  } catch (problem) {
    if (signal.aborted || problem instanceof Unfetched) throw problem;
    const trouble = { version: site.version, reasons: reasonsFor(problem) };
    await changeEdition((edition) => (hasSameSecrets(edition) ? { trouble } : {}));
  }
}

const formatOne = () => import("./bundle-format-1.js");

/** @param {Published} site */
async function adoptStoredBundle(site) {
  const { editionOf, storedBundle } = await formatOne();
  const bundle = await storedBundle();
  const isStillThere = async () => Boolean(await keptFile(url("secrets/search")));
  if (bundle) await keepEdition(await editionOf(bundle, site), isStillThere);
}

/** @param {any} problem */
function reasonsFor(problem) {
  if (problem instanceof Trouble) return problem.reasons.slice(0, MOST_REASONS);
  if (problem instanceof Refusal) return [`The compiler says: ${problem.message}`];
  if (problem?.name === "QuotaExceededError") return ["This browser's storage is full."];
  const lastLine = `${problem?.message ?? problem}`.trim().split("\n").at(-1);
  return [`The compiler cannot run in this browser: ${lastLine}`];
}

/**
 * @param {Published} site
 * @param {Secrets} secrets
 * @param {string} secretSource
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Made>}
 */
async function compiled(site, secrets, secretSource, onProgress, signal) {
  const found = await findCompiler(site.head.compiler);
  if (!found) throw new Trouble(["The site was published without the compiler."]);
  const source = await sourceOf(site);
  const compiler = await found.open(onProgress, signal);
  try {
    const { fromSite, fromSecrets, misfits } = await compiler.join(source, secretSource);
    if (misfits.length) throw new Trouble(misfits);
    for (const [path, onSite] of Object.entries(fromSite))
      await compiler.write({ [path]: await bytesOf(fetched(keptAs(onSite))) });
    for (const [path, name] of Object.entries(fromSecrets))
      await compiler.write({ [path]: await bytesOf(keptFile(secrets.files[name])) });
    const errors = (await compiler.check()).diagnostics.filter((it) => it.severity === "error");
    if (errors.length) throw new Trouble(errors.map(inWords));
    // If the GM leaves the page from here on, the next one starts sooner.
    await compiler.keepForNextStart();
    const files = new Map();
    /** @type {(path: string, content: Uint8Array) => void} */
    const take = (path, content) => {
      const type = path.endsWith(".webp") ? "image/webp" : "application/json";
      const isOwn = !Object.hasOwn(site.head.sizes, path);
      if (isOwn) files.set(keptAs(path), new Blob([/** @type {BlobPart} */ (content)], { type }));
    };
    const head = await compiler.edition(take, { gm: true });
    addAttachments(head, secrets);
    return { head, files, secrets, madeFor: site.version };
  } finally {
    await compiler.close();
  }
}

/** The joined project's files are not the GM's own, so a fault is placed by its entry alone. */
const inWords = (/** @type {any} */ { entry, message }) =>
  entry ? `In ${entry}: ${message}.` : `${message}.`;

/**
 * Gives the source of just this version, and keeps it beside that version's files.
 * @param {Published} site
 */
async function sourceOf({ head }) {
  const [cache, address] = [await caches.open(FILES), keptAs(SOURCE, head.source)];
  const kept = await cache.match(address);
  if (kept) return kept.text();
  const source = await (await fetched(url(SOURCE), head.source)).text();
  await cache.put(address, new Response(source));
  return source;
}

/** @type {(address: string, integrity?: string) => Promise<Response>} */
async function fetched(address, integrity) {
  const reply = await fetch(address, { integrity, cache: "no-cache" }).catch(() => null);
  if (!reply?.ok) throw new Unfetched(address);
  return reply;
}

/** @param {Promise<Response | undefined>} reply */
const bytesOf = async (reply) => new Uint8Array((await (await reply)?.arrayBuffer()) ?? []);
