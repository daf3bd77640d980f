/** The fight tracker's page. */

import { actions, button, fields, listOf, note, select } from "../../../ui/controls.js";
import { deskQuery, el, one } from "../../../ui/dom.js";
import { foldingCards } from "../../../ui/folding.js";
import { shareHeaderHeight, shareHeight } from "../../../ui/heights.js";
import { picker } from "../../../ui/picker.js";
import { redraw } from "../../../ui/redraw.js";
import { movesFor } from "../rules/fight/fighter.js";
import { GOOD } from "../rules/ranks.js";
import { thug } from "../rules/stat-block.js";
import { next, remove } from "../state/fight/fight-actions.js";
import { winner } from "../state/fight/scene-standing.js";
import { openGame } from "../state/open.js";
import { announce, gameUndoButton } from "./controls/announce.js";
import { rankSelect } from "./controls/rank-select.js";
import { conflictControl } from "./fight/conflict.js";
import { endSceneDialog } from "./fight/end-scene.js";
import { bringIn, enlist } from "./fight/enlist.js";
import { fighterCard } from "./fight/fighter-card.js";
import { Tray } from "./rolling/tray.js";

/** @import { Fighter } from "../rules/fight/fighter.js" */
/** @import { Game } from "../state/game.js" */

const RESULTS = {
  party: "The party has won.",
  foes: "The foes have won.",
  nobody: "Both sides are out.",
};

const DESK = deskQuery();

/** @param {HTMLElement} element */
export async function start(element) {
  const game = await openGame();
  const side = el("div", { class: "qmr-fight__side qmr-tray-place" });
  const tray = new Tray(game, draw, side);
  tray.finished = "";
  const [buttons, log] = [el("div"), el("div")];
  const list = el("div", { class: "qmr-fight__order" });
  const whoseTurn = el("p", { "data-round": true, role: "status" });
  const bar = el("div", { class: "qmr-fight-bar" }, whoseTurn, buttons);
  const cards = foldingCards(draw, game.play.state.scene.turn);
  function turnNow() {
    const { number, round, turn } = game.play.state.scene;
    return `${number} ${round} ${turn}`;
  }
  let turnShown = turnNow();
  one(element, "[data-loading]").remove();
  const parties = one(element, "[data-parties]");
  side.append(log);
  element.append(bar, list, side, newcomers(game, parties));
  shareHeaderHeight();
  shareHeight(bar, "--top-bar");

  /** @type {ReturnType<typeof import("./fight/desk.js").openDesk> | undefined} */
  let desk;
  /** Fetches the desk's part when the window is first wide enough. Until then, cards unfold. */
  async function fitWindow() {
    const { openDesk } = DESK.matches && !desk ? await import("./fight/desk.js") : {};
    if (openDesk && !desk) {
      desk = openDesk(element, tray, draw);
      list.after(desk.pane);
    }
    draw();
  }
  DESK.addEventListener("change", fitWindow);

  /** The usual attack is ready at the start of each turn, unless Undo has brought back its roll. */
  function beginTurn() {
    const { play } = game;
    const acting = play.fighter(play.state.scene.turn);
    [turnShown, cards.open] = [turnNow(), acting?.id ?? ""];
    if (play.state.roll) draw();
    else if (acting && !winner(play)) tray.open(acting.id, movesFor(acting, "attack")[0]);
    else tray.close();
    const block = DESK.matches ? "nearest" : "start";
    list.querySelector("[aria-current]")?.scrollIntoView({ block });
  }

  function draw() {
    const { play } = game;
    const { inOrder, state } = play;
    const { round, turn, log: lines } = state.scene;
    const acting = play.fighter(turn);
    const won = winner(play);
    const turnInWords = round ? `Turn ${round}${acting ? `: ${acting.name} to act` : ""}` : "";
    whoseTurn.textContent = won ? `${RESULTS[won]} End the scene?` : turnInWords;
    whoseTurn.toggleAttribute("data-won", Boolean(won));
    const isEmpty = !inOrder.length;
    parties.firstElementChild?.classList.toggle("qmr-button--main", isEmpty);
    redraw(
      buttons,
      actions(
        isEmpty
          ? note("Nobody is fighting yet. Add them here, or from their own pages.")
          : [
              button(round ? "Next" : "Start", () => announce(game, next, { round, turn }), {
                main: !won,
                id: "next",
              }),
              button("End scene", () => endSceneDialog(game, tray.close), { main: Boolean(won) }),
            ],
        (!isEmpty || Boolean(game.lastStep)) && gameUndoButton(game),
      ),
    );
    const beside = DESK.matches ? desk : undefined;
    const chosen = inOrder.find((it) => it.id === cards.open) ?? acting ?? inOrder[0];
    /** At a desk one card is always open, and shows its body in the pane. @param {Fighter} fighter */
    const lookOf = (fighter) =>
      beside
        ? {
            isOpen: fighter.id === chosen.id,
            toggle() {
              cards.open = fighter.id;
              draw();
            },
            pane: beside.pane,
            portrait: beside.portraitOf(fighter),
          }
        : cards.of(fighter.id);
    desk?.show(beside && chosen);
    const unread = Object.entries(state.actors).filter(
      ([id, it]) => it.present && !play.fighter(id),
    );
    redraw(
      list,
      !isEmpty && conflictControl(game),
      inOrder.map((it) => fighterCard(tray, it, lookOf(it))),
      unread.map(([who, { name }]) =>
        el(
          "div",
          { class: "qmr-row" },
          note(`${name}'s page cannot be read just now. Nothing is lost.`),
          button("Remove", () => announce(game, remove, { who })),
        ),
      ),
    );

    redraw(
      log,
      lines.length > 0 && [
        el("h2", { class: "qmr-label" }, "This scene"),
        listOf("ul", { class: "qmr-log", "aria-label": "Log", tabindex: 0 }, lines.toReversed()),
      ],
    );
  }

  game.watch(() => {
    if (turnNow() !== turnShown) beginTurn();
    draw();
    tray.draw();
  });
  tray.resume();
  fitWindow();
}

/**
 * Gives the ways to add a party, someone from the book, or someone with no name at all.
 * @type {(game: Game, parties: HTMLElement) => HTMLElement}
 */
function newcomers(game, parties) {
  const { figures } = game.play;
  const chosen = { step: GOOD, count: 1 };
  const counts = Array.from({ length: 20 }, (_, at) => at + 1);
  const addThugs = () =>
    bringIn(game, {
      who: [{ block: thug(figures, chosen.step), minion: true, count: chosen.count }],
    });
  return el(
    "div",
    { class: "qmr-fight__add" },
    el("h2", { class: "qmr-label" }, "Add"),
    parties,
    picker("Add a creature or character", ["creature", "character", "person"], ({ path }) =>
      enlist(game, { who: [{ path, count: chosen.count }] }),
    ),
    fields(
      select("How many", counts, chosen.count, (count) => Object.assign(chosen, { count })),
      rankSelect(figures, "Thug's rank", chosen.step, (step) => Object.assign(chosen, { step })),
      button("Add a thug", addThugs),
    ),
  );
}
