/** The state of play as actions see it: it reads fighters out of what is saved, and writes them back. */

import { DAMAGE } from "../rules/fight/damage.js";
import { byInitiative, FRESH } from "../rules/fight/fighter.js";
import { changed, difference, ranksOn } from "../rules/holdings/changes.js";
import { propsAt, stillSpent } from "../rules/holdings/props.js";

/** @import { Fighter } from "../rules/fight/fighter.js" */
/** @import { StatBlock } from "../rules/stat-block.js" */
/** @import { HeldChange } from "./shapes.js" */

/**
 * @typedef {object} Context All that an action may draw on beside the state.
 * @property {import("../rules/ranks.js").Figures} figures
 * @property {Map<string, StatBlock>} published by path
 * @property {import("./sessions/plot-actions.js").Plot[]} [plots] as they are published
 * @property {(block: StatBlock, held: HeldChange) => StatBlock} [levelled] once the catalogue is in
 * @property {() => number} random
 * @property {() => string} newId
 * @property {boolean} [practice] rolls cost nothing and hurt nobody, as on a creature's page
 */

/**
 * An action changes the state of play, and gives the words by which Undo will name it.
 * @template A
 * @typedef {(play: Play, given: A) => string | undefined} Action
 */

const LONGEST_LOG = 400;

/**
 * Reduces a text to a number, by which a change in the text can be noticed.
 * @param {string} text
 */
export const digest = (text) =>
  [...text].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) % 1e9, 0);

/**
 * Gives a session's key without the `-v2` of a later version of its file.
 * @param {string} key
 */
export const tokenOf = (key) => key.replace(/-v\d+$/, "");

/**
 * Notes the figures of a page that an edit could change, and which sessions led to them.
 * @param {StatBlock} block
 * @returns {import("./shapes.js").Tally}
 */
export function tallyOf({ fortune, favour, props, hooks = [], damage = {}, sessions = [] }) {
  // Their number is not enough: a secret one may drop out as a public one comes in. Another version
  // of the same session's file is only an edit.
  const story = digest(sessions.map(tokenOf).join());
  const figures = { fortune, favour, props, hooks, damage };
  return structuredClone({ ...figures, sessions: sessions.length, story });
}

export class Play {
  /**
   * @param {import("./shapes.js").State} state changed in place
   * @param {Context} context
   * @param {string[]} news it is given what happens, to be announced
   */
  constructor(state, context, news = []) {
    this.news = news;
    this.state = state;
    this.context = context;
    this.figures = context.figures;
  }

  get tonight() {
    return this.state.evenings[this.state.evenings.length - 1];
  }

  /** @param {string} id */
  actor(id) {
    return Object.hasOwn(this.state.actors, id) ? this.state.actors[id] : undefined;
  }

  /** Lists someone's unpublished changes, oldest first. @param {string} id */
  changesOf(id) {
    return this.state.evenings.flatMap((it) => it.changes).filter((it) => it.who === id);
  }

  /**
   * Gives someone's figures after these changes, or undefined while its page cannot be read.
   * @param {string} id
   */
  blockAfter(id, changes = this.changesOf(id)) {
    const actor = this.actor(id);
    const start = actor && (this.context.published.get(actor.path) ?? actor.block);
    const { figures, levelled } = this.context;
    /** @type {(block: StatBlock, held: HeldChange) => StatBlock} */
    const applied = (block, held) =>
      held.levelUp ? (levelled?.(block, held) ?? block) : changed(figures, block, held);
    return start && changes.reduce(applied, start);
  }

  /**
   * @param {string} id
   * @returns {Fighter | undefined}
   */
  fighter(id) {
    const [actor, block] = [this.actor(id), this.blockAfter(id)];
    if (!actor || !block) return undefined;
    const { kept, shifted, name, owner = "" } = actor;
    const condition = /** @type {typeof FRESH} */ (
      Object.fromEntries(
        Object.entries(FRESH).map(([it, usual]) => [it, Reflect.get(actor, it) ?? usual]),
      )
    );
    const strengths = block.strengths.map((it) => {
      const letters =
        DAMAGE.repeat(ranksOn(block.damage, it.name)) +
        (Object.hasOwn(shifted, it.name) ? shifted[it.name] : "");
      return { ...it, lost: letters.slice(0, it.step + 1) };
    });
    const conflict = actor.present ? this.state.scene.conflict : undefined;
    const own = { id, owner, strengths, conflict, name: (!kept && name) || block.name };
    return { ...block, ...condition, ...own };
  }

