/** Dropping an evening once the site has its file, and keeping whatever that file did not have. */

import { changed, difference } from "../../rules/holdings/changes.js";
import { statBlock } from "../../rules/stat-block.js";
import { replaceGod } from "../gods/god-actions.js";
import { tokenOf } from "../play.js";
import { newEvening, nextEveningId } from "../shapes.js";
import { identityOf, inventionsOf, listsOf } from "./inventions.js";
import { dropOvertakenTicks, targetOf } from "./plot-actions.js";
import { tell } from "./questions.js";
import { fileRecord, filesOf } from "./taken-files.js";

/** @import { Foe } from "../../rules/entries/improvised.js" */
/** @import { HeldChange, Evening, God, TakenFile, Tick } from "../shapes.js" */
/** @import { Play } from "../play.js" */

/**
 * A session is known by its `evening` line. If that was edited out, it is known by its date.
 * @param {Play} play
 * @param {string[]} sessions the keys of those that are published
 */
export function dropPublishedEvenings(play, sessions) {
  const { state, context, news } = play;
  // A page can be newer than the list of sessions.
  const keys = [...sessions, ...[...context.published.values()].flatMap((it) => it.sessions ?? [])];
  for (const { id } of [...state.evenings]) {
    const evening = /** @type {Evening} */ (state.evenings.find((it) => it.id === id));
    const files = filesOf(state, evening);
    if (evening.ended && !files.length) files.push(fileRecord(play, evening));
    // A copy of the saved data can be older than the version that was published.
    const known =
      files.findLast((it) => keys.includes(it.key)) ??
      files.findLast((it) => keys.map(tokenOf).includes(tokenOf(it.key)));
    const file = known ?? files.at(-1);
    if (!file?.evening.ended) continue;
    const { date, rivals } = file.evening.ended;
    if (!known && sessions.filter((key) => key === date).length <= rivals) continue;
    carryOver(play, evening, file);
    state.files = state.files.filter((it) => !files.includes(it));
    for (const { ended } of known
      ? []
      : [...state.evenings, ...state.files.map((it) => it.evening)])
      if (ended?.date === date) ended.rivals++;
  }
  // These were discarded, and published all the same.
  for (const { evening } of state.files.filter((it) => keys.includes(it.key)))
    news.push(`${evening.name} is published.`);
}

/**
 * Removes an evening, and passes to the next whatever has changed in it since this file was made.
 * @type {(play: Play, evening: Evening, file: TakenFile) => void}
 */
function carryOver(play, evening, file) {
  const { state } = play;
  const sent = file.evening;
  const inventions = unsentInventions(play, evening, sent);
  followNewcomers(play, file);
  const changes = unsentChanges(play, evening, file);
  const ticks = unsentTicks(play, evening, file);
  const notes = evening.notes.replace(sent.notes, "").trim();
  dropOvertakenTicks(play, evening, sent.ticks ?? []);
  if (evening === play.tonight) state.evenings.push(newEvening(nextEveningId(state)));
  const at = state.evenings.indexOf(evening);
  const next = state.evenings[at + 1];
  state.evenings.splice(at, 1);
  Object.assign(next, listsOf([...inventions, ...inventionsOf(next)]));
  next.changes.unshift(...changes);
  // One that was edited out of the file is offered again with the next.
  next.newcomers.unshift(...evening.newcomers);
  next.notes = [notes, next.notes].filter(Boolean).join("\n\n");
  const later = next.ticks ?? [];
  next.ticks = [...ticks.filter((it) => !later.some(isForStepOf(play, it))), ...later];
  const isWhole = !notes && !changes.length && !ticks.length && !inventions.length;
  const rest = isWhole ? "" : " What changed after its file was made goes in the next session.";
  play.news.push(`${sent.name} is published.${rest}`);
}

/**
 * Lists the inventions that the file did not have. One that it had is as the site has it, even if
 * it has been changed here since, so that there is never a second.
 * @param {Play} play
 * @param {Evening} evening
 * @param {Evening} sent
 */
