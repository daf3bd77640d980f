/** Someone's moves, Qualities and Props as they stand. A tap puts one in the tray. */

import { actions, button, note } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { DAMAGE, DOWNSHIFT, FAILURE } from "../../rules/fight/damage.js";
import { stepNow, strengthOf } from "../../rules/fight/fighter.js";
import { handleOf, propAt, usableProp } from "../../rules/holdings/props.js";
import { propLine } from "../../rules/notation.js";
import { POOR, printed } from "../../rules/ranks.js";
import { movesNow } from "../../rules/rolling/moves-now.js";
import { isSecretLine } from "../../rules/stat-block.js";
import { loseRank, regainRank } from "../../state/characters/character-actions.js";
import { announce } from "../controls/announce.js";
import { diceInWords } from "../rolling/tray-choices.js";
import { propDialog } from "./props.js";

/** @import { Box, Fighter } from "../../rules/fight/fighter.js" */
/** @import { Figures } from "../../rules/ranks.js" */
/** @import { About } from "../fight/fighter-pages.js" */
/** @import { Tray } from "../rolling/tray.js" */
/** @typedef {NonNullable<Parameters<typeof button>[2]>} Options */

/** @type {(figures: Figures, box: Box) => string} */
function rankInWords(figures, box) {
  if (box.open) return "Open slot";
  return stepNow(box) < 0 ? "Zeroed" : printed(figures, stepNow(box));
}

/** @param {Box} box */
function boxes({ step, lost }) {
  const each = Array.from({ length: step + 1 }, (_, at) =>
    el("i", { "data-mark": lost[at] }, lost[at]),
  );
  return el("span", { class: "qmr-line__boxes", "aria-hidden": "true" }, each);
}

/** @type {(figures: Figures, box: Box, act: () => void, options: Options) => HTMLElement} */
export function strengthLine(figures, box, act, options) {
  const words = el("span", {}, `${rankInWords(figures, box)} `, el("b", {}, box.name));
  return button([words, boxes(box)], act, { look: "qmr-line", ...options });
}

/**
 * Gives someone's moves as tiles, as a stat block has them.
 * @param {Tray} tray
 * @param {Fighter} fighter
 * @param {boolean} [isFull] each also says what it is made of
 */
export function moveTiles(tray, fighter, isFull) {
  const tiles = movesNow(tray.game.play.figures, fighter).map((it) => {
    const { move } = it;
    const marks = [
      it.isInForce && "in force",
      move.assumed && "assumed",
      isSecretLine(fighter, "moves", move.name) && "secret",
    ].flatMap((mark) => (mark ? [" ", el("mark", {}, mark)] : []));
    const parts = [move.parts.map((part) => part.name).join(", "), move.note].filter(Boolean);
    function open() {
      tray.open(fighter.id, move);
      tray.focus();
    }
    return button(
      [
        el("span", {}, el("b", {}, move.name), marks),
        el("strong", {}, diceInWords(it.dice)),
        isFull && el("small", {}, parts.join(". ")),
      ],
      open,
      { look: `qmr-deed qmr-deed--${move.use}`, disabled: it.isNumber },
    );
  });
  return el("div", { class: "qmr-deeds" }, tiles);
}

/**
 * @param {Tray} tray
 * @param {Fighter} fighter
 * @param {import("../../rules/stat-block.js").Part} part
 * @param {import("../../../../ui/dom.js").Child[]} words
 * @param {{about?: string, beside?: HTMLElement | false}} more
 */
function row(tray, fighter, part, words, { about, beside }) {
  const { name } = (part.list === "props" && propAt(fighter.props, part.name)) || part;
  const mark = isSecretLine(fighter, part.list, name) ? [" ", el("mark", {}, "secret")] : [];
  const label = el("span", {}, words, mark, about ? [" ", el("small", {}, about)] : []);
  const stack = button(label, () => tray.toggle(fighter.id, part), {
    look: "qmr-line",
    pressed: tray.holds(fighter.id, part),
    disabled: part.list === "props" && !usableProp(fighter, part.name),
  });
  return el("div", { class: "qmr-row", "data-id": `${part.list} ${part.name}` }, stack, beside);
}

/** @type {(tray: Tray, fighter: Fighter, about?: About) => HTMLElement[]} */
export function qualityLines(tray, fighter, about) {
  const { game } = tray;
  const { figures } = game.play;
  const strengths = fighter.strengths.map((box) => {
    const { name } = box;
    const ranks = button(boxes(box), () => rankDialog(game, fighter.id, name), {
      look: "qmr-line",
      name: `Ranks of ${name}`,
    });
    const words = [`${rankInWords(figures, box)} `, el("b", {}, name)];
    const part = /** @type {const} */ ({ list: "strengths", name });
    const beside = !fighter.minion && ranks;
    return row(tray, fighter, part, words, { about: about?.(part, box.step), beside });
  });
  const weaknesses = fighter.weaknesses.map((name) => {
    const part = /** @type {const} */ ({ list: "weaknesses", name });
    const words = [`${printed(figures, POOR)} `, el("b", {}, name)];
    return row(tray, fighter, part, words, { about: about?.(part) });
  });
  const props = propLines(tray, fighter, about);
  return Object.entries({ Strengths: strengths, Weaknesses: weaknesses, Props: props }).flatMap(
    ([heading, rows]) => (rows.length ? [el("h2", { class: "qmr-label" }, heading), ...rows] : []),
  );
}

/** @type {(tray: Tray, fighter: Fighter, about?: About) => HTMLElement[]} */
export function propLines(tray, fighter, about) {
  return fighter.props.map((prop) => {
    const name = handleOf(fighter.props, prop);
    const words = [
      propLine(tray.game.play.figures, prop),
      " ",
      !usableProp(fighter, name) && el("mark", {}, "used"),
    ];
    const more = button("…", () => propDialog(tray, fighter.id, name), {
      name: `More for ${name}`,
    });
    const part = /** @type {const} */ ({ list: "props", name });
    return row(tray, fighter, part, words, { about: about?.(part), beside: more });
  });
}

/**
 * Ranks that a player has yet to put back.
 * @type {(tray: Tray, fighter: Fighter) => HTMLElement | null}
 */
export function recoveryLines({ game }, { id: who, recovering, strengths }) {
  if (!recovering) return null;
  const hurt = strengths.filter((box) => box.lost.includes(recovering.letter));
  return el(
    "div",
    { class: "qmr-recovery" },
    note(el("b", {}, `Choose where ranks come back: ${recovering.ranks} to place.`)),
    actions(
      hurt.map(({ name }) => button(name, () => announce(game, regainRank, { who, name }))),
      button("Where they help most", () => announce(game, regainRank, { who }), { main: true }),
    ),
  );
}

/**
 * Opens a dialog in which the GM raises or lowers one Quality by a rank.
 * @param {import("../../state/game.js").Game} game
 * @param {string} who
 * @param {string} name
 */
function rankDialog(game, who, name) {
  const fighter = game.play.fighter(who);
  dialog(`${fighter?.name}: ${name}`, {}, ({ closing, closeWith }) => {
    const lose = (/** @type {string} */ letter) =>
      closing(() => announce(game, loseRank, { who, name, letter }));
    return [
      actions(
        button("A Damage Rank", lose(DAMAGE)),
        button("A Failure Rank", lose(FAILURE)),
        button("A downshift", lose(DOWNSHIFT)),
        closeWith("Restore a rank", () => announce(game, regainRank, { who, name }), {
          disabled: !fighter || !strengthOf(fighter, name)?.lost,
        }),
      ),
    ];
  });
}
