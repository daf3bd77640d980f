/** What Questers' tools keep in the browser. */

import { drafts } from "./state/builder/drafts.js";
import { changedEncounters, encountersWithoutSecrets } from "./state/foes/changed-encounters.js";
import { SAVED_BY_ROLES } from "./state/roles/marks.js";
import { savedPlay } from "./state/storage/saved-play.js";
import { draftsWithoutSecrets, playWithoutSecrets } from "./state/storage/without-secrets.js";

/** Lists the improvised foes, for search to find before they are published. */
function inventions() {
  const foes = savedPlay.view().state.evenings.flatMap((it) => it.foes ?? []);
  return foes.map(({ id, name, summary }) => ({
    name,
    kind: "Improvised",
    line: summary,
    path: `tools/fight/?${new URLSearchParams({ foe: id })}`,
  }));
}

/** @type {NonNullable<import("../../platform/traces.js").Kept["handOverForms"]>} */
function handOverForms(take) {
  const { forms, pack } = drafts.get();
  const written = Object.entries(forms).map(([kind, fields]) => ({ ...fields, kind }));
  if (written.length && take(written, { game: "qmr", pack }))
    drafts.update((all) => Object.assign(all, { forms: {} }));
}

export const SAVED = [
  { slice: savedPlay, withoutSecrets: playWithoutSecrets, inventions },
  { slice: drafts, withoutSecrets: draftsWithoutSecrets, handOverForms },
  { slice: changedEncounters, withoutSecrets: encountersWithoutSecrets },
  ...SAVED_BY_ROLES,
];
