/** A button that puts entries in the fight. What it needs is loaded at the first tap. */

/** @param {HTMLElement} button */
export function start(button) {
  button.addEventListener("click", async () => {
    const { enlist } = await import("./muster.js");
    const paths = (button.dataset.paths ?? "").split(" ").filter(Boolean);
    const { side } = button.dataset;
    enlist(paths, { party: side ? side === "party" : undefined, open: "open" in button.dataset });
  });
}
