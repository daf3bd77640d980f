/**
 * What the site remembers, in this browser's storage.
 *
 * Each slice has a key of its own, which holds `{format, data}`. A change is made to what storage
 * has at that moment, so two tabs never undo each other. What cannot be read is never written over.
 */

import { PREFIX } from "./site.js";

/** @param {string} name a slice's. Null if it has nothing, or storage is blocked. */
export function savedText(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @template T
 * @typedef {object} Contents
 * @property {string} title what a person would call it
 * @property {() => T} empty
 * @property {(data: any) => boolean} isSound
 * @property {Format[]} [earlier] the formats that it has had before today's, from format 1 on
 */

/**
 * @typedef {object} Format
 * @property {string} [name] the one that the slice had then, if that was different
 * @property {(data: any) => boolean} isSound
 * @property {(data: any) => unknown} migrate gives the data in the next format
 */

/** @template T */
export class Slice {
  /** @type {T | undefined} What could not be saved. It lasts as long as the page. */
  #unsaved;
  /** @type {Set<() => void>} */
  #watchers = new Set();
  #isListening = false;
  /** @type {{texts: (string | null)[], data: T} | undefined} */
  #viewed;
  #earlier;

  /**
   * @param {string} name a game's own starts with its id
   * @param {Contents<T>} contents
   */
  constructor(name, contents) {
    this.name = name;
    this.contents = contents;
    this.#earlier = (contents.earlier ?? []).map((it) => ({ name, ...it }));
    this.format = this.#earlier.length + 1;
    /** Today's, and then any that it had before. */
    this.names = [...new Set([name, ...this.#earlier.map((it) => it.name).reverse()])];
  }

  /**
   * Lists the formats in which the slice has been saved under one of its names.
   * @param {string} name
   */
  formatsOf(name) {
    const names = [...this.#earlier.map((it) => it.name), this.name];
    return names.flatMap((it, at) => (it === name ? at + 1 : []));
  }

  /**
   * Brings saved data to today's format, one format at a time. Gives undefined if it is damaged.
   * @param {string} name the one that it was saved under
   * @param {unknown} data
   * @param {number} format unless it is given, the first that used this name
   * @returns {T | undefined}
   */
  accept(name, data, format = this.formatsOf(name)[0]) {
    if (!this.formatsOf(name).includes(format)) return undefined;
    let migrated = data;
    for (const { isSound, migrate } of this.#earlier.slice(format - 1)) {
      if (!isSound(migrated)) return undefined;
      migrated = migrate(migrated);
    }
    return this.contents.isSound(migrated) ? /** @type {T} */ (migrated) : undefined;
  }

  /** @returns {T} */
  get() {
    return structuredClone(this.#unsaved) ?? this.#read().data ?? this.contents.empty();
  }

  /** As `get`, but the same object for as long as storage is the same. It must not be changed. */
  view() {
    if (this.#unsaved) return this.#unsaved;
    const texts = this.raw;
    if (!this.#viewed?.texts.every((text, at) => text === texts[at]))
      this.#viewed = { texts, data: this.get() };
    return this.#viewed.data;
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
    if (trouble && matters) dispatchEvent(new CustomEvent("qmr-unsaved", { detail: trouble }));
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

  /** The text in storage under each of its names, whatever state it is in. */
  get raw() {
    return this.names.map(savedText);
  }

  /** @param {(string | null)[]} texts */
  set raw(texts) {
    this.#store(texts);
    this.#unsaved = undefined;
    this.#tell();
  }

  /** @param {T} data */
  asRaw(data) {
    return [JSON.stringify({ format: this.format, data })];
  }

  /**
   * Call `watcher` now, and whenever this or another tab changes the slice.
   * @param {() => void} watcher
   * @param {AbortSignal} [signal] ends the watching
   */
  watch(watcher, signal) {
    if (signal?.aborted) return;
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
    if (!this.#isListening) {
      this.#isListening = true;
      const isOurs = (/** @type {string | null} */ key) => !key || key === PREFIX + this.name;
      addEventListener("storage", (event) => isOurs(event.key) && this.#tell());
      addEventListener("pageshow", (event) => event.persisted && this.#tell());
    }
    this.#watchers.add(watcher);
    watcher();
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }

  /** @returns {{data?: T, trouble?: string}} */
  #read() {
    const texts = this.raw;
    const at = texts.findIndex((text) => text !== null);
    if (at < 0) return {};
    const { title } = this.contents;
    try {
      const { format, data } = JSON.parse(texts[at] ?? "");
      if (format > Math.max(...this.formatsOf(this.names[at])))
        return { trouble: `A newer version of this site saved the ${title}.` };
      const accepted = this.accept(this.names[at], data, format);
      if (accepted !== undefined) return { data: accepted };
    } catch {
      // It is not JSON, which is damage like any other.
    }
    return {
      trouble: `What was saved of the ${title} is damaged. It has been left as it is: see Saved data.`,
    };
  }

  /** @param {T} data */
  #write(data) {
    try {
      this.#store(this.asRaw(data));
    } catch (problem) {
      const full = problem instanceof DOMException && problem.name === "QuotaExceededError";
      return `This browser's storage is ${full ? "full" : "blocked"}.`;
    }
  }

  /**
   * The old format goes only once the new is safely in.
   * @param {(string | null)[]} texts
   */
  #store(texts) {
    this.names.forEach((name, at) => {
      if (texts[at]) localStorage.setItem(PREFIX + name, texts[at]);
      else localStorage.removeItem(PREFIX + name);
    });
  }
}
