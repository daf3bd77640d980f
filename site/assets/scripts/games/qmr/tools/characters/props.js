/** Gaining a Prop, and all that can be done with one (pages 28, 29 and 35). */

import { hidingMarkIn } from "../../../../platform/hiding-marks.js";
import { actions, fields, note, select, text } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { handleOf, propAt, usableProp } from "../../rules/holdings/props.js";
import {
  ENCHANTMENTS,
  enchantingOf,
  enchantment,
  purchase,
  sale,
} from "../../rules/holdings/trade.js";
import { asName, labelOf, PROP_TYPES, propLine, propOf } from "../../rules/notation.js";
import { GOOD } from "../../rules/ranks.js";
import { change } from "../../state/characters/character-actions.js";
import { handOver, useProp } from "../../state/characters/prop-actions.js";
import { followers } from "../../state/gods/god-actions.js";
import { announce } from "../controls/announce.js";
import { rankSelect } from "../controls/rank-select.js";

/** @import { Prop } from "../../rules/stat-block.js" */
/** @import { Tray } from "../rolling/tray.js" */

/** @param {import("../../state/play.js").Play} play whoever can be given a Prop: the party's store too */
export const holders = (play) => [
  ...followers(play).filter((it) => it.side === "party"),
  ...play.everyone.filter((it) => it.members),
];

/** @type {(tray: Tray, who: string, deal: import("../../rules/holdings/trade.js").Deal) => void} */
function strike(tray, who, deal) {
  if ("simple" in deal) announce(tray.game, change, { who, change: deal.simple });
  else tray.open(who, deal.roll);
}

/**
 * The fields of a new Prop, and the Prop that they make. It is null until it has a name that a file can hold.
 * @template {{name: string, step: number, type: string}} T
 * @param {import("../../rules/ranks.js").Figures} figures
 * @param {import("../../../../ui/dialog.js").Dialog<T>} form
 */
function propFields(figures, { values: { name, step, type }, set }) {
  const [bare, ...detail] = name.split("(");
  const label = labelOf({ name: asName(bare), detail: asName(detail.join(" ")) });
  const typed = { name: label, step, type, arcane: name.includes("*") };
  // It is read back as a file's line would be, so that the session and the phone agree.
  const line = propLine(figures, typed);
  const mark = hidingMarkIn(line);
  const prop = !mark && /[\p{L}\p{N}]/u.test(bare) ? propOf(figures, line) : null;
  const shown = fields(
    text("Name", name, set("name"), { wide: true, most: 80 }),
    rankSelect(figures, "Rank", step, set("step")),
    select("Type", PROP_TYPES, type, set("type")),
    mark && note(`“${mark}” marks text as hidden, so it cannot go in a session's file.`),
  );
  return { prop, shown };
}

/** @type {(tray: Tray, who: string) => void} */
export function gainDialog(tray, who) {
  const { figures } = tray.game.play;
  const fighter = tray.game.play.fighter(who);
  if (!fighter) return;
  const power = enchantingOf(fighter);
  dialog(`A Prop for ${fighter.name}`, { name: "", step: GOOD, type: "bonus", pay: "" }, (form) => {
    const { values, set, closeWith } = form;
    const { prop, shown } = propFields(figures, form);
    /** @type {(label: string, deal: (prop: Prop) => import("../../rules/holdings/trade.js").Deal, options?: object) => HTMLElement} */
    const way = (label, deal, options) =>
      closeWith(label, () => prop && strike(tray, who, deal(prop)), {
        disabled: !prop,
        ...options,
      });
    const payment = propAt(fighter.props, values.pay);
    const canEnchant = prop && Object.hasOwn(ENCHANTMENTS, prop.type);
    return [
      shown,
      note("Put a * in the name if it is Arcane."),
      actions(way("Gain it", (it) => ({ simple: { gains: [it] } }), { main: true })),
      !fighter.members &&
        note(
          "What is worth less than you pay with is simply had. Otherwise it takes a roll, and a Damage Rank or the Prop. Enchanting needs Enchant Object.",
        ),
      !fighter.members &&
        fields(
          select(
            "Pay with",
            [["", "Wealth"], ...fighter.props.map((it) => handleOf(fighter.props, it))],
            values.pay,
            set("pay"),
          ),
          way("Buy it", (it) => purchase(figures, fighter, it, payment)),
          power &&
            way("Enchant it", (it) => enchantment(figures, fighter, power, it), {
              disabled: !canEnchant,
            }),
        ),
    ];
  });
}

/** @type {(tray: Tray, who: string, name: string) => void} `name` is the Prop's handle. */
export function propDialog(tray, who, name) {
  const { game } = tray;
  const { play } = game;
  const fighter = play.fighter(who);
  const prop = fighter && propAt(fighter.props, name);
  if (!fighter || !prop) return;
  const others = holders(play).filter((it) => it.id !== who);
  dialog(propLine(play.figures, prop), {}, ({ closeWith }) => [
    actions(
      prop.type !== "bonus" &&
        closeWith("Use it", () => announce(game, useProp, { who, name }), {
          main: true,
          disabled: !usableProp(fighter, name),
        }),
      closeWith("Sell it", () => sellDialog(tray, fighter, prop)),
      closeWith("Drop it", () => announce(game, change, { who, change: { loses: [name] } })),
    ),
    others.length > 0 && note("Hand it to:"),
    actions(
      others.map(({ id: to, name: taker }) =>
        closeWith(taker, () => announce(game, handOver, { from: who, to, name })),
      ),
    ),
    Boolean(fighter.sheet) && note("To make it part of the character, buy it with a level-up."),
  ]);
}

/** @type {(tray: Tray, seller: import("../../rules/fight/fighter.js").Fighter, prop: Prop) => void} */
function sellDialog(tray, seller, prop) {
  const { figures } = tray.game.play;
  const usual = { name: "Coin", step: Math.max(0, prop.step - 1), type: "slow burn" };
  dialog(`Sell ${prop.name} for`, usual, (form) => {
    const { prop: price, shown } = propFields(figures, form);
    const deal = price && sale(figures, seller, prop, price);
    return [
      shown,
      note("A lower rank is simply had. To break even takes a roll."),
      actions(
        form.closeWith(
          deal && "roll" in deal ? "Haggle" : "Sell",
          () => deal && strike(tray, seller.id, deal),
          { main: true, disabled: !deal },
        ),
      ),
    ];
  });
}
