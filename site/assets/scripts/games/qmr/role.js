/** Whose phone this is: a reader's, the GM's, or the phone of one character's player. */

import * as is from "../../platform/shape.js";
import { givenAssets } from "../../platform/site.js";
import { Slice, savedText } from "../../platform/storage.js";

/** @typedef {"reader" | "gm" | "player"} Role */

/**
 * @typedef {object} Choice What the phone's owner has said. It is empty until they say anything.
 * @property {Role} [role]
 * @property {string} [path] a player's character, once it is published
 * @property {string} [chosenAt] the path that it had when it was chosen, if it has been renamed
 * @property {string} [name] that character's name, for when its page cannot be read
 */

/** Gives saved play as text, under today's name or format 1's, without the scripts that read it. */
export const savedPlayText = () => savedText("qmr/play") ?? savedText("table") ?? "";

/** @type {Slice<Choice>} */
export const choice = new Slice("role", {
  title: "choice of whose phone this is",
  empty: () => ({}),
  isSound: is.record({
    role: is.maybe(is.oneOf("reader", "gm", "player")),
    path: is.maybe(is.path),
    chosenAt: is.maybe(is.path),
    name: is.maybe(is.string),
  }),
});

/**
 * Gives the role that was chosen. With no choice, a phone that has play on it is the GM's.
 * @returns {Role}
 */
export function role() {
  return choice.view().role ?? (savedPlayText() ? "gm" : "reader");
}

/**
 * Calls `show` with the role, and again if a reader's phone is given another. After any other
 * change the page loads afresh, so that the last role's controls do not stay on it.
 * @param {(role: Role) => unknown} show
 */
export function followRole(show) {
  let shown = "";
  function look() {
    const { path = "", chosenAt = path } = choice.view();
    const [was, now] = [shown, role() + chosenAt];
    shown = now;
    // The styles go by this. `templates/head.html` first sets it.
    globalThis.document?.documentElement.setAttribute("data-role", role());
    if (now === was) return;
    if (was && was !== "reader") location.reload();
    else show(role());
  }
  // Play that is saved in another tab can change the role too.
  addEventListener("storage", look);
  adoptSecretsOwner();
  choice.watch(look);
}

/** Makes a phone that holds the GM's secrets the GM's, unless its owner has said otherwise. */
export function adoptSecretsOwner() {
  const hasSecrets =
    givenAssets?.edition?.isGm || globalThis.document?.querySelector(".qmr-gm-banner");
  if (hasSecrets && !choice.view().role && role() === "reader") choice.set({ role: "gm" });
}
