/** Editing the animal that comes with Familiar or Weasel Companion (page 34). */

import { actions, button, fields, note, select, stepper, text } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { priceOf } from "../../rules/careers/ledger.js";
import { atFirstRank, qualityGained, reworded, textOf } from "../../rules/careers/level-up.js";
import { byName } from "../../rules/careers/offers.js";
import { BONDS, CREATURE_TYPES, isRequired } from "../../rules/checks/companions.js";
import { asWritten } from "../../rules/entries/fields.js";
import { SIZES } from "../../rules/entries/qualities.js";
import { atRank, split } from "../../rules/notation.js";
import { MASTER, POOR } from "../../rules/ranks.js";
import { chooseQuality } from "./choices.js";

/** @import { Verdict } from "../../rules/checks/judge.js" */
/** @import { Companion, Gain } from "../../rules/careers/level-up.js" */
/** @import { Quality } from "../../rules/entries/qualities.js" */

/** A companion must have a name, so it has this one while its field is empty. */
const UNNAMED = "Unnamed animal";

/** @type {(bond: Quality) => boolean} Whether it is a bond whose animal the player has yet to name. */
export const lacksAnimal = ({ key, line }) =>
  BONDS.includes(key) && (line.companion?.name ?? UNNAMED) === UNNAMED;

/** @type {(verdict: Verdict, bond: Quality) => Companion | undefined} Gives it as a file has it. */
export const companionOf = ({ scope }, { line }) =>
  line.companion &&
  asWritten(
    scope.catalogue.schemas.character.properties.strengths.items.properties.companion,
    line.companion,
  );

/** @type {(companion: Companion, size: string, isSize: (line: Gain) => boolean) => Companion} */
function sized({ strengths = [], weaknesses = [], ...rest }, size, isSize) {
  const at = (/** @type {string} */ rank) => (size === "Average" ? [] : [`${rank} ${size}`]);
  return {
    ...rest,
    strengths: [...at("Good"), ...strengths.filter((it) => !isSize(it))],
    weaknesses: [...at("Poor"), ...weaknesses.filter((it) => !isSize(it))],
  };
}

/**
 * Asks for the animal's name, and then for its Size, its type and its abilities.
 * @param {Verdict} verdict
 * @param {Quality} bond
 * @param {Companion | undefined} companion
 * @param {(companion: Companion) => void} change
 */
export function companionEditor(verdict, bond, companion, change) {
  if (!BONDS.includes(bond.key)) return false;
  const { figures, scope, sheet } = verdict;
  const read = (/** @type {Gain} */ line) => qualityGained(figures, scope, line);
  const isSize = (/** @type {Gain} */ line) => SIZES.includes(read(line).key);
  const isType = (/** @type {Gain} */ line) => CREATURE_TYPES.includes(read(line).key);
  const isMount = bond.key !== "familiar" || (sheet && isRequired(sheet, bond));
  const usual = { name: "", strengths: ["Good Predator"] };
  const animal = companion ?? sized(usual, isMount ? "Large" : "Small", isSize);
  const rename = (/** @type {string} */ name) =>
    change({ ...animal, name: name.trim() ? name : UNNAMED });
  const naming = text("The animal's name", animal.name === UNNAMED ? "" : animal.name, rename);
  if (!companion) return el("div", {}, fields(naming));

  const { strengths = [], weaknesses = [] } = animal;
  const set = (/** @type {Gain[]} */ lines) => change({ ...animal, strengths: lines });
  const [size, type] = [isSize, isType].map((test) => strengths.find(test));
  const nameOf = (/** @type {Gain | undefined} */ line) => (line && read(line).entry?.name) || "";
  const setType = (/** @type {string} */ name) =>
    set([
      ...strengths.filter(isSize),
      `Good ${name}`,
      ...strengths.filter((it) => !isSize(it) && it !== type),
    ]);
  const types = [...(type ? [] : [""]), "Grazer", "Predator", "Scavenger"];

  /** @type {(line: Gain, at: number) => HTMLElement | false} */
  function row(line, at) {
    const quality = read(line);
    const name = `${animal.name}'s ${quality.label}`;
    const setStep = (/** @type {number} */ step) =>
      set(strengths.with(at, reworded(line, atRank(figures, textOf(line), step))));
    const limits = { least: priceOf(scope, quality).first, most: MASTER };
    return (
      line !== size &&
      actions(
        stepper(name, quality.step, setStep, { ...limits, shown: figures.ranks[quality.step] }),
        el("span", {}, quality.label),
        line !== type &&
          button("✕", () => set(strengths.toSpliced(at, 1)), { name: `Remove ${name}` }),
      )
    );
  }

  function add() {
    const abilities = byName(scope, ["quality"]).filter(
      (it) =>
        (it.creaturesOnly || it.type === "innate") &&
        !it.flaw &&
        !it.arcane &&
        !isSize(it.name) &&
        !isType(it.name),
    );
    const help = "Pick something that its species is good at, or type your own.";
    chooseQuality(
      verdict,
      "Add an ability",
      { help, groups: [["Abilities", abilities]] },
      (typed) => {
        const { step } = split(figures, typed);
        if (step === POOR) change({ ...animal, weaknesses: [...weaknesses, typed] });
        else set([...strengths, step === null ? atFirstRank(figures, scope, typed) : typed]);
      },
    );
  }

  const flaws = weaknesses.map((line, at) => {
    const remove = () => change({ ...animal, weaknesses: weaknesses.toSpliced(at, 1) });
    const name = `Remove ${animal.name}'s ${textOf(line)}`;
    return !isSize(line) && actions(el("span", {}, textOf(line)), button("✕", remove, { name }));
  });
  return el(
    "div",
    {},
    fields(
      naming,
      select("Its Size", ["Small", "Average", "Large"], nameOf(size) || "Average", (it) =>
        change(sized(animal, it, isSize)),
      ),
      select("Its type", types, nameOf(type), setType),
    ),
    note(
      `It has its type and one ability, and a rank more for each further rank of ${bond.label}.`,
    ),
    strengths.map(row),
    flaws,
    actions(button("Add an ability", add)),
  );
}
