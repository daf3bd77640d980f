/** The dialog in which a Blessing is called, and its Fortune Point spent. */

import { percent, signed, written } from "../../../../platform/dice.js";
import { keyOf } from "../../../../platform/naming.js";
import { actions, button, fields, note, select, toggleButton } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { blessingOf } from "../../rules/rolling/heavens.js";
import { chanceOfTiring } from "../../rules/rolling/magic.js";
import {
  bless,
  blessingDice,
  godsFor,
  nearTo,
  spendingsOn,
} from "../../state/gods/blessing-actions.js";
import { announce } from "../controls/announce.js";
import { realDice } from "../rolling/real-dice.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Game } from "../../state/game.js" */

/** @type {[number, string][]} */
const HELPS = [-2, 0, 2, 4, 6].map((it) => [it, signed(it)]);

/**
 * Gives a button that opens the dialog, or nothing if none of the callers has any Favour.
 * @param {Game} game
 * @param {Fighter[]} callers the likeliest first
 * @param {{on?: string, god?: string}} [first] whom it is likely to be for, and the only god to offer
 */
export function blessingButton(game, callers, { on, god } = {}) {
  const calls = callers.flatMap((caller) =>
    godsFor(caller).flatMap((it) => (keyOf(god ?? it) === keyOf(it) ? { caller, god: it } : [])),
  );
  return calls.length > 0 && button("Blessing", () => blessingDialog(game, calls, on));
}

/** @type {(game: Game, calls: {caller: Fighter, god: string}[], on?: string) => void} */
function blessingDialog(game, calls, on = calls[0].caller.id) {
  const first = { call: 0, on, help: 0, isReal: Boolean(game.play.state.roll?.throws.own?.typed) };
  dialog("A Blessing", first, ({ values, set, closeWith }) => {
    const { play } = game;
    const { caller, god } = calls[values.call];
    const near = nearTo(play, caller);
    const blessed = near.find((it) => it.id === values.on) ?? caller;
    const check = blessingDice(play, caller, god, values.help);
    const risk = percent(chanceOfTiring(play.figures, blessingOf(caller, god), check.modifier));
    /** @param {ReturnType<typeof spendingsOn>[number]} spending */
    const offer = ({ key, title, detail, dice }) => {
      /** @type {Parameters<typeof realDice>[1]} */
      const call = (typed) =>
        announce(game, bless, {
          who: caller.id,
          god,
          on: blessed.id,
          key,
          help: values.help,
          typed,
        });
      /** @type {Parameters<typeof realDice>[0]} */
      const throws = [{ which: "check", label: "Fatigue check", dice: check }];
      if (dice) throws.push({ which: "own", label: title, dice });
      const act = () => (values.isReal ? realDice(throws, call) : call({}));
      return closeWith([title, " ", el("small", {}, detail)], act, { main: true });
    };
    /** @type {[number, string][]} */
    const callers = calls.map((it, at) => [at, `${it.caller.name}, on ${it.god}`]);
    const calledBy = select("Called by", callers, values.call, set("call"));
    calledBy.classList.add("qmr-fields__wide");
    /** @type {[string, string][]} */
    const everyone = near.map((it) => [it.id, it.name]);
    return [
      fields(
        calledBy,
        select("For", everyone, blessed.id, set("on")),
        select("Bonus to fatigue check", HELPS, values.help, set("help")),
        toggleButton("Real dice", values.isReal, set("isReal")),
      ),
      note(
        `Its fatigue check is ${written(check)}, and costs 1 Favour ${risk} of the time. `,
        "Spend its Fortune Point on:",
      ),
      actions(spendingsOn(play, blessed).map(offer)),
    ];
  });
}
