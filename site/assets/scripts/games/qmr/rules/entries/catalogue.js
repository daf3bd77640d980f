/** The entries that a pack can see, looked up as `model/library.py` looks them up. */

import { idOf, keyOf } from "../../../../platform/naming.js";
import { LONGEST, slips } from "../../../../platform/search/spelling.js";

/** @typedef {Record<string, any>} Entry Fields, as a file has them. */
/** @typedef {Record<string, any>} Schema */
/** @typedef {{name: string, use?: string, note?: string}} Ability */
/** @typedef {{tag?: string, quality?: string}} Requirement */
/** @typedef {{label: string, first: number, free: boolean, cap: number}} Price */

/**
 * @typedef {object} Known An entry in the catalogue. Most fields belong to one kind.
 * @property {string} pack
 * @property {string} kind
 * @property {string} name
 * @property {string} id
 * @property {string[]} [aliases]
 * @property {string[]} [formerIds]
 * @property {boolean} [secret]
 * @property {string[]} [rivals] the kinds of namesake that would make a published file ambiguous
 * @property {boolean} [unpublished] it is in the file that is being written
 * @property {string} [summary]
 * @property {string} [type]
 * @property {boolean} [arcane]
 * @property {string[]} [tags]
 * @property {boolean} [creaturesOnly]
 * @property {boolean} [specify]
 * @property {boolean} [resists] in defence it adds its target number
 * @property {boolean} [flaw] it is usually a Weakness
 * @property {string} [god]
 * @property {string} [tradition]
 * @property {boolean} [humanlike]
 * @property {string[]} [parents]
 * @property {Ability[]} [strengths]
 * @property {Ability[]} [weaknesses]
 * @property {string[]} [traditions]
 * @property {string[]} [teaches]
 * @property {string[]} [suggests]
 * @property {Requirement[]} [requires]
 * @property {string} [holds]
 * @property {string} [status] a character's, unless it is active
 */

/**
 * @typedef {object} Pack
 * @property {string} id
 * @property {string} name
 * @property {string} folder
 * @property {boolean} secret
 * @property {{starting_ranks?: number, start_limits?: boolean, max_level?: number}} houseRules
 * @property {string[]} requires
 * @property {string[][]} scope the packs in which a name is looked for, nearest first
 */

/**
 * @typedef {object} Catalogue From the compiler, as `qmr/catalogue.json`.
 * @property {number} startingRanks
 * @property {number} ranksPerLevel
 * @property {number} lucklessFortune
 * @property {string[]} firmChecks the codes of those that no ruling lifts
 * @property {Record<string, Price>} prices
 * @property {Record<string, {plural: string, isLaw: boolean}>} kinds
 * @property {Pack[]} packs
 * @property {string[]} writable the packs that a new entry may go in
 * @property {Known[]} entries
 * @property {Record<string, Schema>} schemas
 * @property {string[]} estates those that a lesser god may belong to
 * @property {Record<string, Entry>} [creatures] `qmr/creatures.json`, which `extends` needs
 */

export const BOUGHT = ["quality", "spell"];
const CATALOGUED = [...BOUGHT, "race"];

/** @type {Record<string, (entry: Known) => string[]>} */
const NAMES = {
  name: (entry) => [entry.name],
  nameOrId: (entry) => [entry.name, entry.id],
  alias: (entry) => [...(entry.aliases ?? []), ...(entry.formerIds ?? [])],
};

/** @type {WeakMap<Known[], Map<string, Known[]>>} */
const indexes = new WeakMap();

/**
 * Every keystroke in a form looks up dozens of names, among what may be thousands.
 * @param {Known[]} entries
 * @param {string} key
 */
function answeringTo(entries, key) {
  const index = indexes.get(entries) ?? new Map();
  for (const entry of indexes.has(entries) ? [] : entries) {
    for (const it of new Set([...NAMES.nameOrId(entry), ...NAMES.alias(entry)].map(keyOf)))
      index.set(it, [...(index.get(it) ?? []), entry]);
  }
  indexes.set(entries, index);
  return /** @type {Known[]} */ (index.get(key) ?? []);
}

/**
 * Whether `typed` is a slip of the fingers for `name`.
 * @param {string} typed
 * @param {string} name
 */
export function isNearMiss(typed, name) {
  const key = keyOf(typed);
  const most = key.length < 8 ? 1 : 2;
  return key.length <= LONGEST && slips(key, keyOf(name), most, false) <= most;
}

export class Scope {
  /**
   * @param {Catalogue} catalogue
   * @param {string} packId an unknown one gives the first that can be written in
   * @param {Known[]} unpublished
   */
  constructor(catalogue, packId, unpublished = []) {
    const withId = (/** @type {string} */ id) => catalogue.packs.find((it) => it.id === id);
    this.catalogue = catalogue;
    this.pack = /** @type {Pack} */ (withId(packId) ?? withId(catalogue.writable[0]));
    this.unpublished = unpublished;
  }

  /** @param {string} packId */
  from(packId) {
    return new Scope(this.catalogue, packId, this.unpublished);
  }

  /**
   * As it will be once these are in its pack. Each takes the place of any at its address.
   * @param {Entry[]} entries
   */
  including(entries) {
    const known = entries.map(({ kind, name = "", id, summary, ...fields }) => ({
      ...fields,
      ...{ kind, name, id: idOf(id ?? name, kind), pack: this.pack.id, unpublished: true },
      ...{ formerIds: fields.former_ids, ...(kind === "race" && { type: "innate" }) },
    }));
    return new Scope(this.catalogue, this.pack.id, [...this.unpublished, ...known]);
  }

