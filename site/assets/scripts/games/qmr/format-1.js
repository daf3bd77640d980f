/** Upgrades what Questers put in the pages of a bundle of secrets of format 1. */

/** Today's names for the scripts. */
export const FEATURES = {
  "play/enlist": "games/qmr/tools/add-button",
  "play/stat-block": "games/qmr/tools/stat-block",
  "play/forecast-chart": "games/qmr/tools/forecast",
};

/** @param {Document} page */
export function upgrade(page) {
  for (const element of page.querySelectorAll("[data-feature][data-paths]")) {
    const { dataset } = /** @type {HTMLElement} */ (element);
    const paths = (dataset.paths ?? "").split(" ").filter(Boolean);
    dataset.add = JSON.stringify({
      who: paths.map((it) => ({ path: it.replace(/minion$/, ""), minion: it.endsWith("minion") })),
      side: dataset.side,
      encounter: "open" in dataset ? page.querySelector("h1")?.textContent : undefined,
    });
  }
  for (const script of page.querySelectorAll("[data-kit]")) {
    script.setAttribute("data-stat-block", "");
    script.textContent = JSON.stringify(statBlockOf(JSON.parse(script.textContent ?? "")));
  }
}

/**
 * Converts a stat block. A move's parts were places in its Strengths, Weaknesses and Props,
 * taken end to end.
 * @param {any} kit
 * @returns {object}
 */
function statBlockOf({ party, moves = [], companions = [], ...kit }) {
  const all = ["strengths", "weaknesses", "props"].flatMap((list) =>
    kit[list].map((/** @type {any} */ it) => ({ list, name: it.name ?? it })),
  );
  /** @param {[number, boolean]} part */
  const named = ([place, target]) => ({ ...all[place], target });
  return {
    ...{ fortune: 0, favour: [], ...kit, side: party ? "party" : "foes" },
    moves: moves.map((/** @type {any} */ it) => ({ ...it, parts: it.parts.map(named) })),
    companions: companions.map(statBlockOf),
  };
}
