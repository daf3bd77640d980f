import assert from "node:assert/strict";
import { test } from "node:test";
import { catchUp } from "#qmr/state/catch-up.js";
import { DATE, end, MARL, ROPE, tableWith } from "./account.js";

const elal = (points) => [{ god: "Elal", path: "", points }];

/** Marl as the phone shows him, once a site has arrived with these fields on his page. */
function arrive(table, fields, sessions = fields.sessions ?? []) {
  table.context.published.set(MARL.path, { ...MARL, ...fields });
  catchUp(table, sessions, () => undefined);
  const once = JSON.stringify(table.state);
  catchUp(table, sessions, () => undefined);
  assert.equal(JSON.stringify(table.state), once);
  return table.blockAfter("Marl");
}

function afterEvening(change, options) {
  const table = tableWith(MARL);
  table.change("Marl", change);
  end(table, "first", options);
  return table;
}

test("what was copied to the sheet by hand counts once, and tonight's changes stay", () => {
  const table = afterEvening({ fortune: 2, favour: elal(1), gains: [ROPE] });
  table.change("Marl", { fortune: -1 });
  const marl = arrive(table, { fortune: 3, favour: elal(1), props: [ROPE] });
  assert.deepEqual([marl.fortune, marl.favour, marl.props], [2, elal(1), [ROPE]]);
  assert.match(table.news.at(-1), /count once/);
  assert.equal(table.state.evenings[0].ended.amended, true);
});

test("any other change to the sheet counts as well", () => {
  assert.equal(arrive(afterEvening({ fortune: 2 }), { fortune: 2 }).fortune, 4);
});

test("the same change in somebody else's session counts as well", () => {
  const table = afterEvening({ fortune: 2 });
  assert.equal(arrive(table, { fortune: 3, sessions: ["other"] }).fortune, 5);
});

test("an edited session stands as it was edited, even where the edit equals tonight's change", () => {
  const table = afterEvening({ fortune: 1 });
  table.change("Marl", { fortune: 1 });
  assert.equal(arrive(table, { fortune: 3, sessions: ["first"] }).fortune, 4);
});

test("a page that is newer than the list of sessions is not counted twice", () => {
  const table = afterEvening({ fortune: 2 });
  assert.equal(arrive(table, { fortune: 3, sessions: ["first"] }, []).fortune, 3);
});

test("a session that already had the date is not taken for this one", () => {
  const table = afterEvening({ fortune: 2 }, { rivals: 1 });
  assert.equal(arrive(table, {}, [DATE]).fortune, 3);
  assert.equal(arrive(table, { fortune: 3, sessions: [DATE] }, [DATE, DATE]).fortune, 3);
  assert.equal(table.state.evenings.length, 1);
});

test("one session with no `evening` stands for one of two that share its date", () => {
  const table = afterEvening({ fortune: 2 });
  table.change("Marl", { fortune: 1 });
  end(table, "second");
  assert.equal(arrive(table, { fortune: 3, sessions: [DATE] }).fortune, 4);
});

test("a level that was put on the sheet by hand leaves the phone's account", () => {
  const table = tableWith(MARL);
  table.tonight.changes.push({ who: "Marl", levelUp: { level: 2, gained: ["Strong"] } });
  arrive(table, { sheet: { name: "Marl", level: 2 } });
  assert.deepEqual(table.entriesOf("Marl"), []);
});

test("a secret session that drops out as a public one comes in is no change by hand", () => {
  const table = tableWith({ ...MARL, sessions: ["secret"] });
  table.change("Marl", { fortune: 1 });
  const marl = arrive(table, { fortune: MARL.fortune + 1, sessions: ["public"] });
  assert.equal(marl.fortune, MARL.fortune + 2);
});
