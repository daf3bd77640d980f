/** What OpenQuest's tools keep in the browser, and how the secrets are taken out of it. */

import { spellSheets } from "./state/spell-sheets.js";
import { tournament } from "./state/tournament.js";

/** @import { Kept, Traces } from "../../platform/traces.js" */

/**
 * Pairs a slice with its remover. Undo's steps are dropped if a secret was removed, or is in one.
 * @template {object} T
 * @param {import("../../platform/undoable-slice.js").UndoableSlice<T>} slice
 * @param {(state: T, traces: Traces) => string[]} remove edits the state, and says what was lost
 * @returns {Kept}
 */
const keptWith = (slice, remove) => ({
  slice,
  withoutSecrets(saved, traces) {
    const { state, history } = structuredClone(saved);
    const lost = remove(state, traces);
    if (!lost.length && !traces.areIn(history)) return { kept: saved, lost };
    return {
      kept: { state, history: [] },
      lost: [...lost, `Undo for the ${slice.contents.title}`],
    };
  },
});

export const SAVED = [
  keptWith(tournament, (state, traces) => {
    const secret = state.entrants.filter((it) => traces.isSecret(it));
    const backers = state.bets.filter((it) => traces.isSecret(it.backer));
    const lost = [
      ...secret.map((it) => `${it.name}, from the tournament`),
      ...backers.map((it) => `The name on ${it.backer}'s bet`),
    ];
    // Once it is drawn, a nameless fighter takes a secret one's place, so that the results stand.
    if (!state.isDrawn) state.entrants = state.entrants.filter((it) => !secret.includes(it));
    for (const it of secret) Object.assign(it, { name: `Fighter ${it.id}`, path: "" });
    for (const it of backers) it.backer = "";
    return lost;
  }),
  keptWith(spellSheets, (state, traces) => {
    const secret = state.sheets.filter((it) => traces.isSecret(it) || traces.isSecret(it.id));
    state.sheets = state.sheets.filter((it) => !secret.includes(it));
    return secret.map((it) => `The spell sheet of ${it.name}`);
  }),
];
