/** Undo, which names the step that it will take back. */

import { button } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";

/** @param {import("../state/undoable.js").Undoable<any>} saved */
export function undoButton(saved) {
  const step = saved.get().history.at(-1)?.label;
  const options = { look: "qmr-button qmr-undo", disabled: !step };
  return button(["Undo ", el("small", {}, step)], () => saved.undo(), options);
}
