/** The ended sessions and the finished characters that the site does not have yet. */

import { data, url } from "../../../../platform/site.js";
import { toYaml } from "../../../../platform/yaml.js";
import { savedPlayText } from "../../role.js";
import { isError } from "../../rules/checks/judge.js";
import { judgeDraft } from "../../state/builder/draft-sheet.js";
import { drafts } from "../../state/builder/drafts.js";
import { loadScope } from "../../state/catalogue.js";
import { openGame } from "../../state/open.js";
import { discardSession } from "../../state/sessions/session-actions.js";
import { sessionFile } from "../../state/sessions/session-file.js";
import { takeFile } from "../../state/sessions/taken-files.js";
import { BUILDER } from "../builder/send.js";
import { announce } from "../controls/announce.js";
import { fileDialog } from "./end-session.js";
import { LOST_WITH_A_SESSION } from "./waiting-sessions.js";

/** @import { Offered } from "../../../unpublished.js" */

export const offered = async () => [...(await sessions()), ...(await characters())];

/** @returns {Promise<Offered[]>} */
async function sessions() {
  if (!savedPlayText()) return [];
  const game = await openGame();
  const files = [];
  for (const { name, ended } of game.play.state.evenings) {
    if (!ended) continue;
    const { token, pack } = ended;
    const scope = await game.site.scope(pack ?? "", { creatures: true });
    files.push({
      ...{ id: `session-${token}`, name, kind: "session", loses: LOST_WITH_A_SESSION },
      ...sessionFile(game.play, scope, [token]),
      sign: `"evening":"${token}`,
      take: () => game.act(takeFile, { tokens: [token] }, { undoable: false }),
      open: () => fileDialog(game, token),
      discard: () => announce(game, discardSession, { token }),
    });
  }
  return files;
}

/**
 * One that the GM has accepted is not among them, since it goes in a session's file.
 * @returns {Promise<Offered[]>}
 */
async function characters() {
  const { characters, accepted, pack } = drafts.get();
  const waiting = characters.filter((it) => !Object.hasOwn(accepted, it.id));
  if (!waiting.length) return [];
  const [figures, anywhere] = await Promise.all([data("qmr/figures.json"), loadScope("")]);
  const scope = anywhere.from(pack);
  return waiting.flatMap((draft) => {
    const { faults, entries } = judgeDraft(figures, scope, draft);
    if (faults.some(isError) || scope.pack.secret || entries.some((it) => it.gm_notes)) return [];
    const { name } = entries[0];
    return {
      ...{ id: `character-${draft.id}`, name, kind: "character", isOptional: true },
      ...{ path: scope.fileOf(entries[0]), text: entries.map(toYaml).join("---\n") },
      sign: `"name":${JSON.stringify(name)}`,
      loses: "The builder's draft will be gone.",
      open() {
        drafts.update((all) => Object.assign(all, { open: draft.id }));
        location.assign(url(BUILDER));
      },
      discard: () =>
        drafts.update((all) => {
          all.characters = all.characters.filter((it) => it.id !== draft.id);
        }),
    };
  });
}
