/**
 * Passes requests to the real compiler, which runs in a Web Worker: `site/worker/compiler.js`.
 * `compiler-files.js` fetches its files and starts it.
 */

import { bytesOf } from "./bytes.js";

/**
 * @typedef {{stage: string, done: number, total: number}} Progress in bytes while `Fetching`
 * @typedef {Record<string, string | Uint8Array | null>} Files by path in the project. Null is none.
 * @typedef {{ok: boolean, checked: number, diagnostics: any[], notices: string[]}} Verdict
 * @typedef {Record<string, any>} Fields an entry or a note, as a site's source has one
 * @typedef {(string | number)[]} Place the names and numbers that lead to a value in an edit
 * @typedef {{where: Place, severity: string, message: string, hints: string[]}} Fault
 */

/**
 * @typedef {object} Conflict
 * @property {Place} where a field, or none for the whole entry
 * @property {any} ours with all else of theirs that fits. Null if it is taken away
 * @property {any} theirs
 * @property {{ours: any, theirs: any}[]} parts the smallest pieces that were changed twice
 */

/**
 * @typedef {object} Outcome What became of one edit.
 * @property {"applied" | "present" | "conflict" | "faulty"} state
 * @property {string} address of its entry, afterwards
 * @property {string[]} paths the files that it changes, or else the one that its entry is in
 * @property {boolean} isSecret it changes nothing public
 * @property {Fault[]} faults
 * @property {Conflict[]} conflicts
 * @property {string[]} breaks sentences about other entries
 * @property {string[]} seen sentences on what the players will newly see
 * @property {any[]} [halves] a public edit and a secret one that together do what it does
 */

/**
 * @typedef {object} Applied
 * @property {Record<string, Uint8Array | null>} files all that differ. Null is one that goes
 * @property {string[]} secretPaths those that only a private repository may have
 * @property {Record<string, Outcome>} edits by id
 * @property {boolean} ok no edit was left out
 */

/**
 * @typedef {Record<string, {address: string, isAnnotation: boolean, uses: string[]}[]>} Places
 *   Every file of the project, with its entries and the files that each of those uses.
 */

/**
 * @typedef {object} Joined
 * @property {Record<string, string>} fromSite the pictures to write, each with its path in the site
 * @property {Record<string, string>} fromSecrets the others, each with its name in the bundle
 * @property {string[]} misfits a sentence about each secret that no longer has a place
 */

/**
 * @typedef {object} CampaignFacts
 * @property {string} name
 * @property {{id: string, name: string, system: string}[]} packs the public ones that are its own
 * @property {boolean} hasSecrets
 * @property {string[]} mixedFiles those outside content/secrets/ that have a secret or a draft
 */

/** The compiler declined: its `name` is `RequestError` or `StoppedError`, as in Python. */
export class Refusal extends Error {}

/** @typedef {(name: string, bytecode: Blob) => Promise<void>} Keep Stores it for the next start. */

/** One running compiler, with a project's folder of its own. It answers requests in order. */
export class Compiler {
  #worker;
  /** @type {{resolve(result: any): void, reject(problem: Error): void, onFile?: Function}[]} */
  #waiting = [];
  /** @type {Error | undefined} */
  #ended;
  #keeping = Promise.resolve();