function unsentInventions(play, evening, sent) {
  return inventionsOf(evening).filter(({ list, kind, invention }) => {
    const published = inventionsOf(sent).find(
      (it) => it.list === list && identityOf(it.invention) === identityOf(invention),
    )?.invention;
    if (!published) return true;
    if (JSON.stringify({ ...published, id: "" }) === JSON.stringify({ ...invention, id: "" }))
      return false;
    if (list === "gods")
      replaceGod(play, /** @type {God} */ (invention), /** @type {God} */ (published));
    const { id, ...changedTo } = invention;
    const entry =
      list === "foes" ? foeLines(play, /** @type {Foe} */ (invention)) : { kind, ...changedTo };
    tell(play, earlierThan(published.name, sent), entry);
    return false;
  });
}

/** @type {(play: Play, foe: Foe) => Record<string, unknown>} */
const foeLines = ({ figures }, { name, lacks, ranks }) => ({
  name,
  without: lacks.map((it) => it.name),
  strengths: ranks.map((it) => `${figures.ranks[it.step]} ${it.name}`),
});

/** @type {(name: string, sent: Evening) => string} */
const earlierThan = (name, sent) =>
  `${name} was published from a file that you took before making the change below. To keep that change, edit the file of ${sent.name}.`;

/**
 * A character that was corrected after the file was made is still the one that the file published.
 * @type {(play: Play, file: TakenFile) => void}
 */
function followNewcomers(play, { made, evening }) {
  for (const [who, { path, entries }] of Object.entries(made)) {
    const actor = play.actor(who);
    if (!actor?.made || !play.context.published.has(path)) continue;
    actor.path = path;
    if (JSON.stringify(actor.made.entries[0]) !== JSON.stringify(entries[0]))
      tell(play, earlierThan(entries[0].name, evening), actor.made.entries[0]);
  }
}

/**
 * Works out, for each character, the changes that lead from what the file said to what the phone has.
 * @type {(play: Play, evening: Evening, file: TakenFile) => HeldChange[]}
 */
function unsentChanges(play, evening, { evening: sent, starts }) {
  const everyone = new Set([...evening.changes, ...sent.changes].map((it) => it.who));
  return [...everyone].flatMap((who) => {
    const [held, had] = [evening, sent].map((it) => it.changes.filter((one) => one.who === who));
    const page = play.blockAfter(who, []);
    if (!had.length) return held;
    if (!page) return [];
    const levels = had.flatMap((it) => it.levelUp?.level ?? []);
    const nextLevel = held.findIndex((it) => it.levelUp && !levels.includes(it.levelUp.level));
    const upTo = nextLevel < 0 ? held.length : nextLevel;
    const { name, strengths, maxFortune } = page;
    const figures = Object.hasOwn(starts, who) ? starts[who] : page;
    const start = statBlock({ name, strengths, maxFortune, ...figures });
    const [published, now] = [had, held.slice(0, upTo)].map((changes) =>
      changes.reduce((block, it) => changed(play.figures, block, it), start),
    );
    // Favour that the file gave with a god, and that has since been taken back.
    now.favour = changed(play.figures, now, {
      favour: published.favour.map((it) => ({ ...it, points: 0 })),
    }).favour;
    const change = difference(published, now);
    return [...(Object.keys(change).length ? [{ who, ...change }] : []), ...held.slice(upTo)];
  });
}

/** @type {(play: Play, tick: Tick) => (other: Tick) => boolean} */
const isForStepOf = (play, tick) => (other) =>
  (targetOf(play, tick).step ?? tick.step) === (targetOf(play, other).step ?? other.step);

/**
 * Lists the ticks that the file did not have, and takes back those that the evening no longer has.
 * @type {(play: Play, evening: Evening, file: TakenFile) => Tick[]}
 */
function unsentTicks(play, { ticks = [] }, { evening: sent, unticks }) {
  const isSent = (/** @type {Tick} */ tick) =>
    sent.ticks?.find(isForStepOf(play, tick))?.outcome === tick.outcome;
  return [
    ...ticks.filter((it) => !isSent(it)),
    ...unticks.filter((it) => !ticks.some(isForStepOf(play, it))),
  ];
}
