/** Levelling up a character that is already in play. Only the level-up can be edited. */

import * as is from "../../../../platform/shape.js";
import { actions, button, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { redraw } from "../../../../ui/redraw.js";
import { gainFor } from "../../rules/careers/level-up.js";
import { judge } from "../../rules/checks/judge.js";
import { packOf } from "../../rules/stat-block.js";
import { weighLevelUp } from "../../state/builder/acceptance.js";
import { scopeFor } from "../../state/builder/careers.js";
import { characterAt, openWithParty } from "../../state/builder/characters.js";
import { drafts } from "../../state/builder/drafts.js";
import { gainsEditor, nextLevelUp } from "./gains.js";
import { levelUpOutcome } from "./outcome.js";
import { invite, keepFirstMainButton, retitle, status, whyNoLevel } from "./page.js";
import { send } from "./send.js";

/** @import { Scope } from "../../rules/entries/catalogue.js" */
/** @import { Plan } from "../../rules/careers/level-up.js" */
/** @import { Figures } from "../../rules/ranks.js" */

/** @type {(element: HTMLElement, figures: Figures, anywhere: Scope) => Promise<void>} */
export async function show(element, figures, anywhere) {
  const asked = new URLSearchParams(location.search).get("who") ?? "";
  const game = await openWithParty(anywhere);
  if (is.path(asked)) await invite(game, anywhere, asked);
  /** The level that has been recorded on this page, if any. */
  let recorded = 0;

  function view() {
    const character = characterAt(game, asked);
    if (!character) return [note("There is no such character on this site or this phone.")];
    const { name, sheet, rulings, path = asked } = character;
    if (sheet.level === recorded) return [status(`${name} is now level ${recorded}.`)];
    if (whyNoLevel(character)) {
      retitle(name);
      return [status(whyNoLevel(character))];
    }
    const published = anywhere.from(packOf(path));
    const before = judge(figures, scopeFor(game.play, published, path), sheet, { rulings });
    const [blank, saved] = [nextLevelUp(before), drafts.get().levelUps[path]];
    const plan = saved?.level === blank.level ? saved : blank;
    const weighed = weighLevelUp(game, published, character, plan);
    const props = character.props.map((prop) => ({
      prop,
      gain: gainFor(figures, published, character, prop),
    }));
    const change = (/** @type {Plan} */ it) =>
      drafts.update((all) => Object.assign(all.levelUps, { [path]: it }));
    const record = () => {
      recorded = plan.level;
      weighed.accept?.();
      drafts.update((all) => delete all.levelUps[path]);
    };
    retitle(`${name}: level ${plan.level}`);
    return [
      ...gainsEditor(before, plan, props, change),
      el("h2", {}, `At level ${plan.level}`),
      levelUpOutcome(figures, weighed, character),
      weighed.accept && [
        actions(
          !published.pack.secret &&
            button("Send to the GM", () => send({ path, levelUp: plan }), { main: true }),
        ),
        note("If this is the GM's phone:"),
        actions(button("Record the level-up", record)),
      ],
    ];
  }

  function draw() {
    redraw(element, ...view());
    keepFirstMainButton(element);
  }

  drafts.watch(draw);
  game.watch(draw);
}
