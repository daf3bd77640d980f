/** The game as a page has it: what is saved, the published characters, and the way to act. */

import { knownAs } from "../../../platform/naming.js";
import { packOf } from "../rules/stat-block.js";
import { dropPublishedPeople } from "./characters/people-actions.js";
import { characterId } from "./fight/fight-actions.js";
import { Play } from "./play.js";
import { reduce, undo } from "./reducer.js";
import { catchUp } from "./sessions/catch-up.js";
import { withoutCopies } from "./storage/format-1.js";

/** @import { Scope } from "../rules/entries/catalogue.js" */
/** @import { StatBlock } from "../rules/stat-block.js" */
/** @import { Saved } from "./reducer.js" */
/** @import { Action } from "./play.js" */

/**
 * @typedef {object} Store
 * @property {() => Saved} get a copy
 * @property {() => Saved} view the same object until the next change, for reading
 * @property {(saved: Saved) => boolean} set whether it was saved
 * @property {(watcher: () => void, signal?: AbortSignal) => void} watch
 */

/**
 * @typedef {object} Site What is published.
 * @property {import("../rules/ranks.js").Figures} figures
 * @property {import("./sessions/catch-up.js").Campaign} campaign
 * @property {(path: string) => Promise<StatBlock>} blockAt
 * @property {(pack: string, options?: {creatures?: boolean}) => Promise<Scope>} scope
 * @property {() => Promise<{name: string, path: string, former?: string[], aliases?: string[]}[]>} gods
 */

export class Game {
  /** @type {Map<string, Promise<StatBlock>>} */
  #pages = new Map();
  /** @type {StatBlock[]} Those whom this page shows. They are saved with its first change. */
  #guests = [];
  /** What a new site has brought. */
  news = "";

  /**
   * @param {Store} store
   * @param {Site} site
   * @param {Partial<import("./play.js").Context>} [context]
   */
  constructor(store, site, context) {
    this.store = store;
    this.site = site;
    this.campaign = site.campaign;
    /** @type {import("./play.js").Context} */
    this.context = {
      figures: site.figures,
      published: new Map(),
      plots: site.campaign.plots,
      random: () => Math.random(),
      // It starts with a letter, so that an object keeps such keys in the order that they came.
      newId: () => `n${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`,
      ...context,
    };
  }

  /** @type {{stored: Saved, saved: Saved} | undefined} */
  #latest;

  /** What is stored, with the guests. A drawing asks many times over, so it is kept until either changes. */
  get #saved() {
    const stored = this.store.view();
    if (this.#latest?.stored === stored) return this.#latest.saved;
    const saved = { ...stored, state: structuredClone(stored.state) };
    for (const block of this.#guests) {
      // Unsaved, a guest's id has to come out the same each time.
      let id = block.path ?? "";
      while (Object.hasOwn(saved.state.actors, id)) id += "+";
      characterId(new Play(saved.state, { ...this.context, newId: () => id }), block);
    }
    this.#latest = { stored, saved };
    return saved;
  }

