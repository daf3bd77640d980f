/** Fetches the files that the offline copy lacks, and says whether the signal or the host failed. */

import { keptAs } from "./offline-copy.js";

/**
 * A file could not be had, though a later try may get it. If the host is the cause, the message is
 * a sentence for the reader. If the signal is, the message is empty.
 */
export class Unfetched extends Error {}

/** The host answered that it has no such file. */
export class Missing extends Unfetched {}

/**
 * Makes the error for a file that arrived whole and cannot be read.
 * @param {string} path
 */
export const damaged = (path) =>
  new Unfetched(`The site's host has damaged ${path}, or gives something else in its place.`);

/**
 * Fetches the whole of a file.
 * @param {string} path from the top of the site
 * @param {object} [options]
 * @param {string} [options.hash] goes in the address, so that no cache on the way has an older file
 * @param {AbortSignal} [options.signal]
 * @param {(count: number) => void} [options.onBytes] is told of each piece as it arrives
 */
export async function fetched(path, { hash, signal, onBytes } = {}) {
  const noSignal = (/** @type {unknown} */ cause) => Promise.reject(new Unfetched("", { cause }));
  const reply = await fetch(keptAs(path, hash), { cache: "no-cache", signal }).catch(noSignal);
  if (!reply.ok) {
    const words = `The site's host does not give out ${path} (${reply.status}).`;
    throw reply.status === 404 ? new Missing(words) : new Unfetched(words);
  }
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(reply.body?.pipeThrough(counter)).blob().catch(noSignal);
}

/**
 * Fetches a file of JSON, and gives both its text and what that says.
 * @type {(...given: Parameters<typeof fetched>) => Promise<{text: string, data: any}>}
 */
export async function fetchedJson(path, options) {
  const text = await (await fetched(path, options)).text();
  try {
    return { text, data: JSON.parse(text) };
  } catch {
    throw damaged(path);
  }
}
