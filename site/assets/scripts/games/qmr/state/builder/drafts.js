/** Work in progress in the builder, kept as it is typed. */

import * as is from "../../../../platform/shape.js";
import { Slice } from "../../../../platform/storage.js";
import { MASTER, POOR } from "../../rules/ranks.js";
import { FORMAT_1 } from "./drafts-format-1.js";

/** @import { Entry } from "../../rules/entries/catalogue.js" */
/** @import { Shape } from "../../../../platform/shape.js" */

/** @typedef {{id: string, entry: Entry, stubs: Entry[]}} Draft `stubs` are what its player made up. */

/**
 * @typedef {object} Drafts
 * @property {string} pack
 * @property {string} open the id of the character that the builder shows
 * @property {Draft[]} characters
 * @property {Record<string, Entry>} forms by kind: what earlier releases' forms held, until the workshop takes it
 * @property {Record<string, import("../../rules/careers/level-up.js").Plan>} levelUps by the character's path
 * @property {Record<string, {path: string, entries: Entry[]}>} accepted into the party, by draft
 */

/** @type {(parts: Record<string, Shape>) => Shape} A link may hold no more than the builder writes. */
export const only = (parts) => (value) =>
  is.record(parts)(value) && Object.keys(value).every((name) => Object.hasOwn(parts, name));

const [texts, maybeText, level] = [is.list(is.string), is.maybe(is.string), is.whole(1, 1000)];
const isType = is.oneOf("", "learned", "innate", "personality", "gear", "power", "enhancement");
// A published companion's lines may have any field of a sheet's, so they are left to the checks.
const animals = is.maybe(is.list((value) => is.string(value?.quality ?? value)));
const isLongLine = only({
  quality: is.string,
  type: is.maybe(isType),
  tags: is.maybe(texts),
  holds: maybeText,
  companion: is.maybe(
    only({ name: is.string, note: maybeText, strengths: animals, weaknesses: animals }),
  ),
});
const lines = is.list((value) => is.string(value) || isLongLine(value));
/** @type {Shape} */
const isName = (value) => is.string(value) && value.length <= 200 && /[\p{L}\p{N}]/u.test(value);
const STUBS = [
  only({ kind: is.oneOf("place"), name: isName }),
  only({
    kind: is.oneOf("organisation"),
    name: isName,
    type: is.maybe(is.oneOf("guild", "arcane")),
  }),
  only({
    kind: is.oneOf("god"),
    name: isName,
    estate: is.oneOf("Wild", "Hearth", "College", "Sanctum"),
  }),
];

const stubs = is.list((value) => STUBS.some((isStub) => isStub(value)));
const props = is.list(
  is.record({ name: is.string, step: is.whole(POOR, MASTER), type: is.string }),
);

export const isLevelUp = only({
  ...{ level, organisation: maybeText, gained: lines },
  ...{ stubs: is.maybe(stubs), buys: is.maybe(props) },
});

export const isDraft = only({
  id: (value) => is.string(value) && /^[a-z0-9]{1,20}$/.test(value),
  stubs,
  entry: only({
    ...{ kind: is.oneOf("character"), name: is.string, race: is.string, level },
    ...{ virtue: is.string, vice: is.string, description: is.string },
    ...{ strengths: lines, weaknesses: texts },
    moves: is.list(only({ name: is.string, use: is.string, qualities: texts })),
    history: is.list(only({ level, organisation: maybeText, gained: texts })),
  }),
});

/** @type {Slice<Drafts>} */
export const drafts = new Slice("qmr/drafts", {
  title: "drafts",
  empty: () =>
    /** @type {Drafts} */ ({
      pack: "",
      open: "",
      characters: [],
      forms: {},
      levelUps: {},
      accepted: {},
    }),
  isSound: is.record({
    ...{ pack: is.string, open: is.string, characters: is.list(isDraft) },
    ...{ forms: is.mapOf(is.record({})), levelUps: is.mapOf(isLevelUp) },
    accepted: is.mapOf(is.record({ path: is.path, entries: is.list(is.record({})) })),
  }),
  earlier: [FORMAT_1],
});
