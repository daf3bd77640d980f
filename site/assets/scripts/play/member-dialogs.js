/** What is done to a member or a Prop only now and then. */

import { actions, button, dialog, fields, note, select, text } from "../controls.js";
import { roll } from "../dice.js";
import { el, url } from "../dom.js";
import { loadFinder } from "../search/finder.js";
import { toast } from "../toast.js";
import { figures, GOOD } from "./figures.js";
import { usesLeft } from "./member.js";
import { SIDES } from "./rolls.js";
import { sheetDialog } from "./sheet-file.js";
import { changeMember, nextTurn, table } from "./table.js";
import { DAMAGE, FAILURE, recover } from "./track.js";

/** @typedef {import("./member.js").Member} Member */

/** @param {number} id */
export async function memberDialog(id) {
  const finder = await loadFinder().catch(() => null);
  const found = () => table.get().state.members.find((it) => it.id === id);
  dialog(found()?.name ?? "", ({ close, again }) => {
    const member = found();
    if (!member) return [];
    /** @type {(label: string, edit: Parameters<typeof changeMember>[2], then?: () => void) => () => void} */
    const does =
      (label, edit, then = close) =>
      () => {
        changeMember(id, label, edit);
        then();
      };
    /** @type {(label: string, name: "party" | "minion" | "first" | "fallen") => HTMLElement} */
    const flag = (label, name) =>
      button(
        label,
        does(label, (it) => Object.assign(it, { [name]: !it[name] }), again),
        { pressed: member[name] },
      );
    /** @param {string} letter */
    const together = (letter) =>
      does("Pull Yourself Together", (it) => {
        const ranks = letter === DAMAGE ? 1 : roll({ count: 1, sides: SIDES, modifier: 0 }).total;
        it.fortune = Math.max(0, it.fortune - 1);
        recover(it, ranks, letter);
        toast(`${it.name} recovers up to ${ranks}.`);
      });
    const may = (/** @type {string} */ letter) =>
      member.fortune > 0 && member.strengths.some((box) => box.marks.includes(letter));
    const remove = does(`removing ${member.name}`, (_, state) => {
      if (state.turn === id) nextTurn(state);
      state.members = state.members.filter((it) => it.id !== id && it.owner !== id);
    });
    const entry = finder?.at(member.path);
    return [
      actions(
        flag("In the party", "party"),
        flag("Minion", "minion"),
        flag("Has surprise", "first"),
        flag("Out of the fight", "fallen"),
      ),
      note("Pull Yourself Together, for a Fortune Point:"),
      actions(
        button("1d6 Failure Ranks", together(FAILURE), { disabled: !may(FAILURE) }),
        button("1 Damage Rank", together(DAMAGE), { disabled: !may(DAMAGE) }),
      ),
      actions(
        button("Gain a Prop", () => [close(), lootDialog(member)]),
        member.sheet && button("Updated sheet", () => [close(), sheetDialog(member)]),
        entry && el("a", { class: "qmr-button", href: url(entry.path) }, "Its page"),
        button("Remove", remove),
      ),
      finder &&
        member.path &&
        !entry &&
        note("Its entry is no longer on this site. This copy is whole."),
    ];
  });
}

/** @param {Member} member */
function lootDialog(member) {
  const prop = { name: "", step: GOOD, type: "one-shot", used: 0, lost: false };
  dialog(`A Prop for ${member.name}`, ({ close }) => {
    const gain = () => {
      if (!prop.name.trim()) return;
      changeMember(member.id, `gaining ${prop.name}`, (it) => it.props.push(prop));
      close();
    };
    return [
      fields(
        text("Name", "", (name) => Object.assign(prop, { name }), { wide: true }),
        select(
          "Rank",
          figures.ranks.map((name, at) => /** @type {const} */ ([at, name])),
          prop.step,
          (step) => Object.assign(prop, { step }),
        ),
        select("Type", ["bonus", "one-shot", "plot point", "slow burn"], prop.type, (type) =>
          Object.assign(prop, { type }),
        ),
      ),
      actions(button("Gain it", gain, { main: true })),
    ];
  });
}

/**
 * @param {number} id
 * @param {number} index
 */
export function propDialog(id, index) {
  const prop = table.get().state.members.find((it) => it.id === id)?.props[index];
  if (!prop) return;
  const left = usesLeft(prop);
  dialog(prop.name, ({ close }) => {
    /** @type {(label: string, becomes: object, disabled: boolean) => HTMLElement} */
    const does = (label, becomes, disabled) => {
      const act = () => {
        changeMember(id, `the change to ${prop.name}`, (it) =>
          Object.assign(it.props[index] ?? {}, becomes),
        );
        close();
      };
      return button(label, act, { disabled });
    };
    return [
      note(
        `${figures.ranks[prop.step]}, ${prop.type}. To stack it on a roll, choose Roll and tap it.`,
      ),
      actions(
        does("Use it", { used: prop.used + 1 }, !left || left === Infinity),
        does("Lose it", { lost: true }, prop.lost),
        does("Restore it", { used: 0, lost: false }, !prop.used && !prop.lost),
      ),
    ];
  });
}
