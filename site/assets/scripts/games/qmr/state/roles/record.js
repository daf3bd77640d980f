/** The record of play, which only the GM's phone keeps. This decides what other phones get. */

import { choice, followRole, role } from "../../role.js";
import { emptyState } from "../shapes.js";
import { savedPlay } from "../storage/saved-play.js";

/** @import { Store } from "../game.js" */

/** Thrown when a player's phone tries to change the record, so that the view goes no further. */
export class Refusal extends Error {}

/**
 * Gives the store for the GM's tools. A reader's phone gets the real one, and is the GM's from its
 * first change. A player's gets one that is always empty, so the tools show what is published, and
 * every change is refused.
 * @returns {Store}
 */
export function recordStore() {
  // A page that was opened in one role must not go on in another.
  followRole(() => {});
  if (role() === "player") {
    const nothing = { state: emptyState(), history: [] };
    const get = () => structuredClone(nothing);
    return { get, view: () => nothing, set: refuse, watch: (watcher) => watcher() };
  }
  return {
    get: () => savedPlay.get(),
    view: () => savedPlay.view(),
    set(saved) {
      // Another tab may have changed the role since this page opened.
      if (role() === "player") refuse();
      // Only something that a person did is a step of Undo. Catching up with the site is not.
      const [was, now] = [savedPlay.view(), saved].map((it) => JSON.stringify(it.history.at(-1)));
      if (now && now !== was && choice.view().role === "reader") choice.set({});
      return savedPlay.set(saved);
    },
    watch: (watcher, signal) => savedPlay.watch(watcher, signal),
  };
}

/**
 * Has the page explain the refusal, and stops the view. It is not reported as a script's error.
 * @returns {never}
 */
function refuse() {
  addEventListener("error", passOver);
  addEventListener("unhandledrejection", passOver);
  dispatchEvent(new CustomEvent("qmr-refused", { detail: "games/qmr/tools/roles/refusal" }));
  throw new Refusal("Only the GM's phone keeps the record of play.");
}

/** @param {ErrorEvent | PromiseRejectionEvent} event */
function passOver(event) {
  if (("reason" in event ? event.reason : event.error) instanceof Refusal) event.preventDefault();
}
