/**
 * What a roll or a hit comes to, with the words for it. The tray shows these outcomes and the
 * actions apply the same ones, so the two cannot disagree.
 */

import { written } from "../../../../platform/dice.js";
import { DAMAGE, struck, withRecoveryPlaced } from "../../rules/fight/damage.js";
import { isOut, stepNow, strengthOf } from "../../rules/fight/fighter.js";
import { targetOf } from "../../rules/ranks.js";
import { castStep } from "../../rules/rolling/magic.js";
import { isTiring, mishapIn, outcome, sidesIn, spellsBegun } from "../../rules/rolling/roll.js";

/** @import { Choices, Hit } from "../../rules/fight/damage.js" */
/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Figures } from "../../rules/ranks.js" */
/** @import { Consequence, Roll, Throw } from "../../rules/rolling/roll.js" */
/** @import { Play } from "../play.js" */

/** @type {(hit: {ranks: number, letter: string}) => string} Writes ranks as in `2 Damage`. */
export const hitInWords = ({ ranks, letter }) =>
  `${ranks} ${letter === DAMAGE ? "Damage" : "Failure"}`;

/** @typedef {{choices?: Choices, letter?: string, waived?: boolean}} Taking How a consequence is taken. */

/** @type {(play: Play, id?: string) => string} */
export const nameOf = (play, id = "") => play.fighter(id)?.name ?? "someone";

/** @type {(words: (string | false | undefined)[]) => string} */
const joined = (words) => words.filter(Boolean).join(" ");

