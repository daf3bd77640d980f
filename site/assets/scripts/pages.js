/** Reading another page of this site, which the service worker has when the network does not. */

import { url } from "./dom.js";

/**
 * @param {string} path
 * @returns {Promise<Document>}
 */
export async function pageAt(path, follow = true) {
  const reply = await fetch(url(path));
  if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const moved = page.querySelector("[data-moved-to]")?.getAttribute("data-moved-to");
  return moved && follow ? pageAt(moved, false) : page;
}