  /** Where secrets go. A public site does not know that pack, so it is taken to be the usual one. */
  forSecrets() {
    const { catalogue, pack, unpublished } = this;
    if (pack.secret) return this;
    const real = catalogue.packs.find((it) => it.secret && it.scope.flat().includes(pack.id));
    if (real) return this.from(real.id);
    const secrets = {
      ...{ id: "secrets", name: "Secrets", folder: "secrets", secret: true, houseRules: {} },
      ...{ requires: [pack.id], scope: [["secrets"], pack.scope.flat()] },
    };
    return new Scope(
      { ...catalogue, packs: [secrets, ...catalogue.packs] },
      "secrets",
      unpublished,
    );
  }

  /**
   * Its page, whether it is published or new to this pack.
   * @param {Entry} entry
   */
  pathOf({ pack = this.pack.id, kind, id, name = "" }) {
    return `${pack}/${this.catalogue.kinds[kind].plural}/${idOf(id ?? name, kind)}/`;
  }

  /**
   * Where a new entry belongs in the project.
   * @param {Entry} entry
   */
  fileOf({ kind, id, name = "" }) {
    const { plural } = this.catalogue.kinds[kind];
    return `content/${this.pack.folder}/${plural}/${idOf(id ?? name, kind)}.yml`;
  }

  /** @param {string[]} kinds none at all means any */
  all(kinds) {
    const packs = this.pack.scope.flat();
    return this.#withUnpublished(this.catalogue.entries, this.unpublished).filter(
      (it) => packs.includes(it.pack) && (!kinds.length || kinds.includes(it.kind)),
    );
  }

  /** @type {(published: Known[], fresh: Known[]) => Known[]} */
  #withUnpublished = (published, fresh) => {
    const isReplaced = (/** @type {Known} */ { id, kind, pack }) =>
      this.unpublished.some((it) => it.id === id && it.kind === kind && it.pack === pack);
    return [...published.filter((it) => !isReplaced(it)), ...fresh];
  };

  /**
   * All that `text` could mean. `places/swarm` is a path first, and only then a name.
   * @param {string} text
   * @param {string[]} kinds none at all means any
   * @returns {Known[]}
   */
  matches(text, kinds) {
    // A person stands in for a creature only where no creature has the name.
    const usual = String(kinds) === "creature,person" ? this.matches(text, ["creature"]) : [];
    if (usual.length) return usual;
    const [name, folder, pack, ...more] = text.split("/").reverse();
    const isThere = (/** @type {Known} */ it) =>
      [it.kind, this.catalogue.kinds[it.kind].plural].includes(idOf(folder)) &&
      (pack === undefined || idOf(pack) === it.pack);
    const atPath = folder === undefined || more.length ? [] : this.#nearest(name, kinds, isThere);
    const exact = atPath.filter((it) => it.id === idOf(name));
    return exact.length ? exact : atPath.length ? atPath : this.#nearest(text, kinds, () => true);
  }

  /**
   * Finds the entries with a name, in the nearest pack that has any. For kinds that the checks rest
   * on, such as Qualities, this pack's ids and aliases count only after every other pack's names.
   * @param {string} name
   * @param {string[]} kinds
   * @param {(entry: Known) => boolean} isWanted
   */
  #nearest(name, kinds, isWanted) {
    const key = keyOf(name);
    const able = this.#withUnpublished(
      answeringTo(this.catalogue.entries, key),
      answeringTo(this.unpublished, key),
    ).filter((it) => (!kinds.length || kinds.includes(it.kind)) && isWanted(it));
    /** @type {(packs: string[], names: (entry: Known) => string[]) => Known[]} */
    const among = (packs, names) =>
      able.filter((it) => packs.includes(it.pack) && names(it).map(keyOf).includes(key));
    const { scope } = this.pack;
    const order = scope.flatMap((it) => [among(it, NAMES.nameOrId), among(it, NAMES.alias)]);
    const isOnlyLaw = kinds.length && kinds.every((kind) => this.catalogue.kinds[kind].isLaw);
    if (isOnlyLaw) order.push(...order.splice(0, 2, among(scope[0], NAMES.name)));
    const found = order.find((it) => it.length) ?? [];
    if (isOnlyLaw) return found;
    // An entry hides those of the packs that its own pack requires.
    const theirPacks = this.catalogue.packs.filter(({ id }) => found.some((it) => it.pack === id));
    return found.filter((it) => !theirPacks.some((pack) => pack.scope[1].includes(it.pack)));
  }

  /**
   * @param {string | undefined} text
   * @param {string[]} kinds
   */
  resolve(text, ...kinds) {
    const found = text ? this.matches(text, kinds) : [];
    return found.length === 1 ? found[0] : undefined;
  }

  /** @type {(text: string, kind: string) => string} Its target's name, or else as it was written. */
  nameOf = (text, kind) => this.resolve(text, kind)?.name ?? text;

  /**
   * A Quality, else a spell, else a race. A race answers to its name alone: Elvish is a language.
   * @param {string} name
   * @returns {Known | undefined}
   */
  lookUp(name) {
    const found = this.matches(name, CATALOGUED).filter(
      (it) => it.kind !== "race" || keyOf(it.name) === keyOf(name),
    );
    const order = (/** @type {Known} */ it) => CATALOGUED.indexOf(it.kind);
    return (found.length ? found : this.matches(name, BOUGHT)).sort(
      (a, b) => order(a) - order(b),
    )[0];
  }

  /** @type {(typed: string, kinds: string[]) => Known | undefined} */
  nearMiss = (typed, kinds) =>
    this.all(kinds).find((it) =>
      [it.name, ...(it.aliases ?? [])].some((name) => isNearMiss(typed, name)),
    );
}
