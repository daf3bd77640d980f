/**
 * What has been saved in the workshop, and is not yet on the site.
 *
 * An edit says what an entry's fields were and what they should be, and names no file. So the
 * compiler can apply it to the site's source, for this device's edition, and to the real files.
 */

import * as is from "../platform/shape.js";
import { Slice } from "../platform/storage.js";

/** @typedef {Record<string, any>} Fields an entry or a note, as a site's source has one */

/**
 * @typedef {object} Edit `authoring/edits/` reads the same shape.
 * @property {string} id
 * @property {"write" | "delete" | "reveal" | "file"} action
 * @property {string} name what to call it in a list
 * @property {string} kind `note` for a note
 * @property {string} pack the one that a new entry goes in, or that a reveal moves it to
 * @property {string} target the address of the entry that it changes, or "" for a new one
 * @property {boolean} [isAnnotation] it changes the GM's secrets about the target, and not the target
 * @property {Fields} [before] as the form found them
 * @property {Fields} [after] for `write`. For `file`, just a new file's `path` and `text`
 * @property {Record<string, string>} [pictures] by the name that `after` uses, where each is kept
 * @property {string} [published] the commit or pull request that has it. It is then never changed
 */

const [maybeFields, isAction] = [
  is.maybe(is.record({})),
  is.oneOf("write", "delete", "reveal", "file"),
];

/** @type {Slice<Edit[]>} In the order that they were first saved. */
export const edits = new Slice("edits", {
  title: "workshop's saved work",
  empty: () => [],
  isSound: is.list(
    is.record({
      ...{ id: is.string, action: isAction, name: is.string, kind: is.string },
      ...{ pack: is.string, target: is.string, isAnnotation: is.maybe(is.boolean) },
      ...{ before: maybeFields, after: maybeFields },
      ...{ pictures: is.maybe(is.mapOf(is.string)), published: is.maybe(is.string) },
    }),
  ),
});
