/** Stubs: the short entries for the homelands, organisations and gods that a player makes up. */

import { keyOf } from "../../../../platform/naming.js";

/** @import { Entry, Scope } from "../entries/catalogue.js" */

/** @type {(a: Entry) => (b: Entry) => boolean} Tests whether two entries are one invention. */
export const isSame = (a) => (b) => a.kind === b.kind && keyOf(a.name) === keyOf(b.name);

/**
 * Adds a stub for this name, unless it is an entry already or could not be one.
 * @type {(scope: Scope, stubs: Entry[], kind?: string, name?: string) => Entry[]}
 */
export function withStub(scope, stubs, kind, name = "") {
  if (!kind || !/[\p{L}\p{N}]/u.test(name) || scope.matches(name, [kind]).length) return stubs;
  const stub = { kind, name, ...(kind === "god" && { estate: "Wild" }) };
  return stubs.some(isSame(stub)) ? stubs : [...stubs, stub];
}

/**
 * Picks one stub for each thing that is named and that the site lacks. A stub never stands in front
 * of a published entry, whose requirements it would lift.
 * @type {(published: Scope, stubs: Entry[], named: Entry[]) => Entry[]}
 */
export const stubsNeeded = (published, stubs, named) =>
  stubs.filter(
    (stub) =>
      stubs.find(isSame(stub)) === stub &&
      named.some(isSame(stub)) &&
      !published.matches(stub.name, [stub.kind]).length,
  );
