/** A character as it stands today: on the party's dashboard, and on its own page. */

import {
  actions,
  button,
  fields,
  linkButton,
  note,
  select,
  text,
  toggleButton,
} from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { change, changeInWords, setStanding } from "../../state/characters/character-actions.js";
import { hit } from "../../state/rolling/roll-actions.js";
import { forget } from "../../state/sessions/session-actions.js";
import { announce } from "../controls/announce.js";
import { copyFighterButton } from "../copying/copy-button.js";
import { addConditionButton, conditionButtons } from "../fight/conditions.js";
import { cardFoot, cardHead, healthInWords } from "../fight/fighter-card.js";
import { healButton } from "../fight/heal.js";
import { hitDialog } from "../fight/hit.js";
import { favourLine } from "../gods/favour.js";
import { ritesButtons } from "../gods/rites.js";
import { moveTiles, propLines, qualityLines, recoveryLines } from "./lines.js";
import { gainDialog } from "./props.js";
import { conscience, fortuneStepper, hookLines } from "./tallies.js";

/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Game } from "../../state/game.js" */
/** @import { Tray } from "../rolling/tray.js" */

/**
 * What this phone has of someone that the site has not.
 * @type {(game: Game, fighter: Fighter) => HTMLElement | false}
 */
export function unsent({ play }, { id }) {
  const words = play.changesOf(id).flatMap((it) => changeInWords(play.figures, it));
  const all = play.actor(id)?.made ? ["a new character", ...words] : words;
  return all.length > 0 && note(el("mark", {}, "Not yet published"), ` ${all.join("; ")}.`);
}

/**
 * @param {Tray} tray
 * @param {Fighter} fighter
 * @param {{isOpen: boolean, toggle?: () => void, isOwn?: boolean}} look open, it has its moves and
 *   Qualities. A player's own leads with Fortune, and lacks what only the GM's record has.
 */
export function characterCard(tray, fighter, { isOpen, toggle, isOwn }) {
  const { game } = tray;
  const { id: who, name, sheet, player, status, weaknesses } = fighter;
  const isAway = game.play.actor(who)?.absent;
  const about = [`Level ${sheet?.level ?? 1}`, player, status, isAway && "away"].filter(Boolean);
  const title = [
    el("span", {}, el("b", {}, name), el("small", {}, about.join(" · "))),
    el("strong", {}, healthInWords(fighter)),
  ];
  const head = cardHead(
    fighter,
    el(
      "button",
      {
        type: "button",
        "aria-expanded": toggle && String(isOpen),
        disabled: !toggle,
        onclick: toggle,
      },
      title,
    ),
    button(
      "Hit",
      () => hitDialog(game, who, null, (taken) => announce(game, hit, { who, ...taken })),
      { name: `Hit ${name}` },
    ),
    !isOwn && button("More", () => moreDialog(game, fighter), { name: `More for ${name}` }),
  );
  const fortune = fortuneStepper(game, fighter);
  const isBrief = (status || isAway) && !isOpen;
  const body = !isBrief && [
    isOwn && fortune,
    conscience(fighter, isOpen ? [] : weaknesses),
    actions(conditionButtons(game, fighter)),
    recoveryLines(tray, fighter),
    ...(isOpen
      ? [moveTiles(tray, fighter), ...qualityLines(tray, fighter)]
      : propLines(tray, fighter)),
    ...hookLines(game, fighter),
    !isOwn && fortune,
    ...fighter.favour.map((it) => favourLine(tray, fighter, it, { isBrief: !isOpen })),
    el("div", { class: "qmr-actions", "data-id": "rites" }, ritesButtons(game, fighter)),
    cardFoot(
      button("+ Prop", () => gainDialog(tray, who), { name: `A Prop for ${name}` }),
      button("+ Hook", () => hookDialog(game, fighter), { name: `A Story Hook for ${name}` }),
      addConditionButton(game, fighter),
      healButton(game, fighter),
      isOpen && copyFighterButton(game, fighter),
    ),
  ];
  return el(
    "section",
    { class: "qmr-member qmr-member--party", "data-id": who, "aria-label": name },
    head,
    el("div", { class: "qmr-member__body qmr-tallies" }, body, !isOwn && unsent(game, fighter)),
  );
}

/** @type {(game: Game, fighter: Fighter) => void} */
function hookDialog(game, { id: who, name, strengths }) {
  dialog(`A Story Hook for ${name}`, { hook: "" }, ({ values, set, closing }) => {
    const open = (/** @type {string} */ hook) =>
      closing(() => announce(game, change, { who, change: { hooks: [hook] } }));
    const typed = values.hook.trim().replace(/\s+/g, " ");
    return [
      actions(strengths.map((it) => button(it.name, open(it.name)))),
      fields(
        text("Or in your own words", values.hook, set("hook")),
        button("Add", open(typed), { disabled: !typed }),
      ),
    ];
  });
}

/** @type {(game: Game, fighter: Fighter) => void} */
function moreDialog(game, { id: who, name, path = "", player = "", status = "active", present }) {
  const { absent, made } = game.play.state.actors[who];
  dialog(name, { player, status, absent: Boolean(absent) }, ({ values, set, closeWith }) => {
    const save = () =>
      announce(game, setStanding, { who, ...values, player: values.player.trim() });

    return [
      actions(
        status !== "dead" &&
          linkButton("Level up", `tools/new-character/?${new URLSearchParams({ who: path })}`),
        !made && linkButton("Its page", path),
        made && !present && closeWith("Forget", () => announce(game, forget, { who })),
      ),
      fields(
        text("Player", values.player, set("player"), { most: 60 }),
        select("Status", ["active", "retired", "dead"], values.status, set("status")),
        toggleButton("Away this session", values.absent, set("absent")),
        closeWith("Save", save, { main: true }),
      ),
    ];
  });
}
