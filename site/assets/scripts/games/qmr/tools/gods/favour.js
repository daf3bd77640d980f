/** One character's Favour with one god, and what it brings. */

import { signed } from "../../../../platform/dice.js";
import { keyOf } from "../../../../platform/naming.js";
import { url } from "../../../../platform/site.js";
import { actions, button, fields, note, stepper, text } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { movesFor } from "../../rules/fight/fighter.js";
import { favourWith } from "../../rules/holdings/changes.js";
import { asName } from "../../rules/notation.js";
import { smiting, wrathOf } from "../../rules/rolling/heavens.js";
import { change } from "../../state/characters/character-actions.js";
import { announce } from "../controls/announce.js";
import { blessingButton } from "./blessing.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */

/** @type {(fighter: Fighter, god: string) => string | undefined} */
const markOf = ({ strengths }, god) =>
  strengths.find((it) => it.mark && keyOf(it.mark) === keyOf(god))?.name;

/**
 * @param {import("../rolling/tray.js").Tray} tray
 * @param {Fighter | undefined} fighter
 * @param {{god: string, path: string}} whom
 * @param {{about?: string, more?: HTMLElement, isBrief?: boolean}} [beside]
 */
export function favourLine(tray, fighter, { god, path }, { about, more, isBrief } = {}) {
  const { game } = tray;
  const { figures } = game.play;
  const mark = fighter && markOf(fighter, god);
  const small = [about, mark && `Mark: ${mark}`].filter(Boolean).join(" · ");
  const name = el(
    path ? "a" : "span",
    { href: path ? url(path) : null },
    el("b", {}, god),
    " ",
    el("small", {}, small),
  );
  const attributes = { class: "qmr-god", "data-id": god, "aria-label": god };
  if (!fighter) return el("section", attributes, name, actions(more));
  const points = favourWith(fighter, god);
  /** @param {number} to */
  const set = (to) =>
    to > figures.maxFavour
      ? markDialog(game, fighter, god)
      : game.act(change, {
          who: fighter.id,
          change: { favour: [{ god, path, points: to - points }] },
        });
  const limits = { least: -figures.maxFavour, most: figures.maxFavour + 1, shown: signed(points) };
  return el(
    "section",
    attributes,
    name,
    stepper(`Favour with ${god}`, points, set, limits),
    !isBrief &&
      actions(
        blessingButton(game, [fighter], { god }),
        wrathOf(figures, fighter, god) &&
          button("Smite", () =>
            tray.open(fighter.id, smiting(movesFor(fighter, "defence")[0], god)),
          ),
        more,
      ),
  );
}

/**
 * Favour past the most that can be held.
 * @type {(game: import("../../state/game.js").Game, fighter: Fighter, god: string) => void}
 */
function markDialog(game, fighter, god) {
  const isMarked = Boolean(markOf(fighter, god));
  dialog(`More Favour than ${fighter.name} can hold`, { name: "" }, ({ values, set, closing }) => {
    const name = asName(values.name);
    const held = [...fighter.strengths.map((it) => it.name), ...fighter.weaknesses].map(keyOf);
    const take = closing(() =>
      announce(game, change, { who: fighter.id, change: { marks: [{ name, god }] } }),
    );
    return [
      note(
        `A friend of ${god} may take notice, and go from 0 Favour to 1. `,
        isMarked
          ? "Nobody gets a second Mark from one god."
          : "Or it leaves a Mark: one Good Quality and one Poor.",
      ),
      !isMarked &&
        fields(
          text("The Mark", values.name, set("name"), { most: 60 }),
          button("Take the Mark", take, {
            main: true,
            disabled: !name || held.includes(keyOf(name)),
          }),
        ),
    ];
  });
}
