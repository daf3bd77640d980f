/** What can be chosen in the tray before a roll. */

import { percent, signed, written } from "../../../../platform/dice.js";
import {
  actions,
  button,
  fields,
  note,
  select,
  stepper,
  toggleButton,
} from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { isOut, strengthOf } from "../../rules/fight/fighter.js";
import { printed, targetOf } from "../../rules/ranks.js";
import { STRATEGIES } from "../../rules/rolling/dice.js";
import { castStep, chanceOfTiring } from "../../rules/rolling/magic.js";
import { foesOf, obstacles, opposition } from "../../rules/rolling/plan.js";
import { fillSlot } from "../../state/characters/character-actions.js";
import { announce } from "../controls/announce.js";
import { rankSelect } from "../controls/rank-select.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Plan, Setup } from "../../rules/rolling/plan.js" */
/** @import { Tray } from "./tray.js" */

/** @param {import("../../../../platform/dice.js").Dice | null} dice */
export const diceInWords = (dice) => (dice ? written(dice) : "fails");

/** @type {(tray: Tray, setup: Setup) => Fighter} */
const makerOf = ({ game }, { who }) => /** @type {Fighter} */ (game.play.fighter(who));

/**
 * @param {Tray} tray
 * @param {Setup} setup
 * @param {Plan} plan
 */
export function targetChoices(tray, setup, plan) {
  if (plan.isCheck || setup.smiter) return null;
  const { figures, everyone } = tray.game.play;
  const isAimedAt = (/** @type {Fighter} */ foe) => setup.targets.some((it) => it.id === foe.id);
  const foes = foesOf(makerOf(tray, setup), everyone).filter((it) => !isOut(it) || isAimedAt(it));
  /** @param {Fighter} foe */
  const chip = (foe) => {
    const others = tray.aimsAtSeveral ? setup.targets.filter((it) => it.id !== foe.id) : [];
    const aim = () => {
      if (!isAimedAt(foe)) tray.change({ targets: [...others, { id: foe.id }] });
      // A tap on the only target confirms it.
      else if (others.length) tray.change({ targets: others });
    };
    const { label, dice } = opposition(figures, makerOf(tray, setup), setup, foe);
    const answer = isOut(foe) ? "out" : `${label} ${diceInWords(dice)}`;
    return button([foe.name, " ", el("small", {}, answer)], aim, { pressed: isAimedAt(foe) });
  };
  const nobody = button("No target", () => tray.change({ targets: [] }), {
    pressed: !setup.targets.length,
  });
  const usual = obstacles(figures);
  const isUsual = usual.some((it) => it.label === setup.obstacle.label);
  const all = isUsual ? usual : [setup.obstacle, ...usual];
  /** @param {string} label */
  const face = (label) => tray.change({ obstacle: all.find((it) => it.label === label) });
  return el(
    "div",
    { class: "qmr-tray__targets" },
    foes.length > 0 &&
      el(
        "div",
        { class: "qmr-chips-row", role: "group", "aria-label": "Target" },
        foes.map(chip),
        nobody,
      ),
    !setup.targets.length &&
      fields(
        select(
          "Against",
          all.map((it) => it.label),
          setup.obstacle.label,
          face,
        ),
      ),
  );
}

/** @type {(play: Tray["game"]["play"], setup: Pick<Setup, "who" | "parts">) => Setup["parts"]} */
export function openParts(play, { who, parts }) {
  const fighter = play.fighter(who);
  return parts.filter((it) => fighter && strengthOf(fighter, it.name)?.open);
}

/**
 * The GM gives an open slot its rank before it can be rolled.
 * @param {Tray} tray
 * @param {Setup} setup
 */
export function openSlots(tray, setup) {
  const { game } = tray;
  return fields(
    openParts(game.play, setup).map(({ name }) =>
      rankSelect(game.play.figures, `Rank of ${name}`, -1, (step) =>
        announce(game, fillSlot, { who: setup.who, name, step }),
      ),
    ),
  );
}

