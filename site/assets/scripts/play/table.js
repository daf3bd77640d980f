/** Everyone at the table and the gods they have invented, saved, with every change undoable. */

import * as is from "../shape.js";
import { Slice } from "../store.js";
import { isMember, isOut, memberOf } from "./member.js";
import { initiative } from "./track.js";

/** @typedef {import("./member.js").Member} Member */
/** @typedef {{name: string, estate: string, domains: string, summary: string}} Invented */
/** @typedef {{members: Member[], gods: Invented[], round: number, turn: number, nextId: number}} State */

/** @typedef {{label: string, at: number, length: number, was: string}} Undo A patch to its JSON. */

const MOST_UNDO = 300_000;
const number = is.whole(0, 1e9);

const isState = is.record({
  members: is.list(isMember),
  gods: is.list(
    is.record({ name: is.string, estate: is.string, domains: is.string, summary: is.string }),
  ),
  round: number,
  turn: number,
  nextId: number,
});

/** @type {Slice<{state: State, undo: Undo[]}>} */
export const table = new Slice(
  "table",
  () => ({
    state: /** @type {State} */ ({ members: [], gods: [], round: 0, turn: 0, nextId: 1 }),
    undo: /** @type {Undo[]} */ ([]),
  }),
  is.record({
    state: isState,
    undo: is.list(is.record({ label: is.string, at: number, length: number, was: is.string })),
  }),
);

/**
 * @param {string} label what Undo will say that it undoes
 * @param {(state: State) => unknown} edit
 */
export function change(label, edit) {
  return table.update(({ state, undo }) => {
    const before = JSON.stringify(state);
    edit(state);
    const after = JSON.stringify(state);
    if (before === after) return;
    const shorter = Math.min(before.length, after.length);
    let [at, tail] = [0, 0];
    while (at < shorter && before[at] === after[at]) at++;
    while (tail < shorter - at && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    undo.push({
      label,
      at,
      length: after.length - at - tail,
      was: before.slice(at, before.length - tail),
    });
    while (undo.length > 1 && JSON.stringify(undo).length > MOST_UNDO) undo.shift();
  });
}

/**
 * @param {number} id a member's. Another tab may have removed it, and then nothing happens.
 * @param {string} label
 * @param {(member: Member, state: State) => unknown} edit
 */
export function changeMember(id, label, edit) {
  change(label, (state) => {
    const member = state.members.find((it) => it.id === id);
    if (member) edit(member, state);
  });
}

export function undo() {
  table.update((saved) => {
    const last = saved.undo.pop();
    const json = JSON.stringify(saved.state);
    if (!last) return;
    try {
      const earlier = JSON.parse(
        json.slice(0, last.at) + last.was + json.slice(last.at + last.length),
      );
      if (isState(earlier)) saved.state = earlier;
    } catch {
      // An imported history that does not fit its state.
      saved.undo = [];
    }
  });
}

/**
 * Seat someone, and their companions. Several of one name are numbered.
 * @param {State} state
 * @param {import("./member.js").Kit} kit
 * @param {Partial<Member>} [as]
 */
export function seat(state, kit, as = {}) {
  const member = { ...memberOf(kit), ...as, id: state.nextId++ };
  member.minion ||= !member.strengths.length && !member.party;
  const names = new Set(state.members.map((it) => it.name));
  for (let nth = 2; names.has(member.name); nth++) member.name = `${kit.name} ${nth}`;
  state.members.push(member);
  for (const companion of kit.companions ?? []) {
    seat(state, companion, { party: member.party, owner: member.id });
  }
  return member;
}

/** @param {State} state */
export function inOrder({ members }) {
  const keys = new Map(
    members.map((it) => [it, [Number(it.first), ...initiative(it.strengths), it.tieBreak, -it.id]]),
  );
  return members.toSorted((a, b) => {
    const [mine, theirs] = [keys.get(a) ?? [], keys.get(b) ?? []];
    return theirs.map((key, at) => key - mine[at]).find(Boolean) ?? 0;
  });
}

/**
 * Pass to the next who is still standing. A strategy lasts until its owner's next turn.
 * @param {State} state
 */
export function nextTurn(state) {
  const order = inOrder(state);
  const at = order.findIndex((it) => it.id === state.turn);
  const later = order.slice(at + 1).find((it) => !isOut(it));
  const next = later ?? order.find((it) => !isOut(it));
  if (!next) return;
  if (!later || !state.round) state.round++;
  state.turn = next.id;
  next.strategy = "";
}