  /**
   * @param {Record<string, Blob>} parts
   * @param {Keep} keep
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} [signal]
   */
  static async start(parts, keep, onProgress, signal) {
    const compiler = new Compiler(parts["worker.js"], keep, onProgress);
    signal?.addEventListener("abort", () => compiler.#end(signal.reason));
    await compiler
      .#ask("start", { parts, maxTouchPoints: navigator.maxTouchPoints })
      .catch((problem) => {
        compiler.#end(problem);
        throw problem;
      });
    return compiler;
  }

  /**
   * @param {Blob} script
   * @param {Keep} keep
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(script, keep, onProgress) {
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onerror = (event) => this.#end(new Error(event.message || "It could not start"));
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(data.progress);
      else if (data.file) this.#waiting[0].onFile?.(...data.file);
      else if (data.keep)
        this.#keeping = this.#keeping.then(() => keep(data.keep[0], data.keep[1]));
      else if (data.refusal)
        this.#waiting
          .shift()
          ?.reject(Object.assign(new Refusal(data.message), { name: data.refusal }));
      else if ("failure" in data) this.#waiting.shift()?.reject(new Error(data.failure));
      else this.#waiting.shift()?.resolve(data.result);
    };
  }

  /**
   * Writes and removes files in the project. If they are the `whole` of it, all others are removed.
   * @param {Files} files
   * @returns {Promise<void>}
   */
  write(files, { whole = false } = {}) {
    // Python is given None for undefined, and not for null.
    const pairs = Object.entries(files).map(([path, it]) => [
      path,
      it === null ? undefined : bytesOf(it),
    ]);
    return this.#ask("write", { files: Object.fromEntries(pairs), whole });
  }

  /**
   * @param {string[]} files to check. With none, it checks the whole project.
   * @returns {Promise<Verdict>}
   */
  check(files = []) {
    return this.#ask("check", { files });
  }

  /**
   * @param {string} path such as `core/creatures/goblin/`
   * @returns {Promise<string>} its HTML
   */
  page(path, { gm = false } = {}) {
    return this.#ask("page", { path, gm });
  }

  /**
   * Makes the project of a site's source and a secret source, each as JSON, but for its pictures.
   * @type {(source: string, secrets: string | null) => Promise<Joined>}
   */
  join(source, secrets) {
    return this.#ask("join", { public: source, secrets: secrets ?? "null" });
  }

  /**
   * Makes the files of a site that a phone keeps, but for the theme's own and the attachments.
   * @param {(path: string, content: Uint8Array) => void} onFile
   * @returns {Promise<import("./offline-copy.js").Head>} the list of them
   */
  edition(onFile, { gm = false } = {}) {
    return this.#ask("edition", { gm }, onFile);
  }

  /**
   * Gives an entry's or a note's fields as a source has them, or else null.
   * @param {string} address
   * @returns {Promise<Fields | null>} with `isAnnotation`, those of the GM's secrets about it
   */
  fields(address, { isAnnotation = false } = {}) {
    return this.#ask("fields", { address, is_annotation: isAnnotation });
  }

  /**
   * Applies edits to the project as it was before any earlier ones. It stays so changed, for the
   * other requests, until the next `applyEdits`, `write` or `join`.
   * @param {object[]} edits as `edition/edits.js` has them
   * @param {Record<string, Uint8Array>} pictures by the keys in the edits' `pictures`
   * @returns {Promise<Applied>}
   */
  applyEdits(edits, pictures = {}) {
    return this.#ask("apply_edits", { edits: JSON.stringify(edits), given: pictures });
  }

  /** @type {(fields: Fields) => Promise<string>} */
  asYaml(fields) {
    return this.#ask("as_yaml", { fields: JSON.stringify(fields) });
  }

  /** @type {(text: string) => Promise<{fields?: Fields, faults?: (Fault & {line?: number})[]}>} */
  fromYaml(text) {
    return this.#ask("from_yaml", { text });
  }

  /**
   * Reads pasted stat blocks or a spreadsheet, as `qmr import` does.
   * @param {string | Uint8Array} content
   * @param {string} name of its file
   * @param {string} [pack]
   * @returns {Promise<{entries: Fields[], remarks: string[]}>}
   */
  importFields(content, name, pack) {
    return this.#ask("import_fields", { content: bytesOf(content), name, pack: pack ?? undefined });
  }

  /** @returns {Promise<{data: Record<string, any>, files: Record<string, Uint8Array>}>} */
  secretSource() {
    return this.#ask("secret_source", {});
  }

  /**
   * Gives the files that `qmr init` makes, and writes none.
   * @type {(name: string, pack: string) => Promise<Record<string, Uint8Array>>}
   */
  newCampaign(name, pack) {
    return this.#ask("new_campaign", { name, pack });
  }

  /**
   * Makes the reference site's joined packs the shipped ones, and gives its pages a campaign's name.
   * @type {(name: string) => Promise<void>}
   */
  becomeCampaign(name) {
    return this.#ask("become_campaign", { name });
  }

  /** @returns {Promise<CampaignFacts>} */
  campaignFacts() {
    return this.#ask("campaign_facts", {});
  }

  /** @returns {Promise<Record<string, Uint8Array>>} */
  projectFiles() {
    return this.#ask("project_files", {});
  }

  /** @type {(files: Record<string, Uint8Array>) => Promise<Uint8Array>} */
  zip(files) {
    return this.#ask("zip", { files });
  }

  /** @type {(content: Uint8Array) => Promise<Record<string, Uint8Array>>} a project's files */
  unzip(content) {
    return this.#ask("unzip", { content });
  }

  /** @returns {Promise<Places>} */
  places() {
    return this.#ask("places", {});
  }

  /** Keeps what will make its next start quicker. Left idle, it does so by itself. */
  async keepForNextStart() {
    await this.#ask("tidy", {}).catch(() => {});
    await this.#keeping;
  }

  /** Frees its memory, once its requests are answered. */
  async close() {
    await this.keepForNextStart();
    this.#end(new Error("The compiler has been closed"));
  }

  /** @type {(name: string, given: object, onFile?: Function) => Promise<any>} */
  #ask(name, given, onFile) {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      this.#worker.postMessage({ name, given });
      this.#waiting.push({ resolve, reject, onFile });
    });
  }

  /** @param {Error} reason */
  #end(reason) {
    this.#ended ??= reason;
    this.#worker.terminate();
    for (const request of this.#waiting.splice(0)) request.reject(reason);
  }
}