/** @type {(help: number, change: (help: number) => void) => HTMLElement} Offers a bonus to a fatigue check. */
export function helpSelect(help, change) {
  const helps = [...new Set([-2, 0, 2, 4, 6, help])].map(
    (it) => /** @type {const} */ ([it, signed(it)]),
  );
  return select("Bonus to fatigue check", helps, help, change);
}

/**
 * @param {Tray} tray
 * @param {Plan} plan
 */
export function castingChoices(tray, { casting, check, help, isCheck, stakes, sustained }) {
  if (sustained) return note(`${sustained} is in force, so there is no fatigue check.`);
  if (!casting || stakes.length) return null;
  const { figures } = tray.game.play;
  const step = castStep(casting);
  const lower = Array.from({ length: casting.known }, (_, at) => -1 - at);
  /** @type {(by: number) => [number, string]} */
  const way = (by) => [by, by > 0 ? "Overcast" : printed(figures, casting.known + by)];
  const ways = [...(isCheck ? [] : [1]), 0, ...lower].map(way);
  const cost = casting.tradition === "miracle" ? `Favour with ${casting.god}` : "a rank";
  const risk =
    check &&
    `Fatigue check ${written(check)} against ${targetOf(figures, step)}: ` +
      `it costs ${cost} ${percent(chanceOfTiring(figures, casting, check.modifier))} of the time.`;
  return el(
    "div",
    { class: "qmr-tray__casting" },
    fields(
      lower.length + Number(!isCheck) > 0 &&
        select("Cast at", ways, casting.by, (castBy) => tray.change({ castBy })),
      check && helpSelect(help, (it) => tray.change({ help: it })),
    ),
    note(risk || "Overcast, it tires if it works, and goes awry on any double."),
  );
}

/** @type {[string, string][]} */
const USES = [
  ["attack", "An attack"],
  ["defence", "A defence"],
  ["other", "Anything else"],
];
/** @type {[string, string][]} */
const TRADITIONS = [
  ["", "Mysticism"],
  ["thaumaturgy", "Thaumaturgy"],
];

/**
 * @param {Tray} tray
 * @param {Setup} setup
 * @param {Plan} plan
 */
export function moreChoices(tray, setup, { casting, isCheck }) {
  const { figures } = tray.game.play;
  const fighter = makerOf(tray, setup);
  const several = () => {
    tray.aimsAtSeveral = !tray.aimsAtSeveral;
    tray.change({ targets: setup.targets.slice(0, 1) });
  };
  const strategies = [["", "None"], ...Object.keys(STRATEGIES)];
  const isUnknown = casting && !isCheck && (setup.magic || !casting.tradition);
  return el(
    "div",
    { class: "qmr-tray__more" },
    actions(
      stepper("Shifts", setup.shifts, (shifts) => tray.change({ shifts }), {
        least: -9,
        most: 9,
        shown: `Shifts ${signed(setup.shifts)}`,
      }),
      toggleButton("Extra Effort", setup.effort, (effort) => tray.change({ effort })),
      fighter.present
        ? button("Several targets", several, { pressed: tray.aimsAtSeveral })
        : stepper("Targets", setup.split ?? 1, (split) => tray.change({ split }), {
            least: 1,
            most: 9,
          }),
    ),
    fields(
      !setup.name && select("It is", USES, setup.use, (use) => tray.change({ use })),
      !fighter.strategy &&
        select(
          "Strategy",
          /** @type {(string | [string, string])[]} */ (strategies),
          setup.strategy ?? "",
          (strategy) => tray.change({ strategy }),
        ),
      isUnknown &&
        select("Magic", TRADITIONS, casting.tradition, (tradition) =>
          tray.change({ magic: { tradition, god: "" } }),
        ),
    ),
    casting && effects(figures, castStep(casting)),
  );
}

/**
 * A row of the Magic Effects Table.
 * @param {import("../../rules/ranks.js").Figures} figures
 * @param {number} step
 */
export function effects(figures, step) {
  const rows = Object.entries(figures.effects[step]);
  return el(
    "dl",
    { class: "qmr-facts" },
    rows.flatMap(([name, limit]) => [el("dt", {}, name), el("dd", {}, limit)]),
  );
}
