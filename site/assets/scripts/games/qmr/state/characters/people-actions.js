/** People who are made in play from a list's names. They are the phone's until they are published. */

import { keyOf } from "../../../../platform/naming.js";
import { hasNamesake } from "../sessions/inventions.js";

/** @import { Scope } from "../../rules/entries/catalogue.js" */
/** @import { Person } from "../shapes.js" */
/** @import { Action, Play } from "../play.js" */

/** An entry of one of these uses a name up, as in `kinds/name_list.py`. */
const NAMED_KINDS = ["person", "character", "creature", "god", "organisation", "place"];

/** @type {(scope: Scope, name: string) => boolean} */
const isEntry = (scope, name) => scope.matches(name, NAMED_KINDS).length > 0;

/** @type {(name: string) => (other: {name?: string}) => boolean} */
const called = (name) => (other) => keyOf(other.name ?? "") === keyOf(name);

/**
 * Someone who is not published yet, and the evening that has them.
 * @param {Play} play
 * @param {string} name
 */
export function unpublishedPerson({ state }, name) {
  const evening = state.evenings.find((it) => it.people?.some(called(name)));
  return { evening, person: evening?.people?.find(called(name)) };
}

/** @type {Action<Person>} */
export function makePerson(play, person) {
  if (hasNamesake(play, person)) return play.refuse(`${person.name} is on this phone already.`);
  play.tonight.people = [...(play.tonight.people ?? []), person];
  play.news.push(`${person.name} goes in this session's file.`);
  return `making ${person.name} a person`;
}

/** @type {Action<Partial<Person> & {name: string}>} */
export function describePerson({ tonight }, { name, ...words }) {
  const person = tonight.people?.find(called(name));
  if (!person) return;
  Object.assign(person, words);
  return `describing ${name}`;
}

/** @type {Action<{name: string}>} */
export function removePerson({ tonight, news }, { name }) {
  if (!tonight.people?.some(called(name))) return;
  tonight.people = tonight.people.filter((it) => !called(name)(it));
  news.push(`${name} is only a name again.`);
  return `removing ${name}`;
}

/** @type {(play: Play, scope: Scope) => void} */
export function dropPublishedPeople({ state, news }, scope) {
  for (const evening of state.evenings)
    for (const { name } of (evening.people ?? []).filter((it) => isEntry(scope, it.name))) {
      evening.people = evening.people?.filter((it) => it.name !== name);
      news.push(`${name} is on the site.`);
    }
}
