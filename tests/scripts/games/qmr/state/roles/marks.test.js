import assert from "node:assert/strict";
import { test } from "node:test";
import { choice, role } from "#qmr/role.js";
import { statBlock } from "#qmr/rules/stat-block.js";
import { change } from "#qmr/state/characters/character-actions.js";
import { marks, SAVED_BY_ROLES } from "#qmr/state/roles/marks.js";
import { noticeFor, openOwnSheet } from "#qmr/state/roles/own-sheet.js";
import { Refusal, recordStore } from "#qmr/state/roles/record.js";
import { savedPlay } from "#qmr/state/storage/saved-play.js";
import { Traces } from "#scripts/platform/traces.js";
import { figures } from "../../helpers.js";
import { useStorage } from "../../player-phone.js";

const PATH = "tuesday/characters/marl/";

/** Opens Marl's sheet on a site that has these figures for him. */
async function marl(fields = {}, sessions = "one") {
  const block = statBlock({ name: "Marl", path: PATH, fortune: 1, sheet: {}, ...fields });
  const site = { figures, campaign: { plots: [] }, blockAt: async () => block };
  const { game } = await openOwnSheet(site, { sessions });
  return {
    game,
    now: () => game.play.blockAfter(game.idAt(PATH)),
    mark: (made) => game.act(change, { who: game.idAt(PATH), change: made }),
  };
}

function newPlayer() {
  useStorage({});
  choice.set({ role: "player", path: PATH, name: "Marl" });
}

test("a point that the GM writes on the sheet replaces the player's, and leaves their hook", async () => {
  newPlayer();
  (await marl()).mark({ fortune: 1, hooks: ["Vain"] });
  const { now, game } = await marl({ fortune: 2 });
  assert.deepEqual([now().fortune, now().hooks, game.lastStep], [2, ["Vain"], undefined]);
  assert.match(noticeFor(PATH), /replaces these marks: Fortune \+1\.$/);
});

test("a tab that was left on the last site does not bring replaced marks back", async () => {
  newPlayer();
  const old = await marl();
  old.mark({ fortune: 1 });
  await marl({ fortune: 2 }, "two");
  old.mark({ hooks: ["Vain"] });
  const { now } = await marl({ fortune: 2 }, "two");
  assert.deepEqual([now().fortune, now().hooks], [2, ["Vain"]]);
});

test("a dashboard that was open when the phone became a player's saves nothing", () => {
  useStorage({});
  const store = recordStore();
  choice.set({ role: "player" });
  assert.throws(() => store.set(store.get()), Refusal);
  assert.equal(savedPlay.hasData, false);
});

test("catching up with the site does not make a reader the GM", () => {
  useStorage({});
  savedPlay.set(savedPlay.get());
  assert.equal(role(), "gm");
  choice.set({ role: "reader" });
  recordStore().set(savedPlay.get());
  assert.equal(role(), "reader");
});

test("Forget takes secrets out of a player's marks and choice", async () => {
  newPlayer();
  (await marl()).mark({ hooks: ["Owes Zzyzx"] });
  (await marl({}, "two")).mark({ fortune: 1, hooks: ["Fears Zzyzx"] });
  choice.set({ role: "player", path: "secrets/characters/zzyzx/", name: "Zzyzx" });
  const secrets = { names: ["Zzyzx"], paths: ["secrets/characters/zzyzx/"] };
  const traces = new Traces(secrets, { names: ["Marl"], paths: [PATH] });
  for (const { slice, withoutSecrets } of SAVED_BY_ROLES) {
    const { kept, lost } = withoutSecrets(slice.get(), traces);
    assert.ok(slice.contents.isSound(kept) && lost.length > 0);
    slice.set(kept);
  }
  assert.doesNotMatch([...marks.raw, ...choice.raw].join(), /zzyzx/i);
  choice.set({ role: "player", path: PATH });
  assert.equal((await marl({}, "two")).now().fortune, 2);
});
