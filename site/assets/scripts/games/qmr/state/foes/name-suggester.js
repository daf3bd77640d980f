/** Suggesting names from the site's lists, for someone who is made up in a hurry. */

import { usedNames } from "../../../../platform/bookmarks.js";

/** @typedef {{path: string, name: string, names: string[]}} NameList From the compiler, as `qmr/name-lists.json`. */

export class NameSuggester {
  /** @type {Set<string>} Those that the GM has seen, and passed over. */
  #offered = new Set();

  /**
   * @param {NameList[]} lists the campaign's own come first
   * @param {(name: string) => boolean} isFree whether nothing else has a name
   * @param {() => number} random
   */
  constructor(lists, isFree, random) {
    this.lists = lists;
    this.isFree = isFree;
    this.random = random;
    const last = usedNames.view().at(-1)?.list;
    /** The path of the list that names come from. It starts as the one that was last used. */
    this.list = (lists.find((it) => it.path === last) ?? lists[0])?.path ?? "";
  }

  /** Gives a name that nobody has, from another list if this one has none left. */
  next() {
    const used = new Set(usedNames.view().map((it) => it.name));
    const isNew = (/** @type {string} */ name) => !this.#offered.has(name) && this.isFree(name);
    const chosen = this.lists.filter((it) => it.path === this.list);
    for (const { path, names } of [...chosen, ...this.lists]) {
      const left = names.filter((it) => !used.has(it) && isNew(it));
      if (!left.length) continue;
      this.list = path;
      const name = left[Math.floor(this.random() * left.length)];
      this.#offered.add(name);
      return name;
    }
    this.#offered.clear();
    let name = "Stranger";
    for (let nth = 2; !this.isFree(name); nth++) name = `Stranger No. ${nth}`;
    return name;
  }

  /** Ticks a name off the list that has it, so that Next name does not give it out again. @param {string} name */
  markUsed(name) {
    const list = this.lists.find((it) => it.names.includes(name))?.path;
    if (list && !usedNames.view().some((it) => it.name === name))
      usedNames.update((all) => all.push({ list, name, became: "" }));
  }
}
