/** A player's phone with no browser: real storage and roles, a published site, and random taps. */

import assert from "node:assert/strict";
import { choice } from "#qmr/role.js";
import { movesFor } from "#qmr/rules/fight/fighter.js";
import { setUp } from "#qmr/rules/rolling/plan.js";
import { thug } from "#qmr/rules/stat-block.js";
import { change, loseRank, pullTogether } from "#qmr/state/characters/character-actions.js";
import { add } from "#qmr/state/fight/fight-actions.js";
import { Game } from "#qmr/state/game.js";
import {
  dismissNotice,
  noticeFor,
  openOwnSheet,
  recover,
  rubOut,
} from "#qmr/state/roles/own-sheet.js";
import { Refusal, recordStore } from "#qmr/state/roles/record.js";
import { hit, putAway, roll } from "#qmr/state/rolling/roll-actions.js";
import { describeTonight } from "#qmr/state/sessions/session-actions.js";
import { savedPlay } from "#qmr/state/storage/saved-play.js";
import { twister } from "#scripts/platform/twister.js";

/** Gives the scripts what they need of a browser, with `stored` as its storage. */
export function useStorage(stored) {
  const localStorage = {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, text) => Object.assign(stored, { [key]: text }),
    removeItem: (key) => delete stored[key],
  };
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  Object.assign(globalThis, {
    addEventListener() {},
    dispatchEvent: (event) => assert.notEqual(event.type, "qmr-unsaved", event.detail),
    location: { reload() {} },
  });
}

const readerOf = (site) => ({
  figures: site.figures,
  campaign: site.campaign,
  blockAt: async (path) => structuredClone(site.blocks[path]) ?? Promise.reject(new Error(path)),
});

/** All that a player can tap on their sheet. */
function tapsOn({ game, path }) {
  const { random, figures, newId } = game.context;
  const pick = (all) => all[Math.floor(random() * all.length)];
  const who = () => game.idAt(path);
  const self = () => game.play.fighter(who());
  const alter = (made) => game.act(change, { who: who(), change: made });
  const letter = () => pick(["D", "F"]);
  return [
    () => alter({ fortune: pick([-1, 1, 2]) }),
    () => alter({ favour: [{ god: "Elal", path: "", points: pick([-1, 1]) }] }),
    () => alter({ gains: [{ name: pick(["Rope", "Dagger"]), step: 2, type: "one-shot" }] }),
    () => alter({ hooks: [pick(["Vain", "Owes Klu"])] }),
    () => alter({ closes: self().hooks?.slice(0, 1) }),
    () => game.act(hit, { who: who(), ranks: pick([1, 3]), letter: letter() }),
    () => game.act(loseRank, { who: who(), name: pick(self().strengths).name, letter: letter() }),
    () => game.act(pullTogether, { who: who(), letter: letter() }),
    () => game.act(recover, { who: who(), ranks: pick([null, 0, 2]) }),
    () => {
      const setup = setUp(figures, self(), movesFor(self(), pick(["attack", "defence"]))[0], []);
      const props = self().props.map(({ name }) => ({ list: "props", name }));
      setup.parts = [...setup.parts, ...props.slice(-1)];
      game.act(roll, { id: newId(), setup: { ...setup, effort: random() < 0.3 } });
      game.act(putAway, undefined);
    },
    () => game.undo(),
    () => random() < 0.2 && game.act(rubOut, undefined),
  ];
}

/** A tap on one of the GM's tools is refused, and those tools show only what is published. */
async function strayIntoTheGmsTools(site, path) {
  const game = await new Game(recordStore(), readerOf(site)).open();
  await game.invite([path]);
  const [who, before] = [game.idAt(path), savedPlay.raw];
  assert.deepEqual(game.play.blockAfter(who), site.blocks[path]);
  assert.throws(() => game.act(add, { who: [{ block: thug(site.figures, 2) }] }), Refusal);
  assert.throws(() => game.act(change, { who, change: { hooks: ["Stray"] } }), Refusal);
  assert.throws(() => game.act(describeTonight, { notes: "Stray" }), Refusal);
  assert.deepEqual(savedPlay.raw, before);
}

function seen({ game, path }) {
  const { play } = game;
  const who = game.idAt(path);
  const lost = play.fighter(who).strengths.map((it) => it.lost.replaceAll("D", ""));
  return { block: play.blockAfter(who), sceneRanks: lost.join("") };
}

/**
 * Opens the site, and then makes some taps. It gives what the sheet showed before and after.
 * With `path`, the phone first becomes that character's. With `oldPlay`, it had play before that.
 */
export async function visit({ site, stored, seed, taps, path, oldPlay }) {
  useStorage(stored);
  if (oldPlay) savedPlay.set(oldPlay);
  if (path) choice.set({ role: "player", path });
  const random = twister(seed);
  const context = { random, newId: () => `n${Math.floor(random() * 1e12)}` };
  const own = await openOwnSheet(readerOf(site), site.players, context);
  const [before, notice] = [seen(own), noticeFor(own.path)];
  dismissNotice(own.path);
  const all = tapsOn(own);
  for (let tap = 0; tap < taps; tap++) all[Math.floor(random() * all.length)]();
  await strayIntoTheGmsTools(site, own.path);
  return { stored, before, notice, after: seen(own), path: choice.get().path };
}
