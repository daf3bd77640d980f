/** A player's own sheet, with their marks on it: on their home page, and on the character's page. */

import { actions, button, note, stepper } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { redraw } from "../../../../ui/redraw.js";
import { DAMAGE, FAILURE, ranksLost } from "../../rules/fight/damage.js";
import { changeInWords, pullTogether } from "../../state/characters/character-actions.js";
import { dismissNotice, noticeFor, recover, rubOut } from "../../state/roles/own-sheet.js";
import { characterCard } from "../characters/character-card.js";
import { announce, gameUndoButton } from "../controls/announce.js";
import { Tray } from "../rolling/tray.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Game } from "../../state/game.js" */

/** @type {(element: HTMLElement, own: {game: Game, path: string}) => void} */
export function showSheet(element, { game, path }) {
  const tray = new Tray(game, draw);

  function draw() {
    const { play } = game;
    const fighter = play.fighter(game.idAt(path) ?? "");
    if (!fighter) return;
    const notice = noticeFor(path);
    const words = play.changesOf(fighter.id).flatMap((it) => changeInWords(play.figures, it));
    redraw(
      element,
      Boolean(notice) &&
        el(
          "div",
          { class: "qmr-aside", role: "status" },
          note(notice),
          actions(button("OK", () => dismissNotice(path))),
        ),
      characterCard(tray, fighter, { isOpen: true, isOwn: true }),
      actions(
        button("End scene", () => recoveryDialog(game, fighter.id, tray.close)),
        button("Rub out", () => announce(game, rubOut, undefined), {
          name: "Rub out your marks",
        }),
        gameUndoButton(game),
      ),
      pullingTogether(game, fighter),
      note(
        el("mark", {}, "Your marks"),
        words.length > 0 && ` ${words.join("; ")}.`,
        " What you roll and mark here counts on this phone alone, so tell the GM. The next session that they publish replaces it.",
      ),
    );
  }

  game.watch(() => {
    draw();
    tray.draw();
  });
}

/**
 * Offers to spend a Fortune Point on each sort of rank that is lost.
 * @type {(game: Game, fighter: Fighter) => HTMLElement}
 */
function pullingTogether(game, fighter) {
  const gains = Object.entries({ [FAILURE]: "1d6 Failure", [DAMAGE]: "1 Damage" });
  return actions(
    gains
      .filter(([letter]) => fighter.fortune > 0 && ranksLost(fighter, letter))
      .map(([letter, gain]) =>
        button(`Pull Yourself Together: ${gain}`, () =>
          announce(game, pullTogether, { who: fighter.id, letter }),
        ),
      ),
  );
}

/** @type {(game: Game, who: string, after: () => void) => void} */
function recoveryDialog(game, who, after) {
  dialog("End the scene", { ranks: 1 }, ({ values, set, closing }) => {
    /** @param {number | null} ranks */
    const end = (ranks) =>
      closing(() => {
        announce(game, recover, { who, ranks });
        after();
      });
    return [
      note("In momentary danger, every rank comes back."),
      actions(button("Momentary danger", end(null), { main: true })),
      note(
        "In continuing danger, all but Damage does. Ask the GM how many Damage Ranks you get back.",
      ),
      actions(
        stepper("Ranks", values.ranks, set("ranks")),
        button("Continuing danger", end(values.ranks), { main: true }),
      ),
    ];
  });
}
