/** What a fighter's page has that its figures lack: a portrait, a summary, and what its Qualities mean. */

import { pageAt, url } from "../../../../platform/site.js";
import { handleOf } from "../../rules/holdings/props.js";
import { blockOn } from "../../state/open.js";

/** @import { Part } from "../../rules/stat-block.js" */

/** @typedef {(part: Part, step?: number) => string} About Says what a Quality or a Prop means. */

export class FighterPages {
  /** @type {Map<string, ReturnType<typeof detailsOn> | undefined>} By path. */
  #read = new Map();

  /** @param {() => void} arrived called when a page has been read */
  constructor(arrived) {
    this.arrived = arrived;
  }

  /**
   * Gives what has been read of someone's page. The first call fetches it.
   * @param {{path?: string}} fighter
   */
  of({ path }) {
    if (path && !this.#read.has(path)) this.#fetch(path);
    return this.#read.get(path ?? "");
  }

  /** @param {string} path */
  async #fetch(path) {
    this.#read.set(path, undefined);
    // The fight goes on without it, as it must for a character who has no page yet.
    const page = await pageAt(path).catch(() => null);
    if (!page || !blockOn(page)) return;
    this.#read.set(path, detailsOn(page, path));
    this.arrived();
  }
}

/**
 * @param {Document} page
 * @param {string} path
 */
function detailsOn(page, path) {
  const { strengths, weaknesses, props } = blockOn(page);
  const rows = page.querySelector(".qmr-stats")?.querySelectorAll(".qmr-quality small") ?? [];
  // What a Strength means may depend on its rank, so one that has been altered goes without.
  const keys = [
    ...strengths.map((it) => ["strengths", it.name, it.step].join()),
    ...weaknesses.map((it) => ["weaknesses", it, undefined].join()),
    ...props.map((it) => ["props", handleOf(props, it), undefined].join()),
  ];
  const meanings = [...rows].map((it) => it.textContent?.trim());
  const source = page.querySelector(".qmr-portrait img")?.getAttribute("src");
  /** @type {About} */
  const about = ({ list, name }, step) => meanings[keys.indexOf([list, name, step].join())] ?? "";
  return {
    portrait: source && new URL(source, url(path)).href,
    summary: page.querySelector(".qmr-being > .qmr-lead")?.textContent,
    about,
  };
}
