/** Adding the creatures rolled on a table to the fight, whose code is fetched at the first tap. */

/** @param {HTMLElement} element that holds the rolls */
export function start(element) {
  element.addEventListener("click", async ({ target: button }) => {
    if (!(button instanceof HTMLButtonElement) || !button.dataset.foes) return;
    const label = button.textContent;
    button.disabled = true;
    try {
      const [{ enlist }, { openGame }] = await Promise.all([
        import("./enlist.js"),
        import("../state/open.js"),
      ]);
      const game = await openGame();
      const ids = () => Object.keys(game.table.state.actors);
      const before = ids();
      await enlist(game, { who: [JSON.parse(button.dataset.foes)], side: "foes" });
      const added = ids().filter((id) => !before.includes(id));
      // Undo, or the end of the scene, takes them out, and then they can be added again.
      let areIn = true;
      game.watch(() => {
        if (!areIn) return;
        areIn = ids().some((id) => added.includes(id));
        button.disabled = areIn;
        button.textContent = areIn ? "Added to the fight" : label;
      });
    } catch (problem) {
      button.disabled = false;
      throw problem;
    }
  });
}
