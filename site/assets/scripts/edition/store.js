/**
 * Keeps this device's edition, with the GM's secrets or the workshop's edits in it,
 * where `worker/sw.js` answers from it.
 *
 * Its record is written last, and lists all its files. So work that is cut short leaves the edition
 * before it whole.
 */

import { FILES, keptAs } from "../platform/offline-copy.js";
import { Finder } from "../platform/search/finder.js";
import { ROOT, url } from "../platform/site.js";
import { movesOf, namesakesIn, revealedIn } from "./revealed.js";

/** @import { Head } from "../platform/offline-copy.js" */
/** @import { Known } from "./revealed.js" */

export const SECRETS = `qmr-secrets ${ROOT.pathname}`;
const RECORD = url("edition/record");
const TROUBLE = url("edition/trouble");

/**
 * @typedef {object} Secrets What an edition is made again from.
 * @property {number} format of the bundle that they came in
 * @property {string} source the address that their JSON is kept under
 * @property {Record<string, string>} files the address of each picture and attachment, by name
 * @property {Record<string, {size: number, hash: string}>} attachments by path in the site
 */

/**
 * @typedef {object} Outcome What became of an edit.
 * @property {string} from the address that its entry had, or "" for a new one
 * @property {string} address the one that it has, or "" if it has none
 * @property {string} [leftOut] why it is not in the edition
 */

/**
 * @typedef {object} Made An edition that is not yet kept.
 * @property {Head} head
 * @property {Map<string, Blob>} files those that the site lacks, by the address to keep them under
 * @property {string} madeFor the version of the site that it is the edition of, if that is known
 * @property {Secrets} [secrets]
 * @property {string} [work] the `workStamp` of the edits that it has
 * @property {Record<string, Outcome>} [outcomes] by the edit's id
 * @property {string} [fields] the address of a file that has each edited entry's two halves
 * @property {Record<string, string>} [moved] reveals that its maker knows of
 * @property {{names: string[], paths: string[]}} [traces] of secrets that came before these
 */

/**
 * @typedef {object} Edition
 * @property {2} format
 * @property {string} version
 * @property {Head} head
 * @property {string} madeFor
 * @property {Secrets} [secrets]
 * @property {string} [work]
 * @property {Record<string, Outcome>} [outcomes]
 * @property {string} [fields]
 * @property {boolean} isGm it has secrets, from a bundle or from the workshop
 * @property {string[]} gone the paths of the site's entries that edits have deleted
 * @property {Known} known all the secrets that this browser has had since it last forgot
 * @property {Record<string, string>} moved the address that each revealed or renamed entry has now
 * @property {number} count how many secret entries and notes it has
 * @property {boolean} [isAside] the GM has chosen to see the public site
 */

/**
 * @typedef {object} Failure Why the last try made no edition.
 * @property {string} inputs what it was to be made of
 * @property {string[]} [reasons] why none can be made of those, so that it is not tried again
 * @property {string} [hitch] what the host did wrong, if anything, when a file could not be fetched
 */

/** @param {string} address */
export const keptFile = (address) => caches.match(address, { cacheName: SECRETS });

/** @returns {Promise<Edition | undefined>} */
export const heldEdition = async () => (await keptFile(RECORD))?.json();

/** @returns {Promise<Failure | undefined>} */
export const lastFailure = async () => (await keptFile(TROUBLE))?.json();

/**
 * @param {Failure | undefined} failure
 * @param {(earlier: Edition | undefined) => boolean} [isStillWanted] as for `keepEdition`
 */
export function keepFailure(failure, isStillWanted = () => true) {
  return locked(async () => {
    if (!isStillWanted(await heldEdition())) return;
    const cache = await caches.open(SECRETS);
    await (failure
      ? cache.put(TROUBLE, new Response(JSON.stringify(failure)))
      : cache.delete(TROUBLE));
  });
}

/**
 * Puts an edition in place of the last, wholly or not at all.
 * @param {Made} made
 * @param {(earlier: Edition | undefined) => boolean | Promise<boolean>} [isStillWanted] the secrets
 *   or the edits may have been forgotten or replaced while it was being made
 */
