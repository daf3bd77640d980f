/**
 * Makes this device's edition again: of the version of the site that it now has, with its secrets
 * and the workshop's edits.
 *
 * A page of an older edition loads this from the newest version, so its path and what its exports
 * take and give must last.
 */

import { Refusal } from "../platform/compiler.js";
import { findCompiler } from "../platform/compiler-files.js";
import { Unfetched } from "../platform/host.js";
import { keptAs, storedData } from "../platform/offline-copy.js";
import { Finder } from "../platform/search/finder.js";
import { url } from "../platform/site.js";
import { addAttachments, jsonFile, newFolder } from "./assembly.js";
import { currentBase, sourceOf, Trouble } from "./base.js";
import { edits } from "./edits.js";
import { filesOf, sweepFiles } from "./kept-files.js";
import { movesOf } from "./revealed.js";
import { readdress } from "./saved-addresses.js";
import { typeOf } from "./secret-source.js";
import { compilerWith, requireSound } from "./shared-compiler.js";
import { spentEdits } from "./spent-edits.js";
import { copied, inputsOf, workStamp } from "./standing.js";
import { forgetEdition, heldEdition, keepEdition, keepFailure, keptFile } from "./store.js";

/** @import { Compiler, Progress } from "../platform/compiler.js" */
/** @import { Head, Published } from "../platform/offline-copy.js" */
/** @import { Base } from "./base.js" */
/** @import { Edit } from "./edits.js" */
/** @import { Edition, Made, Outcome, Secrets } from "./store.js" */

const MOST_REASONS = 10;
/** @type {Record<string, string | undefined>} By the state that the compiler gives an edit. */
const LEFT_OUT = {
  conflict: "It has been changed elsewhere too.",
  faulty: "It has a fault, which its form shows.",
};
const OLD_BUNDLE = "The secrets here are from an earlier qmr. Import a new file of them.";

/**
 * Keeps a new edition, or else records why there can be none. It throws if it is stopped. Then, or
 * if a file could not be fetched, it may be tried again.
 * @param {Published} site
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function catchUp(site, onProgress, signal) {
  await adoptStoredBundle(site);
  const [base, held] = [await currentBase(site), await heldEdition()];
  let inputs = inputsOf(site, held);
  /** @param {Edition} [edition] */
  const isStillWanted = (edition) => inputsOf(site, edition) === inputs;
  const isPublic = () => !base.secrets && !workStamp();
  /** @param {Edit[]} spent those that the site has now. Says whether the edition is still wanted. */
  function drop(spent) {
    if (!isStillWanted(held)) return false;
    const [ids, wasCopied] = [spent.map((it) => it.id), copied.get() === workStamp()];
    if (ids.length) edits.set(edits.get().filter((it) => !ids.includes(it.id)));
    if (ids.length && wasCopied) copied.set(workStamp(), false);
    inputs = inputsOf(site, held);
    return !isPublic();
  }
  try {
    const made =
      base.secrets?.format === 1
        ? await ofOldBundle(site, base.secrets)
        : !isPublic() && (await compiled(site, base, drop, onProgress, signal));
    signal.throwIfAborted();
    if (made) await keepEdition(made, isStillWanted);
    else if (isPublic()) await returnToSite(site, isStillWanted);
    await sweepFiles().catch(() => {});
  } catch (problem) {
    if (signal.aborted) throw problem;
    const why =
      problem instanceof Unfetched ? { hitch: problem.message } : { reasons: reasonsFor(problem) };
    await keepFailure({ inputs, ...why }, isStillWanted);
  }
}

/**
 * Fetches the source and the compiler of this version, so that an edition can be made with no signal.
 * @param {Published} site
 */
export async function keepReady(site) {
  const found = await findCompiler(site.head.compiler);
  if (found) await Promise.all([sourceOf(site), found.fetchAll()]);
}

const formatOne = () => import("./bundle-format-1.js");

/** @param {Published} site */
async function adoptStoredBundle(site) {
  const isThere = async () => Boolean(await keptFile(url("secrets/search")));
  if (!(await isThere())) return;
  const { editionOf, storedBundle } = await formatOne();
  await keepEdition(await editionOf(await storedBundle(), site), isThere);
}

/** @type {(site: Published, secrets: Secrets) => Promise<Made>} */
async function ofOldBundle(site, { source }) {
  const [work, bundle] = [workStamp(), await (await keptFile(source))?.json()];
  const outcomes = edits
    .get()
    .map(({ id, target }) => [id, { from: target, address: target, leftOut: OLD_BUNDLE }]);
  const made = await (await formatOne()).editionOf(bundle, site, source);
  return { ...made, work, outcomes: Object.fromEntries(outcomes) };
}