  /** Lists everyone who is known, in the order that they came. */
  get everyone() {
    return Object.keys(this.state.actors).flatMap((id) => this.fighter(id) ?? []);
  }

  /**
   * Lists a party's published members, then any who have joined since, then the dead and retired.
   * @param {Fighter} party
   */
  membersOf({ path, members = [] }) {
    const place = (/** @type {Fighter} */ it) =>
      (it.status ? 2 : Number(!members.includes(it.path ?? ""))) * 1000 +
      members.indexOf(it.path ?? "");
    return this.everyone
      .filter(
        (it) => this.actor(it.id)?.kept && (members.includes(it.path ?? "") || it.party === path),
      )
      .sort((a, b) => place(a) - place(b));
  }

  get inOrder() {
    return byInitiative(this.everyone.filter((it) => it.present));
  }

  /** @param {Fighter} fighter */
  save(fighter) {
    const { id, owner, conflict, ...rest } = fighter;
    const actor = this.state.actors[id];
    const block = {
      ...rest,
      strengths: fighter.strengths.map(({ lost, ...strength }) => strength),
    };
    for (const name of /** @type {(keyof typeof FRESH)[]} */ (Object.keys(FRESH))) {
      Object.assign(actor, { [name]: fighter[name] });
      delete block[name];
    }
    /** @param {RegExp} other the letters to leave out */
    const lost = (other) =>
      fighter.strengths.map((it) => [it.name, it.lost.replace(other, "")]).filter(([, it]) => it);
    actor.shifted = Object.fromEntries(lost(/D/g));
    block.damage = Object.fromEntries(
      lost(/[^D]/g).map(([name, letters]) => [name, letters.length]),
    );
    if (!actor.kept) actor.block = { ...block, name: actor.block?.name ?? block.name };
    else this.#record(id, block);
  }

  /**
   * Notes in tonight's changes that a character is now as `block`. Tonight has one change for each
   * character, from where it began to where it is. A level-up is apart, and another begins after it.
   * @param {string} who
   * @param {StatBlock} block
   */
  #record(who, block) {
    const { changes } = this.tonight;
    const last = changes.findLast((it) => it.who === who);
    const open = last?.levelUp ? undefined : last;
    const earlier = this.changesOf(who).filter((it) => it !== open);
    const change = difference(/** @type {StatBlock} */ (this.blockAfter(who, earlier)), block);
    const held = Object.keys(change).length ? [{ who, ...change }] : [];
    changes.splice(open ? changes.indexOf(open) : changes.length, open ? 1 : 0, ...held);
    const actor = this.state.actors[who];
    const published = this.context.published.get(actor.path);
    if (published && held.length) actor.seen ??= tallyOf(published);
  }

  /**
   * Apply a change to someone, as they are now.
   * @param {string} id
   * @param {import("../rules/holdings/changes.js").Change} change
   */
  change(id, change) {
    const [actor, block] = [this.actor(id), this.blockAfter(id)];
    if (!actor || !block) return;
    const after = changed(this.figures, block, change);
    if (change.loses) {
      const lost = propsAt(block.props, change.loses);
      const left = block.props.filter((it) => !lost.includes(it));
      actor.used = stillSpent({ props: block.props, used: actor.used }, left);
    }
    if (actor.kept) this.#record(id, after);
    else actor.block = after;
  }

  /** Says why an action is not done, and gives no label for Undo. @type {(words: string) => undefined} */
  refuse(words) {
    this.news.push(words);
  }

  /** Puts words in the log, and in the news. @param {string} words */
  say(words) {
    const { log } = this.state.scene;
    this.news.push(words);
    if (log.push(words) > LONGEST_LOG) log.splice(0, LONGEST_LOG / 4);
  }
}
