/** Losing ranks and getting them back (pages 20 to 23, and 28). */

import { usableProp } from "../holdings/props.js";
import { AVERAGE, targetOf } from "../ranks.js";
import { conflictOf, FIGHT, isAmong, repertoire } from "./conflict.js";
import { hitPoints, isOut, stepNow } from "./fighter.js";

/** @import { Box, Fighter } from "./fighter.js" */

/**
 * @typedef {object} Choices What the book leaves to whoever is hit.
 * @property {string[]} [on] the Strength for each rank in turn. The rest fall where they hurt least.
 * @property {boolean} [weakness] it finds a Weakness
 * @property {string} [shrug] the Strength that takes a downshift in its place
 * @property {string} [exit] the Prop that makes a Dramatic Exit
 */

/**
 * @typedef {object} Hit
 * @property {number} ranks
 * @property {string} letter
 * @property {boolean} [isPrice] it is paid, as fatigue is, so it cannot be avoided and finds no Weakness
 * @property {boolean} [isMargin] its ranks are the gap between two rolls, which can be closed to a tie
 */

export const [DAMAGE, FAILURE, DOWNSHIFT] = ["D", "F", "S"];
const WEAKNESS_RANKS = 2;

/** @type {(fighter: Fighter, box: Box, lost: string) => Fighter} */
const withLost = (fighter, box, lost) => ({
  ...fighter,
  strengths: fighter.strengths.map((it) => (it === box ? { ...it, lost } : it)),
});

/**
 * A chosen downshift stops at Average. Nothing zeroes out until everything is Poor, and an open
 * slot has no rank to lose.
 * @param {Fighter} fighter
 * @param {Box} box
 * @param {string} letter
 */
export function mayLose(fighter, box, letter) {
  if (isOut(fighter) || (box.open && fighter.strengths.some((it) => !it.open))) return false;
  return letter === DOWNSHIFT ? stepNow(box) > AVERAGE : stepNow(box) > 0 || !hitPoints(fighter);
}

/**
 * Whether the present conflict calls on a Strength (page 21). A fight calls on every written move.
 * @type {(fighter: Fighter, box: Box) => boolean}
 */
const isNeeded = (fighter, box) =>
  ["attack", "defence"].some((use) => {
    const { moves, usual } = repertoire(fighter, use);
    return (conflictOf(fighter) === FIGHT ? moves : [usual]).some((it) => isAmong(it.parts, box));
  });

/**
 * The first of those with the lowest `order`.
 * @param {Box[]} boxes
 * @param {(box: Box) => number} order
 * @returns {Box | undefined}
 */
const first = (boxes, order) => boxes.toSorted((a, b) => order(a) - order(b))[0];

/**
 * Takes one rank. In a conflict, the first that a party's character loses gives a Story Hook, so
 * unless its player says otherwise, it falls on a Strength that has none open.
 * @param {Fighter} fighter
 * @param {string} letter
 * @param {string} [name] where its player wants it
 * @returns {Fighter}
 */
export function withRankLost(fighter, letter, name) {
  const able = fighter.strengths.filter((box) => mayLose(fighter, box, letter));
  const hooked = (fighter.present && !fighter.firstHit && fighter.hooks) || [];
  const cost = (/** @type {Box} */ box) =>
    20 * Number(isNeeded(fighter, box)) + 10 * Number(hooked.includes(box.name)) - stepNow(box);
  const usual = () => first(able, cost);
  const box = able.find((it) => it.name === name) ?? (letter === DOWNSHIFT ? undefined : usual());
  if (!box) return fighter;
  const hurt = withLost(fighter, box, box.lost + letter);
  if (letter === DOWNSHIFT || fighter.firstHit || !fighter.present) return hurt;
  const isHero = fighter.side === "party" && fighter.sheet;
  return {
    ...hurt,
    firstHit: box.name,
    ...(isHero && { hooks: [...(hurt.hooks ?? []), box.name] }),
  };
}

/**
 * Works out what a hit does, once its victim has chosen. A minion falls to any hit, and so does
 * anyone with no Strengths.
 * @param {import("../ranks.js").Figures} figures
 * @param {Fighter} fighter
 * @param {Hit} hit
 * @param {Choices} wanted
 * @returns {{after: Fighter, ranks: number, letter: string, isTie: boolean}} with what is taken
 */