export function keepEdition(made, isStillWanted = () => true) {
  return locked(async () => {
    const earlier = await heldEdition();
    if (!(await isStillWanted(earlier))) return;
    const cache = await caches.open(SECRETS);
    try {
      for (const [address, content] of made.files) {
        const headers = { "Content-Type": content.type, "X-Content-Type-Options": "nosniff" };
        await cache.put(address, new Response(content, { headers }));
      }
      await write(await recordOf(made, earlier));
      await cache.delete(TROUBLE);
    } finally {
      await sweep();
    }
  });
}

/** @param {(edition: Edition) => Partial<Edition>} change is not called if there is none */
export function changeEdition(change) {
  return locked(async () => {
    const edition = await heldEdition();
    if (edition) await write({ ...edition, ...change(edition) });
  });
}

/** Removes what was left by work that was cut short. */
export const sweepEdition = () => locked(sweep);

/** @param {(earlier: Edition | undefined) => boolean} [isStillWanted] as for `keepEdition` */
export const forgetEdition = (isStillWanted = () => true) =>
  locked(async () => isStillWanted(await heldEdition()) && caches.delete(SECRETS));

/** @type {(work: () => Promise<unknown>) => Promise<unknown>} */
const locked = (work) => navigator.locks.request(SECRETS, work);

/** @param {Edition} edition */
async function write(edition) {
  await (await caches.open(SECRETS)).put(RECORD, new Response(JSON.stringify(edition)));
}

/** @type {(made: Made, earlier: Edition | undefined) => Promise<Edition>} */
async function recordOf(made, earlier) {
  // An imported bundle has none of the edits, which will be put back where they were.
  const { head, madeFor, secrets, work = "", outcomes = earlier?.outcomes, traces } = made;
  const held = new Set([...(await addressesIn(FILES)), ...(await addressesIn(SECRETS))]);
  if (!addressesOf(head).every((it) => held.has(it))) throw new Error("A file of it has gone");
  const data = async (/** @type {string} */ name) =>
    (await caches.match(keptAs(`assets/${head.index.data[name]}/${name}`)))?.json();
  const [finder, secret] = [new Finder(await data("names.json")), await data("secrets.json")];
  const now = secret ?? { names: [], paths: [] };
  const before = earlier?.known ?? { names: [], paths: [], ...traces, namesakes: [] };
  const reveals = { ...earlier?.moved, ...revealedIn(finder, before), ...made.moved };
  const deleted = Object.values(made.outcomes ?? {}).filter((it) => it.from && !it.address);
  return {
    ...{ format: 2, version: crypto.randomUUID(), head, madeFor, secrets },
    ...{ work, outcomes, fields: made.fields, isGm: Boolean(secrets || secret) },
    gone: deleted.map((it) => decodeURIComponent(`${it.from}/`)),
    known: {
      names: [...new Set([...before.names, ...now.names])],
      paths: [...new Set([...before.paths, ...now.paths])],
      namesakes: [...new Set([...before.namesakes, ...namesakesIn(finder, now.paths)])],
    },
    moved: movesOf(finder, reveals, earlier?.outcomes, outcomes),
    count: finder.entries.filter((it) => it.run.secret).length,
    isAside:
      earlier?.secrets?.source === secrets?.source && earlier?.work === work && earlier.isAside,
  };
}

/** @param {Head} head */
function addressesOf({ sizes, hashes }) {
  return Object.keys(sizes).map((it) => keptAs(it, Object.hasOwn(hashes, it) ? hashes[it] : ""));
}

/** @param {string} cacheName */
export async function addressesIn(cacheName) {
  const requests = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  return requests.map((it) => it.url);
}

async function sweep() {
  const [edition, held] = [await heldEdition(), await addressesIn(SECRETS)];
  // Secrets that an earlier version stored are kept until an edition has been made of them.
  const { secrets, fields } = edition ?? {};
  const kept = edition
    ? [RECORD, TROUBLE, fields, secrets?.source, ...Object.values(secrets?.files ?? {})]
    : held.filter((it) => it === TROUBLE || it.startsWith(url("secrets/")));
  if (!kept.length) return caches.delete(SECRETS);
  const used = new Set([...kept, ...(edition ? addressesOf(edition.head) : [])]);
  const cache = await caches.open(SECRETS);
  return Promise.all(held.filter((it) => !used.has(it)).map((it) => cache.delete(it)));
}
