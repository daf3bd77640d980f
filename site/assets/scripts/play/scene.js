/** The end of a scene: who leaves, and what comes back. */

import { actions, button, dialog, fields, note, select } from "../controls.js";
import { roll, signed } from "../dice.js";
import { toast } from "../toast.js";
import { SIDES } from "./rolls.js";
import { change } from "./table.js";
import { DAMAGE, endScene, recover } from "./track.js";

export function endSceneDialog() {
  const choice = { foesStay: false, aid: 0, newSession: false };
  dialog("End the scene", ({ close, again }) => {
    /** @param {"foesStay" | "newSession"} name */
    const flip = (name) => () => {
      choice[name] = !choice[name];
      again();
    };
    /** @param {boolean} continuing */
    const end = (continuing) => () => {
      /** @type {string[]} */
      const news = [];
      change("the end of the scene", (state) => {
        Object.assign(state, {
          round: 0,
          turn: 0,
          members: state.members.filter((it) => it.party || choice.foesStay),
        });
        for (const member of state.members) {
          rest(member, continuing, choice);
          if (member.recovering) news.push(`${member.name} ${member.recovering}`);
        }
      });
      close();
      toast(news.length ? `Damage Ranks to recover: ${news.join(", ")}.` : "The scene is over.");
    };
    const aids = [-2, 0, 2, 4, 6].map(
      (it) => /** @type {const} */ ([it, it ? signed(it) : "None"]),
    );
    return [
      note(
        "In momentary danger every rank comes back. In continuing danger Failure Ranks and downshifts do, with 1d6 Damage Ranks each.",
      ),
      fields(
        select("Healer's modifier", aids, choice.aid, (aid) => Object.assign(choice, { aid })),
      ),
      actions(
        button("The foes stay", flip("foesStay"), { pressed: choice.foesStay }),
        button("New session", flip("newSession"), { pressed: choice.newSession }),
      ),
      choice.newSession && note("Plot Point Props can be used again."),
      actions(
        button("Momentary danger", end(false), { main: true }),
        button("Continuing danger", end(true), { main: true }),
      ),
    ];
  });
}

/**
 * Players choose where their ranks come back. The foes' are spread for them.
 * @param {import("./member.js").Member} member
 * @param {boolean} continuing
 * @param {{aid: number, newSession: boolean}} choice
 */
function rest(member, continuing, { aid, newSession }) {
  endScene(member, continuing);
  const damage = member.strengths.reduce((sum, box) => sum + box.marks.length, 0);
  const rolled = Math.max(
    0,
    roll({ count: 1, sides: SIDES, modifier: member.party ? aid : 0 }).total,
  );
  const ranks = continuing ? rolled + member.recovering : 0;
  const chooses = member.party && ranks < damage;
  if (!chooses) recover(member, ranks, DAMAGE);
  Object.assign(member, {
    recovering: chooses ? ranks : 0,
    strategy: "",
    first: false,
    fallen: member.fallen && continuing,
  });
  for (const prop of member.props) if (newSession && prop.type === "plot point") prop.used = 0;
}
