/** A table with one published character, for the tests of sessions. */

import { characterId } from "#qmr/state/fight-actions.js";
import { endSession } from "#qmr/state/session-actions.js";
import { emptyState } from "#qmr/state/shapes.js";
import { Table } from "#qmr/state/table.js";
import { character, figures } from "../helpers.js";

export const ROPE = { name: "Rope", step: 2, type: "bonus" };
export const MARL = character("Marl", { Strong: 3 }, { sessions: [] });
export const DATE = "2027-01-05";

export function tableWith(...blocks) {
  const ids = blocks.map((it) => it.name);
  const published = new Map(blocks.map((it) => [it.path, it]));
  const table = new Table(emptyState(), { figures, published, newId: () => ids.shift() });
  for (const block of blocks) characterId(table, block);
  return table;
}

export function end(table, token, { rivals = 0, secrets = [] } = {}) {
  const ending = { token, date: DATE, time: "210000", rivals, pack: "test", party: "" };
  endSession(table, {
    ending,
    name: token,
    publicity: { pack: "test", sees: ["test"], gods: ["Elal"], secrets },
  });
}
