/** What a player sent, judged again on the GM's phone. Nothing changes until the GM accepts it. */

import { actions, button, note } from "../../../../ui/controls.js";
import { redraw } from "../../../../ui/redraw.js";
import { textOf } from "../../rules/careers/level-up.js";
import { packOf } from "../../rules/stat-block.js";
import { weighDraft, weighLevelUp } from "../../state/builder/acceptance.js";
import { characterAt, openWithParty } from "../../state/builder/characters.js";
import { fromFragment } from "../../state/builder/links.js";
import { draftOutcome, levelUpOutcome, take } from "./outcome.js";
import { invite, retitle, status, whyNoLevel } from "./page.js";

/** @import { Child } from "../../../../ui/dom.js" */
/** @import { Scope } from "../../rules/entries/catalogue.js" */
/** @import { Game } from "../../state/game.js" */
/** @import { SentDraft, SentLevelUp } from "../../state/builder/links.js" */

/** @type {(element: HTMLElement, figures: unknown, anywhere: Scope) => Promise<void>} */
export async function show(element, _figures, anywhere) {
  retitle("From a player");
  const sent = fromFragment(location.hash);
  if (!sent) return redraw(element, status("This link is damaged or cut short. Ask for it again."));
  const game = await openWithParty(anywhere);
  if ("path" in sent) await invite(game, anywhere, sent.path);
  game.watch(() =>
    redraw(
      element,
      ...("draft" in sent ? newCharacter(game, anywhere, sent) : levelUp(game, anywhere, sent)),
    ),
  );
}

/** @type {(game: Game, anywhere: Scope, sent: SentDraft) => (Child | Child[])[]} */
function newCharacter(game, anywhere, { pack, draft }) {
  const scope = anywhere.from(pack);
  if (!scope.catalogue.writable.includes(pack) || scope.pack.secret)
    return [status("This character was made for a pack that this site does not have.")];
  const weighed = weighDraft(game, scope, draft);
  return draftOutcome(weighed, draft, (toFight) => take(weighed, draft, toFight));
}

/** @type {(game: Game, anywhere: Scope, sent: SentLevelUp) => (Child | Child[])[]} */
function levelUp(game, anywhere, { path, levelUp }) {
  const character = characterAt(game, path);
  if (!character)
    return [status("This level-up is for a character that is not on this site or this phone.")];
  const [{ name, sheet }, { level, organisation, gained }] = [character, levelUp];
  const refusal =
    (sheet.level ?? 1) >= level ? `${name} is level ${sheet.level ?? 1}.` : whyNoLevel(character);
  if (refusal) return [status(refusal)];
  const weighed = weighLevelUp(game, anywhere.from(packOf(character.path)), character, levelUp);
  const how = organisation ? `trains with ${organisation}` : "trains alone";
  return [
    status(`For level ${level}, ${name} ${how}, and gains ${gained.map(textOf).join(" and ")}.`),
    levelUpOutcome(game.play.figures, weighed, character),
    weighed.accept
      ? actions(button("Accept", weighed.accept, { main: true }))
      : note("This cannot be accepted as it is."),
  ];
}
