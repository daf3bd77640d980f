/** An evening as the file that publishes it. */

import { isEmpty, Signed, toYaml } from "../../../../platform/yaml.js";
import { difference } from "../../rules/holdings/changes.js";
import { propLine } from "../../rules/notation.js";
import { foeEntries } from "../foes/foe-entries.js";
import { entriesMade, reference } from "./inventions.js";
import { targetOf } from "./plot-actions.js";
import { around, keyOfFile } from "./taken-files.js";

/** @import { Scope } from "../../rules/entries/catalogue.js" */
/** @import { HeldChange, Evening, Tick } from "../shapes.js" */
/** @import { Play } from "../play.js" */

/**
 * One file for the sessions that have these tokens. It is named for the last.
 * @param {Play} play
 * @param {Scope} scope
 * @param {(string | undefined)[]} tokens
 */
export function sessionFile(play, scope, tokens) {
  const { evenings } = play.state;
  const made = entriesMade(play, scope, evenings).map((own, at) => [
    ...own,
    ...foeEntries(play.figures, scope, evenings[at].foes ?? []),
  ]);
  const within = scope.including(made.flat());
  const entries = evenings.flatMap((it, at) =>
    it.ended && tokens.includes(it.ended.token)
      ? [sessionEntry(play, within, it), ...made[at]]
      : [],
  );
  const last = entries.findLast((it) => it.kind === "session");
  return { path: scope.fileOf({ ...last }), text: entries.map(toYaml).join("---\n") };
}

/**
 * @param {Play} play
 * @param {Scope} scope
 * @param {Evening} evening
 * @returns {Record<string, any>}
 */
function sessionEntry(play, scope, evening) {
  const { name, notes, changes, ticks = [], ended } = evening;
  const { date, time, party = "" } = ended ?? {};
  return {
    kind: "session",
    name,
    id: `${date}-${time}`,
    date,
    party:
      party && reference(scope, play.context.published.get(party)?.name ?? "", party, ["party"]),
    evening: keyOfFile(play, evening),
    description: notes,
    changes: changes.flatMap((held) => writtenChange(play, scope, held)),
    steps: ticks.flatMap((tick) => writtenTick(play, scope, tick)),
  };
}

/**
 * Writes a tick, unless its step has gone or become a secret since the session ended.
 * @type {(play: Play, scope: Scope, tick: Tick) => Record<string, unknown>[]}
 */
function writtenTick(play, scope, tick) {
  const { plot, step } = targetOf(play, tick);
  if (!plot || !step || plot.secret) return [];
  const situation = reference(scope, plot.name, plot.path, ["situation"]);
  return [{ situation, step: step.id, outcome: tick.outcome }];
}

/**
 * Writes what a change does to the character as it is now published, so that the check agrees.
 * @type {(play: Play, scope: Scope, held: HeldChange) => Record<string, unknown>[]}
 */
function writtenChange(play, scope, held) {
  const [before, after] = around(play, held);
  if (!before || !after) return [];
  const change = difference(before, after);
  const level_up = after.sheet?.level !== before.sheet?.level && held.levelUp;
  /** @param {string} name */
  const god = (name) =>
    reference(scope, name, after.favour.find((it) => it.god === name)?.path ?? "", ["god"]);
  const { marks = [], fortune, favour = [], gains = [], damage = {}, party = "" } = change;
  const joined = play.context.published.get(party);
  const isNew = joined && !joined.members?.includes(after.path ?? "");
  const joins = isNew && reference(scope, joined.name, party, ["party"]);
  const parts = {
    level_up,
    marks: Object.fromEntries(marks.map((it) => [god(it.god), it.name])),
    fortune: fortune && new Signed(fortune),
    favour: Object.fromEntries(favour.map((it) => [god(it.god), new Signed(it.points)])),
    loses: change.loses,
    gains: gains.map((prop) => propLine(play.figures, prop)),
    burns: change.burns,
    closes: change.closes,
    hooks: change.hooks,
    damage: Object.fromEntries(Object.entries(damage).map(([name, n]) => [name, new Signed(n)])),
    status: change.status,
    player: change.player,
    joins,
  };
  const who = reference(scope, after.name, after.path ?? "", ["character", "party"]);
  return isEmpty(parts) ? [] : [{ who, ...parts }];
}
