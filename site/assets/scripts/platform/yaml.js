/** Writing an entry as the YAML that a person would. */

const PLAIN = /^\p{L}[\p{L}\p{N}_ '’().,!?*+/[\]-]*$/u;
const MEANS_SOMETHING_ELSE = /^(null|true|false|yes|no|on|off)$/i;
// JSON leaves these bare, and YAML does not take them so.
const UNSAFE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** A change, which is written with its sign. */
export class Signed {
  /** @param {number} amount */
  constructor(amount) {
    this.amount = amount;
  }
}

/** @param {unknown} value */
function scalar(value) {
  if (value instanceof Signed) return `${value.amount > 0 ? "+" : ""}${value.amount}`;
  if (typeof value !== "string") return String(value);
  if (PLAIN.test(value) && !MEANS_SOMETHING_ELSE.test(value) && !value.endsWith(" ")) return value;
  return JSON.stringify(value.replace(/\p{Cs}/gu, "\ufffd")).replace(UNSAFE, " ");
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
export function isEmpty(value) {
  if (value && typeof value === "object") return Object.values(value).every(isEmpty);
  return value === undefined || value === null || value === false || String(value).trim() === "";
}

/**
 * @param {any} value
 * @returns {string[]}
 */
function lines(value) {
  if (Array.isArray(value)) {
    return value
      .filter((item) => !isEmpty(item))
      .flatMap((item) =>
        (typeof item === "object" ? lines(item) : [scalar(item)]).map(
          (line, at) => `${at ? " " : "-"} ${line}`,
        ),
      );
  }
  return Object.entries(value).flatMap(([key, part]) => {
    const name = scalar(key);
    const indented = (/** @type {string[]} */ inner) => inner.map((line) => line && `  ${line}`);
    if (isEmpty(part)) return [];
    if (typeof part === "object" && !(part instanceof Signed))
      return [`${name}:`, ...indented(lines(part))];
    const rows = typeof part === "string" ? part.trim().split("\n") : [];
    const isBlock =
      rows.length > 1 &&
      !rows.some((row) => /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]/u.test(row));
    return isBlock
      ? [`${name}: |`, ...indented(rows)]
      : [`${name}: ${scalar(rows.length ? part.trim() : part)}`];
  });
}

/** @param {Record<string, unknown>} entry fields that are empty are left out */
export function toYaml(entry) {
  return `${lines(entry).join("\n")}\n`;
}
