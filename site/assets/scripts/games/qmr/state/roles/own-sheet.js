/** A player's own character: the published sheet, with the marks that still apply to it. */

import { choice } from "../../role.js";
import { afterScene } from "../../rules/fight/damage.js";
import { changeInWords } from "../characters/character-actions.js";
import { Game } from "../game.js";
import { putAway } from "../rolling/roll-actions.js";
import { emptyState } from "../shapes.js";
import { marks } from "./marks.js";

/** @import { StatBlock } from "../../rules/stat-block.js" */
/** @import { Site } from "../game.js" */
/** @import { Marked } from "./marks.js" */
/** @import { Play } from "../play.js" */

/**
 * @typedef {object} Players From the compiler, as `qmr/players.json`.
 * @property {boolean} hasPlayers whether the site has a campaign that is played
 * @property {{name: string, path: string}[]} characters those that a player can choose
 * @property {string} sessions a digest that changes when a session is added, removed or corrected
 */

/** For each figure of a sheet, the parts of a change that alter it. */
const FIGURES = {
  fortune: ["fortune"],
  favour: ["favour"],
  props: ["loses", "gains", "burns"],
  hooks: ["closes", "hooks"],
  damage: ["damage"],
  strengths: ["marks"],
};

const unmarked = () => ({ state: emptyState(), history: [] });

/** It is saved in place of the value, which Forget would otherwise have to clean. @param {unknown} value */
const checksum = (value) =>
  [...JSON.stringify(value ?? "")].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) >>> 0, 0);

/** @type {(block: StatBlock, players: Players) => Marked["basis"]} */
const basisOf = (block, { sessions }) => ({
  ...Object.fromEntries(Object.keys(FIGURES).map((it) => [it, checksum(Reflect.get(block, it))])),
  sessions: checksum(sessions),
});

/**
 * Opens a game that has only the chosen character in it, and that saves to the player's marks.
 * It gives null if that character's page cannot be read, and then the marks are left as they are.
 * @param {Site} site
 * @param {Players} players
 * @param {Partial<import("../play.js").Context>} [context]
 */
export async function openOwnSheet(site, players, context) {
  const chosen = choice.get();
  const block = chosen.path ? await site.blockAt(chosen.path).catch(() => null) : null;
  if (!block?.sheet || !block.path) return null;
  const { path, name } = block;
  const basis = basisOf(block, players);
  await followRename(site, path);
  const marked = marks.get()[path];
  if (marked && Object.keys(basis).some((it) => basis[it] !== marked.basis[it]))
    marks.update((all) => Object.assign(all, { [path]: caughtUp(site, marked, basis) }));
  if (choice.view().path === chosen.path && (path !== chosen.path || name !== chosen.name))
    choice.set({ chosenAt: chosen.path, ...chosen, path, name });
  // The game is given the very page that the marks were compared with.
  /** @type {Site["blockAt"]} */
  const blockAt = async (wanted) => (wanted === path ? block : site.blockAt(wanted));
  const game = new Game(storeFor(path, basis), { ...site, blockAt }, context);
  await game.invite([path]);
  return { game, path };
}

/**
 * Moves any marks that were made under an earlier address of the character at `path`.
 * @type {(site: Site, path: string) => Promise<void>}
 */
async function followRename(site, path) {
  for (const former of marks.view()[path] ? [] : Object.keys(marks.view())) {
    if ((await site.blockAt(former).catch(() => null))?.path !== path) continue;
    marks.update((all) => {
      // Another tab may have moved them meanwhile.
      if (!all[former]) return;
      const { state } = all[former].saved;
      for (const actor of Object.values(state.actors)) if (actor.path === former) actor.path = path;
      all[path] = { ...all[former], saved: { state, history: [] } };
      delete all[former];
    });
  }
}

/**
 * Takes away the marks that the site has overtaken. A new or corrected session replaces them all.
 * A figure that was edited on the sheet replaces the marks on that figure, so none counts twice.
 * @type {(site: Site, marked: Marked, basis: Marked["basis"]) => Marked}
 */
function caughtUp({ figures }, { saved, basis: before, notice }, basis) {
  const pencilled = saved.state.evenings.flatMap((it) => it.changes);
  /** @type {(changes: Parameters<typeof changeInWords>[1][]) => string} */
  const inWords = (changes) => changes.flatMap((it) => changeInWords(figures, it)).join("; ");
  if (before.sessions !== basis.sessions) {
    const hasSceneMarks = Object.values(saved.state.actors).some(
      (it) => Object.keys(it.shifted).length || it.used.length || it.conditions?.length,
    );
    const words = inWords(pencilled);
    const said = `A new or corrected session has replaced your marks${words && `: ${words}`}.`;
    return { saved: unmarked(), basis, notice: words || hasSceneMarks ? said : notice };
  }
  const edited = Object.entries(FIGURES).flatMap(([it, parts]) =>
    before[it] === basis[it] ? [] : parts,
  );
  const words = inWords(
    pencilled.map((it) => Object.fromEntries(edited.map((part) => [part, Reflect.get(it, part)]))),
  );
  for (const held of pencilled) for (const part of edited) Reflect.deleteProperty(held, part);
  const said = `The GM has edited your sheet, and that replaces these marks: ${words}.`;
  // Undo would bring back what has been replaced.
  return { saved: { state: saved.state, history: [] }, basis, notice: words ? said : notice };
}

/** @type {(path: string, basis: Marked["basis"]) => import("../game.js").Store} */
function storeFor(path, basis) {
  const first = { saved: unmarked(), basis, notice: "" };
  const view = () => (marks.view()[path] ?? first).saved;
  return {
    view,
    get: () => structuredClone(view()),
    set: (saved) =>
      marks.update((all) => Object.assign(all, { [path]: { ...(all[path] ?? first), saved } })),
    watch: (watcher) => marks.watch(watcher),
  };
}

/** @param {string} path a character's. Gives what has replaced its marks, if that is unread. */
export const noticeFor = (path) => marks.view()[path]?.notice ?? "";

/** @param {string} path a character's */
export const dismissNotice = (path) =>
  marks.update((all) => all[path] && Object.assign(all[path], { notice: "" }));

/**
 * Ends a scene on a player's sheet. The GM's phone throws the die for recovery, so it is not
 * thrown again here.
 * @param {Play} play
 * @param {{who: string, ranks: number | null}} action the Damage Ranks that come back, or null for all
 */
export function recover(play, { who, ranks }) {
  putAway(play);
  const fighter = play.fighter(who);
  if (!fighter) return;
  play.save(afterScene(fighter, ranks));
  play.say("The scene is over.");
  return "the end of the scene";
}

/** Takes the sheet back to what is published. @param {Play} play */
export function rubOut(play) {
  Object.assign(play.state, emptyState());
  play.news.push("Your sheet is as published.");
  return "rubbing out your marks";
}
