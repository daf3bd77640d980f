/** Play with one published character, for the tests of sessions. */

import { characterId } from "#qmr/state/fight/fight-actions.js";
import { Play } from "#qmr/state/play.js";
import { endSession } from "#qmr/state/sessions/session-actions.js";
import { emptyState } from "#qmr/state/shapes.js";
import { character, figures } from "../helpers.js";

export const ROPE = { name: "Rope", step: 2, type: "bonus" };
export const MARL = character("Marl", { Strong: 3 }, { sessions: [] });
export const DATE = "2027-01-05";

export function tableWith(...blocks) {
  const ids = blocks.map((it) => it.name);
  const published = new Map(blocks.map((it) => [it.path, it]));
  const play = new Play(emptyState(), { figures, published, newId: () => ids.shift() });
  for (const block of blocks) characterId(play, block);
  return play;
}

export function end(play, token, { rivals = 0, secrets = [] } = {}) {
  const ending = { token, date: DATE, time: "210000", rivals, pack: "test", party: "" };
  endSession(play, {
    ending,
    name: token,
    publicity: { pack: "test", sees: ["test"], gods: ["Elal"], secrets },
  });
}