export function struck(figures, fighter, hit, wanted = {}) {
  const choices = hit.isPrice ? { on: wanted.on } : wanted;
  const shrugged = withRankLost(fighter, DOWNSHIFT, choices.shrug);
  if (shrugged !== fighter) return { after: shrugged, ranks: 0, letter: hit.letter, isTie: false };
  const prop = usableProp(fighter, choices.exit ?? "");
  const left = hit.ranks - (prop ? targetOf(figures, prop.step) : 0);
  // A Dramatic Exit adds to the defence, and so it may level the totals (pages 20 and 28).
  const isTie = Boolean(hit.isMargin) && left === 0;
  const [dealt, letter] = isTie ? [1, FAILURE] : [Math.max(0, left), hit.letter];
  const isWeak = dealt > 0 && Boolean(choices.weakness) && !fighter.weaknessHit;
  const ranks = dealt + (isWeak ? WEAKNESS_RANKS : 0);
  let after = { ...fighter, props: fighter.props.filter((it) => it !== prop) };
  if (fighter.minion || !fighter.strengths.length) after.fallen ||= ranks > 0;
  else {
    after.weaknessHit ||= isWeak;
    for (let rank = 0; rank < ranks; rank++)
      after = withRankLost(after, letter, choices.on?.[rank]);
  }
  return { after, ranks, letter, isTie };
}

/** @type {(fighter: Fighter, letter: string) => number} */
export const ranksLost = ({ strengths }, letter) =>
  strengths.reduce((sum, box) => sum + box.lost.split(letter).length - 1, 0);

/**
 * Without a name: first whatever is zeroed, then what the moves need.
 * @param {Fighter} fighter
 * @param {string} letter
 * @param {string} [name]
 */
export function withRankBack(fighter, letter, name) {
  const hurt = fighter.strengths.filter(
    (it) => it.lost.includes(letter) && (name ?? it.name) === it.name,
  );
  const box = first(
    hurt,
    (it) => 100 * Number(stepNow(it) >= 0) - 10 * Number(isNeeded(fighter, it)) + stepNow(it),
  );
  return box ? withLost(fighter, box, box.lost.replace(letter, "")) : fighter;
}

/**
 * Place one of the ranks that it is recovering or, with no name, all of them.
 * @param {Fighter} fighter
 * @param {string} [name]
 * @returns {Fighter}
 */
export function withRecoveryPlaced(fighter, name) {
  if (!fighter.recovering) return fighter;
  const { ranks, letter } = fighter.recovering;
  const back = withRankBack(fighter, letter, name);
  if (name && back === fighter) return fighter;
  const after = {
    ...back,
    recovering: ranks > 1 && ranksLost(back, letter) ? { ranks: ranks - 1, letter } : null,
  };
  return name ? after : withRecoveryPlaced(after);
}

/**
 * A player chooses where ranks come back, if there is a choice. The foes' are placed for them.
 * @param {Fighter} fighter
 * @param {number} ranks
 * @param {string} letter
 */
export function withRecovery(fighter, ranks, letter) {
  const rested = withRecoveryPlaced(fighter);
  if (ranks < 1 || !ranksLost(rested, letter)) return rested;
  const hurt = rested.strengths.filter((box) => box.lost.includes(letter));
  const chooses = rested.side === "party" && ranks < ranksLost(rested, letter) && hurt.length > 1;
  const owed = { ...rested, recovering: { ranks, letter } };
  return chooses ? owed : withRecoveryPlaced(owed);
}

/**
 * In momentary danger every rank comes back. In continuing danger, all but the Damage does.
 * @param {Fighter} fighter
 * @param {number | null} recovered the Damage Ranks that come back, or null in momentary danger
 */
export function afterScene(fighter, recovered) {
  const rested = withRecoveryPlaced(fighter);
  const strengths = rested.strengths.map((box) => ({
    ...box,
    lost: recovered === null ? "" : box.lost.replace(/[^D]/g, ""),
  }));
  const calm = { strategy: "", surprise: false, firstHit: "", weaknessHit: false, target: "" };
  const lapsed = { heldBack: false, blessed: false, choices: [], lasting: [] };
  const fallen = rested.fallen && recovered !== null;
  return withRecovery({ ...rested, ...calm, ...lapsed, strengths, fallen }, recovered ?? 0, DAMAGE);
}
