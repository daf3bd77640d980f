/** Upgrades a page from a bundle of secrets of format 1, which names its scripts as they were then. */

import * as qmr from "./games/qmr/format-1.js";

/** @type {Record<string, string>} Today's names for the scripts. */
export const FEATURES = {
  pin: "pages/pin",
  filters: "pages/filters",
  "prep/map": "pages/map",
  "prep/names": "pages/names",
  "prep/table": "pages/random-table",
  "prep/worksheet": "pages/worksheet",
  ...qmr.FEATURES,
};

/** @param {Document} page */
export function upgrade(page) {
  for (const element of page.querySelectorAll("[data-feature]")) {
    const name = element.getAttribute("data-feature") ?? "";
    element.setAttribute("data-feature", FEATURES[name] ?? name);
  }
  for (const row of page.querySelectorAll("[data-runs]:not([data-parts])")) {
    const links = [...row.querySelectorAll("a")].map((it) => it.getAttribute("href") ?? "");
    const tables = links.flatMap((it) => it.match(/(?<=^[./]+)[\w-]+\/tables\/.+/) ?? []);
    row.setAttribute("data-parts", JSON.stringify({ tables }));
  }
  qmr.upgrade(page);
}
