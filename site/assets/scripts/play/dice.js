/** Dice with no stat block: stack ranks by hand. */

import { actions, button, note } from "../controls.js";
import { figures, loadFigures, printed } from "./figures.js";
import { memberOf } from "./member.js";
import { tray } from "./tray.js";

/** @param {HTMLElement} element */
export async function start(element) {
  await loadFigures();
  const member = memberOf({ name: "", strengths: [] });
  const roller = { member: () => member, changed() {} };
  /** @param {import("./member.js").Strength} strength */
  const stack = (strength) => () => {
    const index = member.strengths.push({ ...strength, marks: "", needed: false }) - 1;
    tray.toggle(roller, { list: "strengths", index, target: false });
  };
  const clear = () => tray.take(roller, { use: "other", parts: [] });
  const spell = { tradition: "", god: "" };
  element.append(
    note("Tap a rank for each Quality that helps or hinders."),
    actions(
      figures.ranks.map((name, step) => button(printed(step), stack({ name, step }))),
      button("Clear", clear),
    ),
    note("Or start with a spell."),
    actions(
      figures.ranks.map(
        (name, step) =>
          step > 0 && button(`${name} spell`, stack({ name: `${name} spell`, step, spell })),
      ),
    ),
  );
  clear();
}
