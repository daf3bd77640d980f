/** The pit tournament: its entrants until it is drawn, and then its bracket. */

import { data } from "../../../platform/site.js";
import { actions, button, fields, note, select, text, undoButton } from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { picker } from "../../../ui/picker.js";
import { redraw } from "../../../ui/redraw.js";
import { toast } from "../../../ui/toast.js";
import { obstacles } from "../rules/pit.js";
import {
  chooseEvent,
  draw,
  enter,
  fillUp,
  setRank,
  startAgain,
  tournament,
  withdraw,
} from "../state/tournament.js";
import { bracket, nameOf, upTo } from "./bracket.js";

/** @import { Pit, Tournament } from "../rules/pit.js" */

/** @param {HTMLElement} element */
export async function start(element) {
  /** @type {{pit: Pit}} */
  const { pit } = await data("openquest/figures.json");
  const [top, typing, body] = [el("div"), el("div"), el("div")];
  let typed = "";

  /** @type {(name: string, path?: string) => void} */
  const add = (name, path) => {
    if (name.trim() && !tournament.act(enter(pit, name, path))) toast(`${name} is already in.`);
  };
  /** @param {string} name */
  function type(name) {
    typed = name;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      add(typed);
      type("");
    };
    const submit = el("button", { type: "submit", class: "qmr-button" }, "Add");
    const field = text("Or type a name", typed, type, { most: 60 });
    redraw(typing, el("form", { class: "qmr-fields", onsubmit }, field, submit));
  }
  type("");
  const pick = picker(
    "Add a character or creature",
    ["character", "creature"],
    (entry) => add(entry.name, entry.path),
    "openquest",
  );
  const adding = el("div", { class: "qmr-screen-only" }, pick, typing);
  element.append(top, adding, body);

  tournament.watch(() => {
    const { state } = tournament.get();
    const { fee, leastRank } = pit.events[state.event];
    const choose = (/** @type {string} */ event) => tournament.act(chooseEvent(event));
    adding.hidden = state.entrants.length >= pit.entrants;
    redraw(
      top,
      actions(
        button("New", () => askToStartAgain(pit), {
          name: "New tournament",
          disabled: !state.entrants.length,
        }),
        undoButton(tournament.view().history.at(-1)?.label, () => tournament.undo()),
      ),
      !state.isDrawn && fields(select("Event", Object.keys(pit.events), state.event, choose)),
      note(`${state.event}, for rank ${leastRank} and up. Entry is ${fee ? `${fee} GC` : "free"}.`),
    );
    redraw(body, state.isDrawn ? bracket(pit, state) : entrants(pit, state));
  });
}

/**
 * @param {Pit} pit
 * @param {Tournament} state
 */
function entrants(pit, state) {
  const problems = obstacles(pit, state);
  const rows = state.entrants.map((it) =>
    el(
      "li",
      { class: "qmr-fields", "data-id": it.id },
      nameOf(it),
      select(
        `Rank of ${it.name}`,
        upTo(pit.champion).map((rank) => /** @type {const} */ ([rank, `Rank ${rank}`])),
        it.rank,
        (rank) => tournament.act(setRank(it.id, rank)),
      ),
      button("×", () => tournament.act(withdraw(it.id)), { name: `Remove ${it.name}` }),
    ),
  );
  return [
    actions(
      button("Fill the rest", () => tournament.act(fillUp(pit, Math.random)), {
        disabled: rows.length >= pit.entrants,
      }),
      button("Draw", () => tournament.act(draw(pit, Math.random)), {
        main: true,
        disabled: problems.length > 0,
      }),
    ),
    el("p", { class: "qmr-note", role: "status" }, problems.join(" ")),
    el("ul", { class: "qmr-entrants" }, rows),
  ];
}

/** @param {Pit} pit */
function askToStartAgain(pit) {
  const again = (/** @type {boolean} */ keeps) => () => tournament.act(startAgain(pit, keeps));
  dialog("Start a new tournament?", {}, ({ closeWith }) => [
    note("This one's results and bets are discarded. Fighters who stay keep any rank they earned."),
    actions(
      closeWith("With the same fighters", again(true), { main: true }),
      closeWith("With nobody", again(false)),
    ),
  ]);
}
