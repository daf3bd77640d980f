/** Editing a draft character, which is an entry as its file will have it. */

import { idOf } from "../../../../platform/naming.js";
import { priestsFavour } from "../../rules/careers/career.js";
import { atFirstRank, claiming, reworded, strengthsCalled } from "../../rules/careers/level-up.js";
import { stubsNeeded } from "../../rules/careers/stubs.js";
import { judge } from "../../rules/checks/judge.js";
import { referencesOf } from "../../rules/checks/references.js";
import { asWritten } from "../../rules/entries/fields.js";
import { called } from "../../rules/entries/qualities.js";
import { atRank, labelOf, split } from "../../rules/notation.js";
import { GOOD, POOR } from "../../rules/ranks.js";

/** @import { Entry, Scope } from "../../rules/entries/catalogue.js" */
/** @import { Verdict } from "../../rules/checks/judge.js" */
/** @import { Quality } from "../../rules/entries/qualities.js" */
/** @import { Figures } from "../../rules/ranks.js" */
/** @import { Draft } from "./drafts.js" */

export const MOVES = { attack: "Attack", defence: "Defend" };

/** @type {(id: string) => Draft} */
export const blankDraft = (id) => ({
  id,
  stubs: [],
  entry: {
    ...{ kind: "character", name: "", race: "Human", level: 1, virtue: "", vice: "" },
    ...{ strengths: [], weaknesses: [], moves: [], history: [], description: "" },
  },
});

/**
 * A draft's verdict, and the entries of its file: itself, then the stubs that it still needs.
 * @param {Figures} figures
 * @param {Scope} published
 * @param {Draft} draft
 */
export function judgeDraft(figures, published, { id, entry, stubs }) {
  const named = referencesOf(judge(figures, published, entry))
    .filter((it) => it.mayInvent)
    .map((it) => ({ kind: it.kinds[0], name: it.text }));
  const needed = stubsNeeded(published, stubs, named);
  const whole = {
    ...entry,
    // The compiler spells other scripts in Latin, which would give it an address unknown here.
    id: /^[ -~]*$/.test(idOf(entry.name)) ? "" : `character-${id}`,
    favour: Object.fromEntries(
      priestsFavour(figures, published, entry).map((it) => [it.god, it.points]),
    ),
  };
  const verdict = judge(figures, published.including(needed), whole);
  const file = asWritten(published.catalogue.schemas.character, verdict.fields);
  return { ...verdict, entries: /** @type {Entry[]} */ ([file, ...needed]) };
}

/**
 * As a file would read it, at its first rank if it has none. Whatever is Poor is a Weakness.
 * @type {(verdict: Verdict, entry: Entry, text: string, list?: string) => void}
 */
export function addLine({ figures, scope }, entry, text, list = "strengths") {
  const { step } = split(figures, text);
  if (step !== null) entry[step === POOR ? "weaknesses" : list].push(text);
  else if (list === "weaknesses") entry.weaknesses.push(atRank(figures, text, POOR));
  else entry.strengths.push(atFirstRank(figures, scope, text));
}

/**
 * Reword a line or, with no text, remove it. The moves and level-ups that name it follow.
 * @type {(verdict: Verdict, entry: Entry, quality: Quality, text?: string) => void}
 */
export function replaceLine({ figures, scope }, entry, quality, text) {
  const [lines, at] = [entry[quality.list], Number(quality.line.where[1])];
  const parts = text ? split(figures, text) : undefined;
  lines.splice(at, 1, ...(text ? [reworded(lines[at], text)] : []));
  if (quality.list !== "strengths") return;
  const renamed = (/** @type {string} */ name) =>
    called(figures, scope, name, [quality]).length ? (parts ? labelOf(parts) : []) : name;
  for (const move of entry.moves) move.qualities = move.qualities.flatMap(renamed);
  for (const up of entry.history) {
    up.gained = up.gained.flatMap(renamed);
    if (quality.key === "organisation" && up.organisation === quality.line.detail)
      up.organisation = parts?.detail ?? "";
  }
}

/**
 * Say what the catalogue does not: a Strength's `type`, `tags` or `companion`.
 * @type {(entry: Entry, quality: Quality, claims: import("../../rules/careers/level-up.js").Claims) => void}
 */
export function claim(entry, { line }, claims) {
  entry.strengths[line.where[1]] = claiming(entry.strengths[line.where[1]], claims);
}

/** @type {(verdict: Verdict, entry: Entry, race: import("../../rules/entries/catalogue.js").Known) => void} */
export function setRace(verdict, entry, race) {
  const { figures, own } = verdict;
  for (const it of [...own.strengths, ...own.weaknesses].reverse())
    if (it.entry?.kind === "race") replaceLine(verdict, entry, it);
  entry.race = race.name;
  if (race.humanlike && !race.parents) return;
  entry.strengths.unshift(atRank(figures, race.name, GOOD));
  entry.weaknesses.unshift(atRank(figures, race.name, POOR));
}

/** @type {(verdict: Verdict, use: string, quality: Quality) => boolean} */
export const isInMove = ({ stats }, use, quality) =>
  stats.moves.some(
    ({ move, parts }) => move.use === use && parts.some((it) => it.quality === quality),
  );

/** @type {(verdict: Verdict, entry: Entry, use: keyof typeof MOVES, quality: Quality) => void} */
export function toggleMove(verdict, entry, use, quality) {
  const stacked = verdict.own.strengths.filter(
    (it) => isInMove(verdict, use, it) !== (it === quality),
  );
  const move = { name: MOVES[use], use, qualities: stacked.map((it) => it.label) };
  const others = entry.moves.filter((/** @type {Entry} */ it) => it.use !== use);
  entry.moves = use === "attack" ? [move, ...others] : [...others, move];
}

/**
 * Drop from the moves what is no longer a Strength, and then any move that is empty.
 * @type {(verdict: Verdict, entry: Entry) => void}
 */
export function pruneMoves({ figures, scope }, entry) {
  const isHeld = (/** @type {string} */ name) =>
    strengthsCalled(figures, scope, entry, name).length;
  for (const move of entry.moves) move.qualities = move.qualities.filter(isHeld);
  entry.moves = entry.moves.filter((/** @type {Entry} */ move) => move.qualities.length);
}
