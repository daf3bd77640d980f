/** A player's home page: their own sheet, or why there is none and what to do next. */

import { data } from "../../../../platform/site.js";
import { actions, button, linkButton, listOf, note } from "../../../../ui/controls.js";
import { el, fill } from "../../../../ui/dom.js";
import { picker } from "../../../../ui/picker.js";
import { choice } from "../../role.js";
import { change } from "../../state/characters/character-actions.js";
import { publishedSite } from "../../state/open.js";
import { openOwnSheet } from "../../state/roles/own-sheet.js";
import { showSheet } from "./player-sheet.js";
import { characterButtons, characterDialog } from "./role-choices.js";
import { yourTurn } from "./your-turn.js";

/** @import { Players } from "../../state/roles/own-sheet.js" */

const BUILDER = "tools/new-character/";

/** @param {HTMLElement} element */
export async function showHome(element) {
  /** @type {[Players, import("../../state/game.js").Site]} */
  const [players, site] = await Promise.all([data("qmr/players.json"), publishedSite()]);
  const own = await openOwnSheet(site, players);
  const { path, name = "Your character" } = choice.view();
  if (!path) return fill(element, waiting(players));
  const status = own && (await own.game.blockAt(path)).status;
  if (status)
    return fill(element, withoutSheet(`${name} is ${status}.`, linkButton("Their page", path)));
  if (!own) {
    const words = players.characters.some((it) => it.path === path)
      ? `The sheet of ${name} cannot be read just now. Your marks are kept.`
      : `${name} is no longer on this site. If they have another name now, choose them again.`;
    return fill(element, withoutSheet(words));
  }
  /** @param {{name: string, path: string}} god */
  const addGod = (god) =>
    own.game.act(change, {
      who: own.game.idAt(path) ?? "",
      change: { favour: [{ god: god.name, path: god.path, points: 0 }] },
    });
  const sheet = el("div", { class: "qmr-own-sheet" });
  fill(
    element,
    sheet,
    actions(
      linkButton("Level up", `${BUILDER}?${new URLSearchParams({ who: path })}`),
      linkButton("Your page", path),
      linkButton("Not you?", "saved/#phone"),
    ),
    picker("Keep Favour with another god", ["god"], addGod),
    yourTurn(),
  );
  showSheet(sheet, own);
}

/** @type {(why: string, more?: HTMLElement) => HTMLElement} */
function withoutSheet(why, more) {
  return el(
    "section",
    { class: "qmr-aside", "aria-label": "Your character" },
    el("p", {}, el("b", {}, why)),
    actions(
      button("Choose a character", characterDialog),
      linkButton("New character", BUILDER),
      more,
    ),
  );
}

/** Tells a player whose character is not published what happens next. @param {Players} players */
function waiting(players) {
  const steps = [
    "Make your character, and tap Send to the GM.",
    "The GM accepts it, and keeps its figures on their phone. Play from a printed sheet for now.",
    "When the GM publishes that session, its name appears here. Tap it, and this page is your sheet.",
  ];
  return el(
    "section",
    { class: "qmr-aside", "aria-label": "Your character" },
    el("p", {}, el("b", {}, "Your character is not on the site yet.")),
    listOf("ol", {}, steps),
    actions(linkButton("Open the builder", BUILDER), linkButton("Dice", "tools/dice/")),
    players.characters.length > 0 && note("Is yours one of these?"),
    actions(characterButtons(players)),
  );
}
