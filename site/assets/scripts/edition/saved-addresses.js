/** Makes all that is saved follow an entry to its new address: pins, ticks, the fight and the rest. */

import { PREFIX } from "../platform/site.js";

/**
 * It works on the saved text, so no slice needs to know of it. Doing it twice changes nothing.
 * @param {Record<string, string>} moved each new address, by the old one
 */
export function readdress(moved) {
  const olds = Object.keys(moved).map((it) => it.replace(/\W/g, "\\$&"));
  if (!olds.length) return;
  // The longest is tried first, since one note's address may start another's.
  const address = new RegExp(`(?<![\\w/%-])(?:${olds.sort().reverse().join("|")})`, "g");
  try {
    for (const key of Object.keys(localStorage).filter((it) => it.startsWith(PREFIX))) {
      const before = localStorage.getItem(key) ?? "";
      const after = before.replace(address, (old) => moved[old]);
      if (after !== before) localStorage.setItem(key, after);
    }
  } catch {
    // Storage is full or blocked. The old addresses still lead to the new, and the next page tries again.
  }
}
