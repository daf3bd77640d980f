/**
 * A project's real files on GitHub, as the compiler needs them to apply some edits.
 *
 * A picture or an attachment is fetched only if an edit needs it. Until then the compiler has a
 * placeholder: one pixel, followed by the real file's id.
 */

import { bytesOf, fromBase64, textOf } from "../../platform/bytes.js";
import { oidOf } from "./oid.js";
import { isSame } from "./record.js";

/** @import { Edit } from "../../edition/edits.js" */
/** @import { Compiler, Files, Places } from "../../platform/compiler.js" */
/** @import { Listed, Repository, Tree } from "./github.js" */

/** Where a project has the root of the secrets' repository. */
export const SECRETS = "content/secrets/";

const READ_BY_THE_COMPILER = /^(?!\.|.*\/\.).*\.(ya?ml|md|markdown|mdown|mkdn|mkd)$/i;
const SITES_PICTURE = /published-[0-9a-f]{16}\.webp/g;
const PIXEL = fromBase64(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABAQAAAAA3bvkkAAAACklEQVQI12NoAAAAggCB3UNq9AAAAABJRU5ErkJggg==",
);
const OID_LENGTH = 40;

/** @param {string} path */
export const isText = (path) => READ_BY_THE_COMPILER.test(path);

export class RealFiles {
  /** @type {Map<string, Listed & {repository: Repository}>} By path in the project. */
  listed = new Map();
  #known;

  /** @param {Map<string, Uint8Array>} [known] files by id. What is fetched is added to it */
  constructor(known = new Map()) {
    this.#known = known;
  }

  /** @type {(repository: Repository, tree: Tree, folder?: string) => void} */
  add(repository, tree, folder = "") {
    for (const [path, it] of tree) this.listed.set(folder + path, { ...it, repository });
  }

  /**
   * Takes the edits' own pictures for any that an earlier try has committed.
   * @param {Record<string, Uint8Array>} pictures
   */
  async know(pictures) {
    for (const bytes of Object.values(pictures)) this.#known.set(await oidOf(bytes), bytes);
  }

  /**
   * Fetches every file that the compiler reads as text.
   * @param {(words: string) => void} say
   */
  async fetchTexts(say) {
    const wanted = [...this.listed].filter(
      ([path, it]) => isText(path) && !this.#known.has(it.oid),
    );
    for (const repository of new Set(wanted.map(([, it]) => it.repository))) {
      const its = wanted.map(([, it]) => it).filter((it) => it.repository === repository);
      const texts = await repository.texts(its, (done) =>
        say(`Reading ${repository.name}, ${Math.round((100 * done) / its.length)}%…`),
      );
      for (const [oid, bytes] of texts) this.#known.set(oid, bytes);
    }
  }

  /**
   * Fetches these files, one to a request, and gives them.
   * @param {string[]} paths
   */
  async fetch(paths) {
    for (const it of paths.flatMap((path) => this.listed.get(path) ?? []))
      if (!this.#known.has(it.oid)) this.#known.set(it.oid, await it.repository.file(it));
    return this.files((path) => paths.includes(path));
  }

  /**
   * Gives the files, with a placeholder for each that has not been fetched.
   * @type {(isWanted?: (path: string) => boolean) => Files}
   */
  files(isWanted = () => true) {
    const wanted = [...this.listed].filter(([path]) => isWanted(path));
    /** @param {string} oid */
    const contentOf = (oid) => this.#known.get(oid) ?? Uint8Array.of(...PIXEL, ...bytesOf(oid));
    return Object.fromEntries(wanted.map(([path, it]) => [path, contentOf(it.oid)]));
  }

  /**
   * Gives the compiler the real pictures of some entries.
   * @type {(compiler: Compiler, addresses: string[]) => Promise<void>}
   */
  async givePictures(compiler, addresses) {
    if (!addresses.length) return;
    const entries = Object.values(await compiler.places()).flat();
    const theirs = entries.filter((it) => addresses.includes(it.address));
    await compiler.write(await this.fetch(theirs.flatMap((it) => it.uses)));
  }

  /**
   * Puts the real file in the place of each placeholder, as when a reveal moves a picture.
   * @type {(files: Files) => Promise<Files>}
   */
  async withoutPlaceholders(files) {
    const real = { ...files };
    for (const [path, content] of Object.entries(files)) {
      if (content?.length !== PIXEL.length + OID_LENGTH) continue;
      const oid = textOf(bytesOf(content).subarray(PIXEL.length));
      const [original] = [...this.listed].find(([, it]) => it.oid === oid) ?? [];
      if (original) real[path] = (await this.fetch([original]))[original];
    }
    return real;
  }
}

/**
 * Lists the pictures that the changed parts of some edits call as the site does. Such a name comes
 * from the picture's content, so the compiler needs that to find the real name.
 * @param {Edit[]} edits
 * @returns {string[]}
 */
export function sitesPicturesIn(edits) {
  const changed = edits.flatMap(({ action, before = {}, after = {} }) =>
    Object.keys(action === "reveal" ? {} : { ...before, ...after })
      .filter((name) => !isSame(before[name], after[name]))
      .map((name) => [before[name], after[name]]),
  );
  return JSON.stringify(changed).match(SITES_PICTURE) ?? [];
}

/**
 * Lists the addresses of the entries whose pictures these edits need.
 * @type {(edits: Edit[], copies: Places) => string[]} `copies` are of this device's own project.
 */
export function pictureOwners(edits, copies) {
  const names = sitesPicturesIn(edits);
  const isNamed = (/** @type {string} */ path) => names.some((it) => path.endsWith(it));
  const users = Object.values(copies).flatMap((some) => some.filter((it) => it.uses.some(isNamed)));
  const targets = edits.filter((it) => sitesPicturesIn([it]).length).map((it) => it.target);
  return [...targets, ...users.map((it) => it.address)];
}

/**
 * Gives the files of the compiler's secret pack.
 * @param {Compiler} compiler
 */
export async function secretPackIn(compiler) {
  const files = Object.entries(await compiler.projectFiles());
  return files.filter(([path]) => path.startsWith(SECRETS));
}
