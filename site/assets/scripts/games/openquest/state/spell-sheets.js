/** The saved spell sheets, and the actions that change them. The one on show is first. */

import * as is from "../../../platform/shape.js";
import { UndoableSlice } from "../../../platform/undoable-slice.js";
import { isOutOfReach, isSame, learnt } from "../rules/spells.js";

/** @import { Caster, Spell } from "../rules/spells.js" */
/** @typedef {Caster & {id: string}} SpellSheet Its id is its entry's path, if it has one. */
/** @typedef {{sheets: SpellSheet[]}} SpellSheets */
/** @typedef {(state: SpellSheets) => string | undefined} Action */

const magnitude = is.whole(0, Number.MAX_SAFE_INTEGER);
const spells = is.list(is.record({ school: is.string, name: is.string, magnitude }));

/** @type {UndoableSlice<SpellSheets>} */
export const spellSheets = new UndoableSlice("openquest/spell-sheets", {
  title: "spell sheets",
  empty: () => ({ sheets: [] }),
  isSound: is.record({
    sheets: is.list(
      is.record({ id: is.string, name: is.string, limits: is.mapOf(magnitude), spells }),
    ),
  }),
});

/**
 * One that is already saved is shown as it was left, unless it is to start `afresh`.
 * @type {(id: string, caster: Caster, afresh?: boolean) => Action}
 */
export const open = (id, caster, afresh) => (state) => {
  const saved = afresh ? undefined : state.sheets.find((it) => it.id === id);
  const sheet = saved ?? { ...caster, id, spells: caster.spells.map((it) => learnt(caster, it)) };
  state.sheets = [sheet, ...state.sheets.filter((it) => it.id !== id)];
  return `${afresh ? "resetting" : "opening"} ${sheet.name}`;
};

/** @type {(id: string) => Action} */
export const discard = (id) => (state) => {
  const at = state.sheets.findIndex((it) => it.id === id);
  return at < 0 ? undefined : `deleting ${state.sheets.splice(at, 1)[0].name}`;
};

/** @type {(id: string, some: Spell[], isKnown: boolean) => Action} */
export const setKnown = (id, some, isKnown) => (state) => {
  const sheet = state.sheets.find((it) => it.id === id);
  if (!sheet) return;
  const lacking = some.filter(
    (spell) => !isOutOfReach(sheet, spell) && !sheet.spells.some((it) => isSame(it, spell)),
  );
  sheet.spells = isKnown
    ? [...sheet.spells, ...lacking.map((it) => learnt(sheet, it))]
    : sheet.spells.filter((spell) => !some.some((it) => isSame(it, spell)));
  return `${isKnown ? "keeping" : "striking off"} ${some.length === 1 ? some[0].name : "all"}`;
};

/** @type {(id: string, spell: Spell, magnitude: number) => Action} */
export const setMagnitude = (id, spell, magnitude) => (state) => {
  const known = state.sheets.find((it) => it.id === id)?.spells.find((it) => isSame(it, spell));
  if (!known) return;
  known.magnitude = magnitude;
  return `${known.name} ${magnitude}`;
};
