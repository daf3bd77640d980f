/**
 * Works out the files that some edits make, for someone who has no token and hands them over.
 *
 * The compiler starts with the site's copy of the project, which has no comments and other names
 * of files. Each file that the edits change is swapped for the real one, where that can be read.
 * A copy is never handed over: an edit that changes one must be made by hand.
 */

import { filesOf } from "../../edition/kept-files.js";
import { isText, pictureOwners, RealFiles, SECRETS } from "./real-files.js";
import { divided } from "./record.js";

/** @import { Edit } from "../../edition/edits.js" */
/** @import { Compiler, Places } from "../../platform/compiler.js" */
/** @import { Repository, Tree } from "./github.js" */

/**
 * @typedef {object} Handed
 * @property {string} path in the real project
 * @property {Uint8Array | null} content null is a file to delete
 * @property {boolean} isNew
 * @property {boolean} isSecret
 */

/**
 * @typedef {object} HandOver
 * @property {Edit[]} edits
 * @property {import("./results.js").Results} results
 * @property {Handed[]} files
 * @property {{edit: Edit, path: string | undefined}[]} byHand
 */

/**
 * @param {Compiler} compiler with this device's project in it
 * @param {object} given
 * @param {Edit[]} given.chosen
 * @param {Edit[]} given.earlier those that were handed over before, which the chosen may need
 * @param {Record<string, string>} given.fileNames the real file of each public address
 * @param {{repository: Repository, tree: Tree}} [given.readable]
 * @param {(edit: Edit) => boolean} given.mayGo
 * @returns {Promise<HandOver>}
 */
export async function handOver(compiler, { chosen, earlier, fileNames, readable, mayGo }) {
  const [copies, real] = [await compiler.places(), new RealFiles()];
  const names = new Names(copies, fileNames);
  if (readable) {
    const tree = new Map([...readable.tree].map(([path, it]) => [names.here(path), it]));
    real.add(readable.repository, tree);
  }
  const pictures = await filesOf([...earlier, ...chosen].map((it) => it.pictures));
  /** @type {Set<string>} The real files of text that the compiler has. */
  const swapped = new Set();
  /** @param {string[]} paths */
  const unswapped = (paths) =>
    paths.filter((it) => real.listed.has(it) && isText(it) && !swapped.has(it));
  await compiler.write(real.files((path) => !isText(path) && !copies[path]));

  let edits = chosen;
  let wanted = unswapped(edits.map((it) => names.fileOf(it.target)));
  for (;;) {
    if (wanted.length) {
      const gone = Object.keys(copies).filter((it) => wanted.includes(names.originalOf(it)));
      await compiler.write({
        ...Object.fromEntries(gone.map((it) => [it, null])),
        ...(await real.fetch(wanted)),
      });
      for (const path of wanted) swapped.add(path);
    }
    await real.givePictures(compiler, pictureOwners(edits, copies));
    const applied = await compiler.applyEdits([...earlier, ...edits], pictures);
    const going = divided(edits, applied.edits).filter(mayGo);
    const pathsOf = (/** @type {Edit} */ it) => applied.edits[it.id]?.paths ?? [];
    wanted = unswapped(edits.flatMap(pathsOf).map((it) => names.originalOf(it)));
    const isSettled = going.length === edits.length && going.every((it) => edits.includes(it));
    edits = going;
    if (wanted.length || !isSettled) continue;

    const results = Object.fromEntries(edits.map((it) => [it.id, applied.edits[it.id]]));
    const isCopy = (/** @type {string} */ path) => Boolean(copies[path]) && !swapped.has(path);
    const manual = edits.filter(
      (it) => results[it.id].state === "applied" && pathsOf(it).some(isCopy),
    );
    const paths = new Set(edits.filter((it) => !manual.includes(it)).flatMap(pathsOf));
    const changed = Object.entries(await real.withoutPlaceholders(applied.files));
    const files = changed
      .filter(([path]) => paths.has(path))
      .map(([path, content]) => ({
        path: names.real(path),
        content: /** @type {Uint8Array | null} */ (content),
        isNew: !real.listed.has(path),
        isSecret: path.startsWith(SECRETS) || applied.secretPaths.includes(path),
      }));
    const byHand = manual.map((edit) => ({ edit, path: fileNames[edit.target] }));
    const loose = byHand.flatMap((it) => picturesOf(it, results[it.edit.id].isSecret, pictures));
    return { edits, results, files: [...files, ...loose], byHand };
  }
}

/**
 * Gives the new pictures of an edit that is to be made by hand, under the names that it uses.
 * @type {(change: HandOver["byHand"][number], isSecret: boolean, kept: Record<string, Uint8Array>) => Handed[]}
 */
function picturesOf({ edit, path = `content/${edit.pack}/` }, isSecret, kept) {
  const folder = isSecret ? SECRETS : path.slice(0, path.lastIndexOf("/") + 1);
  return Object.entries(edit.pictures ?? {}).flatMap(([name, key]) =>
    kept[key] ? { path: folder + name, content: kept[key], isNew: true, isSecret } : [],
  );
}

/** Converts between the paths of the site's copy of a project and those of the real one. */
class Names {
  /** @type {[here: string, real: string][]} Each pack's folder, and the notes'. */
  #folders = [];
  #copies;
  #fileNames;

  /**
   * @param {Places} copies
   * @param {Record<string, string>} fileNames
   */
  constructor(copies, fileNames) {
    this.#copies = copies;
    this.#fileNames = fileNames;
    const folders = new Map();
    for (const [path, [entry]] of Object.entries(copies)) {
      const [here, real] = [path, fileNames[entry?.address] ?? ""].map((it) => it.split("/"));
      if (real.length < 2 || entry.isAnnotation) continue;
      const depths = here[0] === "content" ? [2, 2] : [1, real.length - here.length + 1];
      folders.set(
        `${here.slice(0, depths[0]).join("/")}/`,
        `${real.slice(0, depths[1]).join("/")}/`,
      );
    }
    this.#folders = [...folders];
  }

  /** @param {string} path in the copy */
  real(path) {
    const [here, real] = this.#folders.find(([it]) => path.startsWith(it)) ?? ["", ""];
    return real + path.slice(here.length);
  }

  /** @param {string} path in the real project */
  here(path) {
    const [here, real] = this.#folders.find(([, it]) => path.startsWith(it)) ?? ["", ""];
    return here + path.slice(real.length);
  }

  /** Gives the path that an entry's real file has in the copy. @param {string} address */
  fileOf(address) {
    return this.here(this.#fileNames[address] ?? "");
  }

  /** Gives the same for the real file that one of the copy's was made from. @param {string} path */
  originalOf(path) {
    const [entry] = this.#copies[path] ?? [];
    return (entry && !entry.isAnnotation && this.fileOf(entry.address)) || path;
  }
}
