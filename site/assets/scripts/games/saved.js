/** What each game keeps in the browser, for exporting, importing and searching it, and forgetting secrets. */

import { spellSheets, spellSheetsWithoutSecrets } from "./openquest/state/spell-sheets.js";
import { tournament, tournamentWithoutSecrets } from "./openquest/state/tournament.js";
import { drafts } from "./qmr/state/builder/drafts.js";
import {
  changedEncounters,
  encountersWithoutSecrets,
} from "./qmr/state/foes/changed-encounters.js";
import { SAVED_BY_ROLES } from "./qmr/state/roles/marks.js";
import { qmrInventions } from "./qmr/state/searchable.js";
import { savedPlay } from "./qmr/state/storage/saved-play.js";
import { draftsWithoutSecrets, playWithoutSecrets } from "./qmr/state/storage/without-secrets.js";

export const SAVED_BY_GAMES = [
  savedPlay,
  drafts,
  changedEncounters,
  tournament,
  spellSheets,
  ...SAVED_BY_ROLES.map(([slice]) => slice),
];

/** Gives what has been invented in play, as rows for search. */
export const inventions = () => qmrInventions();

/** @type {[import("../platform/storage.js").Slice<any>, import("../platform/traces.js").Remover<any>][]} */
export const SECRET_REMOVERS = [
  [savedPlay, playWithoutSecrets],
  [drafts, draftsWithoutSecrets],
  [changedEncounters, encountersWithoutSecrets],
  [tournament, tournamentWithoutSecrets],
  [spellSheets, spellSheetsWithoutSecrets],
  ...SAVED_BY_ROLES,
];
