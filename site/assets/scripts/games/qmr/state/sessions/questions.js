/**
 * What the phone asks the GM when a new site arrives.
 *
 * When a character's page changes with no new session, a sheet or an old session has been edited.
 * That may be a copy of a change that the phone holds, or something else of the same size. The
 * phone cannot know, so both count until the GM says otherwise.
 */

import { keyOf } from "../../../../platform/naming.js";

/** @import { Change } from "../../rules/holdings/changes.js" */
/** @import { HeldChange, Question } from "../shapes.js" */
/** @import { Action, Play } from "../play.js" */

const LISTS = /** @type {const} */ (["loses", "gains", "burns", "closes", "hooks"]);

/**
 * Splits a change into changes of one figure, Prop or Story Hook each.
 * @type {(change: Change) => Change[]}
 */
const partsOf = (change) => [
  ...(change.fortune ? [{ fortune: change.fortune }] : []),
  ...(change.favour ?? []).map((it) => ({ favour: [it] })),
  ...LISTS.flatMap((list) => (change[list] ?? []).map((it) => ({ [list]: [it] }))),
  ...Object.entries(change.damage ?? {}).map(([name, ranks]) => ({ damage: { [name]: ranks } })),
];

/**
 * Takes up to `amount` from the holders that go the same way, oldest first, and says how much it took.
 * @type {(holders: Record<string, any>[], field: string, amount: number) => number}
 */
function takeAmount(holders, field, amount) {
  let left = amount;
  for (const holder of holders.filter((it) => it[field] * amount > 0)) {
    const taken = Math.sign(amount) * Math.min(Math.abs(left), Math.abs(holder[field]));
    holder[field] -= taken;
    left -= taken;
  }
  return amount - left;
}

/**
 * Takes one of `partsOf` out of these changes, and gives as much of it as they had, if any.
 * @type {(all: HeldChange[], part: Change) => Change | undefined}
 */
function takeOut(all, part) {
  const changes = all.filter((it) => !it.levelUp);
  if (part.fortune) {
    const fortune = takeAmount(changes, "fortune", part.fortune);
    return fortune ? { fortune } : undefined;
  }
  for (const favour of part.favour ?? []) {
    const held = changes.flatMap((it) => it.favour ?? []);
    const its = held.filter((it) => keyOf(it.god) === keyOf(favour.god));
    const points = takeAmount(its, "points", favour.points);
    if (points) return { favour: [{ ...favour, points }] };
  }
  for (const [name, wanted] of Object.entries(part.damage ?? {})) {
    const held = changes.map((it) => it.damage ?? {});
    const ranks = takeAmount(held, name, wanted);
    if (ranks) return { damage: { [name]: ranks } };
  }
  /** @param {string | {name: string}} item */
  const keyFor = (item) => keyOf(typeof item === "string" ? item : item.name);
  for (const list of LISTS)
    for (const key of part[list]?.map(keyFor) ?? []) {
      const holder = changes.map((it) => it[list] ?? []).find((it) => it.map(keyFor).includes(key));
      if (holder?.splice(holder.map(keyFor).indexOf(key), 1)) return part;
    }
}

/** @type {(play: Play, question: Question) => void} */
function add({ state: { questions } }, question) {
  const numbers = Object.keys(questions).map((id) => Number(id.slice(1)));
  questions[`q${Math.max(0, ...numbers) + 1}`] = question;
}

/**
 * Asks about each part of an edit to someone's page that the phone holds too.
 * @type {(play: Play, who: string, edit: Change) => void}
 */
export function askAbout(play, who, edit) {
  const changes = structuredClone(play.changesOf(who));
  for (const part of partsOf(edit)) {
    const change = takeOut(changes, part);
    if (change) add(play, { who, change });
  }
}

/**
 * Leaves the GM a message, with an entry that it is about. It stays until it is dismissed.
 * @type {(play: Play, words: string, entry: Record<string, any>) => void}
 */
export const tell = (play, words, entry) => add(play, { words, entry });

/**
 * Lists the messages, and the questions about changes that the phone still holds.
 * @type {(play: Play) => (Question & {id: string})[]}
 */
export const openQuestions = (play) =>
  Object.entries(play.state.questions)
    .map(([id, question]) => ({ ...question, id }))
    .filter(
      (it) => !it.change || takeOut(structuredClone(play.changesOf(it.who ?? "")), it.change),
    );

/**
 * Settles a question. If the site's change is the phone's own, the phone drops its copy.
 * @type {Action<{id: string, isSame?: boolean}>}
 */
export function answer(play, { id, isSame }) {
  const { questions } = play.state;
  if (!Object.hasOwn(questions, id)) return;
  const { who = "", change } = questions[id];
  delete questions[id];
  if (!change) return "dismissing a message";
  if (isSame) takeOut(play.changesOf(who), change);
  play.news.push(isSame ? "It counts once." : "Both count.");
  return `the answer about ${play.actor(who)?.name}`;
}
