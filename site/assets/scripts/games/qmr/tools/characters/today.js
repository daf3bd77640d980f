/** A character's own page, on a phone that keeps it: its card stands in for the published block. */

import { actions, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { redraw } from "../../../../ui/redraw.js";
import { blockOn, openGame, publishedSite } from "../../state/open.js";
import { gameUndoButton } from "../controls/announce.js";
import { Tray } from "../rolling/tray.js";
import { characterCard } from "./character-card.js";

/**
 * Shows the GM's record of a character.
 * @param {HTMLElement} published its stat block
 * @param {string} path
 * @param {boolean} isPlayed it is one of the campaign's, so it has a card before anything happens to it
 * @param {AbortSignal} [signal] if it is shown in another page, aborted when it leaves
 */
export async function showToday(published, path, isPlayed, signal) {
  const game = await openGame();
  if (isPlayed) await game.invite([path]);
  const tray = new Tray(game, draw);
  tray.leaveOn(signal);
  const today = el("div", { class: "qmr-screen-only" });

  function draw() {
    const fighter = game.play.fighter(game.idAt(path) ?? "");
    if (!fighter) return;
    redraw(
      today,
      note(el("mark", {}, "In play"), " Rolls here count, as on the dashboard."),
      characterCard(tray, fighter, { isOpen: true }),
      actions(gameUndoButton(game)),
    );
    standIn(today, published, fighter.sheet?.level);
  }

  game.watch(() => {
    draw();
    tray.draw();
  }, signal);
}

/**
 * Shows a player's own sheet, if that is whose page this is.
 * @param {HTMLElement} published its stat block
 * @param {string} path
 * @param {import("../../state/roles/own-sheet.js").Players} players
 */
export async function showOwn(published, path, players) {
  const [{ openOwnSheet }, { showSheet }, site] = await Promise.all([
    import("../../state/roles/own-sheet.js"),
    import("../roles/player-sheet.js"),
    publishedSite(),
  ]);
  const own = await openOwnSheet(site, players);
  if (own?.path !== path) return;
  const sheet = el("div");
  const label = note(el("mark", {}, "In play"), " Rolls here count, as on your home page.");
  showSheet(sheet, own);
  standIn(el("div", { class: "qmr-screen-only" }, label, sheet), published);
}

/**
 * Puts a card where the stat block was. The block is still what prints.
 * @type {(card: HTMLElement, published: HTMLElement, level?: number) => void}
 */
function standIn(card, published, level) {
  // Its own page, or its place in another's.
  const around = published.parentElement ?? document;
  if (!card.isConnected) published.before(card);
  published.classList.add("qmr-paper-only");
  around.querySelector(".qmr-hp")?.classList.add("qmr-paper-only");
  around.querySelector("[data-practice]")?.remove();
  // The card has its own, which copies the character as they are today.
  around.querySelector(".qmr-actions:not([data-companion]) > [data-copies]")?.remove();
  around
    .querySelector("[data-level]")
    ?.replaceChildren(String(level ?? blockOn(published).sheet?.level ?? 1));
}
