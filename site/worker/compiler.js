/**
 * The compiler's Web Worker. It runs `qmr_build` under Pyodide, and answers one request at a time.
 * It is handed all its files by `platform/compiler.js`, and uses neither network nor storage.
 */

const LIBRARY = "/library";
const IDLE_MILLISECONDS = 200;
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const PALE_SHADE = 192;
const BEHIND_PALE_INK = "#17130f";
const ZIP_MEMBER = 0x04034b50;
const PREPARE = `
import gc, sys
gc.disable()
sys.path.insert(0, "${LIBRARY}")
sys.dont_write_bytecode = False
`;

/** @type {any} */
let pyodide;
/** @type {any} see `in_browser/requests.py` */
let requests;

/**
 * @param {object} given
 * @param {Record<string, Blob>} given.parts by name. At first there is no bytecode among them.
 * @param {number} given.maxTouchPoints the page's
 */
async function start({ parts, maxTouchPoints }) {
  // Pyodide avoids a crash on iOS, and tells an iPad from a Mac by this, which a worker lacks.
  Object.assign(navigator, { maxTouchPoints });
  // Where WebAssembly is forbidden, this throws. Pyodide would wait for ever.
  await WebAssembly.compile(EMPTY_MODULE);
  const { "python_stdlib.zip": source, "compiled.zip": standard = source, ...rest } = parts;
  const load = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([parts[name]], { type: "text/javascript" })));
  // Pyodide takes these two files by address only.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(parts["pyodide.asm.wasm"], { headers: { "Content-Type": "application/wasm" } })
      : new Response(standard);
  const { loadPyodide } = await load("pyodide.mjs");
  pyodide = await loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: await parts["pyodide-lock.json"].text(),
  });
  pyodide.FS.mkdir("/archives");
  for (const [name, part] of Object.entries(rest).filter(([name]) => name.endsWith(".zip"))) {
    const archive = new Uint8Array(await part.arrayBuffer());
    unpack(archive);
    if (name === "bytecode.zip") pyodide.FS.writeFile(`/archives/${name}`, archive);
  }
  pyodide.runPython(PREPARE);
  const { Requests } = pyodide.pyimport("qmr_build.in_browser.requests");
  requests = Requests(browser, await parts["frame.json"].text());
}

/**
 * Unpacks a zip that is not compressed. Python's `zipfile` would take a sixth of each start.
 * @param {Uint8Array} archive
 */
function unpack(archive) {
  const [{ FS }, view, decoder] = [pyodide, new DataView(archive.buffer), new TextDecoder()];
  const folders = new Set();
  for (let at = 0; view.getUint32(at, true) === ZIP_MEMBER; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const path = `${LIBRARY}/${decoder.decode(archive.subarray(at + 30, nameEnd))}`;
    const start = nameEnd + view.getUint16(at + 28, true);
    at = start + view.getUint32(at + 22, true);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, archive.subarray(start, at));
    // Bytecode is used only while its source has the same time, so every file is given one time.
    FS.utime(path, 0, 0);
  }
}

/** @param {string} path in the worker's own files */
const decoded = (path) => createImageBitmap(new Blob([pyodide.FS.readFile(path)]));

/** What Python asks of the browser. */
const browser = {
  /** @type {(stage: string, done: number, total: number) => void} */
  progress: (stage, done, total) => postMessage({ progress: { stage, done, total } }),

  /** @type {(path: string, content: any) => void} */
  file(path, content) {
    const bytes = content.toJs();
    postMessage({ file: [path, bytes] }, [bytes.buffer]);
  },

  /** @param {string} path of a picture. Gives its upright size, or nothing if it is no picture. */
  async measure(path) {
    const picture = await decoded(path).catch(() => undefined);
    const size = picture && { width: picture.width, height: picture.height };
    picture?.close();
    return size;
  },

  /**
   * Draws a picture at a new size, and encodes those pixels alone, so no metadata is left.
   * @type {(path: string, width: number, height: number) => Promise<ArrayBuffer>}
   */
  async convert(path, width, height) {
    const picture = await decoded(path);
    const canvas = new OffscreenCanvas(width, height);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, width, height);
    picture.close();
    const { isOpaque, isPale } = inkOf(pen.getImageData(0, 0, width, height).data);
    if (isPale && !isOpaque) {
      // The site shows every picture on pale paper.
      pen.globalCompositeOperation = "destination-over";
      pen.fillStyle = BEHIND_PALE_INK;
      pen.fillRect(0, 0, width, height);
    }
    // Safari gives a PNG in place of a WebP. Browsers know a picture by its content, not its name.
    let encoded = await canvas.convertToBlob({ type: "image/webp", quality: 0.8 });
    if (encoded.type !== "image/webp" && isOpaque) {
      const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 });
      if (jpeg.size < encoded.size) encoded = jpeg;
    }
    return encoded.arrayBuffer();
  },
};

/** @param {Uint8ClampedArray} pixels in red, green, blue and opacity */
function inkOf(pixels) {
  let [isOpaque, inked, dark] = [true, 0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    isOpaque &&= pixels[at + 3] === 255;
    if (pixels[at + 3] < 128) continue;
    inked += 1;
    if (0.299 * pixels[at] + 0.587 * pixels[at + 1] + 0.114 * pixels[at + 2] < PALE_SHADE)
      dark += 1;
  }
  return { isOpaque, isPale: dark * 1000 < inked };
}

/** @param {Iterable<[string, unknown]>} pairs of a dictionary, whose None arrives as undefined */
const objectOf = (pairs) => Object.fromEntries(Array.from(pairs, ([key, it]) => [key, it ?? null]));

/** @type {(name: string, given: any) => Promise<object>} */
async function answer(name, given) {
  if (name === "start") return { result: await start(given) };
  if (name === "tidy") return { result: tidy() };
  const converted = pyodide.toPy(given);
  const answered = await requests.answer(name, converted).finally(() => converted.destroy());
  try {
    return answered.toJs({ dict_converter: objectOf, create_pyproxies: false });
  } finally {
    answered.destroy();
  }
}

/** Collects the garbage, and hands over any new bytecode to be kept. */
function tidy() {
  requests.collect();
  /** @type {string[]} */
  const changed = JSON.parse(requests.pack_bytecode(LIBRARY, "/archives"));
  for (const name of changed)
    postMessage({ keep: [name, new Blob([pyodide.FS.readFile(`/archives/${name}`)])] });
}

let queue = Promise.resolve();
let idle = 0;

self.onmessage = ({ data: { name, given } }) => {
  queue = queue.then(async () => {
    clearTimeout(idle);
    const failed = (/** @type {any} */ problem) => ({
      failure: String(problem?.message ?? problem),
    });
    postMessage(await answer(name, given).catch(failed));
    if (requests && !["start", "write", "tidy"].includes(name))
      idle = setTimeout(tidy, IDLE_MILLISECONDS);
  });
};

export {};
