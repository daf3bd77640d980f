/** Changing an encounter's foes on its page, and saying so wherever else it can be run. */

import { url } from "../../../platform/site.js";
import { actions, button, note, stepper } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { picker } from "../../../ui/picker.js";
import { redraw } from "../../../ui/redraw.js";
import { toast } from "../../../ui/toast.js";
import {
  changedEncounters,
  changedFoes,
  changeFoes,
  MOST_FOES,
} from "../state/foes/changed-encounters.js";

/** @import { Line, Written } from "../state/foes/changed-encounters.js" */

/** @param {Line} line */
const inWords = ({ name, count, minion }) =>
  `${count > 1 ? `${count} × ` : ""}${name}${minion ? " (minions)" : ""}`;

/**
 * @param {HTMLElement} element whose `data-foes` has the encounter as it is written
 * @param {AbortSignal} [signal] if it is shown in another page, aborted when it leaves
 */
export function start(element, signal) {
  /** @type {Written} */
  const written = JSON.parse(element.dataset.foes ?? "");
  const mark = () => el("mark", {}, "Changed on this phone");
  if (element.dataset.ifSaved)
    return changedEncounters.watch(() => {
      const who = changedFoes(written);
      redraw(element, who && note(mark(), ` ${who.map(inWords).join(", ")}`));
    }, signal);

  let isOpen = false;
  const [top, foot, lines] = [el("div"), el("div"), el("div", { class: "qmr-foe-lines" })];
  const adder = picker("Add a foe", ["creature", "person", "character"], ({ path, name }) =>
    changeFoes(written, (who) => withOneMore(who, { path, name, count: 1, minion: false })),
  );
  const editor = el("div", {}, lines, adder);

  function toggle() {
    isOpen = !isOpen;
    draw();
  }

  function reset() {
    const was = changedFoes(written) ?? [];
    changeFoes(written, () => written.who);
    toast("The foes are as written.", { label: "Undo", act: () => changeFoes(written, () => was) });
  }

  function draw() {
    const changed = changedFoes(written);
    const who = changed ?? written.who;
    editor.hidden = !isOpen;
    // This is under the controls, so that they do not move when it appears.
    redraw(
      foot,
      changed && note(mark(), ` ${who.map(inWords).join(", ")}. The cards below are as written.`),
    );
    redraw(
      top,
      actions(
        button("Change the foes", toggle, { pressed: isOpen }),
        changed && button("Reset", reset, { name: "Reset the foes" }),
      ),
    );
    redraw(
      lines,
      who.map((line, at) => foeLine(written, line, at, who.length > 1)),
    );
  }

  element.append(top, editor, foot);
  changedEncounters.watch(draw, signal);
}

/** @type {(who: Line[], added: Line) => Line[]} */
function withOneMore(who, added) {
  const same = who.find((it) => it.path === added.path);
  if (!same) return [...who, added];
  return who.with(who.indexOf(same), { ...same, count: Math.min(same.count + 1, MOST_FOES) });
}

/**
 * Draws the controls for one sort of foe. An encounter's only sort cannot be removed.
 * @type {(written: Written, line: Line, at: number, mayGo: boolean) => HTMLElement}
 */
function foeLine(written, { path, name, count, minion }, at, mayGo) {
  /** @param {Partial<Line>} parts */
  const set = (parts) =>
    changeFoes(written, (who) =>
      who
        .map((it, place) => (place === at && it.path === path ? { ...it, ...parts } : it))
        .filter((it) => it.count),
    );
  return el(
    "div",
    { class: "qmr-row", "data-id": `${at} ${path}` },
    el("span", {}, el("a", { href: url(path), class: "qmr-foe-lines__name" }, name)),
    button("Minions", () => set({ minion: !minion }), {
      pressed: minion,
      name: `${name} as minions`,
    }),
    stepper(name, count, (it) => set({ count: it }), {
      least: 1,
      most: MOST_FOES,
      shown: `${count}`,
    }),
    button("×", () => set({ count: 0 }), { name: `Remove ${name}`, disabled: !mayGo }),
  );
}
