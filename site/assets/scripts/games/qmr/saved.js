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

export const SAVED = [
  { slice: savedPlay, withoutSecrets: playWithoutSecrets, inventions },
  { slice: drafts, withoutSecrets: draftsWithoutSecrets },
  { slice: changedEncounters, withoutSecrets: encountersWithoutSecrets },
  ...SAVED_BY_ROLES,
];
