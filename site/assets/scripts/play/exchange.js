/** The dice tray in a fight: whom a member can roll against, and what a roll then does to them. */

import { button } from "../controls.js";
import { written } from "../dice.js";
import { hitDialog, strike } from "./hit.js";
import { diceOf, isOut, usesLeft } from "./member.js";
import { change, changeMember, table } from "./table.js";
import { FAILURE } from "./track.js";
import { tray } from "./tray.js";

/** @typedef {import("./attempt.js").Outcome} Outcome */
/** @typedef {import("./attempt.js").Attempt} Attempt */

/**
 * @param {number} id
 * @param {() => void} changed
 * @returns {import("./tray.js").Roller}
 */
export function rollerFor(id, changed) {
  return {
    member: () => memberWith(id),
    changed,
    foes: (use) => foes(id, use === "defence" ? "attack" : "defence"),
    rolled: (attempt) => useProps(id, attempt),
    spendFortune: () =>
      changeMember(id, "Fate Smiles", (it) =>
        Object.assign(it, { fortune: Math.max(0, it.fortune - 1) }),
      ),
    consequences: (outcome, attempt) => [blow(id, outcome, attempt), fatigue(id, outcome, attempt)],
  };
}

/** @param {number | undefined} id */
function memberWith(id) {
  return table.get().state.members.find((it) => it.id === id);
}

/**
 * @param {number} id
 * @param {string} use what the other side would roll
 */
function foes(id, use) {
  const side = memberWith(id)?.party;
  const others = table.get().state.members.filter((it) => it.party !== side && !isOut(it));
  return others.flatMap((foe) => {
    const moves = foe.moves.filter((move) => move.use === use);
    return (moves.length ? moves : [{ name: "plain", use, parts: [] }]).map((move) => {
      const dice = diceOf(foe, move);
      return {
        label: `${foe.name}: ${move.name} ${dice ? written(dice) : "fails"}`,
        dice,
        foe: foe.id,
      };
    });
  });
}

/**
 * @param {number} id
 * @param {Attempt} attempt
 */
function useProps(id, { parts }) {
  changeMember(id, "using a Prop", (member) => {
    for (const { list, index } of parts) {
      const left = list === "props" ? usesLeft(member.props[index]) : 0;
      if (left > 0 && left < Infinity) member.props[index].used++;
    }
  });
}

/**
 * @param {number} id
 * @param {Outcome} outcome
 * @param {Attempt} attempt
 */
function blow(id, outcome, attempt) {
  const { result, margin, against } = outcome;
  const foe = memberWith(against.foe);
  /** @param {() => void} act */
  const once = (act) => () => {
    act();
    outcome.applied = true;
    tray.draw();
  };
  if (outcome.applied) return false;
  if (foe && result === "tie") {
    const both = () =>
      change("the tie", ({ members }) => {
        for (const it of members)
          if ([id, foe.id].includes(it.id) && !it.minion) strike(it, 1, FAILURE);
      });
    return button("A Failure Rank each", once(both), { main: true });
  }
  const defends = attempt.use === "defence";
  const victim = result === "win" ? !defends && foe : (defends || against.task) && memberWith(id);
  if (!victim) return false;
  const ranks = Math.abs(margin);
  if (victim.minion) {
    const fell = () =>
      changeMember(victim.id, `felling ${victim.name}`, (it) => strike(it, 1, FAILURE));
    return button(`${victim.name} falls`, once(fell), { main: true });
  }
  return button(
    `Hit ${victim.name} for ${ranks}`,
    () =>
      hitDialog(
        victim.id,
        ranks,
        once(() => {}),
      ),
    { main: true },
  );
}

/**
 * @param {number} id
 * @param {Outcome} outcome
 * @param {Attempt} attempt
 */
function fatigue(id, outcome, attempt) {
  const member = memberWith(id);
  const spell = member && attempt.spell(member);
  if (!outcome.tired || outcome.paid || !spell) return false;
  const pay = () => {
    outcome.paid = true;
    attempt.favour = undefined;
    changeMember(id, "fatigue", (it) => {
      const favour = it.favour.find((known) => known.god === spell.god);
      if (spell.casting.tradition !== "miracle") strike(it, 1, FAILURE);
      else if (favour) favour.points = spell.favour - 1;
      else it.favour.push({ god: spell.god, path: "", points: spell.favour - 1 });
    });
  };
  // A miracle of no god in particular is for the Roll of the Heavens to settle.
  const mayPay = spell.casting.tradition !== "miracle" || (spell.god && spell.favour > 0);
  return Boolean(mayPay) && button("Take the fatigue", pay);
}
