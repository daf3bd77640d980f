/** Giving a Prop from its own page, or from an encounter's loot. */

/** @param {HTMLElement} element */
export function start(element) {
  element.addEventListener("click", async () => {
    const { giveDialog } = await import("./characters/give-dialog.js");
    await giveDialog(JSON.parse(element.dataset.props ?? ""));
  });
}
