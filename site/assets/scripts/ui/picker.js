/** A box for choosing entries by name, as the tools need. */

import { loadFinder } from "../platform/search/finder.js";
import { persistently } from "../platform/site.js";
import { note, once } from "./controls.js";
import { el, fill } from "./dom.js";
import { keyboardFocus } from "./focus.js";

/**
 * @param {string} label
 * @param {string[]} kinds
 * @param {(entry: import("../platform/search/finder.js").Listing) => void} choose
 * @param {string} [game] the id of the one to choose from, which is otherwise the site's main game
 */
export function picker(label, kinds, choose, game) {
  const list = el("ul", { class: "qmr-list" });
  /** @type {ReturnType<typeof loadFinder> | undefined} */
  let loading;
  const input = el("input", {
    type: "text",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    onfocus: () => loadFinder().catch(() => {}),
    oninput: show,
    onkeydown: (event) => event.key === "Enter" && list.querySelector("button")?.click(),
  });

  async function show() {
    const words = "The names could not be loaded. They will be tried again.";
    loading ??= persistently(loadFinder, () => fill(list, el("li", {}, note(words))));
    const found = (await loading).find(input.value, 400, { game }).results;
    const rows = found.filter(
      ({ run }) => kinds.includes(run.kind) && (game ? run.game === game : !run.guest),
    );
    fill(list, rows.slice(0, 6).map(row));
  }

  /** @param {import("../platform/search/finder.js").Listing} entry */
  function row(entry) {
    const onclick = () => {
      // The row that has the keyboard's focus is about to go.
      if (keyboardFocus()) input.focus();
      input.value = "";
      fill(list);
      choose(entry);
    };
    const parts = [
      el("b", {}, entry.name),
      el("i", {}, entry.run.kind),
      el("span", {}, entry.line),
    ];
    return el("li", {}, el("button", { onclick: once(onclick) }, parts));
  }

  return el("div", { class: "qmr-picker" }, input, list);
}
