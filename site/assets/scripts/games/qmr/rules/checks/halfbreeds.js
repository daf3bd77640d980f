/** A racial Quality made from two parents'. */

import { keyOf } from "../../../../platform/naming.js";
import { abilityCalled, lineageOf } from "../entries/lineage.js";
import { error, warning } from "./finding.js";

/** @import { Ability, Known, Scope } from "../entries/catalogue.js" */
/** @import { Lineage } from "../entries/lineage.js" */

const SIDES = /** @type {const} */ (["strengths", "weaknesses"]);

/** @type {(scope: Scope, race: Lineage, side: (typeof SIDES)[number]) => string} */
function wrongMixture(scope, race, side) {
  /** @type {(parent: Known, ability: Ability) => unknown} */
  function gives(parent, { name, use }) {
    if (!parent.humanlike) return abilityCalled(parent[side], name);
    const known = scope.lookUp(name);
    const isInherited = race.parents.some((it) => abilityCalled(it.strengths, name));
    return use === "mod" && (known ? known.type === "personality" : !isInherited);
  }

  const taken = race[side];
  const givers = race.parents.filter((it) => it[side] || (it.humanlike && side === "strengths"));
  const { size } = new Set(taken.map((it) => keyOf(it.name)));
  const fits = (/** @type {Ability[]} */ order) => givers.every((it, at) => gives(it, order[at]));
  if (size === taken.length && size === givers.length && [taken, taken.toReversed()].some(fits))
    return "";
  const offers = givers.map(
    (it) =>
      `${it[side]?.map(({ name }) => name).join(" or ") ?? "a personality trait"} from ${it.name}`,
  );
  return `Take one from each parent: ${offers.join("; ") || "these have none to give"}.`;
}

/**
 * @param {Scope} scope
 * @param {Lineage} race
 * @param {string[]} within the way to its fields
 * @returns {Generator<import("./finding.js").Finding, void, void>}
 */
function* mixture(scope, race, within) {
  const { parents, strengths, weaknesses } = race;
  const [where, abilities] = [
    [...within, "parents"],
    [...strengths, ...weaknesses],
  ];
  if (parents.length !== 2) return;
  if (parents[0] === parents[1])
    return yield error(where, "A halfbreed's parents are of two races.");
  if (!abilities.length) return yield warning(where, "Say what it takes from each parent.");
  for (const side of SIDES) {
    const fault = wrongMixture(scope, race, side);
    if (fault) yield error([...within, side], fault, ...race[side].map((it) => it.name));
  }
  const names = abilities.filter((it) => it.use === "downshift").map((it) => it.name);
  if (names.length > 1)
    yield error(where, `Only one of ${names.join(" and ")} may be a downshift ability.`, ...names);
}

/** @type {import("./finding.js").Checks} */
export const HALFBREEDS = {
  *"invalid-halfbreed"({ scope, fields, lost, sheet }) {
    const { race } = fields;
    if (!race || lost.has("race")) return;
    if (race.parents) {
      yield* mixture(scope, lineageOf(scope, race), ["race"]);
      const taken = scope.lookUp(race.name);
      if (taken && !taken.parents)
        yield error(["race"], `${taken.name} is already a ${taken.kind}.`);
    } else if (race.strengths || race.weaknesses)
      yield error(["race"], "Only a halfbreed is written out on a sheet.");
    for (const { name } of sheet?.race.humanTraits ?? []) {
      for (const it of sheet?.called(name) ?? [])
        yield error(it, `${name} is already part of being ${race.name}.`);
    }
  },
};
