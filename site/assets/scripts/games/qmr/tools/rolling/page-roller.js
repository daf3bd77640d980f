/** Rolling the stat block on an entry's page. It costs nothing, and nothing is saved. */

import { handleOf } from "../../rules/holdings/props.js";
import { blockOn, openPractice } from "../../state/open.js";
import { Tray } from "./tray.js";

/** @import { Part } from "../../rules/stat-block.js" */

/** @type {Tray | undefined} A character and its companion take turns. */
let shown;

/**
 * @param {HTMLElement} element
 * @param {Element[]} rows its Strengths, Weaknesses and Props, in that order
 * @param {AbortSignal} [signal] if it is shown in another page, aborted when it leaves
 * @returns {Promise<(row: number, move: number) => void>}
 */
export async function rollerFor(element, rows, signal) {
  const { companion } = element.dataset;
  // A page may have several stat blocks, and a companion's figures are in its owner's.
  const game = await openPractice(
    blockOn((companion && element.parentElement) || element),
    companion,
  );
  const block = /** @type {import("../../rules/stat-block.js").StatBlock} */ (
    game.play.blockAfter("self")
  );
  /** @type {(list: Part["list"], name: string) => Part} */
  const part = (list, name) => ({ list, name });
  const parts = [
    ...block.strengths.map(({ name }) => part("strengths", name)),
    ...block.weaknesses.map((name) => part("weaknesses", name)),
    ...block.props.map((it) => part("props", handleOf(block.props, it))),
  ];
  const tray = new Tray(game, () => {
    for (const [at, row] of rows.entries())
      row
        .querySelector("button")
        ?.setAttribute("aria-pressed", String(tray.holds("self", parts[at])));
  });
  tray.leaveOn(signal);
  game.watch(() => tray.draw());
  return (row, move) => {
    if (shown !== tray) shown?.close();
    shown = tray;
    if (move < 0) return tray.toggle("self", parts[row]);
    tray.open("self", block.moves[move]);
    tray.focus();
  };
}
