/** Names a file's content as git does. */

import { blobOf } from "../../platform/bytes.js";

/**
 * Gives the id that git has for a file with this content.
 * @param {Uint8Array} bytes
 */
export async function oidOf(bytes) {
  const blob = new Blob([`blob ${bytes.length}\0`, blobOf(bytes)]);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", await blob.arrayBuffer()));
  return Array.from(digest, (it) => it.toString(16).padStart(2, "0")).join("");
}
