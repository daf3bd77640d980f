/**
 * The roll that is being prepared in a fight, kept so that it outlasts a reload. It belongs to one
 * tab, so it is no part of saved play: it is never exported, and Undo does not touch it.
 */

import { forgottenSince } from "../../../../platform/forgotten.js";
import { keepInTab, keptInTab } from "../../../../platform/tab-storage.js";

/** @import { Play } from "../play.js" */
/** @typedef {{id: string, setup: import("../../rules/rolling/plan.js").Setup | null}} Prepared With no setup, the tray is closed. */

const NAME = "qmr/prepared";

/** @param {Play} play */
const momentOf = ({ state: { scene } }) =>
  [scene.number, scene.round, scene.turn, scene.conflict].join();

/** @type {(play: Play, prepared: Prepared) => void} */
export const keepPrepared = (play, prepared) =>
  keepInTab(NAME, { prepared, moment: momentOf(play), time: Date.now() });

/**
 * Gives what was prepared, unless play has moved on or the secrets have been forgotten since.
 * @type {(play: Play) => Prepared | undefined}
 */
export function preparedFor(play) {
  const { prepared, moment, time } = keptInTab(NAME) ?? {};
  if (moment !== momentOf(play) || forgottenSince(time)) return undefined;
  return !prepared.setup || play.fighter(prepared.setup.who)?.present ? prepared : undefined;
}
