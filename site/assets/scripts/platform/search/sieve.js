/** Narrowing a list to the things whose names have what was typed. */

import { NameIndex } from "./name-index.js";
import { wordsOf } from "./spelling.js";

/** How much worse than the likeliest misspelling another may be. */
const NEARLY_AS_LIKELY = 0.5;

/** @template T */
export class Sieve {
  /** @type {NameIndex | undefined} Made at the first slip. */
  #names;
  #things;

  /**
   * @param {T[]} things
   * @param {(thing: T) => string[]} namesOf
   */
  constructor(things, namesOf) {
    this.#things = things.map((thing) => ({
      thing,
      names: namesOf(thing).map((name) => wordsOf(name).join(" ")),
    }));
  }

  /** Those that go by just that name. @param {string} typed */
  called(typed) {
    const name = wordsOf(typed).join(" ");
    return this.#things.filter(({ names }) => names.includes(name)).map((it) => it.thing);
  }

  /** Those with a name that has every word. @param {string} typed */
  having(typed) {
    const words = wordsOf(typed);
    return this.#things
      .filter(({ names }) => names.some((it) => words.every((word) => it.includes(word))))
      .map((it) => it.thing);
  }

  /** The same or, if there are none, those that it is likeliest to be a slip for. @param {string} typed */
  meant(typed) {
    const plain = this.having(typed);
    if (plain.length) return plain;
    if (!this.#names) {
      this.#names = new NameIndex();
      for (const [at, { names }] of this.#things.entries()) this.#names.add(at, names);
    }
    const found = [...this.#names.find(typed, 1)];
    const worst = Math.min(...found.map(([, score]) => score)) + NEARLY_AS_LIKELY;
    return found.filter(([, score]) => score <= worst).map(([at]) => this.#things[at].thing);
  }
}
