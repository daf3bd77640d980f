import assert from "node:assert/strict";
import { test } from "node:test";
import { catchUp } from "#qmr/state/sessions/catch-up.js";
import { answer, openQuestions } from "#qmr/state/sessions/questions.js";
import { hasFileChanged, takeFile } from "#qmr/state/sessions/taken-files.js";
import { DATE, end, MARL, ROPE, tableWith } from "../account.js";

const elal = (points) => [{ god: "Elal", path: "", points }];

/** Marl as the phone shows him, once a site has arrived with these fields on his page. */
function arrive(play, fields, sessions = fields.sessions ?? []) {
  play.context.published.set(MARL.path, { ...MARL, ...fields });
  catchUp(play, sessions, () => undefined);
  const once = JSON.stringify(play.state);
  catchUp(play, sessions, () => undefined);
  assert.equal(JSON.stringify(play.state), once);
  return play.blockAfter("Marl");
}

function afterEvening(change, options) {
  const play = tableWith(MARL);
  play.change("Marl", change);
  end(play, "first", options);
  return play;
}

const reply = (play, isSame) => {
  const asked = openQuestions(play);
  for (const { id } of asked) answer(play, { id, isSame });
  return asked.map((it) => it.change);
};

test("what was copied to the sheet by hand counts once if the GM says so", () => {
  const copied = {
    fortune: 2,
    favour: elal(1),
    gains: [ROPE],
    hooks: ["Vain"],
    damage: { Strong: 1 },
  };
  const play = afterEvening(copied);
  takeFile(play, { tokens: ["first"] });
  play.change("Marl", { fortune: -1 });
  const page = {
    fortune: 3,
    favour: elal(1),
    props: [ROPE],
    hooks: ["Vain"],
    damage: { Strong: 1 },
  };
  assert.equal(arrive(play, page).fortune, 4);
  assert.deepEqual(Object.assign({}, ...reply(play, true)), copied);
  assert.deepEqual(play.blockAfter("Marl"), { ...MARL, ...page, fortune: 2 });
  assert.ok(hasFileChanged(play, play.state.evenings[0]));
});

test("a correction to a published session is never taken for tonight's change", () => {
  const play = tableWith({ ...MARL, sessions: ["last week"] });
  play.change("Marl", { fortune: 1 });
  assert.equal(arrive(play, { fortune: 2, sessions: ["last week"] }).fortune, 3);
  assert.deepEqual(reply(play, false), [{ fortune: 1 }]);
  assert.deepEqual([play.blockAfter("Marl").fortune, openQuestions(play)], [3, []]);
});

test("nothing is asked about an edit that the phone does not hold, or no longer holds", () => {
  const play = tableWith(MARL);
  play.change("Marl", { fortune: 2, favour: elal(1) });
  assert.equal(arrive(play, { fortune: 0, favour: elal(1) }).fortune, 2);
  assert.equal(openQuestions(play).length, 1);
  play.change("Marl", { favour: elal(-1) });
  assert.deepEqual(openQuestions(play), []);
});

test("a Prop that was dropped stays the one dropped when an edit gives it a namesake", () => {
  const play = tableWith({ ...MARL, props: [ROPE] });
  play.change("Marl", { loses: ["Rope"] });
  const better = { ...ROPE, step: 4 };
  assert.deepEqual(arrive(play, { props: [better, ROPE] }).props, [better]);
});

test("the same change in somebody else's session counts as well", () => {
  const play = afterEvening({ fortune: 2 });
  assert.equal(arrive(play, { fortune: 3, sessions: ["other"] }).fortune, 5);
});

test("an edited session stands as it was edited, even where the edit equals tonight's change", () => {
  const play = afterEvening({ fortune: 1 });
  play.change("Marl", { fortune: 1 });
  assert.equal(arrive(play, { fortune: 3, sessions: ["first"] }).fortune, 4);
});

test("a page that is newer than the list of sessions is not counted twice", () => {
  const play = afterEvening({ fortune: 2 });
  assert.equal(arrive(play, { fortune: 3, sessions: ["first"] }, []).fortune, 3);
});

test("a session that already had the date is not taken for this one", () => {
  const play = afterEvening({ fortune: 2 }, { rivals: 1 });
  assert.equal(arrive(play, {}, [DATE]).fortune, 3);
  assert.equal(arrive(play, { fortune: 3, sessions: [DATE] }, [DATE, DATE]).fortune, 3);
  assert.equal(play.state.evenings.length, 1);
});

test("one session with no `evening` stands for one of two that share its date", () => {
  const play = afterEvening({ fortune: 2 });
  play.change("Marl", { fortune: 1 });
  end(play, "second");
  assert.equal(arrive(play, { fortune: 3, sessions: [DATE] }).fortune, 4);
});

test("a level that was put on the sheet by hand leaves the phone's account", () => {
  const play = tableWith(MARL);
  play.tonight.changes.push({ who: "Marl", levelUp: { level: 2, gained: ["Strong"] } });
  arrive(play, { sheet: { name: "Marl", level: 2 } });
  assert.deepEqual(play.changesOf("Marl"), []);
});

test("a secret session that drops out as a public one comes in is no change by hand", () => {
  const play = tableWith({ ...MARL, sessions: ["secret"] });
  play.change("Marl", { fortune: 1 });
  const marl = arrive(play, { fortune: MARL.fortune + 1, sessions: ["public"] });
  assert.equal(marl.fortune, MARL.fortune + 2);
});
