/** A few entries to test against. The Python tests beside these use the compiler's whole catalogue. */

import { readFileSync } from "node:fs";
import { Scope } from "../../../../site/assets/scripts/games/qmr/rules/entries/catalogue.js";
import { idOf } from "../../../../site/assets/scripts/platform/naming.js";

const read = (url) => JSON.parse(readFileSync(url, "utf-8"));
export const figures = read(new URL("../../figures.json", import.meta.url));

function inlined(part, file) {
  if (part?.constructor !== Object) return part;
  const { $ref, ...rest } = part;
  const own = Object.fromEntries(
    Object.entries(rest).map(([name, it]) => [name, inlined(it, file)]),
  );
  if (!$ref) return own;
  const other = new URL($ref, file);
  const base = inlined(
    other.hash
      .split("/")
      .slice(1)
      .reduce((it, step) => it[step], read(other)),
    other,
  );
  if (!base.properties) return { ...base, ...own };
  const properties = { ...base.properties, ...own.properties };
  return { ...base, ...own, properties, required: [...base.required, ...(own.required ?? [])] };
}

const file = new URL("../../../../schemas/qmr/character.schema.json", import.meta.url);
const price = (label, first, free, cap) => ({ label, first, free, cap });
const known = (kind, names, fields) =>
  names.map((name) => ({ pack: "core", kind, name, id: idOf(name), ...fields }));
const pack = (id, ...requires) => ({
  id,
  name: id,
  folder: id,
  houseRules: {},
  requires,
  scope: [[id], requires],
});
const kind = (plural, isLaw = false) => ({ plural, isLaw });

export const scope = new Scope(
  {
    ...{ startingRanks: 5, ranksPerLevel: 2, lucklessFortune: 5 },
    firmChecks: ["start-limit"],
    prices: {
      ...Object.fromEntries(
        ["learned", "gear", "enhancement"].map((it) => [it, price(it, 2, false, 1)]),
      ),
      ...Object.fromEntries(["innate", "personality"].map((it) => [it, price(it, 2, false, 5)])),
      ...Object.fromEntries(
        ["homeland", "organisation", "racial", "mark"].map((it) => [it, price(it, 2, true, 0)]),
      ),
      ...{ power: price("power", 1, false, 1), freePersonality: price("free", 2, true, 5) },
    },
    kinds: {
      ...{
        character: kind("characters"),
        place: kind("places"),
        god: kind("gods"),
        prop: kind("props"),
      },
      ...{
        quality: kind("qualities", true),
        spell: kind("spells", true),
        race: kind("races", true),
      },
      organisation: kind("organisations", true),
    },
    packs: [pack("core"), pack("tuesday", "core")],
    writable: ["tuesday"],
    entries: [
      ...known("quality", ["Homeland", "Organisation", "Fencing", "Riding", "Stealth", "Rapier"], {
        type: "learned",
      }),
      ...known("quality", ["Strong", "Agile"], { type: "innate" }),
      ...known("quality", ["Jolly", "Vain"], { type: "personality" }),
      ...known("spell", ["Healing"], { type: "power", arcane: true }),
      ...known("race", ["Human"], { type: "innate", humanlike: true }),
      ...known("place", ["Kadink", "Ong"]),
      ...known("organisation", ["Dregs"], { type: "martial" }),
      ...known("organisation", ["Tinkers"], { type: "guild", requires: [{ tag: "craft" }] }),
    ],
    schemas: { character: inlined(read(file), file) },
  },
  "tuesday",
);

/** A human, who is legal when `strengths` cost five ranks. */
export const marl = (
  strengths = ["Master Strong", "Good Fencing", "Good Riding"],
  fields = {},
) => ({
  ...{
    kind: "character",
    name: "Marl",
    race: "Human",
    level: 1,
    weaknesses: ["Poor Vain"],
    history: [],
  },
  strengths: ["Good Homeland: Kadink", "Good Organisation (Dregs)", "Good Jolly", ...strengths],
  ...fields,
});
