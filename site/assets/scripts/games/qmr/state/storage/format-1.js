/** Play as format 1 saved it: a whole copy of each member, and an undo of offsets into its JSON. */

import * as is from "../../../../platform/shape.js";
import { recorded, rewritten } from "../../../../platform/undo.js";
import { changed, difference, favourWith } from "../../rules/holdings/changes.js";
import { emptyState, isState } from "../shapes.js";

/** @import { StatBlock } from "../../rules/stat-block.js" */
/** @import { State } from "../shapes.js" */
/** @import { Saved } from "../reducer.js" */

/** @typedef {Pick<import("../play.js").Context, "figures" | "published">} Site */

// The rest of a member is checked as part of the state that it becomes. These become differences.
const number = is.whole(-99, 1e9);
const hasNumbers = is.record({ fortune: number, favour: is.list(is.record({ points: number })) });
const hasOutline = is.record({
  state: is.record({ members: is.list(hasNumbers) }),
  undo: is.list(is.record({ label: is.string })),
});

/** @param {any} data */
export function isFormat1(data) {
  try {
    return hasOutline(data) && isState(stateOf(data.state));
  } catch {
    return false;
  }
}

/**
 * @param {any} data
 * @returns {Saved}
 */
export function migrate({ state, undo }) {
  /** @type {import("../../../../platform/undo.js").Step[]} */
  const history = [];
  let later = state;
  try {
    for (const { label, at, length, was } of undo.toReversed()) {
      const json = JSON.stringify(later);
      const earlier = JSON.parse(json.slice(0, at) + was + json.slice(at + length));
      history.unshift(...recorded([], label, stateOf(earlier), stateOf(later)));
      later = earlier;
    }
  } catch {
    // The older steps did not fit their state, and could not have been undone before either.
  }
  return { state: stateOf(state), history };
}

/**
 * A character's copy stays only until its page has been read. The page may have changed since the
 * copy was made, so what play did is then worked out afresh, and so is each step of the history.
 * @param {Saved} saved
 * @param {Site} site
 * @returns {Saved} the same one, if no copy can go
 */
export function withoutCopies(saved, site) {
  if (!copiesIn(saved.state, site).length) return saved;
  return rewritten(saved, isState, (state) => onPages(state, site));
}

/** @type {(state: State, site: Site) => {who: string, copy: StatBlock, page: StatBlock}[]} */
const copiesIn = ({ actors }, { published }) =>
  Object.entries(actors).flatMap(([who, { path, block: copy, made }]) => {
    const page = published.get(path);
    return copy && page && !made ? [{ who, copy, page }] : [];
  });

/**
 * @param {State} old
 * @param {Site} site
 */
function onPages(old, site) {
  const state = structuredClone(old);
  const [first] = state.evenings;
  for (const { who, copy, page } of copiesIn(state, site)) {
    delete state.actors[who].block;
    first.changes = first.changes.flatMap((it) => {
      if (it.who !== who) return it;
      const change = difference(page, asPlayed(site.figures, page, copy, it));
      return Object.keys(change).length ? { who, ...change } : [];
    });
  }
  return state;
}

/**
 * What play changed is as the copy had it. The rest is as the page has it.
 * @param {Site["figures"]} figures
 * @param {StatBlock} page
 * @param {StatBlock} copy
 * @param {import("../../rules/holdings/changes.js").Change} change
 */
function asPlayed(figures, page, copy, change) {
  const had = changed(figures, copy, change);
  const { favour = [], loses = [], burns = [], gains = [] } = change;
  const touched = [...loses, ...burns, ...gains.map((it) => it.name)];
  return changed(figures, page, {
    ...change,
    fortune: change.fortune && had.fortune - page.fortune,
    favour: favour.map((it) => ({
      ...it,
      points: it.points && favourWith(had, it.god) - favourWith(page, it.god),
    })),
    loses: page.props.map((it) => it.name).filter((name) => touched.includes(name)),
    gains: had.props.filter((it) => touched.includes(it.name)),
    burns: [],
  });
}

const idOf = (/** @type {number} */ id) => (id ? `m${id}` : "");

/**
 * @param {any} old
 * @returns {State}
 */
