/** A race as a character has it, whether it is an entry or a halfbreed written on the sheet. */

import { keyOf } from "../../../../platform/naming.js";

/** @import { Ability, Entry, Known, Scope } from "./catalogue.js" */
/** @typedef {ReturnType<typeof lineageOf>} Lineage */

/** @type {(abilities: Ability[] | undefined, name: string) => Ability | undefined} */
export const abilityCalled = (abilities, name) =>
  abilities?.find((it) => keyOf(it.name) === keyOf(name));

/**
 * @param {Scope} scope
 * @param {Entry} race a Known, or the fields of a halfbreed
 */
export function lineageOf(scope, race) {
  const entry = race.pack ? /** @type {Known} */ (race) : undefined;
  const home = scope.from(entry?.pack ?? scope.pack.id);
  /** @type {Known[]} */
  const parents = (race.parents ?? []).flatMap(
    (/** @type {string} */ it) => home.resolve(it, "race") ?? [],
  );
  const offered = (/** @type {"strengths" | "weaknesses"} */ side) =>
    parents.flatMap((parent) => parent[side] ?? []);
  /** @type {(side: "strengths" | "weaknesses") => Ability[]} How one works is the parent's to say. */
  const filled = (side) =>
    (race[side] ?? []).map((/** @type {Ability} */ own) => {
      const source = abilityCalled(offered(side), own.name) ?? own;
      return { name: own.name, use: source.use ?? "mod", note: own.note || source.note };
    });
  const [strengths, weaknesses] = [filled("strengths"), filled("weaknesses")];
  const humanlike = Boolean(entry?.humanlike && !entry.parents);
  return {
    ...{
      name: /** @type {string} */ (race.name),
      entry,
      parents,
      strengths,
      weaknesses,
      humanlike,
    },
    isLuckless: Boolean(abilityCalled(weaknesses, "Luckless")),
    /** The personality trait that a halfbreed has from a human parent. */
    humanTraits: parents.some((parent) => parent.humanlike)
      ? strengths.filter((it) => !abilityCalled(offered("strengths"), it.name))
      : [],
    /** @param {import("./qualities.js").Quality} quality */
    isRacial: (quality) =>
      entry ? quality.entry === entry && !humanlike : quality.key === keyOf(race.name),
  };
}

/**
 * A character's. Undefined while its race is unknown.
 * @param {Scope} scope
 * @param {Entry} fields
 */
export function raceOf(scope, { race }) {
  const found = race?.parents ? race : scope.resolve(race?.name, "race");
  return found ? lineageOf(scope, found) : undefined;
}

/** @type {(figures: import("../ranks.js").Figures, scope: Scope, race?: Lineage) => number} */
export const maxFortuneOf = (figures, scope, race) =>
  race?.isLuckless ? scope.catalogue.lucklessFortune : figures.maxFortune;
