/** Tapping a skill to roll it. A page may have several stat blocks. */

import { roll, signed } from "../../../platform/dice.js";
import { data } from "../../../platform/site.js";
import { actions, button, note, once } from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { D100, outcome } from "../rules/skill-test.js";

/** @param {HTMLElement} list */
export async function start(list) {
  const { skillTests } = await data("openquest/figures.json");
  for (const skill of list.querySelectorAll("button")) {
    const title = `${list.dataset.name}: ${skill.dataset.skill}`;
    skill.onclick = once(() => test(skillTests, title, Number(skill.dataset.score)));
  }
}

/**
 * A modifier judges the same throw again, so it can be chosen after the tap.
 * @param {import("../rules/skill-test.js").SkillFigures} figures
 * @param {string} title
 * @param {number} skill
 */
function test(figures, title, skill) {
  const thrown = () => roll(D100, Math.random).total;
  dialog(title, { rolled: thrown(), modifier: 0 }, ({ values: { rolled, modifier }, set }) => [
    el(
      "p",
      { class: "qmr-skill-test", role: "status" },
      el("b", {}, outcome(figures, skill, modifier, rolled)),
      ` Rolled ${rolled} against ${Math.max(0, skill + modifier)}%`,
    ),
    actions(
      figures.modifiers.map((it) =>
        button(signed(it), () => set("modifier")(it), {
          pressed: it === modifier,
          name: `Modifier ${signed(it)}%`,
          repeats: true,
        }),
      ),
    ),
    actions(button("Roll again", () => set("rolled")(thrown()), { main: true })),
    note(
      "As in OpenQuest's third edition, a double is a critical or a fumble, and a skill of ",
      `${figures.mastery}% or more never fumbles.`,
    ),
  ]);
}
