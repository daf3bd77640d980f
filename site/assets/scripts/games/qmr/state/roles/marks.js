/**
 * A player's marks: what they have pencilled on their own published sheet. Marks never go into a
 * session, and whatever the GM publishes replaces them.
 */

import * as is from "../../../../platform/shape.js";
import { Slice } from "../../../../platform/storage.js";
import { isUndoable } from "../../../../platform/undo.js";
import { choice } from "../../role.js";
import { isState } from "../shapes.js";
import { playWithoutSecrets } from "../storage/without-secrets.js";

/** @import { Remover } from "../../../../platform/traces.js" */
/** @import { Saved } from "../reducer.js" */

/**
 * @typedef {object} Marked One character's marks.
 * @property {Saved} saved play in which that character is the only actor
 * @property {Record<string, number>} basis checksums of what was published when they were made
 * @property {string} notice what has replaced earlier marks, until the player has read it
 */

/** @type {Slice<Record<string, Marked>>} By the character's path. */
export const marks = new Slice("qmr/marks", {
  title: "player's marks",
  empty: () => ({}),
  isSound: (all) =>
    is.mapOf(
      is.record({
        saved: isUndoable(isState),
        basis: is.mapOf(is.whole(0, 2 ** 32)),
        notice: is.string,
      }),
    )(all) && Object.keys(all).every(is.path),
});

/** @type {Remover<Record<string, Marked>>} */
function marksWithoutSecrets(all, traces) {
  /** @type {ReturnType<typeof marksWithoutSecrets>} */
  const found = { kept: {}, lost: [] };
  for (const [path, { saved, basis, notice }] of Object.entries(all)) {
    const { kept, lost } = playWithoutSecrets(saved, traces);
    found.lost.push(...lost.map((it) => `${it} (a player's marks)`));
    if (!traces.isSecret(path))
      found.kept[path] = { saved: kept, basis, notice: traces.redacted(notice) };
  }
  return found;
}

/** @type {Remover<import("../../role.js").Choice>} */
const choiceWithoutSecrets = (chosen, traces) =>
  traces.areIn(chosen, ["role"])
    ? { kept: { role: chosen.role }, lost: [`The choice of ${chosen.name} as your character`] }
    : { kept: chosen, lost: [] };

/** What roles keep on a phone. */
export const SAVED_BY_ROLES = [
  { slice: choice, withoutSecrets: choiceWithoutSecrets },
  { slice: marks, withoutSecrets: marksWithoutSecrets },
];
