/** On the offline copy's not-found page: asks the host for this address, and opens it if it is there. */

import { persistently, Unloaded } from "../platform/site.js";

/** @param {HTMLElement} note which says that the host has not answered */
export async function start(note) {
  const ask = () =>
    fetch(location.href, { cache: "no-store" }).catch(() => Promise.reject(new Unloaded()));
  const reply = await persistently(ask);
  if (reply.ok) location.reload();
  else note.remove();
}
