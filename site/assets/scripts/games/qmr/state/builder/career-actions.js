/** Accepting what players send: a new or corrected character, and a level-up with its inventions. */

import { levelUp, welcome } from "../sessions/session-actions.js";

/** @import { Action, Play } from "../play.js" */

/** @type {(play: Play, draftId: string) => string | undefined} Finds who was made from a draft. */
export const madeFrom = ({ state: { actors } }, draftId) =>
  Object.keys(actors).find((id) => actors[id].made?.draftId === draftId);

/**
 * Welcomes a draft. If it corrects a character, the level-ups that no longer come next are dropped.
 * @type {Action<Parameters<typeof welcome>[1]>}
 */
export function acceptDraft(play, action) {
  const who = madeFrom(play, action.draftId);
  let level = action.block.sheet?.level ?? 1;
  for (const evening of play.state.evenings)
    evening.changes = evening.changes.filter((it) => {
      if (it.who !== who || !it.levelUp) return true;
      const isNext = it.levelUp.level === level + 1;
      if (isNext) level++;
      return isNext;
    });
  return welcome(play, action);
}

/**
 * Records a level-up, and keeps with it the entries that its session's file must have.
 * @type {Action<Parameters<typeof levelUp>[1] & {stubs: Record<string, any>[]}>}
 */
export function acceptLevelUp(play, { stubs, ...action }) {
  const label = levelUp(play, action);
  const held = play.tonight.changes.at(-1);
  if (label && held && stubs.length) held.stubs = stubs;
  return label;
}
