/** An entry's fields while they are being typed, and what of them is saved. */

import { fieldsInOrder } from "./kinds.js";
import { splitRank } from "./ranks.js";

/** @import { Fields } from "../edition/edits.js" */
/** @import { Part } from "./kinds.js" */

/** @typedef {(string | number)[]} Where the way to a place in an entry's fields */

const NUMBER = /^-?\d+(\.\d+)?$/;
const LINE_START = /^(-?\d[\d ,+–-]*?(?: or [a-z]+)?)(?:[:.)] +|\t+)(\S.*)$/;

/** @type {(value: any) => boolean} */
export const isRecord = (value) => value?.constructor === Object;

/** @type {(a: any, b: any) => boolean} Whether two values are equal, in any order of their keys. */
export function isSame(a, b) {
  if (!(a && b && typeof a === "object" && typeof b === "object")) return a === b;
  return Object.keys({ ...a, ...b }).every((name) => isSame(a[name], b[name]));
}

/** @type {(value: any) => any[]} One item may be written without its list. */
export const itemsOf = (value) => (value === undefined || value === null ? [] : [value].flat());

/** @type {(part: Part, value: any) => Fields} Gives a group's fields, though it be in shorthand. */
export function expanded(part, value) {
  if (isRecord(value)) return value;
  const short = part["x-shorthand"];
  return short && value !== undefined ? { [short]: value } : {};
}

/** @type {(part: Part, step: string | number) => Part} */
const partAt = (part, step) =>
  part.items ?? part.properties?.[step] ?? part.additionalProperties ?? {};

/** @type {(part: Part, value: any, where: Where) => any} */
export function valueAt(part, value, [step, ...rest]) {
  if (step === undefined) return value;
  const inner = part.items ? itemsOf(value)[Number(step)] : expanded(part, value)[step];
  return valueAt(partAt(part, step), inner, rest);
}

/**
 * Gives a copy with another value at one place. `undefined` takes a field out.
 * @type {(part: Part, value: any, where: Where, wanted: any) => any}
 */
export function withValue(part, value, [step, ...rest], wanted) {
  if (step === undefined) return wanted;
  const inner = withValue(partAt(part, step), valueAt(part, value, [step]), rest, wanted);
  if (part.items) return itemsOf(value).toSpliced(Number(step), 1, inner ?? "");
  const fields = { ...expanded(part, value), [step]: inner };
  if (inner === undefined) delete fields[step];
  return fields;
}

/**
 * Finds the tick that would make the row at a place secret, unless that or its entry is so already.
 * @type {(schema: Part, fields: Fields, where: Where) => Where | undefined}
 */
export function secretTickFor(schema, fields, [list, at]) {
  const tick = [list, at, "secret"];
  const hasTick = partAt(schema, list).items?.properties?.secret && typeof at === "number";
  return hasTick && !fields.secret && !valueAt(schema, fields, tick) ? tick : undefined;
}

/**
 * Gives a value as a person would write it, or `undefined` if it says nothing.
 * @type {(part: Part, value: any) => any}
 */
export function tidied(part, value) {
  if (value === undefined || value === null) return undefined;
  if (part.items) {
    const items = itemsOf(value).flatMap((it) => [tidied(part.items, it) ?? []].flat());
    return items.length ? items : undefined;
  }
  if (part["x-shorthand"] || isRecord(value)) return tidiedGroup(part, value);
  if (typeof value !== "string") return value;
  const text = value.includes("\n") ? value.replace(/^\s*\n/, "").trimEnd() : value.trim();
  if (!text || (part["x-ranks"] && !splitRank(part, value).name.trim())) return undefined;
  return ["integer", "number"].includes(part.type) && NUMBER.test(text) ? Number(text) : text;
}

/** @type {(part: Part, value: any) => any} */
function tidiedGroup(part, value) {
  const [short, start] = [part["x-shorthand"], part["x-line-start"]];
  const line = start && typeof value === "string" && LINE_START.exec(value.trim());
  const given = line ? { [start]: line[1], [short]: line[2] } : expanded(part, value);
  const pairs = Object.entries(given)
    .map(([name, it]) => [name, tidied(partAt(part, name), it)])
    .filter(([, it]) => it !== undefined);
  if (pairs.length === 1 && pairs[0][0] === short) return pairs[0][1];
  return pairs.length ? Object.fromEntries(pairs) : undefined;
}

/** @type {(part: Part, value: any) => boolean} */
export const isBlank = (part, value) => tidied(part, value) === undefined;

/**
 * Gives the fields to save. Those that were found keep their order, and new ones take the form's.
 * @type {(schema: Part, draft: {fields: Fields, found: Fields}) => Fields}
 */
export function fieldsToSave(schema, { fields, found }) {
  const names = new Set([...Object.keys(found), ...fieldsInOrder(schema), ...Object.keys(fields)]);
  const pairs = [...names].map((name) => [
    name,
    isSame(fields[name], found[name]) ? found[name] : tidied(partAt(schema, name), fields[name]),
  ]);
  return Object.fromEntries(pairs.filter(([, it]) => it !== undefined));
}

/**
 * Finds a place of the saved fields among the typed ones, whose lists have blank rows too.
 * @type {(part: Part, value: any, where: Where) => Where}
 */
export function placeAsTyped(part, value, [step, ...rest]) {
  if (step === undefined) return [];
  const filled = () => itemsOf(value).flatMap((it, at) => (isBlank(part.items, it) ? [] : at));
  const typed = part.items ? (filled()[Number(step)] ?? step) : step;
  return [typed, ...placeAsTyped(partAt(part, typed), valueAt(part, value, [typed]), rest)];
}

/**
 * Writes an item of a list as one line, or gives `undefined` if a line cannot hold it.
 * @type {(part: Part, item: any) => string | undefined}
 */
export function asLine(part, item) {
  const [short, start] = [part["x-shorthand"], part["x-line-start"]];
  const line = isRecord(item) ? [item[start], item[short]].filter(Boolean).join(": ") : `${item}`;
  const isWhole = !isRecord(item) || isSame(tidied(part, line), tidied(part, item));
  return isWhole && !line.includes("\n") ? line : undefined;
}
