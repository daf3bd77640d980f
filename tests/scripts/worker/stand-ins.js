/** Runs the service worker in Node, with a host, a browser's caches and a clock that tests control. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const SOURCE = readFileSync(new URL("../../../site/worker/sw.js", import.meta.url), "utf8");
export const TOP = "https://example.test/game/";

export const hashOf = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

/** Gives a version's files by path, and its head. Each page's body is its own path. */
export function built(version, { pages = [], files = {} }) {
  const buckets = Array.from({ length: 64 }, () => ({}));
  for (const path of pages)
    buckets[Buffer.from(path).reduce((sum, byte) => sum + byte, 0) % 64][path] = { body: path };
  const frames = { shell: "@@BODY@@", menus: { "packs/": "" }, notFound: { body: "Nothing" } };
  const named = [frames, ...buckets].map((it, at) => [
    `assets/${version}/${at}.json`,
    JSON.stringify(it),
  ]);
  const all = { ...Object.fromEntries(named), ...files };
  const mapped = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([path, it]) => [path, change(it)]));
  const head = {
    index: { data: {} },
    frames: named[0][0],
    buckets: named.slice(1).map(([path]) => path),
    sizes: mapped(all, (it) => it.length),
    hashes: mapped(files, hashOf),
  };
  const own = { "sw.js": version, [`assets/${version}/offline.json`]: JSON.stringify(head) };
  return { head, files: { ...all, ...own } };
}

export class Phone {
  /** What the host has, by path. A function gives the answer itself. */
  host = {};
  asked = [];
  told = [];
  timers = [];
  now = 0;
  #caches = new Map();
  #listeners = {};

  cache(name) {
    if (!this.#caches.has(name)) this.#caches.set(name, new Map());
    const kept = this.#caches.get(name);
    return {
      keys: async () => [...kept.keys()].map((url) => ({ url })),
      delete: async (url) => kept.delete(url),
      put: async (url, reply) => kept.set(url, [await reply.arrayBuffer(), reply.headers]),
      match: async (url) =>
        kept.get(url) && new Response(kept.get(url)[0], { headers: kept.get(url)[1] }),
    };
  }

  #fetch = async (asked) => {
    const path = decodeURIComponent((asked.url ?? asked).slice(TOP.length).split(/[?#]/)[0]);
    this.asked.push(path);
    const file = this.host[path];
    if (typeof file === "function") return file();
    return new Response(file, { status: file === undefined ? 404 : 200 });
  };

  /** Installs a version's worker. Gives whether it took over. */
  async install(version) {
    const [listeners, { told }] = [{}, this];
    runInNewContext(SOURCE.replace("@@VERSION@@", version), {
      ...{ URL, URLSearchParams, Response, Headers, TextEncoder, crypto, btoa },
      fetch: this.#fetch,
      Date: { now: () => this.now },
      setTimeout: (act) => this.timers.push(act),
      BroadcastChannel: class {
        postMessage = (it) => told.push({ ...it });
      },
      caches: {
        open: async (name) => this.cache(name),
        match: (url, { cacheName }) => this.cache(cacheName).match(url),
      },
      self: {
        registration: { scope: TOP },
        skipWaiting: () => Object.assign(this.#listeners, listeners),
        addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
      },
    });
    const done = new Promise((waitUntil) => listeners.install({ waitUntil }));
    return done.then(
      () => true,
      () => false,
    );
  }

  /** Does what each page does as it loads. */
  visit() {
    const ports = [{ postMessage() {} }];
    return new Promise((waitUntil) => this.#listeners.message({ data: {}, ports, waitUntil }));
  }

  get(path, headers = {}, mode = "navigate") {
    const request = {
      url: new URL(path, TOP).href,
      method: "GET",
      mode,
      headers: new Headers(headers),
    };
    return new Promise((respondWith) => this.#listeners.fetch({ request, respondWith }));
  }

  text = async (path) => (await this.get(path)).text();
}

export async function phoneWith(site) {
  const phone = new Phone();
  phone.host = built("v1", site).files;
  if (!(await phone.install("v1"))) throw new Error("It was not saved");
  return phone;
}
