/** Finding the names and addresses of secrets in saved data, and taking them out. */

import { fold } from "./search/spelling.js";
import * as is from "./shape.js";

/** @typedef {{names: string[], paths: string[]}} Known */

/**
 * @template T
 * @typedef {(data: T, traces: Traces) => {kept: T, lost: string[]}} Remover
 *   `lost` says, in a person's words, all that `kept` lacks
 */

/**
 * @typedef {object} Kept Something that is saved, for Export, Import, Forget and search.
 * @property {import("./storage.js").Slice<any>} slice
 * @property {Remover<any>} withoutSecrets
 * @property {() => {name: string, kind: string, line: string, path: string}[]} [inventions] its rows for search
 * @property {(take: (forms: Record<string, any>[], from: {game: string, pack: string}) => boolean) => void} [handOverForms]
 *   offers the workshop what earlier releases' forms held, and drops it if that is taken
 */

/** In scripts that have no spaces, each letter is a word. */
const UNSPACED = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]";
const WORD = new RegExp(`${UNSPACED}|(?:(?!${UNSPACED})[\\p{L}\\p{N}\\p{M}])+`, "gu");
/** The fields that say what a thing is. */
const IDENTITY = ["name", "god", "quality", "path"];
/** A field's own name, where any other key is an entry's. */
const FIELD = /^[a-z]\w*$/;

const packOf = (/** @type {string} */ path) => path.split("/")[0];

export class Traces {
  /** @type {Map<string, {words: string[], isSecret: boolean}[]>} By first word, longest first. */
  #names = new Map();
  #paths;
  /** Those that have nothing public. */
  #packs;

  /**
   * @param {Known} secret
   * @param {Known} open what the public site has. A secret Rat is not in its Giant Rat.
   */
  constructor(secret, open) {
    const published = new Set(open.paths);
    this.#paths = new Set(secret.paths.filter((it) => !published.has(it)));
    this.#packs = new Set(secret.paths.filter(is.path).map(packOf));
    for (const path of open.paths) this.#packs.delete(packOf(path));
    for (const known of [open, secret])
      for (const name of known.names) {
        const words = (name.replace(/^the\s+/i, "").match(WORD) ?? []).map(fold);
        const alike = this.#names.get(words[0]) ?? [];
        this.#names.set(words[0], [...alike, { words, isSecret: known === secret }]);
      }
    for (const alike of this.#names.values()) alike.sort((a, b) => b.words.length - a.words.length);
  }

  /** @param {string} id */
  isSecretPack(id) {
    return this.#packs.has(id);
  }

  /**
   * Whether only the GM has the page at this address, which may be an entry's or any other.
   * @param {string} path
   */
  isSecretPage(path) {
    // URLSearchParams decodes what it can of a malformed address, where decodeURIComponent throws.
    const plain = new URLSearchParams(`path=${path}`).get("path") ?? "";
    return this.#paths.has(plain) || this.isSecretPack(packOf(path));
  }

  /**
   * With "…" for each secret's name. A secret's address becomes empty.
   * @param {string} text
   */
  redacted(text) {
    if (is.path(text)) return this.#paths.has(text) || this.isSecretPack(packOf(text)) ? "" : text;
    const found = [...text.matchAll(WORD)];
    const words = found.map(([word]) => fold(word));
    let [kept, from, publicUpTo] = ["", 0, 0];
    for (let at = 0; at < words.length; at++) {
      const name = this.#nameAt(words, at);
      const end = at + (name?.words.length ?? 0);
      if (!name || end <= publicUpTo) continue;
      publicUpTo = end;
      if (!name.isSecret) continue;
      kept += `${text.slice(from, Math.max(from, found[at].index))}…`;
      from = found[end - 1].index + found[end - 1][0].length;
    }
    return kept + text.slice(from);
  }

  /**
   * The longest that starts there, or its plural.
   * @param {string[]} words
   * @param {number} at
   */
  #nameAt(words, at) {
    const alike = [words[at], words[at].replace(/s$/, "")].flatMap(
      (it) => this.#names.get(it) ?? [],
    );
    return alike.find((name) =>
      name.words.every((word, nth) => [word, `${word}s`].includes(words[at + nth])),
    );
  }

  /**
   * Whether it is a secret's name or address, a line that has one, or a thing that goes by one.
   * @param {any} value
   * @returns {boolean}
   */
  isSecret(value) {
    if (is.string(value)) return this.redacted(value) !== value;
    return IDENTITY.some((field) => is.string(value?.[field]) && this.isSecret(value[field]));
  }

  /**
   * A copy whose lists and keys lack the secrets, and whose other text is redacted.
   * @template T
   * @param {T} value
   * @param {string[]} [own] fields that hold the program's words, which a secret may share by chance
   * @returns {T}
   */
  without(value, own = []) {
    /** @type {(it: any) => any} */
    const copy = (it) => {
      if (is.string(it)) return this.redacted(it);
      if (Array.isArray(it)) return it.filter((item) => !this.isSecret(item)).map(copy);
      if (!it || typeof it !== "object") return it;
      const kept = Object.entries(it).filter(([key]) => FIELD.test(key) || !this.isSecret(key));
      return Object.fromEntries(
        kept.map(([key, part]) => [key, own.includes(key) && is.string(part) ? part : copy(part)]),
      );
    };
    return copy(value);
  }

  /**
   * @param {unknown} value
   * @param {string[]} [own] as for `without`
   */
  areIn(value, own) {
    return JSON.stringify(this.without(value, own)) !== JSON.stringify(value);
  }
}
