/** A table's Roll button, and what comes of it. */

import { rollOn } from "../platform/random-table.js";
import { pageAt, url } from "../platform/site.js";
import { el, fill, one } from "../ui/dom.js";

/** @param {HTMLElement} element */
export function start(element) {
  const status = one(element, "[role=status]");
  const here = tableOn(document, location.href);
  /** @type {Map<string, ReturnType<typeof tableOn>>} */
  const read = new Map();
  /** @param {string} path */
  async function tableAt(path) {
    const page = !read.has(path) && (await pageAt(path).catch(() => null));
    if (page) read.set(path, tableOn(page, url(path)));
    return read.get(path) ?? null;
  }

  one(element, "button").addEventListener("click", async () => {
    const rolled = el("div");
    fill(status, rolled);
    for await (const outcome of rollOn(here, tableAt, Math.random)) {
      if (typeof outcome === "string") {
        rolled.append(el("p", { class: "qmr-note" }, outcome));
        continue;
      }
      const { table, total, row, amounts, foes } = outcome;
      if (table === here)
        for (const [at, it] of here.lines.entries())
          it.classList.toggle("qmr-rows__rolled", at === row);
      const words = el(
        "div",
        {},
        table !== here && el("small", {}, table.name),
        filledIn(table.lines[row], table.address, amounts),
        foes.length > 0 && el("div", { class: "qmr-actions" }, foes.map(addButton)),
      );
      rolled.append(el("div", { class: "qmr-tray__outcome" }, el("strong", {}, total), words));
    }
  });
}

/**
 * @param {Document} page
 * @param {string} address
 */
function tableOn(page, address) {
  const table = one(page, "[data-table]");
  const lines = [...table.querySelectorAll("tr[data-runs]")];
  const rows = lines.map((it) => ({
    runs: JSON.parse(it.getAttribute("data-runs") ?? ""),
    ...JSON.parse(it.getAttribute("data-parts") ?? "{}"),
  }));
  return {
    name: one(page, "h1").textContent,
    address,
    dice: table.dataset.dice ?? "",
    rows,
    lines,
  };
}

/**
 * A copy of a row's result, with what was rolled before each of its dice.
 * @param {Element} line
 * @param {string} address of the page that it is on
 * @param {number[]} amounts
 */
function filledIn(line, address, amounts) {
  const result = /** @type {HTMLElement} */ (one(line, "td").cloneNode(true));
  for (const link of result.querySelectorAll("a"))
    link.href = new URL(link.getAttribute("href") ?? "", address).href;
  for (const dice of result.querySelectorAll("[data-amount]")) {
    const amount = amounts[Number(dice.getAttribute("data-amount"))];
    fill(dice, el("b", {}, amount), " ", el("small", {}, `(${dice.textContent})`));
  }
  return [...result.childNodes];
}

/**
 * The game's own script, which the status element names, answers the tap.
 * @param {import("../platform/random-table.js").Foes} foes
 */
function addButton({ name, path, count }) {
  const attributes = { class: "qmr-button", "data-foes": JSON.stringify({ path, count }) };
  return el("button", attributes, `Add ${name}${count > 1 ? ` × ${count}` : ""} to the fight`);
}
