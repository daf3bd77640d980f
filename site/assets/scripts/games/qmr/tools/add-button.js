/** Add to fight, and Run this fight. The tracker's code is fetched at the first tap. */

/** @param {HTMLElement} element */
export function start(element) {
  element.addEventListener("click", async () => {
    // A double tap adds one.
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    const place = element.getBoundingClientRect();
    try {
      const [{ enlist }, { openGame }, { shield }, { changedFoes }] = await Promise.all([
        import("./fight/enlist.js"),
        import("../state/open.js"),
        import("../../../ui/controls.js"),
        import("../state/foes/changed-encounters.js"),
      ]);
      const muster = JSON.parse(element.dataset.add ?? "");
      await enlist(await openGame(), { ...muster, who: changedFoes(muster) ?? muster.who });
      shield(place);
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
}
