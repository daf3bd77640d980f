/** What accepting a draft or a level-up would do on this phone. The views show it, and then do it. */

import { afterLevelUp } from "../../rules/careers/career.js";
import { judgeLevelUp, qualityGained } from "../../rules/careers/level-up.js";
import { isSame, stubsNeeded } from "../../rules/careers/stubs.js";
import { isError } from "../../rules/checks/judge.js";
import { statBlockOf } from "../../rules/entries/stat-block-of.js";
import { packOf } from "../../rules/stat-block.js";
import { acceptDraft, acceptLevelUp, madeFrom } from "./career-actions.js";
import { brokenBy, madeOnPhone, nameClashes, scopeFor, tried } from "./careers.js";
import { judgeDraft } from "./draft-sheet.js";

/** @import { Entry, Scope } from "../../rules/entries/catalogue.js" */
/** @import { Character, Plan } from "../../rules/careers/level-up.js" */
/** @import { Game } from "../game.js" */
/** @import { Play } from "../play.js" */

/** @type {(play: Play, who?: string) => number[]} Lists the levels that the phone has recorded. */
const levelUpsOf = (play, who = "") => play.changesOf(who).flatMap((it) => it.levelUp?.level ?? []);

/** @type {(play: Play, who?: string) => number} */
const levelOf = (play, who = "") =>
  Math.max(play.blockAfter(who, [])?.sheet?.level ?? 1, ...levelUpsOf(play, who));

/**
 * Works out how a draft stands to this phone. It has `accept` only if the evening's file would pass.
 * @param {Game} game
 * @param {Scope} published
 * @param {import("./drafts.js").Draft} draft
 */
export function weighDraft(game, published, draft) {
  const { play, campaign } = game;
  const verdict = judgeDraft(play.figures, published, draft);
  const { entries } = verdict;
  const block = statBlockOf(play.figures, verdict.scope, entries[0]);
  const party = campaign.parties.find((it) => packOf(it) === published.pack.id);
  const given = { block, entries, draftId: draft.id, party };
  const who = madeFrom(play, draft.id);
  const isTaken = Object.entries(play.state.actors).some(
    ([id, it]) => id !== who && it.kept && it.path === block.path,
  );
  const isUnchanged =
    JSON.stringify(play.actor(who ?? "")?.made?.entries) === JSON.stringify(entries);
  const refusal = verdict.faults.some(isError)
    ? "illegal"
    : isTaken
      ? "taken"
      : isUnchanged && "same";
  const after = refusal ? play : tried(play, published, acceptDraft, given);
  const breaks = refusal
    ? []
    : [...nameClashes(published, entries), ...brokenBy(play, after, published)];
  const [from, to] = [play, after].map((it) => levelOf(it, who));
  const keeps = levelUpsOf(after, who);
  /** @type {"illegal" | "taken" | "same" | "breaks" | "new" | "changed"} */
  const standing = refusal || (breaks.length ? "breaks" : who ? "changed" : "new");
  /** @param {boolean} toFight */
  const accept = (toFight) => game.act(acceptDraft, { ...given, toFight });
  return {
    ...{ verdict, standing, breaks },
    /** The character's level now and afterwards, and the recorded level-ups that would stay or go. */
    levels: { from, to, keeps, drops: levelUpsOf(play, who).filter((it) => !keeps.includes(it)) },
    /** The inventions that the phone already has from someone else. */
    shared: entries.slice(1).filter((it) => madeByOthers(play, who).some(isSame(it))),
    accept: ["same", "new", "changed"].includes(standing) ? accept : undefined,
  };
}

/** @type {(play: Play, who?: string) => Entry[]} Lists what was invented with other characters. */
const madeByOthers = ({ state }, who) => [
  ...Object.entries(state.actors).flatMap(([id, it]) =>
    id === who ? [] : (it.made?.entries ?? []),
  ),
  ...state.evenings
    .flatMap((it) => it.changes)
    .flatMap((it) => (it.who === who ? [] : (it.stubs ?? []))),
];

/**
 * Works out what a level-up would make of a character. It has `accept` only if the evening's file
 * would pass.
 * @param {Game} game
 * @param {Scope} published
 * @param {Character} character as it is today
 * @param {Plan} plan
 */
export function weighLevelUp(game, published, character, plan) {
  const { play } = game;
  const { figures } = play;
  const { stubs: own = [], buys, ...levelUp } = plan;
  const named = levelUp.gained
    .map((it) => qualityGained(figures, published, it))
    .map((it) => ({ kind: it.detailKind, name: it.line.detail }));
  // It takes a copy of anything unpublished that it names, since that one's inventor may withdraw it.
  const stubs = stubsNeeded(published, [...own, ...madeOnPhone(play, published)], named);
  const { bought, missing, loses } = judgeLevelUp(figures, published, character, plan);
  const given = { block: character, levelUp, loses, stubs };
  const after = tried(play, published, acceptLevelUp, given);
  const scope = scopeFor(after, published, character.path ?? "");
  const { faults } = judgeLevelUp(figures, scope, character, plan);
  const isLegal = !faults.some(isError);
  const breaks =
    isLegal && stubs.length
      ? [...nameClashes(published, stubs), ...brokenBy(play, after, published)]
      : [];
  return {
    ...{ scope, faults, breaks, bought, missing, stubs },
    block: afterLevelUp(figures, scope, character, given),
    accept: isLegal && !breaks.length ? () => game.act(acceptLevelUp, given) : undefined,
  };
}
