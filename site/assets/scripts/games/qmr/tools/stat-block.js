/** Tapping a stat block to roll it. The dice are fetched at the first tap. */

/**
 * @param {HTMLElement} block
 * @param {AbortSignal} [signal] if it is shown in another page, aborted when it leaves
 */
export function start(block, signal) {
  showTodayIfCharacter(block, signal);
  const rows = [...block.querySelectorAll(".qmr-quality")];
  const moves = [...block.querySelectorAll(".qmr-move")];
  for (const button of block.querySelectorAll("button")) button.disabled = false;
  for (const row of rows) {
    const name = row.querySelector(".qmr-quality__text > span")?.textContent?.trim();
    row.querySelector("button")?.setAttribute("aria-label", `Stack ${name}`);
    row.querySelector("button")?.setAttribute("aria-pressed", "false");
  }
  /** @type {Promise<(row: number, move: number) => void> | undefined} */
  let roller;
  block.addEventListener("click", async ({ target }) => {
    const tapped = target instanceof Element && !target.closest("a") && target.closest("li");
    if (!tapped) return;
    roller ??= import("./rolling/page-roller.js").then((module) =>
      module.rollerFor(block, rows, signal),
    );
    (await roller)(rows.indexOf(tapped), moves.indexOf(tapped));
  });
}

/**
 * Shows a character as it is today, if it is in play on this phone.
 * @type {(element: HTMLElement, signal?: AbortSignal) => Promise<void>}
 */
async function showTodayIfCharacter(element, signal) {
  const block = JSON.parse(element.querySelector("script")?.textContent ?? "{}");
  if (block.sheet)
    (await import("./roles/character-by-role.js")).showIfPlayed(element, block, signal);
}
