/** The choices that fit a character, for a player who has not read the book. */

import { keyOf } from "../../../../platform/naming.js";
import { BOUGHT } from "../entries/catalogue.js";

/** @import { Known, Requirement, Scope } from "../entries/catalogue.js" */
/** @typedef {[heading: string, entries: Known[]][]} Offers */

/** The book's samples (pages 12 and 13). */
export const SAMPLES = {
  virtue: ["Brave", "Daring", "Generous", "Honest", "Just", "Kind"],
  vice: ["Cowardly", "Cynical", "Hot-tempered", "Lazy", "Miserly", "Stubborn"],
};

/** What Ordination brings with it (page 32). */
export const PRIESTS_FAVOUR = 2;

/** @type {Record<string, Record<string, (string | undefined)[]>>} Types, by kind and heading. */
const DETAILS = {
  place: {
    Realms: ["region", "island"],
    "Towns and cities": ["settlement"],
    Elsewhere: [undefined],
  },
  organisation: {
    "Fighting companies": ["martial"],
    Guilds: ["guild"],
    "Temples and orders of magic": ["arcane"],
  },
  god: { Gods: [undefined] },
};

/** @type {(scope: Scope, kinds: string[]) => Known[]} */
export const byName = (scope, kinds) =>
  scope
    .all(kinds)
    .filter((it) => it.name && scope.matches(it.name, [it.kind]).includes(it))
    .sort((a, b) => keyOf(a.name).localeCompare(keyOf(b.name)));

/** @param {Scope} scope */
const forCharacters = (scope) => byName(scope, BOUGHT).filter((it) => !it.creaturesOnly);

/** @type {(scope: Scope, kind: string) => Offers} Homelands, organisations or gods. */
export const detailsOnOffer = (scope, kind) =>
  Object.entries(DETAILS[kind]).map(([heading, types]) => [
    heading,
    byName(scope, [kind]).filter((it) => types.includes(it.type)),
  ]);

/** @type {(scope: Scope) => Offers} */
export const weaknessesOnOffer = (scope) => [
  ["Flaws", forCharacters(scope).filter((it) => it.flaw)],
];

/** @type {(scope: Scope) => Known[]} */
export const personalitiesOnOffer = (scope) =>
  forCharacters(scope).filter((it) => it.type === "personality" && !it.flaw);

/** @type {(scope: Scope, need: Requirement) => Known[]} */
export const meeting = (scope, { tag, quality }) =>
  forCharacters(scope).filter((it) => (tag ? it.tags?.includes(keyOf(tag)) : it.name === quality));

/** @type {(scope: Scope, organisations: Known[]) => Offers} */
export function strengthsOnOffer(scope, organisations) {
  const all = forCharacters(scope).filter((it) => !it.flaw);
  const plain = (/** @type {string} */ type) => all.filter((it) => it.type === type && !it.arcane);
  /** @type {(school: Known, entry: Known) => boolean} A miracle is its own god's to give. */
  const follows = ({ type, traditions, god }, entry) => {
    const tradition = entry.name === "Ordination" ? "miracle" : entry.tradition;
    if (type !== "arcane" || !entry.arcane || (god && entry.god && god !== entry.god)) return false;
    return !tradition || !traditions || traditions.includes(tradition);
  };
  const taught = organisations.flatMap((it) => it.teaches ?? []);
  const fitting = all.filter(
    (it) => !taught.includes(it.name) && organisations.some((school) => follows(school, it)),
  );
  return [
    ["Taught by your organisation", all.filter((it) => taught.includes(it.name))],
    ["Other magic that it could teach", fitting],
    ["Skills and trades", plain("learned")],
    ["Inborn gifts", plain("innate")],
    ["Personality", plain("personality")],
    ["Gear that is part of you", plain("gear")],
  ];
}
