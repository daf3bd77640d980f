/** Making what is typed into a field fit for an entry. */

import { fold } from "./search/spelling.js";

const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/;

/**
 * As the compiler's `slug`, except that other scripts are kept where it would spell them in Latin.
 * @param {string} name
 */
function slug(name) {
  const plain = fold(name).replace(/['’‘ʼ`´]|(?<=\d),(?=\d)/g, "");
  return plain.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
}

/**
 * As the compiler's `id_of`: the slug, as a name that a file can have on any system.
 * @param {string} name
 * @param {string} [kind]
 */
export function idOf(name, kind = "entry") {
  const short = [...slug(name)].slice(0, 100).join("").replace(/-$/, "");
  return WINDOWS_DEVICE.test(short) ? `${short}-${kind}` : short || "unnamed";
}

/** @param {string} name */
export function keyOf(name) {
  return slug(name).replace(/^the-/, "") || name.toLowerCase();
}

/**
 * Finds the entry that has a name or, failing that, the one that has it as an alias.
 * @type {<E extends {name: string, aliases?: string[]}>(entries: E[], name: string) => E | undefined}
 */
export function knownAs(entries, name) {
  const isIt = (/** @type {string} */ other) => keyOf(other) === keyOf(name);
  return entries.find((it) => isIt(it.name)) ?? entries.find((it) => it.aliases?.some(isIt));
}

/**
 * Plain words for a field that takes Markdown.
 * @param {string} text
 */
export function literal(text) {
  return text.replace(/[\\`*_[\]]/g, "\\$&");
}

/**
 * Finds the first of `secrets` that `text` names.
 * @type {(secrets: string[], text: string) => string | undefined}
 */
export function secretIn(secrets, text) {
  const words = `-${keyOf(`x ${text.replace(/['’]s\b/g, " $&")}`)}-`;
  const whole = `-${keyOf(`x ${text}`)}-`;
  return secrets.find((it) => [words, whole].some((all) => all.includes(`-${keyOf(it)}-`)));
}
