import assert from "node:assert/strict";
import { test } from "node:test";
import { undo } from "#qmr/state/reducer.js";
import { isState } from "#qmr/state/shapes.js";
import { FORMAT_2 } from "#qmr/state/storage/format-2.js";
import { undone } from "#scripts/platform/undo.js";
import { readJson } from "../../helpers.js";

const stored = JSON.parse(readJson("format-2/storage.json")["qmr /game/ qmr/play"]).data;
const exported = readJson("format-2/saved.json").saved["qmr/play"];

/** A state without what format 3 added. */
const asFormat2 = ({ files, questions, evenings, ...rest }) => ({
  ...rest,
  evenings: evenings.map(({ id, ...evening }) => evening),
});

for (const [source, old] of Object.entries({ stored, exported }))
  test(`what was ${source} in format 2 opens whole, and so does each step of its Undo`, () => {
    assert.ok(FORMAT_2.isSound(old));
    let [saved, expected] = [FORMAT_2.migrate(structuredClone(old)), old.state];
    const [file] = saved.state.files;
    for (const step of old.history.toReversed()) {
      assert.ok(isState(saved.state));
      assert.deepEqual(asFormat2(saved.state), expected);
      assert.equal(saved.history.at(-1).label, step.label);
      [saved, expected] = [undo(saved), undone(expected, step)];
    }
    assert.deepEqual(asFormat2(saved.state), expected);
    // Its End session has been undone, and the evening still has the file that was taken then.
    assert.deepEqual(saved.state.files, [file]);
    assert.deepEqual([file.key, file.evening.id], ["nljeqey", saved.state.evenings[0].id]);
  });
