/** A party's page, and the top of a campaign's home page: the GM's dashboard. */

import { actions, button, linkButton, note } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { foldingCards } from "../../../ui/folding.js";
import { picker } from "../../../ui/picker.js";
import { redraw } from "../../../ui/redraw.js";
import { toast } from "../../../ui/toast.js";
import { change } from "../state/characters/character-actions.js";
import { openGame } from "../state/open.js";
import { characterCard, unsent } from "./characters/character-card.js";
import { propLines } from "./characters/lines.js";
import { gainDialog } from "./characters/props.js";
import { announce, gameUndoButton } from "./controls/announce.js";
import { endSceneDialog } from "./fight/end-scene.js";
import { enlist } from "./fight/enlist.js";
import { Tray } from "./rolling/tray.js";
import { endSessionButton, waitingSessions } from "./sessions/waiting-sessions.js";

/** @param {HTMLElement} element */
export async function start(element) {
  const path = element.dataset.path ?? "";
  const game = await openGame();
  await game.inviteParty(path);
  if (!game.idAt(path)) return;
  const tray = new Tray(game, draw);
  const board = el("div");
  const cards = foldingCards(draw);
  const creatures = game.context.published.get(path)?.members?.filter((it) => !game.idAt(it)) ?? [];

  /** @param {import("../../../platform/search/finder.js").Listing} entry */
  async function recruit(entry) {
    await game.invite([entry.path]);
    const who = game.idAt(entry.path);
    if (who) announce(game, change, { who, change: { party: path } });
  }

  function draw() {
    const { play } = game;
    const party = play.fighter(game.idAt(path) ?? "");
    if (!party) return;
    const members = play.membersOf(party);
    const toFight = () => enlist(game, { who: [], party: path, side: "party" });

    redraw(
      board,
      actions(
        button("Add to fight", toFight, { main: true, disabled: !members.length }),
        endSessionButton(game, path),
        gameUndoButton(game),
      ),
      waitingSessions(game),
      members.map((it) => characterCard(tray, it, cards.of(it.id))),
      !members.length && note("Nobody has joined yet."),
      el(
        "section",
        { class: "qmr-store", "aria-label": "Held in common" },
        el("h2", { class: "qmr-label" }, "Held in common"),
        propLines(tray, party),
        unsent(game, party),
        actions(
          button("+ Prop", () => gainDialog(tray, party.id), { name: "A Prop for the party" }),
        ),
      ),
      el("h2", { class: "qmr-label" }, "Everyone"),
      actions(
        button("End scene", () => endSceneDialog(game, tray.close)),
        linkButton("Gods", "tools/heavens/"),
        linkButton("New character", "tools/new-character/"),
      ),
    );
  }

  element.append(board, picker("Add a character to the party", ["character"], recruit));
  // Only the published list has a party's creatures.
  if (!creatures.length)
    document.querySelector("[data-published-party]")?.classList.add("qmr-paper-only");
  game.watch(() => {
    draw();
    tray.draw();
  });
  if (game.news) toast(game.news);
}
