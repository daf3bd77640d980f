/** The two things that the page of drafts does with the game in play: joining it, and picking from it. */

import { url } from "../../../../platform/site.js";
import { dialog } from "../../../../ui/dialog.js";
import { toast } from "../../../../ui/toast.js";
import { byName } from "../../rules/careers/offers.js";
import { packOf } from "../../rules/stat-block.js";
import { weighDraft } from "../../state/builder/acceptance.js";
import { choose } from "../controls/chooser.js";
import { cautions, draftOutcome, take } from "./outcome.js";
import { levelUpUrl, whyNoLevel } from "./page.js";

export { openWithParty } from "../../state/builder/characters.js";

/** @import { Scope } from "../../rules/entries/catalogue.js" */
/** @import { Game } from "../../state/game.js" */

/**
 * Puts a draft in this phone's party. If that would lose or break anything, it says so first.
 * @type {(game: Game, published: Scope, draft: import("../../state/builder/drafts.js").Draft, toFight: boolean) => void}
 */
export function join(game, published, draft, toFight) {
  const weighed = weighDraft(game, published, draft);
  const { name } = weighed.verdict.entries[0];
  const open = { label: "Open", act: () => location.assign(url("tools/fight/")) };
  /** @param {boolean} fights */
  const accept = (fights) => {
    take(weighed, draft, fights);
    toast(`${name} is in the ${fights ? "fight" : "party"}.`, fights ? open : undefined);
  };
  if (weighed.accept && !cautions(weighed, draft).length) return accept(toFight);
  dialog(name, {}, ({ closing }) =>
    draftOutcome(weighed, draft, (it) => closing(() => accept(it))()),
  );
}

/**
 * Asks who has gained a level, from the living characters of the site and of this phone.
 * @type {(game: Game, scope: Scope) => void}
 */
export function chooseWhoLevels({ play }, scope) {
  const published = byName(scope, ["character"]).map((it) => ({ ...it, path: scope.pathOf(it) }));
  const inPlay = play.everyone.filter((it) => it.sheet && it.path && play.actor(it.id)?.kept);
  const today = new Map([...published, ...inPlay].map((it) => [it.path ?? "", it]));
  const [ours, others] = [true, false].map((isOurs) =>
    [...today]
      .filter(([path, it]) => !whyNoLevel(it) && (packOf(path) === scope.pack.id) === isOurs)
      .map(([path, { name }]) => ({ name, act: () => location.assign(levelUpUrl(path)) })),
  );
  /** @type {import("../controls/chooser.js").Offer["groups"]} */
  const groups = [
    [scope.pack.name, ours],
    ["Others", others],
  ];
  choose("Level up", { help: "Who has gained a level?", groups }, () => {});
}
