/** Making a person of a name that has been used from a list. */

import { usedNames } from "../../../platform/bookmarks.js";
import { actions, button, fields, note, text } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { redraw } from "../../../ui/redraw.js";
import { toast } from "../../../ui/toast.js";
import {
  describePerson,
  makePerson,
  removePerson,
  unpublishedPerson,
} from "../state/characters/people-actions.js";
import { improvisedFoes } from "../state/foes/foe-actions.js";
import { openGame } from "../state/open.js";
import { announce, gameUndoButton } from "./controls/announce.js";

/** @import { Game } from "../state/game.js" */
/** @import { Person } from "../state/shapes.js" */

/** @param {HTMLElement} element that holds the names, which `pages/names.js` ticks off */
export async function start(element) {
  const game = await openGame();

  function draw() {
    for (const row of element.querySelectorAll("li:has([type=checkbox]:enabled)")) {
      const box = /** @type {HTMLInputElement} */ (row.querySelector("[type=checkbox]"));
      const place =
        row.querySelector(".qmr-new-person") ??
        row.appendChild(el("div", { class: "qmr-new-person qmr-screen-only" }));
      redraw(place, ...controls(game, row, box));
    }
  }

  // The note of who they became is their summary.
  element.addEventListener("input", ({ target: field }) => {
    if (!(field instanceof HTMLTextAreaElement)) return;
    const name = field.closest("li")?.querySelector("input")?.value ?? "";
    game.act(describePerson, { name, summary: field.value }, { undoable: false });
  });
  element.addEventListener("click", (event) => {
    const box = event.target;
    if (!(box instanceof HTMLInputElement) || box.type !== "checkbox" || box.checked) return;
    if (!unpublishedPerson(game.play, box.value).person) return;
    event.preventDefault();
    toast(`${box.value} is a person now, so the name stays used.`);
  });
  game.watch(draw);
  // After the list has drawn itself, whichever script began to watch first.
  usedNames.watch(() => queueMicrotask(draw));
}

/** @type {(game: Game, row: Element, box: HTMLInputElement) => (HTMLElement | false)[]} */
function controls(game, row, { value: name, checked }) {
  const { evening, person } = unpublishedPerson(game.play, name);
  if (!person && improvisedFoes(game.play).some((it) => it.name === name))
    return [note(el("mark", {}, "Not yet published"), " An improvised foe.")];
  if (!person) {
    const make = () => {
      const summary = row.querySelector("textarea")?.value ?? "";
      announce(game, makePerson, { name, summary, wants: "", where: "" });
    };
    return [
      actions(
        checked && button("Make a person", make, { name: `Make a person of ${name}` }),
        game.lastStep === `removing ${name}` && gameUndoButton(game),
      ),
    ];
  }
  const unpublished = el("mark", {}, "Not yet published");
  if (evening?.ended) return [note(unpublished, ` A person in ${evening.name}.`)];
  /** @param {keyof Person} field */
  const write = (field) => (/** @type {string} */ words) =>
    game.act(describePerson, { name, [field]: words }, { undoable: false });
  const options = { wide: true, most: 200, hint: "Optional" };
  return [
    fields(
      text("What they want", person.wants, write("wants"), options),
      text("Where they are", person.where, write("where"), options),
    ),
    actions(
      note(unpublished, " A person."),
      button("Remove", () => announce(game, removePerson, { name }), { name: `Remove ${name}` }),
    ),
  ];
}
