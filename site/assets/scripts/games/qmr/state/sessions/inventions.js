/**
 * What is invented at the table and goes in a session's file, such as a god or a person.
 *
 * An evening has a list for each sort. To add a sort, give it a row in `SORTS` and a shape in
 * `shapes.js`: ending, discarding, publishing and the file then all take it into account.
 */

import { keyOf, literal } from "../../../../platform/naming.js";

/** @import { Entry, Scope } from "../../rules/entries/catalogue.js" */
/** @import { Evening, God, Person } from "../shapes.js" */
/** @import { Play } from "../play.js" */

/** @typedef {{id?: string, name: string}} Invention */
/** @typedef {keyof typeof SORTS} List */

/**
 * Gives an entry's name or, if that could mean another entry, its path.
 * @type {(scope: Scope, name: string, path: string, kinds: string[]) => string}
 */
export function reference(scope, name, path, kinds) {
  const found = scope.matches(name, kinds);
  const isClear = found.length === 1 && (found[0].unpublished || scope.pathOf(found[0]) === path);
  return isClear || !path ? name : path.slice(0, -1);
}

/** @type {(god: God) => Entry} */
const godFields = ({ summary, estate, domains }) => ({
  summary: literal(summary),
  estate,
  domains: domains.split(",").map((it) => it.trim()),
});

/** @type {(person: Person, scope: Scope) => Entry} */
function personFields({ summary, wants, where }, scope) {
  const place = scope.resolve(where.trim(), "place");
  const isKnown = place && !place.secret;
  return {
    summary: literal(summary),
    wants: literal(wants),
    found_in: isKnown && [reference(scope, place.name, scope.pathOf(place), ["place"])],
    description: !isKnown && where.trim() && `Where: ${literal(where.trim())}`,
  };
}

/** For each of an evening's lists: the kind of entry that it becomes, and that entry's fields. */
const SORTS = {
  gods: { kind: "god", fields: godFields },
  people: { kind: "person", fields: personFields },
  // Writing a foe needs all the checks, which a fight should not fetch, so `session-file.js` does it.
  foes: { kind: "foe", fields: undefined },
};

const LISTS = /** @type {List[]} */ (Object.keys(SORTS));

/**
 * Gives what an invention is known by. One that can be renamed has an id.
 * @param {Invention} invention
 */
export const identityOf = ({ id, name }) => id ?? keyOf(name);

/**
 * Lists an evening's inventions of every sort.
 * @param {Evening} evening
 * @returns {{list: List, kind: string, invention: Invention}[]}
 */
export const inventionsOf = (evening) =>
  LISTS.flatMap((list) =>
    (evening[list] ?? []).map((invention) => ({ list, kind: SORTS[list].kind, invention })),
  );

/**
 * Whether anything else that was invented on this phone, or any new character, has this name.
 * @type {(play: Play, invention: Invention) => boolean}
 */
export function hasNamesake({ state }, { id, name }) {
  const others = state.evenings.flatMap((evening) => [
    ...inventionsOf(evening)
      .map((it) => it.invention)
      .filter((it) => !id || it.id !== id),
    ...evening.newcomers.map((who) => state.actors[who]),
  ]);
  return others.some((it) => keyOf(it?.name ?? "") === keyOf(name));
}

/**
 * Makes an evening's lists from some of the inventions that `inventionsOf` gave.
 * @param {ReturnType<typeof inventionsOf>} all
 * @returns {Pick<Evening, List>}
 */
export function listsOf(all) {
  /** @param {List} list */
  const its = (list) => all.filter((it) => it.list === list).map((it) => it.invention);
  return /** @type {Pick<Evening, List>} */ (Object.fromEntries(LISTS.map((it) => [it, its(it)])));
}

/**
 * Lists the entries that one evening's file adds: its inventions, its new characters, and whatever
 * their players made up. A homeland, organisation or god that several share is written once, in the
 * first evening that has it, and not at all once the site has it.
 * @type {(play: Play, scope: Scope, evenings: Evening[]) => Entry[][]} A list for each evening.
 */
export function entriesMade(play, scope, evenings) {
  /** @type {Map<string, Entry>} */
  const written = new Map();
  /** @param {Entry} entry */
  const keyFor = ({ kind, name }) => `${kind} ${keyOf(name)}`;
  return evenings.map((evening) => {
    /** @type {Entry[]} */
    const own = inventionsOf(evening).flatMap(({ list, kind, invention }) => {
      const fields = /** @type {((it: Invention, scope: Scope) => Entry) | undefined} */ (
        SORTS[list].fields
      );
      return fields ? { kind, name: invention.name, ...fields(invention, scope) } : [];
    });
    const fresh = stubsOf(play, evening).filter((it) => !scope.matches(it.name, [it.kind]).length);
    const shared = [...own, ...structuredClone(fresh)].filter((entry) => {
      const first = written.get(keyFor(entry));
      // Only an arcane organisation can teach magic, so one player's need of that decides it.
      if (first && entry.type === "arcane") first.type = "arcane";
      return !first && written.set(keyFor(entry), entry);
    });
    return [
      ...evening.newcomers.flatMap((id) => play.actor(id)?.made?.entries[0] ?? []),
      ...shared,
    ];
  });
}

/**
 * Lists the entries that players made up for an evening's new characters and level-ups.
 * @type {(play: Play, evening: Evening) => Entry[]}
 */
export const stubsOf = (play, { newcomers, changes }) => [
  ...newcomers.flatMap((id) => play.actor(id)?.made?.entries.slice(1) ?? []),
  ...changes.flatMap((it) => it.stubs ?? []),
];
