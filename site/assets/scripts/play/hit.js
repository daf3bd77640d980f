/** Taking a whole hit in one step, or finding a way not to. */

import { actions, button, dialog, fields, note, select } from "../controls.js";
import { figures, targetOf } from "./figures.js";
import { isOut, usesLeft } from "./member.js";
import { changeMember, table } from "./table.js";
import { DAMAGE, DOWNSHIFT, FAILURE, hit, mark, mayMark, now } from "./track.js";

/**
 * A minion falls to any hit.
 * @param {import("./member.js").Member} member
 * @param {number} ranks
 * @param {string} letter
 * @param {number | null} first
 */
export function strike(member, ranks, letter, first = null, weakness = false) {
  if (member.minion || !member.strengths.length) member.fallen ||= ranks > 0;
  else hit(member, ranks, letter, first, weakness);
}

/**
 * @param {number} id
 * @param {() => void} [taken]
 */
export function hitDialog(id, size = 1, taken) {
  const member = table.get().state.members.find((it) => it.id === id);
  if (!member) return;
  if (member.minion)
    return changeMember(id, `felling ${member.name}`, (it) => strike(it, 1, DAMAGE));
  const blow = { ranks: size, letter: DAMAGE, first: -1, weakness: false, escape: "" };

  /** @param {import("./member.js").Member} victim */
  function apply(victim) {
    const [way, index] = [blow.escape[0], Number(blow.escape.slice(1))];
    if (way === "s") return mark(victim, index, DOWNSHIFT);
    const prop = way === "p" ? victim.props[index] : null;
    if (prop) prop.lost = true;
    const ranks =
      blow.ranks - (prop ? targetOf(prop.step - (prop.type === "slow burn" ? prop.used : 0)) : 0);
    strike(
      victim,
      Math.max(0, ranks),
      blow.letter,
      blow.first < 0 ? null : blow.first,
      blow.weakness,
    );
  }

  dialog(`Hit ${member.name}`, ({ close, again }) => {
    /** @type {<K extends keyof typeof blow>(name: K) => (value: (typeof blow)[K]) => void} */
    const set = (name) => (value) => {
      blow[name] = value;
      again();
    };
    const after = structuredClone(member);
    apply(after);
    const falls = after.strengths
      .filter((box, at) => box.marks !== member.strengths[at].marks)
      .map((box) => `${box.name} to ${figures.ranks[now(box)] ?? "zero"}`);
    /** @type {[string, string][]} */
    const escapes = [["", "No"]];
    member.strengths.forEach((box, at) => {
      if (mayMark(member, at, DOWNSHIFT)) escapes.push([`s${at}`, `Shrug off with ${box.name}`]);
    });
    member.props.forEach((prop, at) => {
      if (usesLeft(prop)) escapes.push([`p${at}`, `Dramatic Exit for ${prop.name}`]);
    });
    const take = () => {
      changeMember(id, `the hit on ${member.name}`, apply);
      taken?.();
      close();
    };
    const firsts = member.strengths.map((box, at) => /** @type {const} */ ([at, box.name]));
    return [
      fields(
        select(
          "Ranks",
          Array.from({ length: Math.max(30, size) }, (_, at) => at + 1),
          blow.ranks,
          set("ranks"),
        ),
        select(
          "Of",
          [
            [DAMAGE, "Damage"],
            [FAILURE, "Failure"],
          ],
          blow.letter,
          set("letter"),
        ),
        select(
          member.hook === null ? "First on (Story Hook)" : "First on",
          [[-1, "Least needed"], ...firsts],
          blow.first,
          set("first"),
        ),
        select("Avoid it?", escapes, blow.escape, set("escape")),
      ),
      note(falls.join(", ") || "No Quality falls", isOut(after) ? ". Zeroed out." : "."),
      actions(
        button("Take it", take, { main: true }),
        !member.weaknessHit &&
          member.weaknesses.length > 0 &&
          button(
            `It finds a Weakness: +${figures.weaknessRanks}`,
            () => set("weakness")(!blow.weakness),
            { pressed: blow.weakness },
          ),
      ),
    ];
  });
}
