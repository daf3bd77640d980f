/** The questions that a player answers about what they have made up, in a draft or a level-up. */

import { actions, button, fields, select } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { isSame, withStub } from "../../rules/careers/stubs.js";

/** @import { Entry, Scope } from "../../rules/entries/catalogue.js" */
/** @import { Quality } from "../../rules/entries/qualities.js" */

/** @type {[string, string][]} */
const TYPES = [
  ["learned", "A skill: starts at Good"],
  ["innate", "Inborn: may start higher"],
  ["personality", "Personality: may start higher"],
  ["gear", "Gear: starts at Good"],
  ["power", "A spell: starts at Average"],
  ["enhancement", "Magic that is always on: starts at Good"],
];

/** @type {[string, string][]} */
const SCHOOLS = [
  ["guild", "No"],
  ["arcane", "Yes"],
];

/**
 * Asks what type a Quality is, unless the catalogue says.
 * @type {(quality: Quality, change: (type: string) => void) => HTMLElement | false}
 */
export const typeChoice = ({ entry, line, type }, change) =>
  !entry && fields(select(`What ${line.name} is`, TYPES, type, change));

/**
 * Asks about the place, organisation or god that a Quality names, unless it is an entry already.
 * @type {(scope: Scope, stubs: Entry[], quality: Quality, change: (stubs: Entry[]) => void) => HTMLElement | false}
 */
export function stubFields(scope, stubs, { detailKind: kind, detailEntry: named, line }, change) {
  const stub = stubs.find(isSame({ kind, name: line.detail }));
  if (!kind || (named && !(named.unpublished && stub))) return false;
  if (!stub)
    return actions(button("I meant it", () => change(withStub(scope, stubs, kind, line.detail))));
  const set = (/** @type {string} */ field) => (/** @type {string} */ value) =>
    change(stubs.map((it) => (it === stub ? { ...it, [field]: value } : it)));
  const { estates } = scope.catalogue;
  return fields(
    el("small", {}, `${stub.name} is your own invention, and gets an entry of its own.`),
    kind === "god" && select("Its Estate", estates, stub.estate, set("estate")),
    kind === "organisation" &&
      select("Does it teach magic?", SCHOOLS, stub.type ?? "guild", set("type")),
  );
}

/** @type {(stub: Entry) => string} Tells the GM what an invention is. */
export const stubInWords = ({ kind, name, type }) =>
  `the ${kind} ${name}${type === "arcane" ? ", which teaches magic" : ""}`;
