/** Which improvised foes go in a session's file, and as what entries. */

import { secretIn } from "../../../../platform/naming.js";
import { entryFaults, workedOut } from "../../rules/entries/improvised.js";

/** @import { Scope } from "../../rules/entries/catalogue.js" */
/** @import { Foe } from "../../rules/entries/improvised.js" */
/** @import { Figures } from "../../rules/ranks.js" */

/**
 * Says why a foe stays on the phone, or gives "" if it goes in the file.
 * @param {Figures} figures
 * @param {Scope} scope the campaign's as it is published, with the creatures loaded
 * @param {Foe} foe
 * @param {string[]} secrets the names that a public file must not have
 */
export function whyItStays(figures, scope, foe, secrets = []) {
  const worked = workedOut(figures, scope, foe);
  if (!worked) return "The creature that it starts from is not on this site.";
  const words = [foe.name, ...foe.ranks.map((it) => it.name)].join(" x ");
  if (worked.isSecret || secretIn(secrets, words)) return "It would give away a secret.";
  if (worked.scope !== scope) return `${scope.pack.name} does not use ${worked.scope.pack.name}.`;
  return entryFaults(figures, worked)[0] ?? (foe.keep ? "" : "You have not chosen to keep it.");
}

/**
 * Gives the entries of those foes that can be published.
 * @type {(figures: Figures, scope: Scope, foes: Foe[]) => Record<string, any>[]}
 */
export const foeEntries = (figures, scope, foes) =>
  foes
    .filter((it) => !whyItStays(figures, scope, it))
    .flatMap((it) => workedOut(figures, scope, it)?.entry ?? []);

/**
 * Gives the ids of those of tonight's foes that a public file may have.
 * @type {(play: import("../play.js").Play, scope: Scope, secrets: string[]) => string[]}
 */
export const publishableFoes = ({ figures, tonight }, scope, secrets) =>
  (tonight.foes ?? []).filter((it) => !whyItStays(figures, scope, it, secrets)).map((it) => it.id);
