/** The controls for any part of a schema, each with its faults. */

import { isEmpty } from "../../../../platform/yaml.js";
import { actions, button, select, text } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { typeOf } from "../../rules/entries/fields.js";
import { faultList, faultsIn } from "./draft-controls.js";

/** @import { Schema } from "../../rules/entries/catalogue.js" */
/** @import { Fault, Where } from "../../rules/entries/fields.js" */

/**
 * @typedef {object} Form
 * @property {Fault[]} faults
 * @property {(field: Field) => (() => void) | undefined} chooser opens the choices, if it has any
 * @property {(where: Where) => boolean} isUnfolded its rarer fields have been asked for
 * @property {(where: Where) => void} unfold
 */

/** @typedef {{part: Schema, label: string, where: Where, value: any, set: (value: any) => void}} Field */

/** What a form cannot sensibly ask for. */
const LEFT_OUT = [
  "kind",
  "id",
  "former_ids",
  "keywords",
  "facts",
  "annotates",
  "picture",
  "named_only",
  "errata",
  "mark",
  "companion",
];

/** @type {Record<string, string>} For the fields that every entry has, whose schema has no titles. */
const LABELS = {
  aliases: "Other names",
  gm_notes: "Notes for the GM",
  secret: "Secret from the players",
};

/** @type {(part: Schema, name: string) => string} */
export const labelOf = (part, name) =>
  part.title ?? LABELS[name] ?? name[0].toUpperCase() + name.slice(1);

/**
 * The fields that a form asks for. It offers `secret` for a whole entry, and not for one line.
 * @param {Schema} part
 */
export const namesIn = ({ properties }) =>
  Object.keys(properties).filter(
    (it) => !LEFT_OUT.includes(it) && (it !== "secret" || properties.kind),
  );

/** @type {(form: Form, field: Field) => HTMLElement} */
export function control(form, field) {
  const { part, label, where } = field;
  const faults = faultList(
    faultsIn(form.faults, where).filter((it) => it.where.length === where.length),
  );
  const look = { class: "qmr-field", "data-id": where.at(-1) };
  if (typeOf(part) === "array") {
    return el(
      "fieldset",
      look,
      el("legend", {}, label),
      el("small", {}, part.description),
      rows(form, field),
      faults,
    );
  }
  if (typeOf(part) === "object")
    return el("div", { ...look, role: "group", "aria-label": label }, group(form, field), faults);
  const choose = form.chooser(field);
  const hasHelp =
    (part.enum || part["x-refers-to"] || where.at(-1) === "description") &&
    typeof where.at(-1) === "string";
  return el(
    "div",
    look,
    el(
      "div",
      { class: "qmr-field__row" },
      input(field),
      choose && button("…", choose, { name: `Choose ${label}` }),
    ),
    hasHelp && el("small", {}, part.description),
    faults,
  );
}

/** @param {Field} field */
function input({ part, label, where, value, set }) {
  if (part.type === "boolean")
    return select(label, ["No", "Yes"], value ? "Yes" : "No", (it) => set(it === "Yes"));
  if (part.enum) return select(label, [["", "–"], ...part.enum], value ?? "", set);
  const lines = ["description", "gm_notes"].includes(String(where[0])) ? 4 : 0;
  return text(label, String(value ?? ""), set, {
    lines,
    most: part.maxLength,
    numeric: part.type === "integer",
  });
}

/** @type {(form: Form, field: Field) => HTMLElement[]} */
function rows(form, { part, label, where, value, set }) {
  const items = [value ?? []].flat();
  const shown = items.map((item, at) => {
    const name = `${part.items.title ?? label} ${at + 1}`;
    const field = { part: part.items, label: name, where: [...where, at], value: item };
    return el(
      "div",
      { class: "qmr-form-row", "data-id": at },
      control(form, { ...field, set: (it) => set(items.with(at, it)) }),
      button("✕", () => set(items.toSpliced(at, 1)), { name: `Remove ${name}` }),
    );
  });
  const add = () => set([...items, ""]);
  return [
    ...shown,
    actions(
      button("Add", add, { name: `Add to ${label}`, disabled: items.length >= part.maxItems }),
    ),
  ];
}

/**
 * Where one line of text would do, that is all that shows until more is asked for.
 * @type {(form: Form, field: Field) => HTMLElement[]}
 */
function group(form, { part, label, where, value, set }) {
  const [short, all] = [part["x-shorthand"], namesIn(part)];
  const given = typeof value === "string" && short ? { [short]: value } : { ...value };
  const isFolded =
    short &&
    !part.properties.use &&
    !form.isUnfolded(where) &&
    all.every((it) => it === short || isEmpty(given[it]));
  const controls = (isFolded ? [short] : all).map((name) =>
    control(form, {
      ...{ part: part.properties[name], where: [...where, name], value: given[name] },
      label: name === all[0] ? label : labelOf(part.properties[name], name),
      set: (it) => set({ ...given, [name]: it }),
    }),
  );
  const more = button("More…", () => form.unfold(where), {
    name: `More for ${label}`,
    look: "qmr-more",
  });
  return isFolded ? [...controls, more] : controls;
}
