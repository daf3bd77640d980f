/** An entry's own name is free, and each name that it uses finds one entry. */

import { idOf } from "../../../../platform/naming.js";
import { error, warning } from "./finding.js";

/** @import { Reference } from "../entries/fields.js" */
/** @import { Subject } from "./judge.js" */

/**
 * Lists an entry's references: those that the schema marks, and those such as the place in `Good Homeland: Kadink`.
 * @param {Subject} subject
 * @returns {Reference[]}
 */
export function referencesOf({ references, fields, own }) {
  const { race, kind } = fields;
  const details = [...own.strengths, ...own.weaknesses].flatMap(({ line, detailKind }) =>
    detailKind && kind === "character"
      ? { text: line.detail, kinds: [detailKind], where: line.where, mayInvent: true }
      : [],
  );
  const named =
    race && !race.parents ? [{ text: race.name, kinds: ["race"], where: ["race"] }] : [];
  return [...references, ...details, ...named];
}

/**
 * Lists the references and the Qualities. A Quality may find no entry, but not several or a secret.
 * @param {Subject} subject
 * @returns {Reference[]}
 */
function everyName(subject) {
  const optional = subject.everyLine.flatMap(({ line: { name, detail, where }, ...it }) => [
    { text: name, kinds: [it.list === "props" ? "prop" : (it.entry?.kind ?? "quality")], where },
    ...(it.detailKind ? [{ text: detail, kinds: [it.detailKind], where }] : []),
  ]);
  return [...referencesOf(subject), ...optional];
}

/** @param {Subject} subject */
function unfound(subject) {
  const { scope, everyLine } = subject;
  return referencesOf(subject)
    .filter(({ text, kinds }) => !scope.matches(text, kinds).length)
    .map((it) => {
      const meant = scope.nearMiss(it.text, it.kinds);
      const lines = everyLine.filter(({ line }) =>
        line.where.every((step, at) => step === it.where[at]),
      );
      const hint = meant ? ` Did you mean ${meant.name}?` : "";
      return { ...it, hint, isInvented: it.mayInvent && !meant, about: [it.text, ...lines] };
    });
}

/** @type {(fields: Record<string, any>, where: import("../entries/fields.js").Where) => boolean} */
const isInSecretPart = (fields, [field, at]) =>
  field === "gm_notes" || [fields[field]].flat().some((it) => it?.secret && it.where[1] === at);

/** @param {Pick<Subject, "scope" | "self">} subject Finds the published entry that has its address. */
export const namesakeOf = ({ scope, self }) =>
  scope.catalogue.entries.find(
    ({ pack, kind, id, formerIds = [] }) =>
      pack === self.pack &&
      kind === self.kind &&
      [id, ...formerIds].some((it) => idOf(it, kind) === self.id),
  );

/** @type {import("./finding.js").Checks} */
export const NAMES = {
  *"invalid-value"({ fields }) {
    if (fields.name && !/[\p{L}\p{N}]/u.test(fields.id ?? fields.name))
      yield error(["name"], "A name needs a letter or a digit.");
  },

  *"duplicate-entry"(subject) {
    const other = namesakeOf(subject);
    if (other && !subject.isPublished)
      yield error(["name"], `${subject.scope.pack.name} already has ${other.name}.`);
  },

  *"unknown-reference"(subject) {
    for (const { text, kinds, where, hint, isInvented, isLink, about } of unfound(subject))
      if (!isInvented && !isLink)
        yield error(where, `There is no ${kinds[0] ?? "entry"} called ${text}.${hint}`, ...about);
  },

  *"broken-link"(subject) {
    for (const { text, where, hint, isLink, about } of unfound(subject))
      if (isLink) yield warning(where, `There is no entry called ${text}.${hint}`, ...about);
  },

  *"undefined-entry"(subject) {
    for (const { text, kinds, where, isInvented, about } of unfound(subject))
      if (isInvented)
        yield warning(where, `${text} is a new ${kinds[0]}. Tell the GM about it.`, ...about);
  },

  *"ambiguous-reference"(subject) {
    for (const { text, kinds, where } of everyName(subject)) {
      const paths = subject.scope
        .matches(text, kinds)
        .map((it) => subject.scope.pathOf(it).slice(0, -1));
      if (paths.length > 1)
        yield error(where, `${text} could mean several entries. Write ${paths.join(" or ")}.`);
    }
  },

  *"secret-leak"(subject) {
    const { scope, fields } = subject;
    for (const { text, kinds, where } of fields.secret || scope.pack.secret
      ? []
      : everyName(subject)) {
      const found = scope.matches(text, kinds);
      if (found.length === 1 && found[0].secret && !isInSecretPart(fields, where))
        yield error(where, `${text} is secret, and this would show it to the players.`);
    }
  },
};
