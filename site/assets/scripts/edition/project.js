/** The project as this device has it: the site's source, the secrets and the workshop's edits. */

import { Unfetched } from "../platform/host.js";
import { loadFinder } from "../platform/search/finder.js";
import { currentBase, secretSourceOf, sourceOf } from "./base.js";
import { edits } from "./edits.js";
import { filesOf } from "./kept-files.js";
import { holdSecrets } from "./secret-source.js";
import { compilerWith } from "./shared-compiler.js";
import { annotationIn, fieldsIn } from "./source-fields.js";
import { standing, workStamp } from "./standing.js";
import { keepsEditions, keepUp, keepUpIfAble } from "./status.js";
import { heldEdition, keptFile } from "./store.js";

export { fileAt as pictureBlob, keepFile as keepPicture } from "./kept-files.js";

/** @import { Progress } from "../platform/compiler.js" */
/** @import { Base } from "./base.js" */
/** @import { Edit, Fields } from "./edits.js" */

/**
 * Gives the `pictures` that `applyEdits` takes.
 * @param {Edit[]} some
 */
export const pictureBytes = (some) => filesOf(some.map((it) => it.pictures));

/**
 * Uses the version of the site that is saved or, if its files have gone, the newest.
 * @type {<T>(use: (base: Base) => Promise<T>) => Promise<T>}
 */
async function withBase(use) {
  const base = await currentBase();
  return use(base).catch((problem) => {
    if (!(base.site && problem instanceof Unfetched)) throw problem;
    return use({ ...base, site: undefined });
  });
}

/**
 * Gives a running compiler that has the project in it, with no edits applied. Close it after use.
 * @type {(onProgress?: (it: Progress) => void, signal?: AbortSignal) => ReturnType<typeof compilerWith>}
 */
export const openProject = (onProgress, signal) =>
  withBase((base) => compilerWith(base, onProgress, signal));

/**
 * Gives an entry's or a note's fields with no compiler. Null means that only the compiler can say,
 * as for an entry of the book.
 * @param {string} path an address, with or without its last slash
 * @returns {Promise<Fields | null>}
 */
export async function sourceFields(path, { isAnnotation = false } = {}) {
  const address = path.replace(/\/$/, "");
  const edition = globalThis.caches && (await heldEdition());
  const about = edits
    .get()
    .filter((it) => [it.target, edition?.outcomes?.[it.id]?.address].includes(address));
  const last = about.findLast((it) => Boolean(it.isAnnotation) === isAnnotation);
  if (last?.after && !last.published) return last.after;
  if (about.length) {
    // The compiler has divided what they wrote into its public half and its secrets.
    const isCurrent = edition?.fields && edition.work === workStamp();
    const made = isCurrent && (await (await keptFile(edition.fields ?? ""))?.json())?.[address];
    if (made) return isAnnotation ? made.annotation : made.own;
    if (last) return last.after ?? null;
  }
  return withBase(async (base) => {
    const secrets = JSON.parse((await secretSourceOf(base)) || "null");
    if (isAnnotation) return annotationIn(secrets, address);
    const listed = (await loadFinder()).at(`${address}/`);
    if (!listed || (base.campaign && listed.run.kind === "note")) return null;
    const wanted = { address: listed.path.slice(0, -1), kind: listed.run.kind, name: listed.name };
    return fieldsIn(JSON.parse(await sourceOf(base.site)), secrets, wanted);
  });
}

/**
 * Keeps an edit, in place of any that has its id. The edition is then made again.
 * @param {Edit} edit
 * @returns {boolean} whether the browser's storage took it
 */
export function saveEdit(edit) {
  return changeEdits((all) => {
    const at = all.findIndex((it) => it.id === edit.id);
    all[at < 0 ? all.length : at] = edit;
  });
}

/** @param {string} id */
export function discardEdit(id) {
  return changeEdits((all) => all.splice(0, all.length, ...all.filter((it) => it.id !== id)));
}

/** @param {(all: Edit[]) => unknown} change */
function changeEdits(change) {
  const isSaved = edits.update(change);
  keepUpIfAble();
  return isSaved;
}

/**
 * Makes what `secretSource` gave this device's secrets. The edition is then made again.
 * @param {import("./secret-source.js").SecretSource} source
 */
export async function keepSecrets(source) {
  await holdSecrets(source);
  keepUp();
}

/**
 * Waits until the edition has what has been saved, or cannot have it for now. Meanwhile the event
 * `qmr-edition` says in its `detail` what is being done.
 * @param {string} id of an edit
 * @returns {Promise<{address: string} | {reasons: string[]}>} where its page is, with no last slash,
 *   or sentences on why it has none. The address is empty if it has no page, as after a deletion
 */
export async function untilUsable(id) {
  if (!keepsEditions()) return { reasons: ["It will have a page when it is published."] };
  const target = edits.get().find((it) => it.id === id)?.target ?? "";
  await navigator.serviceWorker.ready;
  await keepUp();
  const { edition, hasTheWork, reasons, hitch } = await standing();
  if (!hasTheWork)
    return { reasons: reasons ?? [hitch || "It will be ready when there is a signal."] };
  const { address = target, leftOut } = edition?.outcomes?.[id] ?? {};
  return leftOut ? { reasons: [leftOut] } : { address };
}
