/** What one tab keeps for itself across a reload. If storage is blocked or full, it keeps nothing. */

import { PREFIX } from "./site.js";

const KEY = `${PREFIX}tab`;

/** @returns {Record<string, any>} */
function everything() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} values */
function write(values) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(values));
  } catch {
    // Only a convenience is lost, and saved data gives its own warning.
  }
}

/** @param {string} name */
export const keptInTab = (name) => everything()[name];

/** @type {(name: string, value: unknown) => void} */
export const keepInTab = (name, value) => write({ ...everything(), [name]: value });

/** Drops all that this tab has kept, since any of it may name a secret. */
export const clearTab = () => write({});
