/** A table's Roll button, and what comes of it. */

import { rollOn } from "../platform/random-table.js";
import { pageAt, url } from "../platform/site.js";
import { copyMessage } from "../ui/copy.js";
import { el, fill, one } from "../ui/dom.js";

/** A roll's random numbers are kept as whole numbers below this, in base 36. */
const SCALE = 36 ** 6;
const KEPT_ROLL = /^[0-9a-z]{1,6}(\.[0-9a-z]{1,6})*$/;

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} [signal] if it is shown in another page, whose address is not its to change
 */
export function start(element, signal) {
  const status = one(element, "[role=status]");
  const here = tableOn(element.parentElement ?? document, location.href);
  /** @type {Map<string, ReturnType<typeof tableOn>>} */
  const read = new Map();
  /** @type {Parameters<typeof import("./table-message.js").tableMessage>[0]} */
  let results = [];
  const copy = () =>
    copyMessage(import("./table-message.js").then((it) => it.tableMessage(results)));
  const copyButton = el("button", { class: "qmr-button", hidden: true, onclick: copy }, "Copy");
  one(element, ".qmr-actions").append(copyButton);
  /** @param {string} path */
  async function tableAt(path) {
    const page = !read.has(path) && (await pageAt(path).catch(() => null));
    if (page) read.set(path, tableOn(page, url(path)));
    return read.get(path) ?? null;
  }

  /**
   * Rolls, shows the result, and keeps its random numbers in the page's address. Back and reload
   * then show the same roll, and nothing of a secret table has to be saved.
   * @param {string[]} earlier the numbers of a roll to show again, or none for a new roll
   */
  async function show(earlier) {
    const rolled = el("div");
    fill(status, rolled);
    results = [];
    /** @type {string[]} */
    const numbers = [];
    const random = () => {
      const number = earlier[numbers.length] ?? Math.floor(Math.random() * SCALE).toString(36);
      numbers.push(number);
      return Number.parseInt(number, 36) / SCALE;
    };
    for await (const outcome of rollOn(here, tableAt, random)) {
      // A second tap has replaced this roll while it waited for a linked table.
      if (!rolled.isConnected) return;
      if (typeof outcome === "string") {
        rolled.append(el("p", { class: "qmr-note" }, outcome));
        continue;
      }
      const { table, total, row, amounts, foes } = outcome;
      if (table === here)
        for (const [at, it] of here.lines.entries())
          it.classList.toggle("qmr-rows__rolled", at === row);
      const result = filledIn(table.lines[row], table.address, amounts);
      const text = result.map((it) => it.textContent).join("");
      results.push({ name: table.name ?? "", path: table.path, total, words: text });
      copyButton.hidden = false;
      const words = el(
        "div",
        {},
        table !== here && el("small", {}, table.name),
        result,
        foes.length > 0 && el("div", { class: "qmr-actions" }, foes.map(addButton)),
      );
      rolled.append(el("div", { class: "qmr-tray__outcome" }, el("strong", {}, total), words));
    }
    if (!signal) history.replaceState(history.state, "", `?roll=${numbers.join(".")}`);
  }

  one(element, "button").addEventListener("click", () => show([]));
  const kept = new URLSearchParams(location.search).get("roll") ?? "";
  if (KEPT_ROLL.test(kept)) show(kept.split("."));
}

/**
 * @param {ParentNode} page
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
    name: one(page, "h1, .qmr-name").textContent,
    address,
    path: table.dataset.path ?? "",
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
