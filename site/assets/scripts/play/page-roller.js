/** Joining a stat block's rows to the dice tray. */

import { loadFigures } from "./figures.js";
import { memberOf } from "./member.js";
import { kitOn } from "./muster.js";
import { tray } from "./tray.js";

/**
 * @param {HTMLElement} block
 * @param {Element[]} rows its Strengths, Weaknesses and Props
 */
export async function rollerFor(block, rows) {
  await loadFigures();
  const kit = kitOn(block.closest("[data-entry]") ?? document);
  const member = memberOf(kit.companions?.[Number(block.dataset.companion)] ?? kit);
  const parts = /** @type {const} */ (["strengths", "weaknesses", "props"]).flatMap((list) =>
    member[list].map((_, index) => ({ list, index, target: false })),
  );
  /** @type {import("./tray.js").Roller} */
  const roller = {
    member: () => member,
    changed() {
      rows.forEach((row, at) => {
        row
          .querySelector("button")
          ?.setAttribute("aria-pressed", String(tray.has(roller, parts[at])));
      });
    },
  };
  return (/** @type {number} */ row, /** @type {number} */ move) =>
    move < 0 ? tray.toggle(roller, parts[row]) : tray.take(roller, member.moves[move]);
}
