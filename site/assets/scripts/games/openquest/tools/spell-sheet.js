/** The master list of spells, with those that a caster lacks struck off. */

import { path as isPath } from "../../../platform/shape.js";
import { data, pageAt } from "../../../platform/site.js";
import {
  actions,
  button,
  fields,
  note,
  select,
  stepper,
  text,
  undoButton,
} from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialog.js";
import { el, one } from "../../../ui/dom.js";
import { picker } from "../../../ui/picker.js";
import { redraw } from "../../../ui/redraw.js";
import { toast } from "../../../ui/toast.js";
import { isOutOfReach, spellLines } from "../rules/spells.js";
import { discard, open, setKnown, setMagnitude, spellSheets } from "../state/spell-sheets.js";

/** @import { Spell } from "../rules/spells.js" */
/** @import { SpellSheet } from "../state/spell-sheets.js" */

/** @param {HTMLElement} element */
export async function start(element) {
  /** @type {Spell[]} */
  const master = await data("openquest/spells.json");
  const body = el("div");
  let hidesStruck = false;

  function show() {
    const { sheets } = spellSheets.get().state;
    const bar = actions(
      button("New", () => askForName(master), { name: "New caster" }),
      undoButton(spellSheets.view().history.at(-1)?.label, () => spellSheets.undo()),
    );
    if (!sheets.length) return redraw(body, bar, note("Choose a caster, or make a new one."));
    const [sheet] = sheets;
    const { id } = sheet;
    const names = sheets.map((it, at) => /** @type {const} */ ([at, it.name]));
    const choose = (/** @type {number} */ at) => spellSheets.act(open(sheets[at].id, sheets[at]));
    const toggleStruck = () => {
      hidesStruck = !hidesStruck;
      show();
    };
    redraw(
      body,
      bar,
      sheets.length > 1 &&
        el("div", { class: "qmr-screen-only" }, fields(select("Saved sheets", names, 0, choose))),
      el("h2", {}, sheet.name),
      actions(
        button("Hide struck", toggleStruck, { pressed: hidesStruck }),
        button("Keep all", () => spellSheets.act(setKnown(id, master, true))),
        button("Strike all", () => spellSheets.act(setKnown(id, sheet.spells, false))),
        isPath(id) && button("Own spells", () => openEntry(id, true)),
        button("Delete", () => spellSheets.act(discard(id))),
      ),
      schools(master, sheet, hidesStruck),
    );
  }

  const kinds = ["character", "creature"];
  element.append(
    picker("Choose a character or creature", kinds, (it) => openEntry(it.path), "openquest"),
    body,
  );
  const asked = new URLSearchParams(location.search).get("of") ?? "";
  if (isPath(asked)) {
    history.replaceState(null, "", location.pathname);
    await openEntry(asked);
  }
  spellSheets.watch(show);
}

/** @param {string} path */
async function openEntry(path, afresh = false) {
  try {
    const caster = JSON.parse(one(await pageAt(path), "[data-caster]").dataset.caster ?? "");
    spellSheets.act(open(path, caster, afresh));
  } catch {
    toast("That caster's page could not be loaded.");
  }
}

/** @param {Spell[]} master */
function askForName(master) {
  const id = String(Math.random());
  dialog("New caster", { name: "" }, ({ values, set, closing }) => {
    const name = values.name.trim() || "Caster";
    const startWith = (/** @type {Spell[]} */ spells) =>
      closing(() => spellSheets.act(open(id, { name, limits: {}, spells })));
    return [
      fields(text("Name", values.name, set("name"), { wide: true, most: 60 })),
      actions(
        button("With every spell", startWith(master), { main: true }),
        button("With none", startWith([])),
      ),
    ];
  });
}

/**
 * @param {Spell[]} master
 * @param {SpellSheet} sheet
 * @param {boolean} hidesStruck
 */
function schools(master, sheet, hidesStruck) {
  const lines = spellLines(master, sheet).filter((it) => it.known || !hidesStruck);
  return [...new Set(master.map((it) => it.school))].flatMap((school) => {
    const limit = sheet.limits[school];
    const rows = lines.filter((it) => it.spell.school === school).map((it) => row(sheet, it));
    return [
      el("h3", {}, school, limit > 0 && `, to magnitude ${limit}`),
      el("ul", { class: "qmr-spell-list" }, rows),
    ];
  });
}

/** @type {(sheet: SpellSheet, line: {spell: Spell, known?: Spell}) => HTMLElement} */
function row(sheet, { spell, known }) {
  const { id, limits } = sheet;
  const isBarred = !known && isOutOfReach(sheet, spell);
  const toggle = () => spellSheets.act(setKnown(id, [spell], !known));
  const change = (/** @type {number} */ to) => spellSheets.act(setMagnitude(id, spell, to));
  return el(
    "li",
    { "data-id": spell.name },
    button(spell.name, toggle, {
      look: "qmr-spell-list__name",
      pressed: Boolean(known),
      disabled: isBarred,
    }),
    isBarred && el("small", { class: "qmr-spell-list__reach" }, "Out of reach"),
    known &&
      stepper(`${spell.name}'s magnitude`, known.magnitude, change, {
        least: 1,
        most: limits[spell.school] || undefined,
        shown: String(known.magnitude),
      }),
  );
}