  /** For reading only: every caller shares its state. */
  get play() {
    return new Play(this.#saved.state, this.context);
  }

  /** What Undo would take back. */
  get lastStep() {
    return this.store.view().history.at(-1)?.label;
  }

  /** @param {string} path a character's or a party's */
  idAt(path) {
    const { actors } = this.play.state;
    const now = this.context.published.get(path)?.path ?? path;
    return Object.keys(actors).find((id) => actors[id].kept && actors[id].path === now);
  }

  /**
   * @template A
   * @param {Action<A>} action
   * @param {A} given
   * @param {{undoable?: boolean}} [options] typing is not a step for Undo
   */
  act(action, given, { undoable = true } = {}) {
    const before = this.#saved;
    const { saved, news } = reduce(before, action, given, this.context);
    const history = undoable ? saved.history : before.history;
    const isSaved = saved.state === before.state || this.store.set({ ...saved, history });
    return { news: news.join(" "), isSaved };
  }

  undo() {
    this.store.set(undo(this.store.get()));
  }

  /**
   * As it is published, or as it was made if it is not yet. It throws if it is neither.
   * @param {string} path
   * @returns {Promise<StatBlock>}
   */
  async blockAt(path) {
    const { actors } = this.store.get().state;
    const unpublished = Object.values(actors).find((it) => it.made && it.path === path);
    return unpublished?.block ?? this.#pageAt(path);
  }

  /** @param {string} path */
  async #pageAt(path) {
    const reading = this.#pages.get(path) ?? this.site.blockAt(path);
    this.#pages.set(path, reading);
    reading.catch(() => this.#pages.delete(path));
    const block = await reading;
    if (block.sheet || block.members)
      for (const it of [path, block.path ?? path]) this.context.published.set(it, block);
    return block;
  }

  /** @param {string[]} paths characters and parties that this page shows, if they can be read */
  async invite(paths) {
    await Promise.allSettled(paths.map((path) => this.blockAt(path)));
    this.#guests.push(...paths.flatMap((path) => this.context.published.get(path) ?? []));
    this.#latest = undefined;
  }

  /** A party and its members. Unless it is named, it is the campaign's own. */
  async inviteParty(party = this.campaign.party) {
    if (!party) return;
    await this.invite([party]);
    await this.invite(this.context.published.get(party)?.members ?? []);
  }

  /** Read all that the saved state refers to, and drop from it what the site now has. */
  async open() {
    await this.#read();
    const { state } = this.store.get();
    const namesGods = state.evenings.some(
      (it) => it.gods.length || it.changes.some((one) => one.favour),
    );
    const gods = namesGods ? await this.site.gods().catch(() => []) : [];
    /** @type {import("./sessions/catch-up.js").GodFinder} */
    const findGod = (path, name) =>
      path ? gods.find((it) => it.path === path || it.former?.includes(path)) : knownAs(gods, name);
    const hasPeople = state.evenings.some((it) => it.people?.length);
    const scope =
      hasPeople && (await this.site.scope(packOf(this.campaign.party)).catch(() => null));
    // Another tab may have acted meanwhile.
    const stored = this.store.get();
    const saved = withoutCopies(stored, this.context);
    const play = new Play(structuredClone(saved.state), this.context);
    catchUp(play, this.campaign.sessions, findGod);
    if (scope) dropPublishedPeople(play, scope);
    this.news = play.news.join(" ");
    const [was, now] = [stored.state, play.state].map((it) => JSON.stringify(it));
    // An undo across what has been published would bring it back, to be counted again.
    if (was !== now)
      this.store.set({ state: JSON.parse(now), history: this.news ? [] : saved.history });
    return this;
  }

  /** @type {Set<string>} The pages and catalogues that have been tried. */
  #tried = new Set();
  /** @type {Map<string, Scope>} */
  #scopes = new Map();

  /** False if there was nothing new to read. */
  async #read() {
    const { actors, evenings, files } = this.store.view().state;
    const known = [actors, ...files.map((it) => it.made)].flatMap((it) => Object.values(it));
    const parties = evenings.flatMap((it) => [
      it.ended?.party,
      ...it.changes.map((one) => one.party),
    ]);
    const levelling = evenings.flatMap((it) => it.changes).filter((it) => it.levelUp);
    const isNew = (/** @type {string} */ it) => it && !this.#tried.has(it) && this.#tried.add(it);
    const paths = [...known.map((it) => it.path), ...parties.map((it) => it ?? "")].filter(isNew);
    const packs = levelling.map((it) => packOf(actors[it.who]?.path)).filter(isNew);
    await Promise.allSettled([
      ...paths.map((it) => this.#pageAt(it)),
      ...packs.map((it) => this.#learn(it)),
    ]);
    return paths.length + packs.length > 0;
  }

  /** A level-up needs the catalogue. @param {string} pack */
  async #learn(pack) {
    const [{ afterLevelUp }, scope] = await Promise.all([
      import("../rules/careers/career.js"),
      this.site.scope(pack),
    ]);
    this.#scopes.set(pack, scope);
    /** @type {Map<string, StatBlock>} Each drawing asks many times over. */
    const worked = new Map();
    this.context.levelled = (block, held) => {
      const [own, key] = [this.#scopes.get(packOf(block.path)), JSON.stringify([block, held])];
      if (own && !worked.has(key))
        worked.set(key, afterLevelUp(this.site.figures, own, block, held));
      return worked.get(key) ?? block;
    };
  }

  /**
   * @param {() => void} draw called now, and after each change here or in another tab
   * @param {AbortSignal} [signal] ends the watching
   */
  watch(draw, signal) {
    this.store.watch(async () => {
      draw();
      if (await this.#read()) draw();
    }, signal);
  }
}
