/**
 * Fetches and keeps the compiler's files, and starts a compiler from them.
 * `publish/carried_compiler/files.py` lists them.
 */

import { Compiler } from "./compiler.js";
import { damaged, fetched, fetchedJson, Missing } from "./host.js";
import { ROOT, url } from "./site.js";

/** @import { Progress } from "./compiler.js" */

const CACHE = `qmr-compiler ${ROOT.pathname}`;
const FOLDER = "assets/compiler/";
const INDEX = "index.json";
const BYTECODE = ["bytecode.zip", "compiled.zip"];
const WEAK_SIGNAL_MILLISECONDS = 3000;

/** @typedef {Record<string, number>} Index The bytes to fetch for each file, by its name. */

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
    });
    signal?.throwIfAborted();
    onProgress({ stage: "Starting", done: 0, total: 1 });
    const prefix = bytecodePrefix(index);
    return Compiler.start(parts, (name, it) => keep(prefix + name, it), onProgress, signal);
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
  const signal = hasOlder ? AbortSignal.timeout(WEAK_SIGNAL_MILLISECONDS) : undefined;
  return fetchedJson(FOLDER + INDEX, { signal }).then(
    ({ data }) => data,
    (problem) => (problem instanceof Missing ? null : Promise.reject(problem)),
  );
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
    const part = (await kept(name)) ?? (name in index && (await fetchPart(name, onBytes)));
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
async function fetchPart(name, onBytes) {
  const packed = await fetched(FOLDER + name, { onBytes });
  // Unpacking fails for a file that is damaged or cut short, and for a page sent in its place.
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const part = await new Response(unpacked)
    .blob()
    .catch(() => Promise.reject(damaged(FOLDER + name)));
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
