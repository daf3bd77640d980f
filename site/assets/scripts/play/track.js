/** The damage track, changed in place. Tested against `play/track.py`. */

import { AVERAGE, figures } from "./figures.js";

/** @typedef {{step: number, marks: string, needed: boolean, speed?: boolean}} Box */
/** @typedef {{strengths: Box[], hook: number | null, weaknessHit: boolean}} Track */

export const [DAMAGE, FAILURE, DOWNSHIFT] = ["D", "F", "S"];

/** @param {Box} box */
export const now = (box) => box.step - box.marks.length;

/** @param {Track} track */
export const isZeroed = (track) => track.strengths.some((box) => now(box) < 0);

/** @param {Track} track */
export const hitPoints = (track) =>
  track.strengths.reduce((sum, box) => sum + Math.max(0, now(box)), 0);

/**
 * @param {Track} track
 * @param {number} index
 * @param {string} letter
 */
export function mayMark(track, index, letter) {
  const step = now(track.strengths[index]);
  if (isZeroed(track)) return false;
  return letter === DOWNSHIFT ? step > AVERAGE : step > 0 || !hitPoints(track);
}

/**
 * @param {Track} track
 * @param {number} index
 * @param {string} letter
 */
export function mark(track, index, letter) {
  if (!mayMark(track, index, letter)) return;
  track.strengths[index].marks += letter;
  if (letter !== DOWNSHIFT) track.hook ??= index;
}

/**
 * Spread a hit, starting on `first`, and sparing what the moves need.
 * @param {Track} track
 * @param {number} ranks
 * @param {string} letter
 * @param {number | null} first
 */
export function hit(track, ranks, letter, first = null, weakness = false) {
  const extra = weakness && ranks && !track.weaknessHit ? figures.weaknessRanks : 0;
  if (extra) track.weaknessHit = true;
  for (let rank = 0; rank < ranks + extra; rank++) {
    const index = best(
      track,
      (_, at) => mayMark(track, at, letter),
      (box) => 10 * Number(box.needed) - now(box),
    );
    if (index < 0) return;
    mark(track, !rank && first !== null && mayMark(track, first, letter) ? first : index, letter);
  }
}

/**
 * @param {Track} track
 * @param {number} index
 * @param {string} letter
 */
export function heal(track, index, letter) {
  const box = track.strengths[index];
  box.marks = box.marks.replace(letter, "");
}

/**
 * First whatever is zeroed, then what the moves need.
 * @param {Track} track
 * @param {number} ranks
 * @param {string} letter
 */
export function recover(track, ranks, letter) {
  const order = (/** @type {Box} */ box) =>
    (now(box) < 0 ? 0 : 100) + (box.needed ? 0 : 10) + now(box);
  for (let rank = 0; rank < ranks; rank++) {
    const index = best(track, (box) => box.marks.includes(letter), order);
    if (index >= 0) heal(track, index, letter);
  }
}

/**
 * @param {Track} track
 * @param {boolean} continuing whether the danger is, so that Damage stays
 */
export function endScene(track, continuing) {
  for (const box of track.strengths) box.marks = continuing ? box.marks.replace(/[^D]/g, "") : "";
  track.hook = null;
  track.weaknessHit = false;
}

/**
 * Higher goes first.
 * @param {Box[]} boxes
 */
export function initiative(boxes) {
  const fast = boxes.filter((box) => box.speed).map((box) => box.step);
  return fast.length
    ? [1, Math.max(...fast)]
    : [0, Math.max(AVERAGE, ...boxes.map((box) => box.step))];
}

/**
 * The index of the first able box with the lowest `order`, or -1.
 * @param {Track} track
 * @param {(box: Box, index: number) => boolean} able
 * @param {(box: Box) => number} order
 */
function best({ strengths }, able, order) {
  let found = -1;
  strengths.forEach((box, index) => {
    if (able(box, index) && (found < 0 || order(box) < order(strengths[found]))) found = index;
  });
  return found;
}
