/** The dialog in which each side of a roll chooses its Qualities, and allies join in. */

import { signed } from "../../../../platform/dice.js";
import { actions, button, fields, select } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { areSameParts, nameOfParts, unawares } from "../../rules/fight/conflict.js";
import { movesFor, stepNow } from "../../rules/fight/fighter.js";
import { modifierOf, POOR } from "../../rules/ranks.js";
import { alliesOf, answersTo, withPartToggled } from "../../rules/rolling/plan.js";
import { planFor } from "../../state/rolling/roll-actions.js";
import { diceInWords } from "./tray-choices.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Setup } from "../../rules/rolling/plan.js" */
/** @import { Figures } from "../../rules/ranks.js" */
/** @import { Move, Part } from "../../rules/stat-block.js" */
/** @import { Tray } from "./tray.js" */

/** @type {(figures: Figures, fighter: Fighter) => {part: Part, label: string}[]} */
function qualitiesOf(figures, { strengths, weaknesses }) {
  /** @type {(list: Part["list"], name: string, step: number) => {part: Part, label: string}} */
  const quality = (list, name, step) => ({
    part: { list, name },
    label: `${name} ${signed(modifierOf(figures, step))}`,
  });
  return [
    ...strengths.filter((it) => !it.open).map((it) => quality("strengths", it.name, stepNow(it))),
    ...weaknesses.map((name) => quality("weaknesses", name, POOR)),
  ];
}

/**
 * Draws one side: a list of its ready moves, and a button for each Quality that it could stack.
 * @param {Figures} figures
 * @param {Fighter} fighter
 * @param {{move: Move, moves: Move[], dice: import("../../rules/rolling/dice.js").Dice | null}} now
 * @param {{move: (move: Move) => void, parts: (parts: Part[]) => void}} choose
 */
function side(figures, fighter, { move, moves, dice }, choose) {
  const ready = moves.find((it) => it.name === move.name && areSameParts(it.parts, move.parts));
  const name = ready?.name ?? nameOfParts(move.parts);
  const names = [...new Set([...moves.map((it) => it.name), name])];
  /** @param {string} chosen */
  const pick = (chosen) => choose.move(moves.find((it) => it.name === chosen) ?? move);
  const chips = qualitiesOf(figures, fighter).map(({ part, label }) =>
    button(label, () => choose.parts(withPartToggled(fighter, move, part).parts), {
      pressed: move.parts.some((it) => it.list === part.list && it.name === part.name),
    }),
  );
  return el(
    "section",
    { class: "qmr-side", "data-id": fighter.id, "aria-label": `${fighter.name}'s Qualities` },
    el(
      "div",
      { class: "qmr-side__head" },
      fields(select(`${fighter.name} uses`, names, name, pick)),
      el("strong", {}, diceInWords(dice)),
    ),
    actions(chips),
  );
}

/**
 * Draws a list for each ally, from which they can add one Quality to the roll (page 23).
 * @type {(tray: Tray, setup: Setup, maker: Fighter, change: Tray["change"]) => HTMLElement}
 */
function teamwork({ game: { play } }, { helpers = [] }, maker, change) {
  const lists = alliesOf(maker, play.everyone).map((ally) => {
    // A spell is left out, because it would have to be cast.
    const able = { ...ally, strengths: ally.strengths.filter((it) => !it.spell), weaknesses: [] };
    const qualities = qualitiesOf(play.figures, able);
    /** @param {string} name */
    const help = (name) => {
      const others = helpers.filter((it) => it.id !== ally.id);
      const part = qualities.find((it) => it.part.name === name)?.part;
      change({ helpers: part ? [...others, { id: ally.id, part }] : others });
    };
    /** @type {[string, string][]} */
    const options = qualities.map((it) => [it.part.name, it.label]);
    const now = helpers.find((it) => it.id === ally.id)?.part.name ?? "";
    return options.length > 0 && select(`${ally.name} helps`, [["", "No"], ...options], now, help);
  });
  return fields(lists);
}

/** @param {Tray} tray */
export function qualitiesDialog(tray) {
  dialog("Qualities", {}, ({ draw, closing }) => {
    const { play } = tray.game;
    const { setup } = tray;
    const maker = setup && play.fighter(setup.who);
    if (!setup || !maker) return [];
    const plan = planFor(play, setup);
    /** @type {Tray["change"]} */
    const change = (choices) => {
      tray.change(choices);
      draw();
    };
    const fights = ["attack", "defence"].includes(setup.use);
    const moves = fights ? movesFor(maker, setup.use) : [];
    if (setup.use === "defence") moves.push(unawares(maker));
    const own = side(
      play.figures,
      maker,
      { move: setup, moves, dice: plan.dice ?? plan.check },
      {
        move: ({ name, parts, deals, inflicts, note }) =>
          change({ name, parts, deals, inflicts, note }),
        parts: (parts) => change({ parts }),
      },
    );
    const theirs = plan.against.map(({ id = "", label, parts = [], dice }) => {
      const foe = play.fighter(id);
      if (!foe) return null;
      /** @param {Partial<Setup["targets"][number]>} choice */
      const answer = (choice) =>
        change({ targets: setup.targets.map((it) => (it.id === id ? { ...it, ...choice } : it)) });
      const { moves: answers } = answersTo(maker, setup, foe);
      return side(
        play.figures,
        foe,
        { move: { name: label, use: answers[0].use, parts }, moves: answers, dice },
        {
          move: ({ name }) => answer({ move: name, parts: undefined }),
          parts: (chosen) => answer({ parts: chosen }),
        },
      );
    });
    return [
      own,
      theirs,
      !plan.isCheck && teamwork(tray, setup, maker, change),
      el("div", { class: "qmr-dialog__foot" }, actions(button("Ready", closing(), { main: true }))),
    ];
  });
}
