/** `extends`, `without` and `moves` name things that are there. */

import { keyOf } from "../../../../platform/naming.js";
import { allOf, called, LISTS } from "../entries/qualities.js";
import { candidates } from "../entries/stats.js";
import { error } from "./finding.js";

/** @type {(subject: import("./judge.js").Subject) => boolean} All that it has could be read. */
export const isWhole = ({ base, lost }) =>
  base.isComplete && ![...LISTS, "extends"].some((it) => lost.has(it));

/** @type {import("./finding.js").Checks} */
export const STAT_BLOCKS = {
  *"extends-loop"({ base }) {
    if (base.loops) yield error(["extends"], "A creature cannot start from itself.");
  },

  *"invalid-without"({ figures, scope, fields, shown: { base }, lost }) {
    if (fields.without && !fields.extends && !lost.has("extends"))
      yield error(["without"], "Say which creature it starts from, to take things from that.");
    const moves = base.moves.map(({ move }) => keyOf(move.name));
    for (const name of fields.extends && base.isComplete ? (fields.without ?? []) : []) {
      if (!moves.includes(keyOf(name)) && !called(figures, scope, name, allOf(base)).length)
        yield error(["without"], `${fields.extends} has no ${name} to do without.`, name);
    }
  },

  *"invalid-move"(subject) {
    const { figures, scope, fields, stats, shown } = subject;
    for (const move of isWhole(subject) ? (fields.moves ?? []) : []) {
      const stacked = new Set();
      for (const { quality: name, where } of move.qualities ?? []) {
        const found = candidates(figures, scope, name, move.secret ? stats : shown.stats);
        if (!found.length && candidates(figures, scope, name, stats).length)
          yield error(where, `${name} is secret, so ${move.name} must be secret too.`, name);
        else if (!found.length)
          yield error(where, `It has no ${name} to add to ${move.name}.`, name);
        else if (found.some((it) => it.detailKey !== found[0].detailKey))
          yield error(where, `Write ${found.map((it) => it.label).join(" or ")}.`, name);
        else if (stacked.has(found[0]))
          yield error(where, `${move.name} adds ${name} twice.`, name);
        stacked.add(found[0]);
      }
    }
  },
};
