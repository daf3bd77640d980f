import assert from "node:assert/strict";
import { test } from "node:test";
import {
  byLetter,
  lacking,
  numbered,
  volumesOf,
  withoutRepeats,
} from "../../../../site/assets/scripts/pages/booklet/plan.js";

const chaptersOf = (sizes) =>
  sizes.map((length, at) => {
    const items = Array.from({ length }, (_, n) => ({ path: `${at}/${n}/`, name: `N${n}` }));
    return numbered({ id: `kind${at}s`, title: `Kind ${at}`, icon: "", items }, at + 1);
  });
const itemsOf = (chapters) => chapters.flatMap((it) => it.items);

test("volumes have every entry once, in order, under its one number, and none is too large", () => {
  for (let first = 1; first <= 35; first++)
    for (const others of [[], [1], [9, 10, 11]]) {
      const chapters = chaptersOf([first, ...others]);
      const volumes = volumesOf(chapters, 10);
      const printed = volumes.map((it) => itemsOf(it.chapters));
      assert.deepEqual(printed.flat(), itemsOf(chapters));
      assert.ok(printed.every((it) => it.length > 0 && it.length <= 10));
      assert.equal(new Set(volumes.map((it) => it.id)).size, volumes.length);
      assert.equal(volumes.length === 1, printed.flat().length <= 10);
    }
});

test("a chapter that is divided says which entries each part has", () => {
  assert.deepEqual(
    volumesOf(chaptersOf([12, 2]), 10).map((it) => it.title),
    ["Kind 0: N0 to N5", "Kind 0: N6 to N11", "Kind 1"],
  );
});

test("what several entries need is gathered once, without what is there", () => {
  const needs = [{ Creatures: ["a/", "b/"] }, {}, { Creatures: ["b/", "c/"], Props: ["d/"] }];
  assert.deepEqual(lacking(needs, ["a/", "d/"]), [["Creatures", ["b/", "c/"]]]);
});

test("an index files a name past its article, its accent and its punctuation", () => {
  const names = ["The Sog", "Éel", "'Ware", "eft", "A Wet Night", "10 Men", "9 Men", "Theft", "A"];
  const letters = [...byLetter(names.map((name) => ({ name })))];
  assert.deepEqual(
    letters.map(([letter, lines]) => `${letter}: ${lines.map((it) => it.name).join("; ")}`),
    [
      "#: 9 Men; 10 Men",
      "A: A",
      "E: Éel; eft",
      "S: Sog, The",
      "T: Theft",
      "W: 'Ware; Wet Night, A",
    ],
  );
});

test("an index leaves out only the other names that are right beside their entry's own", () => {
  const lines = [
    { name: "Acrobat", item: 1, isAlias: true },
    { name: "Acrobatics", item: 1, isAlias: false },
    { name: "Acrobatism", item: 1, isAlias: true },
    { name: "Adder", item: 2, isAlias: true },
    { name: "Asp", item: 2, isAlias: true },
    { name: "Athlete", item: 1, isAlias: true },
  ];
  assert.deepEqual(
    withoutRepeats(lines).map((it) => it.name),
    ["Acrobatics", "Adder", "Asp", "Athlete"],
  );
});
