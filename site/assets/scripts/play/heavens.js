/** The Roll of the Heavens: each character's Favour with each god. */

import { actions, button, fields, note, redraw, stepper, text } from "../controls.js";
import { signed } from "../dice.js";
import { el, one, url } from "../dom.js";
import { keyOf } from "../make/text.js";
import { loadFinder } from "../search/finder.js";
import { picker } from "../search/picker.js";
import { figures, loadFigures } from "./figures.js";
import {
  blessingDialog,
  godFileDialog,
  inventDialog,
  markDialog,
  retributionDialog,
  setFavour,
} from "./gods.js";
import { retribution } from "./magic.js";
import { enlist } from "./muster.js";
import { sheetDialog } from "./sheet-file.js";
import { change, changeMember, seat, table, undo } from "./table.js";

/** @typedef {import("./member.js").Member} Member */
/** @typedef {{god: string, path: string}} God */

/** @param {HTMLElement} element */
export async function start(element) {
  /** @type {{estates: string[], gods: God[]}} */
  const { estates, gods: everywhere } = JSON.parse(one(element, "script").textContent ?? "");
  const [finder] = await Promise.all([loadFinder().catch(() => null), loadFigures()]);
  const roll = el("div");
  let chosen = 0;

  const party = () => table.get().state.members.filter((it) => it.party && !it.owner);
  const current = () => party().find((it) => it.id === chosen) ?? party()[0];

  /**
   * @param {Member | undefined} member
   * @param {God} god
   */
  function row(member, god) {
    const entry = finder?.at(god.path);
    const invented = table.get().state.gods.find((it) => keyOf(it.name) === keyOf(god.god));
    const points = member?.favour.find((it) => keyOf(it.god) === keyOf(god.god))?.points ?? 0;
    const name = entry?.name ?? god.god;
    const marks =
      member?.marks.filter((it) => it.god === god.god).map((it) => `Mark: ${it.name}`) ?? [];
    const about =
      entry?.line ??
      (invented ? `The ${invented.estate}${invented.domains && ` · ${invented.domains}`}` : "");
    /** @param {number} value */
    const set = (value) => {
      if (!member) return;
      if (value > figures.maxFavour) markDialog(member, god);
      else changeMember(member.id, `Favour with ${name}`, (it) => setFavour(it, god, value));
    };
    const limits = {
      least: -figures.maxFavour,
      most: figures.maxFavour + 1,
      shown: signed(points),
    };
    return el(
      "section",
      { class: "qmr-god", "data-id": god.god, "aria-label": name },
      el(
        entry ? "a" : "span",
        { href: entry && url(entry.path) },
        el("b", {}, name),
        " ",
        el("small", {}, [about, ...marks].join(" · ")),
      ),
      member && stepper(`Favour with ${name}`, points, set, limits),
      actions(
        member && points > 0 && button("Blessing", () => blessingDialog(member, god, points)),
        member &&
          retribution(points) !== null &&
          button("Retribution", () => retributionDialog(member, god, points)),
        invented && button("Its file", () => godFileDialog(invented, element.dataset.newFile)),
      ),
    );
  }

  function draw() {
    const { state, undo: history } = table.get();
    const member = current();
    const known = [
      ...state.gods.map((it) => ({ god: it.name, path: "" })).reverse(),
      ...party().flatMap((it) => it.favour),
      ...everywhere,
    ];
    /** @type {Map<string, God>} */
    const gods = new Map();
    for (const { god, path } of known)
      gods.set(keyOf(god), { god, path: gods.get(keyOf(god))?.path || path });
    const rank = (/** @type {God} */ it) => everywhere.findIndex((great) => great.god === it.god);
    const choose = (/** @type {Member} */ it) => () => {
      chosen = it.id;
      draw();
    };
    redraw(
      roll,
      actions(
        button("Invent a god", () => inventDialog(estates, party(), [...gods.values()], finder), {
          main: true,
        }),
        button("Undo", undo, {
          disabled: !history.length,
          name: history.length ? `Undo ${history.at(-1)?.label}` : undefined,
        }),
        member?.sheet && button("Updated sheet", () => sheetDialog(member)),
      ),
      actions(party().map((it) => button(it.name, choose(it), { pressed: it.id === member?.id }))),
      member
        ? note(`Fortune ${member.fortune}.`)
        : note("Add a character below, to keep their Favour."),
      [...gods.values()].sort((a, b) => rank(a) - rank(b)).map((god) => row(member, god)),
    );
  }

  /** @param {import("../search/finder.js").Entry} entry */
  function add(entry) {
    const member = current();
    if (entry.run.kind === "character") enlist([entry.path], { party: true });
    else if (member)
      changeMember(member.id, `adding ${entry.name}`, (it) =>
        setFavour(it, { god: entry.name, path: entry.path }),
      );
  }

  element.append(
    roll,
    el("h2", {}, "Add"),
    picker("Add a character or god", ["character", "god"], add),
    byName(),
  );
  table.watch(draw);
}

/** For a player whose sheet is on paper. */
function byName() {
  const field = text("Or a character's name alone", "", () => {});
  /** @type {HTMLInputElement} */
  const input = one(field, "input");
  const add = () => {
    const name = input.value.trim();
    if (name)
      change(`adding ${name}`, (state) =>
        seat(state, { name, strengths: [], fortune: 1 }, { party: true }),
      );
    input.value = "";
  };
  return fields(field, button("Add by name", add));
}
