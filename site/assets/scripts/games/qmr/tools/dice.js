/** The dice page: any stack of ranks, for a sheet that is on paper. */

import { data } from "../../../platform/site.js";
import { button, note } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { printed } from "../rules/ranks.js";
import { statBlock } from "../rules/stat-block.js";
import { openPractice } from "../state/open.js";
import { Tray } from "./rolling/tray.js";

/** Lays buttons out as a keypad. @param {...(HTMLElement | HTMLElement[])} keys */
const pad = (...keys) => el("div", { class: "qmr-keypad" }, ...keys);

/** @param {HTMLElement} element */
export async function start(element) {
  /** @type {import("../rules/ranks.js").Figures} */
  const figures = await data("qmr/figures.json");
  const spell = { tradition: "", god: "" };
  const ranks = figures.ranks.map((name, step) => ({ name, step }));
  const spells = ranks.slice(1).map(({ name, step }) => ({ name: `${name} spell`, step, spell }));
  const game = await openPractice(statBlock({ name: "", strengths: [...ranks, ...spells] }));
  const place = el("div", { class: "qmr-tray-place" });
  const tray = new Tray(game, undefined, place);
  /** @param {import("../rules/stat-block.js").Strength} strength */
  const stack = (strength) => () => {
    const { parts = [] } = tray.setup ?? {};
    tray.open("self", {
      name: "",
      use: "other",
      ...tray.setup,
      parts: [...parts, { list: "strengths", name: strength.name }],
    });
  };
  const clear = () => tray.open("self", { name: "", use: "other", parts: [] });
  element.append(
    el(
      "div",
      {},
      note("Tap a rank for each Quality that helps or hinders."),
      pad(
        ranks.map((it) => button(printed(figures, it.step), stack(it), { repeats: true })),
        button("Clear", clear),
      ),
      note("Or start with a spell."),
      pad(spells.map((it) => button(it.name, stack(it)))),
    ),
    place,
  );
  game.watch(() => tray.draw());
  clear();
}
