/** Converts a file's content between text, bytes, a blob and base64. */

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

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (it) => it.charCodeAt(0));

/**
 * Reads all of a file. One that is missing has no bytes.
 * @param {Blob | Response | undefined} file
 */
export const readBytes = async (file) => new Uint8Array((await file?.arrayBuffer()) ?? []);

/** @param {Uint8Array} bytes */
export const blobOf = (bytes) => new Blob([/** @type {BlobPart} */ (bytes)]);
