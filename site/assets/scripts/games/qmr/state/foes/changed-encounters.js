/** The foes that the GM has given to encounters on this phone, in place of those that are written. */

import * as is from "../../../../platform/shape.js";
import { Slice } from "../../../../platform/storage.js";

/** @typedef {{path: string, name: string, count: number, minion: boolean}} Line One sort of foe. */
/** @typedef {{path: string, name: string, who: Line[]}} Changed The path and name are the encounter's. */

/**
 * @typedef {object} Written An encounter as its page has it, in the `data-add` of Run this fight.
 * @property {string[]} paths its own, and then any that it has had
 * @property {string} encounter its name
 * @property {Line[]} who
 */

/** The most of one sort, as in an encounter's file. */
export const MOST_FOES = 50;

const line = is.record({
  path: is.path,
  name: is.string,
  count: is.whole(1, MOST_FOES),
  minion: is.boolean,
});

/** @type {Slice<Changed[]>} */
export const changedEncounters = new Slice("qmr/encounters", {
  title: "changed encounters",
  empty: () => [],
  isSound: is.list(is.record({ path: is.path, name: is.string, who: is.list(line) })),
});

/**
 * Gives an encounter's changed foes, or undefined if it is as written.
 * @param {{paths?: string[]}} encounter
 */
export const changedFoes = ({ paths = [] }) =>
  changedEncounters.view().find((it) => paths.includes(it.path))?.who;

/**
 * Changes an encounter's foes, starting from what storage has now. Foes that are as written are no change.
 * @param {Written} written
 * @param {(who: Line[]) => Line[]} change
 */
export function changeFoes(written, change) {
  const { paths, encounter: name } = written;
  const who = change(changedFoes(written) ?? written.who);
  const figures = (/** @type {Line[]} */ lines) =>
    String(lines.map((it) => [it.path, it.count, it.minion]));
  const others = changedEncounters.get().filter((it) => !paths.includes(it.path));
  const isAsWritten = !who.length || figures(who) === figures(written.who);
  changedEncounters.set(isAsWritten ? others : [...others, { path: paths[0], name, who }]);
}

/** @type {import("../../../../platform/traces.js").Remover<Changed[]>} */
export function encountersWithoutSecrets(all, traces) {
  const lost = all
    .filter((it) => traces.areIn(it))
    .map((it) => `The ${traces.isSecret(it) ? "changed" : "secret"} foes of ${it.name}`);
  return { kept: traces.without(all).filter((it) => it.who.length), lost };
}
