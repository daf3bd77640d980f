/** The fight tracker's page. */

import { actions, button, fields, note, redraw, select } from "../controls.js";
import { el, one } from "../dom.js";
import { picker } from "../search/picker.js";
import { Cards } from "./card.js";
import { figures, GOOD, loadFigures } from "./figures.js";
import { enlist } from "./muster.js";
import { endSceneDialog } from "./scene.js";
import { change, inOrder, nextTurn, seat, table, undo } from "./table.js";
import { tray } from "./tray.js";

/** @param {HTMLElement} element */
export async function start(element) {
  await loadFigures();
  const bar = el("div", { class: "qmr-fight-bar" });
  const list = el("div");
  const cards = new Cards(draw);
  one(element, "[data-musters]").before(bar, list, el("h2", {}, "Add"), newcomers());

  function next() {
    change("the turn", nextTurn);
    cards.open = table.get().state.turn;
    tray.close();
    draw();
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "start" });
  }

  function draw() {
    const { state, undo: history } = table.get();
    const acting = state.members.find((it) => it.id === state.turn);
    const last = history.at(-1)?.label;
    one(element, "[data-round]").textContent = state.round
      ? `Turn ${state.round}${acting ? `: ${acting.name} to act` : ""}`
      : "";
    redraw(
      bar,
      actions(
        button(state.round ? "Next" : "Start", next, {
          main: true,
          disabled: !state.members.length,
        }),
        button("Undo", undo, { disabled: !last, name: last && `Undo ${last}` }),
        button("End scene", endSceneDialog, { disabled: !state.members.length }),
      ),
    );
    redraw(
      list,
      inOrder(state).map((member) => cards.card(member, state)),
      !state.members.length &&
        note("Nobody is fighting yet. Add them here, or from their own pages."),
    );
    tray.draw();
  }

  table.watch(draw);
}

/** Someone from the book, or someone with no name at all. */
function newcomers() {
  let [step, number] = [GOOD, 1];
  const addThugs = () => {
    const name = `${figures.ranks[step]} Thug`;
    /** @type {(name: string, use: string) => {name: string, use: string, parts: [number, boolean][]}} */
    const move = (name, use) => ({ name, use, parts: [[0, false]] });
    const kit = {
      name,
      strengths: [{ name: "Thug", step }],
      moves: [move("Attack", "attack"), move("Defend", "defence")],
    };
    change(`adding ${name}`, (state) =>
      Array.from({ length: number }, () => seat(state, kit, { minion: true })),
    );
  };
  const ranks = figures.ranks.map((name, at) => /** @type {const} */ ([at, name])).slice(1);
  return el(
    "div",
    {},
    picker("Add a creature or character", ["creature", "character"], (entry) =>
      enlist(Array(number).fill(entry.path)),
    ),
    fields(
      select(
        "How many",
        Array.from({ length: 20 }, (_, at) => at + 1),
        number,
        (value) => {
          number = value;
        },
      ),
      select("Thug's rank", ranks, step, (value) => {
        step = value;
      }),
      button("Add a thug", addThugs),
    ),
  );
}
