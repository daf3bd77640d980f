/** When a new site arrives: dropping whatever it now has, so that nothing is counted twice. */

import { changed, difference } from "../../rules/holdings/changes.js";
import { propChanges } from "../../rules/holdings/props.js";
import { statBlock } from "../../rules/stat-block.js";
import { tallyOf } from "../play.js";
import { catchUpTicks } from "./plot-actions.js";
import { dropPublishedEvenings } from "./publication.js";
import { askAbout, openQuestions } from "./questions.js";
import { fileRecord } from "./taken-files.js";

/** @import { HeldChange, Tally } from "../shapes.js" */
/** @import { Play } from "../play.js" */

/**
 * @typedef {object} Campaign From the compiler, as `qmr/campaign.json`.
 * @property {string[]} sessions each one's `evening`, or else its date
 * @property {string[]} parties the paths of the campaign's own
 * @property {string} party the path of the one that the home page leads with, if any
 * @property {import("./plot-actions.js").Plot[]} plots
 * @property {string} newFile the repository's page for adding a file
 */

/** @typedef {(path: string, name: string) => {name: string, path: string} | undefined} GodFinder */

/**
 * @param {Play} play
 * @param {string[]} sessions the keys of those that are published
 * @param {GodFinder} findGod
 */
export function catchUp(play, sessions, findGod) {
  const { state } = play;
  for (const id of Object.keys(state.actors)) keepPropsApart(play, id);
  dropPublishedEvenings(play, sessions);
  catchUpTicks(play);
  for (const id of Object.keys(state.actors)) followPage(play, id);
  for (const evening of state.evenings) {
    evening.gods = evening.gods.filter((it) => !findGod("", it.name));
    evening.changes = evening.changes.filter((it) => Object.keys(it).length > 1);
  }
  const sent = state.files.flatMap((it) => [...it.evening.changes, ...Object.values(it.starts)]);
  const held = state.evenings.flatMap((it) => it.changes);
  for (const favour of [...held, ...sent].flatMap((it) => it.favour ?? [])) {
    const god = findGod(favour.path, favour.god);
    if (god) Object.assign(favour, { god: god.name, path: god.path });
  }
  state.questions = Object.fromEntries(openQuestions(play).map(({ id, ...it }) => [id, it]));
  tidyFiles(play);
}

/** @param {Play} play */
function tidyFiles(play) {
  const { state, news } = play;
  state.files = state.files.flatMap((file) => {
    const evening = state.evenings.find((it) => it.id === file.evening.id);
    // News empties the history, and after that Undo cannot bring back a discarded evening.
    if (!evening) return news.length ? [] : file;
    // A file that was handed out in format 2 is described once the pages have been read.
    return file.print === undefined && evening.ended ? fileRecord(play, evening, file.key) : file;
  });
}

/**
 * Spells out which Prop each held change means, if the page has gained another of the same name.
 * @type {(play: Play, id: string) => void}
 */
function keepPropsApart(play, id) {
  const { seen, path } = play.state.actors[id];
  const page = play.context.published.get(path);
  if (!seen || !page) return;
  /** @type {(holder: Pick<Tally, "props">, name: string) => number} */
  const count = ({ props }, name) => props.filter((it) => it.name === name).length;
  const unclear = page.props.map((it) => it.name).filter((it) => count(page, it) > count(seen, it));
  let before = statBlock({ name: "", props: seen.props });
  for (const held of unclear.length ? play.changesOf(id) : []) {
    const after = changed(play.figures, before, held);
    const { loses, gains, burns } = propChanges(before.props, after.props, unclear);
    if ([...(held.loses ?? []), ...(held.burns ?? [])].some((it) => unclear.includes(it)))
      Object.assign(held, held.levelUp ? { loses } : { loses, gains, burns });
    before = after;
  }
}

/**
 * A character that has a page needs no copy, and may have been renamed or changed by hand.
 * @type {(play: Play, id: string) => void}
 */
function followPage(play, id) {
  const { state, context } = play;
  const actor = state.actors[id];
  const page = context.published.get(actor.path);
  if (!actor.kept || !page) return;
  const isRaised = (/** @type {HeldChange} */ it) =>
    it.who === id && it.levelUp && it.levelUp.level <= (page.sheet?.level ?? 1);
  for (const evening of state.evenings) {
    evening.newcomers = evening.newcomers.filter((it) => it !== id);
    evening.changes = evening.changes.filter((it) => !isRaised(it));
  }
  const seen = actor.block ? tallyOf(actor.block) : actor.seen;
  const now = tallyOf(page);
  if (seen?.sessions === now.sessions && (seen.story ?? now.story) === now.story) {
    const { fortune, favour, props, hooks = now.hooks, damage = now.damage } = seen;
    askAbout(play, id, difference({ ...page, fortune, favour, props, hooks, damage }, page));
  }
  Object.assign(actor, { path: page.path, name: page.name, block: undefined, made: undefined });
  actor.seen = play.changesOf(id).length ? now : undefined;
}