function stateOf({ members, gods, round, turn }) {
  const state = emptyState();
  state.evenings[0].gods = gods;
  for (const member of members) {
    const [who, now] = [idOf(member.id), blockOf(member)];
    const isTwin = Object.values(state.actors).some((it) => it.path && it.path === member.path);
    const kept = member.party && !member.owner && !isTwin && Boolean(now.sheet);
    const block = kept ? beganAs(member) : now;
    state.actors[who] = { ...conditionOf(member), kept, path: kept ? member.path : "", block };
    const change = difference(block, now);
    if (Object.keys(change).length) state.evenings[0].changes.push({ who, ...change });
  }
  state.scene.round = round;
  if (state.actors[idOf(turn)]) state.scene.turn = idOf(turn);
  return JSON.parse(JSON.stringify(state));
}

/** @param {any} member */
function conditionOf(member) {
  /** @type {{strengths: any[], props: any[]}} */
  const { strengths, props } = member;
  const shifted = strengths.map((it) => [it.name, it.marks.replaceAll("D", "")]);
  return {
    name: member.name,
    owner: idOf(member.owner) || undefined,
    side: member.party ? "party" : "foes",
    present: true,
    minion: member.minion,
    fallen: member.fallen,
    conditions: [],
    surprise: member.first,
    tieBreak: member.tieBreak,
    strategy: member.strategy,
    shifted: Object.fromEntries(shifted.filter(([, letters]) => letters)),
    firstHit: strengths[member.hook]?.name ?? "",
    weaknessHit: member.weaknessHit,
    recovering: member.recovering ? { ranks: member.recovering, letter: "D" } : null,
    used: props.filter((it) => it.type === "plot point" && it.used).map((it) => it.name),
    target: "",
  };
}

/**
 * @param {any} member
 * @returns {StatBlock}
 */
function blockOf(member) {
  /** @type {Record<string, any[]>} */
  const { strengths, props, moves, marks: godMarks } = member;
  /** @param {any} part */
  const named = ({ list, index, target }) => ({
    list,
    name: member[list][index].name ?? member[list][index],
    target,
  });
  const damage = strengths.map((it) => [it.name, it.marks.split("D").length - 1]);
  const isFollower = member.party && !member.owner && !strengths.length;
  return {
    // A companion is known again by its name, less the number that told it from another.
    name: member.owner ? member.name.replace(/ \d+$/, "") : member.name,
    path: member.path,
    strengths: strengths.map(({ marks, needed, ...it }) => ({
      ...it,
      mark: godMarks.find((mark) => mark.name === it.name)?.god,
    })),
    weaknesses: member.weaknesses,
    props: props.flatMap(({ used, lost, ...it }) => {
      const step = it.step - (it.type === "slow burn" ? used : 0);
      return lost || step < 0 || (it.type === "one-shot" && used) ? [] : { ...it, step };
    }),
    moves: moves.map((it) => ({ ...it, parts: it.parts.map(named) })),
    companions: [],
    fortune: member.fortune,
    maxFortune: member.maxFortune,
    favour: member.favour,
    damage: Object.fromEntries(damage.filter(([, ranks]) => ranks)),
    hooks: member.party && strengths[member.hook] ? [strengths[member.hook].name] : [],
    sheet: member.sheet ?? (isFollower ? { name: member.name } : undefined),
  };
}

/**
 * The character before play began, from the sheet that came with it. Play only added to its lists.
 * @param {any} member
 * @returns {StatBlock}
 */
function beganAs(member) {
  const now = blockOf(member);
  const { fortune = 1, favour = {}, props = [] } = member.sheet ?? {};
  const points = Object.values(favour);
  /** @type {any[]} */
  const ownProps = member.props.slice(0, props.length);
  return {
    ...now,
    strengths: now.strengths.slice(0, now.strengths.length - member.marks.length),
    weaknesses: now.weaknesses.slice(0, now.weaknesses.length - member.marks.length),
    props: ownProps.map(({ used, lost, ...prop }) => prop),
    fortune,
    favour: now.favour.slice(0, points.length).map((it, at) => ({ ...it, points: points[at] })),
    damage: {},
    hooks: [],
  };
}