/**
 * Removes the edition. What is saved goes back to the site's own addresses.
 * @type {(site: Published, isStillWanted: (edition?: Edition) => boolean) => Promise<void>}
 */
async function returnToSite({ head }, isStillWanted) {
  const { moved = {}, outcomes } = (await heldEdition()) ?? {};
  const finder = new Finder(await storedData(head, "names.json"));
  readdress(movesOf(finder, moved, outcomes));
  await forgetEdition(isStillWanted);
}

/** @param {any} problem */
export function reasonsFor(problem) {
  if (problem instanceof Trouble) return problem.reasons.slice(0, MOST_REASONS);
  if (problem instanceof Refusal) return [`The compiler says: ${problem.message}`];
  if (problem instanceof Unfetched)
    return [problem.message || "The compiler has not arrived. It needs a signal."];
  if (problem?.name === "QuotaExceededError") return ["This browser's storage is full."];
  const lastLine = `${problem?.message ?? problem}`.trim().split("\n").at(-1);
  return [`The compiler cannot run in this browser: ${lastLine}`];
}

/**
 * @param {Published} site
 * @param {Base} base
 * @param {(spent: Edit[]) => boolean} drop
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Made | false>}
 */
async function compiled(site, base, drop, onProgress, signal) {
  // Once the compiler is starting, the work must need no more signal.
  await sourceOf(site);
  const saved = edits.get();
  const project = await compilerWith(base, onProgress, signal);
  /** @param {Compiler} compiler */
  async function make(compiler) {
    const pictures = await filesOf(saved.map((it) => it.pictures));
    const { edits: results, secretPaths } = await compiler.applyEdits(saved, pictures);
    await requireSound(compiler);
    const spent = spentEdits(saved, results);
    if (!drop(spent)) return false;
    const [work, kept] = [workStamp(), saved.filter((it) => !spent.includes(it))];
    const outcomes = Object.fromEntries(kept.map((it) => [it.id, outcomeOf(it, results[it.id])]));
    // If the writer leaves the page from here on, the next one starts sooner.
    await compiler.keepForNextStart();
    const gm = Boolean(base.secrets || base.campaign || secretPaths.length);
    const { head, files } = await filesFrom(compiler, site, gm);
    const fields = keptAs(`edition/${newFolder()}`);
    files.set(fields, jsonFile(await halvesOf(compiler, Object.values(outcomes))));
    if (base.secrets) addAttachments(head, base.secrets);
    return { head, files, secrets: base.secrets, madeFor: site.version, work, outcomes, fields };
  }
  return project.alone(make).finally(project.close);
}

/** @type {(edit: Edit, result: {state: string, address?: string}) => Outcome} */
function outcomeOf({ action, target: from }, { state, address }) {
  if (LEFT_OUT[state]) return { from, address: from, leftOut: LEFT_OUT[state] };
  return { from, address: action === "delete" ? "" : (address ?? "") };
}

/**
 * Makes the edition, and gives those of its files that the site lacks.
 * @type {(compiler: Compiler, site: Published, gm: boolean) => Promise<{head: Head, files: Map<string, Blob>}>}
 */
async function filesFrom(compiler, site, gm) {
  /** @type {Map<string, Blob>} */
  const made = new Map();
  /** @type {(path: string, content: Uint8Array) => void} */
  const take = (path, content) => {
    const type = typeOf(path);
    const isOnSite = Object.hasOwn(site.head.sizes, path) && !Object.hasOwn(site.head.hashes, path);
    if (!isOnSite) made.set(path, new Blob([/** @type {BlobPart} */ (content)], { type }));
  };
  const head = await compiler.edition(take, { gm });
  return { head, files: new Map([...made].map(([at, it]) => [keptAs(at, head.hashes[at]), it])) };
}

/**
 * Gives each edited entry's own fields and its annotation's, for a form that has no compiler yet.
 * @type {(compiler: Compiler, outcomes: Outcome[]) => Promise<Record<string, object>>}
 */
async function halvesOf(compiler, outcomes) {
  /** @type {Record<string, object>} */
  const halves = {};
  for (const { address } of outcomes.filter((it) => it.address))
    halves[address] ??= {
      own: await compiler.fields(address, { isAnnotation: false }),
      annotation: await compiler.fields(address, { isAnnotation: true }),
    };
  return halves;
}
