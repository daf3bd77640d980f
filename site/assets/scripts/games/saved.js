/** What each game keeps in the browser, for exporting and importing it all, and forgetting secrets. */

import { spellSheets, spellSheetsWithoutSecrets } from "./openquest/state/spell-sheets.js";
import { tournament, tournamentWithoutSecrets } from "./openquest/state/tournament.js";
import { drafts } from "./qmr/state/drafts.js";
import { play } from "./qmr/state/play.js";
import { draftsWithoutSecrets, playWithoutSecrets } from "./qmr/state/without-secrets.js";

export const SAVED_BY_GAMES = [play, drafts, tournament, spellSheets];

/** @type {[import("../platform/storage.js").Slice<any>, import("../platform/traces.js").Remover<any>][]} */
export const SECRET_REMOVERS = [
  [play, playWithoutSecrets],
  [drafts, draftsWithoutSecrets],
  [tournament, tournamentWithoutSecrets],
  [spellSheets, spellSheetsWithoutSecrets],
];
