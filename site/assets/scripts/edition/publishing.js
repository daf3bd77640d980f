/** What this device remembers of publishing. It never has a token. */

import * as is from "../platform/shape.js";
import { Slice } from "../platform/storage.js";
import { edits } from "./edits.js";

/** @import { Edit } from "./edits.js" */

/** @typedef {"campaign" | "secrets"} Side which of the GM's two repositories */

/**
 * @typedef {object} Begun A publish whose commits are not all known to have been made.
 * @property {string} id it is in the message of each of its commits
 * @property {Edit[]} edits as they were applied
 * @property {Record<string, {side: Side, address: string}>} ends by each edit's id: the last
 *   repository that it changes, and where its entry then is
 * @property {{campaign: string, secrets?: string}} heads the commits that it read
 * @property {Side[]} sides those that it commits to, in order
 */

/**
 * @typedef {object} Publishing
 * @property {string} [secrets] the private repository for the secrets, as `OWNER/NAME`
 * @property {Begun[]} begun
 * @property {Record<string, string>} sent as `Edit.published`, by id, for a file that a game's tool made
 */

const isSide = is.oneOf("campaign", "secrets");

/** @type {Slice<Publishing>} */
export const publishing = new Slice("publishing", {
  title: "record of publishing",
  empty: () => ({ begun: [], sent: {} }),
  isSound: is.record({
    secrets: is.maybe(is.string),
    begun: is.list(
      is.record({
        ...{ id: is.string, edits: edits.contents.isSound, sides: is.list(isSide) },
        ends: is.mapOf(is.record({ side: isSide, address: is.string })),
        heads: is.record({ campaign: is.string, secrets: is.maybe(is.string) }),
      }),
    ),
    sent: is.mapOf(is.string),
  }),
});

/** @type {import("../platform/traces.js").Remover<Publishing>} */
export function publishingWithoutSecrets({ begun, sent }) {
  const isOwed = begun.some((it) => it.sides.includes("secrets"));
  return {
    kept: { begun: [], sent },
    lost: isOwed ? ["The rest of a publish that was cut short"] : [],
  };
}

/**
 * Whether something has been published, and will reach the site. A secret will not.
 * @param {Edit} edit
 */
export function isOnItsWay({ published, action }) {
  const { secrets } = publishing.get();
  const isPrivate = published?.toLowerCase().includes(`.com/${secrets?.toLowerCase()}/commit/`);
  return Boolean(published) && (!isPrivate || action === "reveal");
}
