/** Generated filters, held to a plain reading of what they ask. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as filters from "../../../../site/assets/scripts/pages/list/filter.js";
import { Listing } from "../../../../site/assets/scripts/pages/list/listing.js";
import { meaningsAmong } from "../../../../site/assets/scripts/pages/list/meaning.js";
import { twister } from "../../../../site/assets/scripts/platform/twister.js";

const HOLDER = { west: "world", east: "world", town: "west", inn: "town" };
const NEAR = { west: ["east"], east: ["west"], town: ["west"], inn: ["town"] };
const PLACES = ["world", ...Object.keys(HOLDER)];
const holdersOf = (place) => (HOLDER[place] ? [HOLDER[place], ...holdersOf(HOLDER[place])] : []);
const VALUES = { type: ["beast", "fey", "undead"], quality: ["claws", "venom"], place: PLACES };
const positions = (places = []) => places.map((it) => PLACES.indexOf(it));
const OUTLINE = {
  facets: Object.entries(VALUES).map(([id, values]) => ({
    id,
    name: id,
    isTyped: id === "quality",
    values: values.map((it) => ({
      id: it,
      label: it,
      within: positions(holdersOf(it)),
      near: positions(NEAR[it]),
    })),
  })),
  measures: [{ id: "hp", name: "HP" }],
  columns: [{ id: "type", name: "type", heading: "", shows: "value" }],
  isByName: true,
};

function generated(seed) {
  const draw = twister(seed);
  const pick = (list) => list[Math.floor(draw() * list.length)];
  const some = (list) => list.filter(() => draw() < 0.3);
  const things = Array.from({ length: 25 }, (_, at) => ({
    name: `${pick(["Red", "Blue"])} ${at}`,
    type: some(VALUES.type),
    quality: some(VALUES.quality),
    place: some(PLACES),
    hp: pick([undefined, -2, 0, 3, 10]),
  }));
  const rows = things.map(({ name, type, quality, place, hp }) => {
    const implied = place.flatMap(holdersOf).filter((it) => !place.includes(it));
    const marks = [
      ...type.map((it) => `type:${it}`),
      ...quality.map((it) => `quality:${it}=Good`),
      ...place.map((it) => `place:${it}`),
      ...implied.map((it) => `place:${it}=`),
      ...(hp === undefined ? [] : [`hp:${hp}`]),
    ];
    return { names: [name], marks: marks.join(" ") };
  });
  let filter = { ...filters.NO_FILTER, q: pick(["", "", "red"]) };
  filter.sort = pick(["", "-name", "hp", "-hp", "type", "-type"]);
  for (let step = pick([1, 3, 6]); step--; ) {
    const facet = pick(Object.keys(VALUES));
    const around = facet === "place" && draw() < 0.4;
    const term = { facet, value: pick(VALUES[facet]), ...(around && { around }) };
    filter = filters.withTerm(filter, term, filters.groupFor(filter, { id: facet, join: "or" }));
    const [before, moved] = [filter.groups.flat(), pick(filter.groups.flat())];
    filter = filters.moving(filter, moved, pick([-1, ...filter.groups.keys()]));
    assert.deepEqual(new Set(filter.groups.flat()), new Set(before));
  }
  for (const name of some(["min-hp", "max-hp"]))
    filter = filters.withBound(filter, name, pick([0, 3]));
  return { things, listing: new Listing(OUTLINE, rows), filter };
}

function has(thing, { facet, value, around }) {
  if (facet !== "place") return thing[facet].includes(value);
  const isIn = (place) => thing.place.some((it) => [it, ...holdersOf(it)].includes(place));
  const isAllOver = holdersOf(value).some((it) => thing.place.includes(it));
  return isIn(value) || isAllOver || Boolean(around && NEAR[value]?.some(isIn));
}

const passes = (thing, { q, groups, bounds }) =>
  thing.name.toLowerCase().includes(q) &&
  groups.every((group) => group.some((term) => has(thing, term))) &&
  (!("min-hp" in bounds) || thing.hp >= bounds["min-hp"]) &&
  (!("max-hp" in bounds) || thing.hp <= bounds["max-hp"]);

const CASES = Array.from({ length: 400 }, (_, seed) => generated(seed));

test("a row passes just when it has what is asked", () => {
  for (const { things, listing, filter } of CASES) {
    const wanted = things.map((it) => Number(passes(it, filter)));
    assert.deepEqual([...listing.passing(filter)], wanted, JSON.stringify(filter));
  }
  assert.ok(CASES.filter((it) => it.listing.passing(it.filter).includes(1)).length > 200);
});

test("the address brings back the filter", () => {
  for (const { filter } of CASES) {
    const address = String(new URLSearchParams(filters.toAddress(filter)));
    assert.deepEqual(filters.fromAddress(new URLSearchParams(address), OUTLINE), filter);
  }
});

test("rows are in order, with those that lack the figure last", () => {
  for (const { things, listing, filter } of CASES) {
    const keyOf = (row) =>
      ({ hp: things[row].hp, type: things[row].type[0], name: row, "": row })[
        filter.sort.replace("-", "")
      ];
    const keys = [...things.keys()].sort(listing.comparing(filter.sort)).map(keyOf);
    const wanted = keys.filter((it) => it !== undefined).sort((a, b) => (a > b) - (a < b));
    if (filter.sort.startsWith("-")) wanted.reverse();
    assert.deepEqual(keys.slice(0, wanted.length), wanted);
  }
});

test("an address's parts that mean nothing here are left out", () => {
  const asked = new URLSearchParams("type=&place=atlantis&min-hp=x&sort=girth&quality=!&game=x");
  assert.deepEqual(filters.fromAddress(asked, OUTLINE), filters.NO_FILTER);
});

test("what a row has only by a secret is marked so, in its reason and its cells", () => {
  const marks = [
    "type:beast type:fey !type:fey quality:venom=Good !quality:venom hp:3 !hp",
    "type:fey quality:venom=Good hp:3",
  ];
  const listing = new Listing(
    OUTLINE,
    marks.map((it) => ({ names: ["Eel"], marks: it })),
  );
  const said = (phrases) => phrases.map((it) => it.words + (it.isSecret ? "!" : ""));
  const asked = filters.fromAddress(new URLSearchParams("quality=venom&type=fey"), OUTLINE);
  const reasons = [0, 1].map(listing.reasons(asked)).map(said);
  assert.deepEqual(reasons, [["Good venom!", "type: fey!"], ["Good venom"]]);
  const cells = (row) => ["type", "hp"].flatMap((id) => said(listing.phrases(row, { id })));
  assert.deepEqual([0, 1].map(cells), [
    ["fey!", "beast", "3!"],
    ["fey", "3"],
  ]);
});

test("typed words mean what they say, and a guess is owned up to", () => {
  const meant = meaningsAmong([
    { id: "flight", label: "Flight", aliases: ["Flying"] },
    { id: "bat-wings", label: "Bat Wings", keywords: ["flight"] },
    { id: "see-things-far-off", label: "See Things Far Off" },
    { id: "armoured-shell", label: "Armoured Shell" },
    { id: "strong", label: "Strong" },
    { id: "strong-jaws", label: "Strong Jaws" },
    { id: "gathering", label: "Gathering" },
    { id: "longsword", label: "Longsword" },
  ]);
  const said = (text) => [meant(text).values.map((it) => it.id), meant(text).isGuess];
  for (const text of ["fly", "flies", "flying", "Flight"])
    assert.deepEqual(said(text), [["flight", "bat-wings"], false]);
  assert.deepEqual(said("flihgt"), [["flight", "bat-wings"], true]);
  assert.deepEqual(said("bat wings"), [["bat-wings"], false]);
  assert.deepEqual(said("armor"), [["armoured-shell"], false]);
  assert.deepEqual(said("strong"), [["strong"], false]);
  assert.deepEqual(said("fire"), [[], false]);
  assert.deepEqual(said("sword"), [["longsword"], false]);
  assert.deepEqual(said("gatheri"), [["gathering"], false]);
  assert.deepEqual(said("ring"), [[], false]);
});
