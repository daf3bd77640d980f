/** Reading an entry's fields by its schema, as `qmr_build/load` does, and writing them back. */

import { keyOf } from "../../../../platform/naming.js";
import { isEmpty } from "../../../../platform/yaml.js";
import { asWeakness, notationFault, split } from "../notation.js";

/** @import { Entry, Schema } from "./catalogue.js" */
/** @import { Figures } from "../ranks.js" */

/** @typedef {(string | number)[]} Where The way to a value: `["strengths", 2, "note"]`. */
/** @typedef {{code: string, severity: string, message: string, where: Where}} Fault */
/** @typedef {{text: string, kinds: string[], where: Where, mayInvent?: boolean, isLink?: boolean}} Reference */
/** @typedef {ReturnType<typeof readFields>} Reading */

const LINK = /`[^`]*`|\\.|\[\[([^[\]|\\]{1,300})(?:\\?\|([^[\]]{1,300}))?\]\]/g;

/** @type {(part: Schema) => string} A shorthand's is the last that it lists. */
export const typeOf = (part) => [part.type ?? "string"].flat().at(-1);

/** @param {string} prose the targets of its links */
export const linksIn = (prose) =>
  [...prose.matchAll(LINK)].flatMap(([, target]) => target?.trim().replace(/\s+/g, " ") ?? []);

/** @param {string} prose */
export const unlinked = (prose) =>
  prose.replace(LINK, (all, target, label) => (target ? (label ?? target.split("/").at(-1)) : all));

/**
 * Every object comes out in its long form, with its `where`, and a Quality with its notation split.
 * What is blank is left out. So is what is faulty, and then its field is `lost`.
 * @param {Figures} figures
 * @param {Schema} schema
 * @param {Entry} entry
 */
export function readFields(figures, schema, entry) {
  const faults = /** @type {Fault[]} */ ([]);
  const references = /** @type {Reference[]} */ ([]);
  const lost = new Set();

  /** @type {(where: Where, message: string, code?: string) => undefined} */
  function lose(where, message, code = "invalid-value") {
    faults.push({ code, severity: "error", message, where });
    lost.add(where[0]);
  }

  /** @type {(part: Schema, value: any, where: Where) => any} */
  function read(part, value, where) {
    if (isEmpty(value)) return undefined;
    if (typeOf(part) === "array") return list(part, [value].flat(), where);
    const short = part["x-shorthand"];
    if (typeOf(part) !== "object" && typeof value !== "object") return scalar(part, value, where);
    if (typeOf(part) === "object" && value.constructor === Object)
      return record(part, value, where);
    if (short && typeof value !== "object") return record(part, { [short]: value }, where);
    return lose(where, "This is not the sort of thing that goes here.");
  }

  /** @type {(part: Schema, items: any[], where: Where) => any} */
  function list(part, items, where) {
    const { minItems = 0, maxItems = Infinity } = part;
    const { length } = items.filter((item) => !isEmpty(item));
    if (length < minItems) return lose(where, `Give ${minItems} of these, or none.`);
    if (length > maxItems) return lose(where, `Give ${maxItems} of these at most.`);
    return items.flatMap((item, at) => read(part.items, item, [...where, at]) ?? []);
  }

  /** @type {(part: Schema, given: Entry, where: Where) => any} */
  function record(part, given, where) {
    const missing = (part.required ?? []).filter((/** @type {string} */ it) => isEmpty(given[it]));
    for (const name of missing)
      lose([...where, name], `It needs a ${name === "quality" ? "Quality" : name}.`, "missing-key");
    if (missing.length && where.length) return undefined;
    const pairs = Object.entries(given).map(([name, value]) => {
      const at = [...where, name];
      if (!part.properties) {
        scalar(part.propertyNames ?? {}, name, at);
        return [name, read(part.additionalProperties, value, at)];
      }
      if (Object.hasOwn(part.properties, name))
        return [name, read(part.properties[name], value, at)];
      return [name, lose(at, `There is no field called ${name}.`, "unknown-key")];
    });
    const fields = Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
    if (!part.properties) return fields;
    if (where.length && part.required.some((/** @type {string} */ it) => !(it in fields))) return;
    if (where[0] === "moves")
      return { ...fields, ...(where.length === 2 && { use: fields.use ?? "other" }), where };
    if (!part.properties.quality) return { ...fields, where };
    if (where.at(-2) === "weaknesses" && !fields.open)
      fields.quality = asWeakness(figures, fields.quality);
    const fault = notationFault(figures, fields.quality, !fields.open);
    if (fault) return lose(where, fault, "quality-notation");
    return { ...fields, ...split(figures, fields.quality), where };
  }

  /** @type {(part: Schema, value: unknown, where: Where) => any} */
  function scalar(part, value, where) {
    if (typeOf(part) === "boolean") return value === true || lose(where, "This is yes or no.");
    const isProse = Boolean(part.contentMediaType);
    const text = isProse ? String(value).trim() : String(value).trim().replace(/\s+/g, " ");
    if (typeOf(part) === "integer") {
      const { minimum = -Infinity, maximum = Infinity } = part;
      const number = Number(/^[+-]?\d{1,15}$/.exec(text.replace(/[−–—]/, "-"))?.[0]);
      if (Number.isNaN(number)) return lose(where, "This is a whole number.");
      return number < minimum || number > maximum ? lose(where, "This is out of range.") : number;
    }
    if (part.enum) {
      const choice = part.enum.find((/** @type {string} */ it) => keyOf(it) === keyOf(text));
      return choice ?? lose(where, `This is one of: ${part.enum.join(", ")}.`);
    }
    if ([...text].length > part.maxLength)
      return lose(where, `This takes ${part.maxLength} letters at most.`);
    const [kinds, mayInvent] = [part["x-refers-to"], part["x-may-invent"]];
    if (kinds) references.push({ text, kinds, where, mayInvent });
    for (const target of isProse ? linksIn(text) : [])
      references.push({ text: target, kinds: [], where, isLink: true });
    return text;
  }

  return { fields: /** @type {Entry} */ (record(schema, entry, [])), faults, references, lost };
}

/**
 * From what `readFields` gave back to what a file would have, in short forms where they do.
 * @param {Schema} part
 * @param {any} value
 * @returns {any}
 */
export function asWritten(part, value) {
  if (Array.isArray(value)) return value.map((item) => asWritten(part.items, item));
  if (!part.properties) return value;
  const names = Object.keys(value).filter((name) => name in part.properties);
  if (String(names) === part["x-shorthand"]) return value[names[0]];
  return Object.fromEntries(names.map((it) => [it, asWritten(part.properties[it], value[it])]));
}
