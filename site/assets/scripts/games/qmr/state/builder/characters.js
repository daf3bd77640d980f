/** The builder's way to the characters that are in play. */

import { openGame } from "../open.js";
import { levelling } from "./careers.js";

/** @import { Character } from "../../rules/careers/level-up.js" */
/** @import { Game } from "../game.js" */

/**
 * Opens the game, and reads the party's sheets too, since an invention may bear on any of them.
 * @param {import("../../rules/entries/catalogue.js").Scope} anywhere
 */
export async function openWithParty(anywhere) {
  const game = await openGame();
  // Otherwise the phone's first level-up would not show until the game had fetched its own scripts.
  game.context.levelled ??= levelling(game.site.figures, anywhere);
  const party = game.campaign.party && (await game.blockAt(game.campaign.party).catch(() => null));
  await Promise.allSettled((party ? (party.members ?? []) : []).map((it) => game.blockAt(it)));
  return game;
}

/**
 * Gives a character as it is published, with what this phone has not sent. It must have been invited.
 * @type {(game: Game, path: string) => Character | undefined}
 */
export function characterAt(game, path) {
  const block = game.play.blockAfter(game.idAt(path) ?? "");
  return block?.sheet ? { ...block, sheet: block.sheet } : undefined;
}
