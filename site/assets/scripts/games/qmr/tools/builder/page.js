/** What the builder's three pages have in common. */

import { url } from "../../../../platform/site.js";
import { actions, linkButton, note } from "../../../../ui/controls.js";
import { el, one } from "../../../../ui/dom.js";
import { namesakeOf } from "../../rules/checks/references.js";
import { BUILDER } from "./send.js";

/** @import { Scope } from "../../rules/entries/catalogue.js" */

/** @param {string} words */
export function retitle(words) {
  one(document, ".qmr-head h1").textContent = words;
}

/**
 * Leaves only the first main button so coloured. Each unfinished step asks for one, and the first
 * is what to do next.
 * @param {HTMLElement} element
 */
export function keepFirstMainButton(element) {
  const [, ...later] = element.querySelectorAll(".qmr-button--main");
  for (const it of later) it.classList.remove("qmr-button--main");
}

/** @param {string} words */
export const status = (words) => el("p", { class: "qmr-lead", role: "status" }, words);

/** @type {(character: {name: string, status?: string}) => string} It is "" for one who may gain a level. */
export const whyNoLevel = ({ name, status }) =>
  status === "dead" ? `${name} is dead, and gains no more levels.` : "";

/** @param {string} path a character's */
export const levelUpUrl = (path) => url(`${BUILDER}?who=${path}`);

/**
 * Reads a character into the game. It throws if the site has one there whose page cannot be fetched.
 * @type {(game: import("../../state/game.js").Game, anywhere: Scope, path: string) => Promise<void>}
 */
export async function invite(game, anywhere, path) {
  if (anywhere.catalogue.entries.some((it) => anywhere.pathOf(it) === path))
    await game.blockAt(path);
  await game.invite([path]);
}

/**
 * Links to the published character whose name a draft has, which is most often the draft itself.
 * @param {import("../../rules/checks/judge.js").Verdict} verdict
 */
export function publishedLinks(verdict) {
  const published = namesakeOf(verdict);
  if (!published) return [];
  const path = verdict.scope.pathOf(published);

  return [
    note(
      `${published.name} is published. If this is that character, the draft's work is done. If it is someone else, it needs another name.`,
    ),
    actions(
      linkButton(`Open ${published.name}`, path),
      !whyNoLevel(published) && linkButton(`Level up ${published.name}`, levelUpUrl(path)),
    ),
  ];
}