/** @param {string} name a Quality's, without its detail */
const brief = (name) => name.replace(/ \(.*/, "");

/** @type {(figures: Figures, before: Fighter, after: Fighter) => string} Says which ranks have moved. */
export function effectInWords(figures, before, after) {
  const moved = after.strengths.filter((box) => box.lost !== strengthOf(before, box.name)?.lost);
  // "Homeland, Herbalist to Average; Strong to Good", since a phone has little room.
  const falls = [...new Set(moved.map(stepNow))].map((step) => {
    const names = moved.filter((box) => stepNow(box) === step).map((box) => brief(box.name));
    return `${names.join(", ")} to ${figures.ranks[step] ?? "zero"}`;
  });
  const exits = after.props.length < before.props.length ? ["a Prop is lost"] : [];
  const isHooked = (after.hooks?.length ?? 0) > (before.hooks?.length ?? 0);
  const sentences = [
    [...exits, ...falls].join("; "),
    isHooked && `Story Hook: ${brief(after.firstHit)}`,
    isOut(after) && "Out",
  ];
  return sentences.filter(Boolean).join(". ") || "No harm";
}

/**
 * Works out a hit, with its `amount` and `effect` for a button, and what is `said` once it is taken.
 * @param {Figures} figures
 * @param {Fighter} before
 * @param {Hit} hit
 * @param {Choices} [choices]
 * @param {string} [cause]
 */
export function hitOutcome(figures, before, hit, choices, cause) {
  const taken = struck(figures, before, hit, choices);
  const amount = taken.ranks ? hitInWords(taken) : "";
  const effect = joined([
    taken.isTie && "A tie, so both take Failure.",
    effectInWords(figures, before, taken.after),
  ]);
  const said =
    before.minion && amount
      ? `${joined([before.name, "falls", cause])}.`
      : `${joined([before.name, amount ? `takes ${amount}` : "avoids a hit", cause])}: ${effect}.`;
  return { ...taken, amount, effect, said };
}

/**
 * Works out one consequence of a roll: the `title` and `effect` on its button, and what it does,
 * which is to leave someone as `after` or to make a `change`.
 * @param {Play} play
 * @param {Consequence} due
 * @param {Taking} [taking]
 * @returns {{title: string, effect: string, said: string, after?: Fighter, isTie?: boolean, change?: Consequence["change"]}}
 */
export function settlement(play, due, { choices, letter, waived } = {}) {
  const fighter = /** @type {Fighter} */ (play.fighter(due.who));
  // Ranks that were recovered while a blow waited are back before it lands.
  const before = due.hit && due.kind !== "fatigue" ? withRecoveryPlaced(fighter) : fighter;
  const { name, conditions = [] } = before;
  if (waived) return { title: "", effect: "", said: `${name} is let off.` };
  if (!due.hit) {
    const title = `${name} ${due.words}`;
    const labels = due.condition && [...new Set([...conditions, due.condition])];
    const result = labels ? { after: { ...before, conditions: labels } } : { change: due.change };
    return { title, effect: "", said: `${title}.`, ...result };
  }
  /** @type {Partial<Record<Consequence["kind"], string>>} */
  const causes = {
    blow: due.by && `from ${nameOf(play, due.by)}`,
    fall: `to ${nameOf(play, due.by)}`,
    tie: "from the tie",
    fatigue: "from fatigue",
    stake: due.words,
  };
  const hit = { ...due.hit, letter: letter ?? due.hit.letter };
  const { after, amount, effect, said, isTie } = hitOutcome(
    play.figures,
    before,
    hit,
    choices,
    causes[due.kind],
  );
  const title = joined([name, due.kind === "harm" ? "may take" : "takes", amount, due.words]);
  return { title, effect, said, after, isTie };
}

/**
 * Says how a roll went against one opponent, for the tray and for the log.
 * @type {(play: Play, roll: Roll, at: number) => {result: string, shown: string, logged: string}}
 */
function verdictOn(play, roll, at) {
  const { id, label, dice } = roll.against[at];
  const { result, ranks } = outcome(roll, at);
  const [foe, total] = [id && nameOf(play, id), roll.throws[at]?.total];
  const other = foe ? `${foe}'s ${label} ${total ?? "fails"}` : label;
  if (result === "awry")
    return {
      result: roll.use === "defence" ? "win" : "lose",
      shown: "",
      logged: `against ${other}`,
    };
  const verb = { win: "Beats", tie: "Ties with", lose: "Loses to" }[result];
  const logged = `${verb.toLowerCase()} ${other}`;
  const here = roll.settled.filter((it) => it.from === at);
  const beaten = `${foe || "the opponent"}'s ${total ?? "failure"}`;
  if (here.some((it) => it.kind === "fall")) return { result, logged, shown: `${foe} falls.` };
  if (here.some((it) => it.isTie))
    return { result: "tie", logged, shown: `Ties with ${foe}, after a Dramatic Exit.` };
  if (!foe && !dice?.count)
    return {
      result,
      logged,
      shown: `${result === "win" ? "Succeeds" : "Fails"} against ${label}.`,
    };
  return { result, logged, shown: `${verb} ${beaten}${result === "tie" ? "" : `, by ${ranks}`}.` };
}

/**
 * Says how a fatigue check went.
 * @type {(figures: Figures, casting: import("../../rules/rolling/magic.js").Casting, check: Throw, tires: boolean) => {shown: string, logged: string}}
 */
export function checkInWords(figures, casting, { total }, tires) {
  const target = targetOf(figures, castStep(casting));
  const [verdict, isDouble] = [tires ? "fails" : "holds", tires && total >= target];
  return {
    shown: `fatigue check ${verdict} against ${target}${isDouble ? ": double 1 always fails" : ""}.`,
    logged: `fatigue check ${total} against ${target} ${verdict}${isDouble ? " on double 1" : ""}`,
  };
}

const MISHAPS = { awry: "goes awry", surge: "surges" };

/**
 * Puts a roll into words: a panel in the tray for its own throw and for each fatigue check, any
 * notes to go beneath them, and its line in the log.
 * @param {Play} play
 * @param {Roll} roll
 */
export function reportOf(play, roll) {
  const verdicts = roll.against.map((_, at) => verdictOn(play, roll, at));
  const results = verdicts.map((it) => it.result);
  const name = roll.name || (roll.dice ? written(roll.dice) : "A roll");
  const own = {
    look: results.includes("win") ? "win" : results[0],
    thrown: roll.throws.own,
    lines: verdicts.map((it) => it.shown).filter(Boolean),
  };
  const panels = roll.isCheck ? [] : [own];
  const against = verdicts.map((it) => it.logged).join(", ");
  const clauses = roll.isCheck ? [] : [`${name} ${own.thrown?.total ?? "fails, and"} ${against}`];
  const notes = spellsBegun(roll).map((it) => `${brief(it.name)} lasts for this conflict.`);
  for (const { who, whose, checkedBy, casting } of sidesIn(roll)) {
    const owner = whose === "own" ? "" : `${nameOf(play, who)}'s`;
    const [mishap, check] = [mishapIn(roll, whose), roll.throws[checkedBy]];
    const tires = isTiring(play.figures, roll, whose);
    if (mishap) {
      own.lines.push(`${owner || "The"} spell ${MISHAPS[mishap]}.`);
      clauses.push(`${owner ? `${owner} spell` : "it"} ${MISHAPS[mishap]}`);
    }
    if (casting && check) {
      const { shown, logged } = checkInWords(play.figures, casting, check, tires);
      panels.push({
        look: tires ? "lose" : "win",
        thrown: check,
        lines: [`${owner || "The"} ${shown}`],
      });
      clauses.push(joined([owner, logged]));
    } else if (tires) notes.push("Overcasting is tiring.");
  }
  const last = roll.settled.findLast((it) => it.kind !== "fall")?.said;
  return { panels, notes: last ? [...notes, last] : notes, logged: `${clauses.join("; ")}.` };
}
