/** Rolling on a table, in the same order as `kinds/table_view.py`, which gives each row's parts. */

import { roll } from "./dice.js";

/**
 * @typedef {object} Row
 * @property {number[][]} runs the lowest and highest total of each
 * @property {{dice: string, times: number}[]} [amounts]
 * @property {string[]} [tables] their paths
 * @property {{name: string, path: string, number: number | null, amount: number | null}[]} [foes]
 *   each with a number, or else the position of the amount that gives one
 */
/** @typedef {{dice: string, rows: Row[]}} RandomTable */
/** @typedef {{name: string, path: string, count: number}} Foes */
/** @typedef {{total: number, row: number, amounts: number[], foes: Foes[]}} Outcome */

/** Tables may lead to each other in a ring. */
const MOST_ROLLS = 20;
/** Of one creature at once, as in an encounter. */
const MOST_FOES = 50;

/**
 * @param {string} dice their count, sides and modifier, then `digits` if each die is a digit
 * @param {() => number} random
 */
function totalOf(dice, random) {
  const [count, sides, modifier] = dice.split(" ").map(Number);
  const { faces, total } = roll({ count, sides, modifier }, random);
  return dice.endsWith("digits") ? Number(faces.join("")) : total;
}

/**
 * @param {RandomTable} table
 * @param {() => number} random
 * @returns {Outcome}
 */
function rollOnce({ dice, rows }, random) {
  const total = totalOf(dice, random);
  const row = rows.findIndex((it) => it.runs.some(([low, high]) => low <= total && total <= high));
  const amounts = (rows[row].amounts ?? []).map((it) => totalOf(it.dice, random) * it.times);
  const foes = (rows[row].foes ?? [])
    .map(({ name, path, number, amount }) => ({
      name,
      path,
      count: number ?? amounts[amount ?? 0],
    }))
    .filter(({ count }) => count > 0 && count <= MOST_FOES);
  return { total, row, amounts, foes };
}

/**
 * Each roll that a table leads to. Text in place of one says why it was not made.
 * @template {RandomTable} T
 * @param {T} first
 * @param {(path: string) => Promise<T | null>} tableAt
 * @param {() => number} random as `Math.random`
 * @returns {AsyncGenerator<(Outcome & {table: T}) | string>}
 */
export async function* rollOn(first, tableAt, random) {
  /** @type {(T | string)[]} */
  const waiting = [first];
  for (let made = 0; made < MOST_ROLLS; made++) {
    const [next] = waiting.splice(0, 1);
    const table = typeof next === "string" ? await tableAt(next) : next;
    if (table) {
      const outcome = rollOnce(table, random);
      waiting.unshift(...(table.rows[outcome.row].tables ?? []));
      yield { ...outcome, table };
    } else yield "A linked table cannot be read just now.";
    if (!waiting.length) return;
  }
  yield `Stopped after ${MOST_ROLLS} rolls.`;
}
