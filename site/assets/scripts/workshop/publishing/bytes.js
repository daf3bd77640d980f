/** Converts a file's content between text, bytes and base64, and names it as git does. */

/** Few enough to pass as one call's arguments. */
const CHUNK = 0x8000;

/** @param {string | Uint8Array} content */
export const bytesOf = (content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

/**
 * Gives a file's text, or undefined if it is not UTF-8.
 * @param {Uint8Array} bytes
 */
export function textOf(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += CHUNK)
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + CHUNK)));
  return btoa(pieces.join(""));
}

/** @param {Uint8Array} bytes */
export const blobOf = (bytes) => new Blob([/** @type {BlobPart} */ (bytes)]);

/**
 * Gives the id that git has for a file with this content.
 * @param {Uint8Array} bytes
 */
export async function oidOf(bytes) {
  const blob = new Blob([`blob ${bytes.length}\0`, blobOf(bytes)]);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", await blob.arrayBuffer()));
  return Array.from(digest, (it) => it.toString(16).padStart(2, "0")).join("");
}
