/** The kinds that can be written, each with its schema, from what `render/forms.py` wrote. */

/** @typedef {Record<string, any>} Part a schema, or that of any field in it */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} plural
 * @property {string} game its id, or "" for a note
 * @property {string} [group] its heading in the menu, which an older bundle does not give
 * @property {Part} schema
 * @property {Part} annotationSchema that of the GM's secrets about an entry of this kind
 * @property {string} nameField
 */

const NESTED = ["items", "additionalProperties", "propertyNames"];
/** A form does not ask for these in an annotation, which is secret and has its subject's name. */
const SETTLED = ["kind", "name", "annotates", "secret"];

/**
 * @param {any} data
 * @returns {Kind[]}
 */
export function kindsIn({ parts, kinds, annotationFields }) {
  // A part comes after those that are in it.
  /** @type {Part[]} */
  const whole = [];
  for (const { ...part } of parts) {
    for (const name of NESTED) if (name in part) part[name] = whole[part[name]];
    if (part.properties) {
      const pairs = Object.entries(part.properties).map(([name, at]) => [name, whole[at]]);
      part.properties = Object.fromEntries(pairs);
    }
    whole.push(part);
  }
  return kinds.map((/** @type {any} */ { schema: at, annotationAdds, ...kind }) => {
    const [schema, { game }] = [whole[at], kind];
    const allowed = game ? [...annotationFields, ...annotationAdds] : ["gm_notes"];
    const own = Object.entries(schema.properties).filter(
      ([field]) => allowed.includes(field) && !SETTLED.includes(field),
    );
    const annotationSchema = {
      ...{ type: "object", properties: Object.fromEntries(own) },
      "x-head": ["gm_notes"],
      "x-usual": [...annotationAdds, ...(game ? ["relations"] : [])],
    };
    return { ...kind, schema, annotationSchema, nameField: game ? "name" : "title" };
  });
}

/** @type {(kinds: Kind[], name: string, game: string) => Kind | undefined} */
export const kindCalled = (kinds, name, game) =>
  kinds.find((it) => it.name === name && [game, ""].includes(it.game));

/** @type {(part: Part, name: string) => string} */
export const labelOf = (part, name) =>
  part.title ?? name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @type {(part: Part, choice: string) => string | undefined} Gives a choice's plainer words, if it has any. */
export const wordsFor = (part, choice) =>
  Object.entries(part["x-labels"] ?? {}).find(([it]) => it === choice)?.[1];

/**
 * Lists the fields on a row's first line, or those that start an entry's form.
 * @type {(part: Part) => string[]}
 */
export const headOf = (part) =>
  part.properties.kind
    ? ["kind", "name", "secret"]
    : (part["x-head"] ?? [part["x-shorthand"] ?? Object.keys(part.properties)[0]]);

/**
 * Lists a group's fields in the order of its form: its first line, the usual ones, and the rest.
 * @type {(part: Part) => string[]}
 */
export function fieldsInOrder(part) {
  const all = Object.keys(part.properties);
  return [...new Set([...headOf(part), ...(part["x-usual"] ?? []), ...all])];
}
