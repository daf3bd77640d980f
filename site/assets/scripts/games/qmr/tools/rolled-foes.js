/** Adding the creatures rolled on a table to the fight, whose code is fetched at the first tap. */

/** @import { Game } from "../state/game.js" */

/** @param {HTMLElement} element that holds the rolls */
export function start(element) {
  element.addEventListener("click", async ({ target: button }) => {
    if (!(button instanceof HTMLButtonElement) || !button.dataset.foes) return;
    let isAdded = false;
    button.disabled = true;
    try {
      const [{ enlist }, { openGame }] = await Promise.all([
        import("./fight/enlist.js"),
        import("../state/open.js"),
      ]);
      const game = await openGame();
      const muster = { who: [JSON.parse(button.dataset.foes)], side: "foes" };
      const before = presentIn(game);
      await enlist(game, muster, () => {
        isAdded = true;
        showAdded(game, button, before);
      });
    } finally {
      // Nobody is added if a page cannot be read, nor while a question waits for its answer.
      if (!isAdded) button.disabled = false;
    }
  });
}

/** @type {(game: Game) => string[]} */
const presentIn = ({ play }) => play.inOrder.map((it) => it.id);

/**
 * Disables a button while the foes that it added are in the fight. Undo, or the end of the scene,
 * takes them out, and then they can be added again.
 * @param {Game} game
 * @param {HTMLButtonElement} button
 * @param {string[]} before the ids of those who were in the fight before it was tapped
 */
function showAdded(game, button, before) {
  const label = button.textContent;
  const added = presentIn(game).filter((id) => !before.includes(id));
  let areIn = true;
  game.watch(() => {
    if (!areIn) return;
    areIn = presentIn(game).some((id) => added.includes(id));
    button.disabled = areIn;
    button.textContent = areIn ? "Added to the fight" : label;
  });
}
