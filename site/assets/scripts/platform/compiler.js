/**
 * The real compiler, in a Web Worker. This fetches and keeps its files, and passes requests to it.
 * `publish/carried_compiler/files.py` lists the files, and `site/worker/compiler.js` is the worker.
 */

import { ROOT, url } from "./site.js";

const CACHE = `qmr-compiler ${ROOT.pathname}`;
const FOLDER = "assets/compiler/";
const INDEX = "index.json";
const BYTECODE = ["bytecode.zip", "compiled.zip"];
const WEAK_SIGNAL_MILLISECONDS = 3000;

/**
 * @typedef {Record<string, number>} Index the bytes to fetch for each file, by its name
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

/** A file could not be fetched. With a better signal it may be. */
export class Unfetched extends Error {}

/**
 * Finds the site's compiler, and fetches none of it until `open` is called. `bytes` is how much
 * that will fetch. With no signal, it finds the last one that arrived whole.
 * Gives null if the site was built without one.
 * @param {Index} [wanted] from the head of the version of the site whose compiler it must be
 */
export async function findCompiler(wanted) {
  const index = wanted ?? (await newestOrLastIndex());
  if (!index || !Object.keys(index).length) return null;
  const held = await keptNames();
  const lacking = Object.keys(index).filter((name) => !held.includes(name));
  const bytes = lacking.reduce((sum, name) => sum + index[name], 0);
  /**
   * @param {(progress: Progress) => void} [onProgress] also told of each later request's
   * @param {AbortSignal} [signal] ends the compiler at once, whatever it is doing
   */
  const open = async (onProgress = () => {}, signal = undefined) => {
    let done = 0;
    const parts = await partsOf(index, (more) => {
      done += more;
      onProgress({ stage: "Fetching", done, total: Math.max(done, bytes) });
    }).catch((cause) => Promise.reject(new Unfetched("The compiler has not arrived", { cause })));
    signal?.throwIfAborted();
    onProgress({ stage: "Starting", done: 0, total: 1 });
    return Compiler.start(parts, bytecodePrefix(index), onProgress, signal);
  };
  /** Fetches what it lacks, so that it will start with no signal. */
  const fetchAll = async () => void (bytes && (await partsOf(index, () => {})));
  return { id: Object.keys(index).join(), bytes, open, fetchAll };
}

async function newestOrLastIndex() {
  /** @type {Index | undefined} */
  const last = await (await kept(INDEX))?.text().then(JSON.parse);
  return newestIndex(Boolean(last)).catch((problem) => last ?? Promise.reject(problem));
}

/** @type {(hasOlder: boolean) => Promise<Index | null>} */
async function newestIndex(hasOlder) {
  const signal = hasOlder ? AbortSignal.timeout(WEAK_SIGNAL_MILLISECONDS) : null;
  const reply = await fetch(url(FOLDER + INDEX), { cache: "no-cache", signal });
  if (reply.status === 404) return null;
  if (!reply.ok) throw new Error(`${INDEX}: ${reply.status}`);
  return reply.json();
}

/**
 * Names the code and the shipped packs. The bytecode holds both as Python has read them, and fits
 * no others, so its name starts with this.
 */
function bytecodePrefix(/** @type {Index} */ index) {
  const code = Object.keys(index).filter((name) => name.endsWith(".zip.bin"));
  return `${code.map((name) => name.slice(0, 12)).join("")}-`;
}

/**
 * Gives each file under its plain name. What has arrived is kept if the rest is cut short.
 * @type {(index: Index, onBytes: (count: number) => void) => Promise<Record<string, Blob>>}
 */
async function partsOf(index, onBytes) {
  /** @type {Record<string, Blob>} */
  const parts = {};
  const bytecode = BYTECODE.map((name) => bytecodePrefix(index) + name);
  for (const name of [...Object.keys(index), ...bytecode]) {
    const part = (await kept(name)) ?? (name in index && (await fetched(name, onBytes)));
    if (part) parts[name.replace(/^\w+-|\.bin$/g, "")] = part;
  }
  const held = await keptNames();
  // The index goes in last, so the compiler that it lists is whole.
  if (Object.keys(index).every((name) => held.includes(name))) {
    await keep(INDEX, new Blob([JSON.stringify(index)]));
    for (const name of held.filter((it) => !(it in index) && ![INDEX, ...bytecode].includes(it)))
      await inCache((cache) => cache.delete(url(FOLDER + name)));
  }
  return parts;
}

/** @type {(name: string, onBytes: (count: number) => void) => Promise<Blob>} */
async function fetched(name, onBytes) {
  const reply = await fetch(url(FOLDER + name));
  if (!reply.ok || !reply.body) throw new Error(`${name}: ${reply.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // Unpacking fails for a file that is damaged or cut short, and for a page sent in its place.
  const unpacked = reply.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const part = await new Response(unpacked).blob();
  await keep(name, part);
  return part;
}

/**
 * Gives nothing if the browser's storage is full or forbidden. The compiler then works unkept.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function inCache(use) {
  return globalThis.caches
    ?.open(CACHE)
    .then(use)
    .catch(() => undefined);
}

/** @param {string} name */
const kept = (name) => inCache(async (cache) => (await cache.match(url(FOLDER + name)))?.blob());

/** @type {(name: string, part: Blob) => Promise<void>} */
const keep = (name, part) => inCache((cache) => cache.put(url(FOLDER + name), new Response(part)));

async function keptNames() {
  const requests = (await inCache((cache) => cache.keys())) ?? [];
  return requests.map((it) => it.url.slice(url(FOLDER).length));
}

/** @param {string | Uint8Array | null} content */
const bytesOf = (content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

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
   * @param {string} prefix of the names that its bytecode is kept under
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} [signal]
   */
  static async start(parts, prefix, onProgress, signal) {
    const compiler = new Compiler(parts["worker.js"], prefix, onProgress);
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
   * @param {string} prefix
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(script, prefix, onProgress) {
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onerror = (event) => this.#end(new Error(event.message || "It could not start"));
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(data.progress);
      else if (data.file) this.#waiting[0].onFile?.(...data.file);
      else if (data.keep)
        this.#keeping = this.#keeping.then(() => keep(prefix + data.keep[0], data.keep[1]));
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
    const pairs = Object.entries(files).map(([path, it]) => [path, bytesOf(it) ?? undefined]);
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
