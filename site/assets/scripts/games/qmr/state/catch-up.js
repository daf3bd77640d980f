/** When a new site arrives: dropping whatever it now has, so that nothing is counted twice. */

import { keyOf } from "../../../platform/names.js";
import { difference } from "../rules/changes.js";
import { statBlock } from "../rules/stat-block.js";
import { catchUpTicks, dropOvertakenTicks } from "./plot-actions.js";
import { tallyOf } from "./table.js";

/** @import { Change } from "../rules/changes.js" */
/** @import { StatBlock } from "../rules/stat-block.js" */
/** @import { Entry, Tally } from "./shapes.js" */
/** @import { Table } from "./table.js" */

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
 * @param {Table} table
 * @param {string[]} sessions the keys of those that are published
 * @param {GodFinder} findGod
 */
export function catchUp(table, sessions, findGod) {
  dropPublishedEvenings(table, sessions);
  catchUpTicks(table);
  for (const id of Object.keys(table.state.actors)) followPage(table, id);
  for (const evening of table.state.evenings) {
    evening.gods = evening.gods.filter((it) => !findGod("", it.name));
    for (const favour of evening.changes.flatMap((it) => it.favour ?? [])) {
      const god = findGod(favour.path, favour.god);
      if (god) Object.assign(favour, { god: god.name, path: god.path });
    }
    evening.changes = evening.changes.filter((it) => Object.keys(it).length > 1);
  }
}

/**
 * A session is known by its `evening`. If that line was edited out, it is known by its date.
 * @type {(table: Table, sessions: string[]) => void}
 */
function dropPublishedEvenings(table, sessions) {
  const { state, context, news } = table;
  // A page can be newer than the list of sessions.
  const onPages = [...context.published.values()].flatMap((it) => it.sessions ?? []);
  for (const evening of [...state.evenings]) {
    if (!evening.ended) continue;
    const { token, date, rivals } = evening.ended;
    const hasToken = sessions.includes(token) || onPages.includes(token);
    if (!hasToken && sessions.filter((key) => key === date).length <= rivals) continue;
    dropOvertakenTicks(table, evening);
    state.evenings.splice(state.evenings.indexOf(evening), 1);
    for (const { ended } of hasToken ? [] : state.evenings)
      if (ended?.date === date) ended.rivals++;
    // One that was edited out of the file is offered again with the next.
    state.evenings.at(-1)?.newcomers.push(...evening.newcomers);
    news.push(`${evening.name} is published.`);
  }
}

/**
 * A character that has a page needs no copy, and may have been renamed or changed by hand.
 * @type {(table: Table, id: string) => void}
 */
function followPage(table, id) {
  const { state, context } = table;
  const actor = state.actors[id];
  const page = context.published.get(actor.path);
  if (!actor.kept || !page) return;
  const seen = actor.block ? tallyOf(actor.block) : actor.seen;
  const now = tallyOf(page);
  if (seen?.sessions === now.sessions && (seen.story ?? now.story) === now.story) {
    const byHand = difference(blockOf(seen), blockOf(now));
    const before = state.evenings.map((it) => JSON.stringify(it));
    absorb(table.entriesOf(id), byHand);
    const amended = state.evenings.filter((it, at) => JSON.stringify(it) !== before[at]);
    for (const { ended } of amended) if (ended) ended.amended = true;
    if (amended.length)
      table.news.push(`${page.name}'s sheet now has changes from this phone. They count once.`);
  }
  const isRaised = (/** @type {Entry} */ it) =>
    it.who === id && it.levelUp && it.levelUp.level <= (page.sheet?.level ?? 1);
  for (const evening of state.evenings) {
    evening.newcomers = evening.newcomers.filter((it) => it !== id);
    evening.changes = evening.changes.filter((it) => !isRaised(it));
  }
  Object.assign(actor, { path: page.path, name: page.name, block: undefined, made: undefined });
  actor.seen = table.entriesOf(id).length ? now : undefined;
}

/** @param {Tally} tally */
const blockOf = ({ fortune, favour, props }) => statBlock({ name: "", fortune, favour, props });

/**
 * Take out of the entries what was copied from them to the sheet. Any other change to a sheet is
 * its own, and the entries apply on top of it.
 * @param {Entry[]} entries changed in place
 * @param {Change} byHand
 */
function absorb(entries, byHand) {
  /** @type {<K extends string>(holders: Partial<Record<K, number>>[], key: K, amount: number) => void} */
  const take = (holders, key, amount) => {
    const sums = holders.map((_, at) =>
      holders.slice(0, at + 1).reduce((sum, it) => sum + (it[key] ?? 0), 0),
    );
    for (const holder of holders.slice(0, sums.lastIndexOf(amount) + 1)) holder[key] = 0;
  };
  if (byHand.fortune)
    take(
      entries.filter((it) => it.fortune),
      "fortune",
      byHand.fortune,
    );
  const favour = entries.flatMap((it) => it.favour ?? []);
  for (const { god, points } of byHand.favour ?? [])
    if (points)
      take(
        favour.filter((it) => keyOf(it.god) === keyOf(god)),
        "points",
        points,
      );
  for (const list of /** @type {const} */ (["loses", "gains", "burns"])) {
    /** @param {string | {name: string}} item */
    const key = (item) => keyOf(typeof item === "string" ? item : item.name);
    for (const item of byHand[list] ?? []) {
      const holder = entries
        .map((it) => it[list] ?? [])
        .find((it) => it.map(key).includes(key(item)));
      holder?.splice(holder.map(key).indexOf(key(item)), 1);
    }
  }
}
