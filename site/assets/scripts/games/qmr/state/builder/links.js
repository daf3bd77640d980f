/** A draft or a level-up in the fragment of a link, which no server sees. Anyone can write one. */

import { bytesOf, fromBase64, toBase64 } from "../../../../platform/bytes.js";
import * as is from "../../../../platform/shape.js";
import { isDraft, isLevelUp, only } from "./drafts.js";

/** @typedef {{pack: string, draft: import("./drafts.js").Draft}} SentDraft */
/** @typedef {{path: string, levelUp: import("../../rules/careers/level-up.js").Plan}} SentLevelUp */

export const SENT = "#sent=";
const LONGEST = 16_000;
const SHAPES = [
  only({ pack: is.string, draft: isDraft }),
  only({ path: is.path, levelUp: isLevelUp }),
];

/**
 * In letters that no messaging app will take for the end of the link. "" if it is too long.
 * @param {SentDraft | SentLevelUp} sent
 */
export function toFragment(sent) {
  const text = toBase64(bytesOf(JSON.stringify(sent)));
  const fragment = SENT + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fragment.length > LONGEST ? "" : fragment;
}

/**
 * @param {string} fragment
 * @returns {SentDraft | SentLevelUp | undefined} undefined unless it is whole and of the right shape
 */
export function fromFragment(fragment) {
  if (fragment.length > LONGEST) return undefined;
  try {
    const text = fragment.slice(SENT.length).replaceAll("-", "+").replaceAll("_", "/");
    const sent = JSON.parse(new TextDecoder().decode(fromBase64(text)));
    return SHAPES.some((shape) => shape(sent)) ? sent : undefined;
  } catch {
    return undefined;
  }
}
