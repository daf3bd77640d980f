/**
 * The session files that the phone has handed out.
 *
 * Undo cannot call a file back, so each is remembered apart from the steps of Undo, with a copy of
 * the evening as it then stood. An evening that changes afterwards gets a new version of its file.
 * Whichever version is published, the phone knows what was in it: see `publication.js`.
 */

import { difference } from "../../rules/holdings/changes.js";
import { digest } from "../play.js";
import { inventionsOf } from "./inventions.js";
import { outcomeBefore, targetOf } from "./plot-actions.js";

/** @import { Ending, HeldChange, Evening, State, TakenFile } from "../shapes.js" */
/** @import { Action, Play } from "../play.js" */

/**
 * Lists the files that have been handed out for an evening, oldest first.
 * @type {(state: State, evening: Evening) => TakenFile[]}
 */
export const filesOf = ({ files }, { id }) => files.filter((it) => it.evening.id === id);

/**
 * Gives a character just before one of its changes, and just after.
 * @param {Play} play
 * @param {HeldChange} held
 */
export function around(play, held) {
  const all = play.changesOf(held.who);
  return [0, 1].map((n) => play.blockAfter(held.who, all.slice(0, all.indexOf(held) + n)));
}

/**
 * Sums up all that an evening's file would say now, so that a change to any of it can be noticed.
 * @type {(play: Play, evening: Evening) => number}
 */
function printOf(play, evening) {
  const { name, notes, ended, ticks = [] } = evening;
  const changes = evening.changes.map((held) => {
    const [before, after] = around(play, held);
    return before && after && !held.levelUp ? [held.who, difference(before, after)] : held;
  });
  const made = evening.newcomers.map((id) => play.actor(id)?.made?.entries);
  const said = [name, notes, ended?.date, changes, inventionsOf(evening), made, ticks];
  return digest(JSON.stringify(said, (field, value) => (field === "path" ? undefined : value)));
}

/**
 * Gives the `evening` line of an ended evening's file: its token, with a number from version 2 on.
 * @type {(play: Play, evening: Evening) => string}
 */
export function keyOfFile(play, evening) {
  const [earlier, print] = [filesOf(play.state, evening), printOf(play, evening)];
  const version = earlier.length ? `-v${earlier.length + 1}` : "";
  return earlier.find((it) => it.print === print)?.key ?? `${evening.ended?.token}${version}`;
}

/**
 * Whether the file that was last handed out for an ended evening is out of date.
 * @type {(play: Play, evening: Evening) => boolean}
 */
export function hasFileChanged(play, evening) {
  const last = filesOf(play.state, evening).at(-1);
  return last !== undefined && last.print !== printOf(play, evening);
}

/**
 * Describes the file that an ended evening would give now.
 * @type {(play: Play, evening: Evening, key?: string) => TakenFile}
 */
export function fileRecord(play, evening, key = keyOfFile(play, evening)) {
  const starts = evening.changes.toReversed().flatMap((held) => {
    const [before] = around(play, held);
    if (!before) return [];
    const { fortune, favour, props, hooks, damage, status, player, party } = before;
    return [[held.who, { fortune, favour, props, hooks, damage, status, player, party }]];
  });
  const made = evening.newcomers.flatMap((id) => {
    const actor = play.actor(id);
    return actor?.made ? [[id, { path: actor.path, entries: actor.made.entries }]] : [];
  });
  const unticks = (evening.ticks ?? []).flatMap((tick) => {
    const { step } = targetOf(play, tick);
    return step ? { ...tick, outcome: outcomeBefore(play, step, evening) } : [];
  });
  return structuredClone({
    ...{ key, evening, unticks, print: printOf(play, evening) },
    ...{ starts: Object.fromEntries(starts), made: Object.fromEntries(made) },
  });
}

/**
 * Remembers that the GM has been given these sessions' file. It must not be made a step for Undo.
 * @type {Action<{tokens: (string | undefined)[]}>}
 */
export function takeFile(play, { tokens }) {
  const { state } = play;
  for (const evening of state.evenings.filter(
    (it) => it.ended && tokens.includes(it.ended.token),
  )) {
    const file = fileRecord(play, evening);
    state.files = [...state.files.filter((it) => it.key !== file.key), file];
  }
  return "taking the file";
}

/**
 * Gives tonight's ending. An evening that was reopened by Undo keeps its token, so that the check
 * refuses its two files together, and on the same day it keeps its file's name too.
 * @type {(play: Play, fresh: Ending) => Ending}
 */
export function endingFor({ state, tonight }, fresh) {
  const first = filesOf(state, tonight).at(-1)?.evening.ended;
  if (!first) return fresh;
  return {
    ...fresh,
    token: first.token,
    time: first.date === fresh.date ? first.time : fresh.time,
  };
}
