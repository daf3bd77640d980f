/**
 * What the site remembers, in this browser's storage.
 *
 * Each slice has a key of its own, which holds `{format, data}`. A change is made to what storage
 * has at that moment, so two tabs never undo each other. What cannot be read is never written over.
 */

import { el, ROOT } from "./dom.js";
import * as is from "./shape.js";

export const FORMAT = 1;

// Sites under one host share its storage.
const PREFIX = `qmr ${ROOT.pathname} `;

/** @template T */
export class Slice {
  /** @type {T | undefined} What could not be saved. It lasts as long as the page. */
  #unsaved;
  /** @type {Set<() => void>} */
  #watchers = new Set();

  /**
   * @param {string} name
   * @param {() => T} empty
   * @param {(data: any) => boolean} isSound
   */
  constructor(name, empty, isSound) {
    this.name = name;
    this.empty = empty;
    this.isSound = isSound;
    addEventListener("storage", (event) => {
      if (event.key === null || event.key === PREFIX + name) this.#tell();
    });
    addEventListener("pageshow", (event) => event.persisted && this.#tell());
  }

  /** @returns {T} */
  get() {
    return structuredClone(this.#unsaved) ?? this.#read().data ?? this.empty();
  }

  /**
   * @param {(data: T) => unknown} change edits it in place
   * @param {boolean} matters whether failing to save it is worth a warning
   */
  update(change, matters = true) {
    const data = this.get();
    change(data);
    return this.set(data, matters);
  }

  /**
   * @param {T} data
   * @returns {boolean} whether it was saved
   */
  set(data, matters = true) {
    const trouble = this.#read().trouble ?? this.#write(data);
    this.#unsaved = trouble ? data : undefined;
    if (trouble && matters) warn(trouble);
    this.#tell();
    return !trouble;
  }

  get hasData() {
    return (this.#unsaved ?? this.#read().data) !== undefined;
  }

  /** Why what is in storage cannot be used, if it cannot. */
  get trouble() {
    return this.#read().trouble;
  }

  /** The text in storage, whatever state it is in. */
  get raw() {
    try {
      return localStorage.getItem(PREFIX + this.name);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text */
  set raw(text) {
    if (text === null) localStorage.removeItem(PREFIX + this.name);
    else localStorage.setItem(PREFIX + this.name, text);
    this.#unsaved = undefined;
    this.#tell();
  }

  /**
   * Call `watcher` now, and whenever this or another tab changes the slice.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    watcher();
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }

  /** @returns {{data?: T, trouble?: string}} */
  #read() {
    const text = this.raw;
    if (text === null) return {};
    try {
      const { format, data } = JSON.parse(text);
      if (format > FORMAT)
        return { trouble: `A newer version of this site saved the ${this.name}.` };
      if (format === FORMAT && this.isSound(data)) return { data };
    } catch {
      // It is not JSON, which is damage like any other.
    }
    return {
      trouble: `What was saved of the ${this.name} is damaged. It has been left as it is: see Saved data.`,
    };
  }

  /** @param {T} data */
  #write(data) {
    try {
      localStorage.setItem(PREFIX + this.name, JSON.stringify({ format: FORMAT, data }));
    } catch (problem) {
      const full = problem instanceof DOMException && problem.name === "QuotaExceededError";
      return `This browser's storage is ${full ? "full" : "blocked"}.`;
    }
  }
}

/** @param {string} trouble */
function warn(trouble) {
  document.querySelector(".qmr-warning")?.remove();
  const words = `${trouble} Changes made now will be lost when you leave this page.`;
  const onclick = async () => (await import("./saved.js")).exportAll();
  const parts = [el("span", {}, words), el("button", { onclick }, "Export")];
  document.body.append(el("div", { class: "qmr-warning", role: "alert" }, parts));
}

/** @typedef {{path: string, name: string}} Bookmark */

const areBookmarks = is.list(is.record({ path: is.path, name: is.string }));

/** @type {Slice<Bookmark[]>} */
export const pins = new Slice("pins", () => [], areBookmarks);
/** @type {Slice<Bookmark[]>} */
export const recent = new Slice("recent", () => [], areBookmarks);
