/** The dialogs that end a scene, and ask what its recovery depends on (page 22). */

import { signed } from "../../../../platform/dice.js";
import { actions, button, fields, note, select, toggleButton } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { endScene } from "../../state/fight/fight-actions.js";
import { atStake, foesPresent, withRollSettled } from "../../state/fight/scene-standing.js";
import { announce } from "../controls/announce.js";

/** @import { Dialog } from "../../../../ui/dialog.js" */
/** @import { SceneEnding } from "../../state/fight/fight-actions.js" */
/** @import { Game } from "../../state/game.js" */
/** @import { Play } from "../../state/play.js" */
/** @typedef {Required<Omit<SceneEnding, "continuing">>} Answers */

const DANGER =
  "In momentary danger every rank comes back. In continuing danger Failure Ranks and downshifts do, with 1d6 Damage Ranks each. Story Hooks stay open.";

/** @type {(play: Play) => Answers} */
const unanswered = ({ state }) => ({
  number: state.scene.number,
  aid: 0,
  foesStay: false,
  keep: [],
});

/**
 * Asks for a healer's aid if anyone has Damage, and which conditions to keep if anyone has one.
 * @param {ReturnType<typeof atStake>} stake
 * @param {Dialog<Answers>} dialog
 */
function questions({ hasDamage, conditions }, { values, set }) {
  /** @type {[number, string][]} */
  const aids = [0, 2, 4, 6].map((it) => [it, it ? signed(it) : "None"]);
  const toggles = conditions.map(({ who, name, condition }) => {
    const others = values.keep.filter((it) => it.who !== who || it.condition !== condition);
    const pressed = others.length < values.keep.length;
    const toggle = () => set("keep")(pressed ? others : [...others, { who, condition }]);
    return button(`${name}: ${condition}`, toggle, { pressed });
  });
  return [
    hasDamage && fields(select("Healer's modifier", aids, values.aid, set("aid"))),
    toggles.length > 0 && note("Conditions end with the scene. Tap any that should stay."),
    actions(toggles),
  ];
}

/**
 * Gives the two buttons that end a scene, one for each sort of danger.
 * @param {Dialog<Answers>} dialog
 * @param {(ending: SceneEnding) => void} end
 */
function dangerButtons({ values, closing }, end) {
  /** @param {boolean} continuing */
  const choose = (continuing) => closing(() => end({ ...values, continuing }));
  return [
    button("Momentary danger", choose(false), { main: true }),
    button("Continuing danger", choose(true), { main: true }),
  ];
}

/**
 * Opens the dialog of End scene.
 * @type {(game: Game, after: () => void) => void}
 */
export function endSceneDialog(game, after) {
  const play = withRollSettled(game.play);
  /** @param {SceneEnding} ending */
  function end(ending) {
    announce(game, endScene, ending);
    after();
  }
  dialog("End the scene", unanswered(play), (self) => {
    const { foesStay } = self.values;

    return [
      note(DANGER),
      questions(atStake(play, foesStay), self),
      foesPresent(play).length > 0 &&
        actions(toggleButton("The foes stay", foesStay, self.set("foesStay"))),
      actions(dangerButtons(self, end)),
    ];
  });
}

/**
 * Asks whether new foes begin another scene or join this one, and how this one ends if so.
 * @param {Game} game
 * @param {import("../../state/fight/fight-actions.js").Arrival} arrival
 * @param {(answer: {replace: boolean, ending?: SceneEnding}) => void} answered
 */
export function nextSceneDialog(game, { standing, endsScene }, answered) {
  const play = withRollSettled(game.play);
  const stake = atStake(play);
  const names = foesPresent(play).map((it) => it.name);
  const foes = `${names.slice(0, 6).join(", ")}${names.length > 6 ? ` and ${names.length - 6} more` : ""}.`;
  const words =
    standing === "crowded"
      ? {
          title: "There are foes in the fight",
          why: endsScene ? `${foes} To replace them, end the scene.` : foes,
          replace: "Replace them",
          join: "Add to them",
        }
      : {
          title: "End the last scene first",
          why: "Its recovery comes before the next conflict, unless these foes are more of the same one.",
          replace: "End the scene",
          join: "They join the same scene",
        };
  /** @param {SceneEnding} ending */
  const replace = (ending) => answered({ replace: true, ending });
  const asksDanger = endsScene && stake.hasDamage;
  dialog(words.title, unanswered(play), (self) => [
    note(words.why),
    asksDanger && note(DANGER),
    endsScene && questions(stake, self),
    actions(
      asksDanger
        ? dangerButtons(self, replace)
        : self.closeWith(words.replace, () => replace({ ...self.values, continuing: false }), {
            main: true,
          }),
      self.closeWith(words.join, () => answered({ replace: false })),
    ),
  ]);
}
