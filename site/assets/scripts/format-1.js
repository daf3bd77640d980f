/** Pages in a bundle of secrets of format 1 name their scripts, and hold their figures, as they did. */

/** @type {Record<string, string>} */
const FEATURES = {
  pin: "pages/pin",
  filters: "pages/filters",
  "prep/map": "pages/map",
  "prep/names": "pages/names",
  "prep/table": "pages/random-table",
  "prep/worksheet": "pages/worksheet",
  "play/enlist": "games/qmr/tools/add-button",
  "play/stat-block": "games/qmr/tools/stat-block",
  "play/forecast-chart": "games/qmr/tools/forecast",
};

/** @param {Document} page */
export function upgrade(page) {
  for (const element of page.querySelectorAll("[data-feature]")) {
    const { dataset } = /** @type {HTMLElement} */ (element);
    dataset.feature = FEATURES[dataset.feature ?? ""] ?? dataset.feature;
    if (dataset.paths === undefined) continue;
    const paths = dataset.paths.split(" ").filter(Boolean);
    dataset.add = JSON.stringify({
      who: paths.map((it) => ({ path: it.replace(/minion$/, ""), minion: it.endsWith("minion") })),
      side: dataset.side,
      encounter: "open" in dataset ? page.querySelector("h1")?.textContent : undefined,
    });
  }
  for (const row of page.querySelectorAll("[data-runs]:not([data-parts])")) {
    const links = [...row.querySelectorAll("a")].map((it) => it.getAttribute("href") ?? "");
    const tables = links.flatMap((it) => it.match(/(?<=^[./]+)[\w-]+\/tables\/.+/) ?? []);
    row.setAttribute("data-parts", JSON.stringify({ tables }));
  }
  for (const script of page.querySelectorAll("[data-kit]")) {
    script.setAttribute("data-stat-block", "");
    script.textContent = JSON.stringify(statBlockOf(JSON.parse(script.textContent ?? "")));
  }
}

/**
 * A move's parts were places in the Strengths, Weaknesses and Props, end to end.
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
