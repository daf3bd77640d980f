/** What gods do, and how a new one comes to be. */

import { actions, button, dialog, fields, note, select, text } from "../controls.js";
import { delivery } from "../deliver.js";
import { percent, roll, signed } from "../dice.js";
import { el } from "../dom.js";
import { idOf, keyOf, literal } from "../make/text.js";
import { loadWorkshop, pathIn } from "../make/workshop.js";
import { toast } from "../toast.js";
import { toYaml } from "../yaml.js";
import { figures, GOOD, printed, targetOf } from "./figures.js";
import { BLESSING, retribution } from "./magic.js";
import { SIDES } from "./rolls.js";
import { change, changeMember } from "./table.js";

/** @typedef {import("./member.js").Member} Member */
/** @typedef {import("./heavens.js").God} God */

/**
 * @param {Member} member
 * @param {God} god
 * @param {number} [points] left out, the god is only put on the Roll
 */
export function setFavour(member, { god, path }, points) {
  const known = member.favour.find((it) => keyOf(it.god) === keyOf(god));
  if (known) known.points = points ?? known.points;
  else member.favour.push({ god, path, points: points ?? 0 });
}

/**
 * @param {Member} member
 * @param {God} god
 * @param {number} points
 */
export function blessingDialog(member, god, points) {
  let help = 0;
  dialog(`A blessing of ${god.god}`, ({ close, again }) => {
    const modifier = BLESSING.fatigueModifier(help, points);
    const call = () => {
      const { faces, total } = roll({ count: 2, sides: SIDES, modifier });
      const tired = BLESSING.tires(faces, modifier);
      if (tired) changeMember(member.id, "the blessing", (it) => setFavour(it, god, points - 1));
      close();
      toast(
        `Blessed. The check was ${total} against ${targetOf(BLESSING.step)}, and Favour ${tired ? "falls by 1" : "holds"}.`,
      );
    };
    const helps = [-2, 0, 2, 4, 6].map((it) => /** @type {const} */ ([it, signed(it)]));
    return [
      note(
        `It is a Fortune Point to spend at once, on something in the god's line. It costs Favour ${percent(BLESSING.chanceOfTiring(modifier))} of the time.`,
      ),
      fields(
        select("Social Quality", helps, help, (value) => {
          help = value;
          again();
        }),
        button("Call on the god", call, { main: true }),
      ),
    ];
  });
}

/**
 * @param {Member} member
 * @param {God} god
 * @param {number} points
 */
export function retributionDialog(member, god, points) {
  const step = retribution(points) ?? GOOD;
  dialog(`The wrath of ${god.god}`, ({ close }) => {
    const smite = () => {
      changeMember(member.id, "the retribution", (it) => setFavour(it, god, points + 1));
      close();
    };
    const limits = Object.entries(figures.effects[step]).flatMap(([name, limit]) => [
      el("dt", {}, name),
      el("dd", {}, limit),
    ]);
    return [
      note(
        `A harmful miracle at ${printed(step)}, once a scene at most. It lifts Favour to ${points + 1}.`,
      ),
      el("dl", { class: "qmr-facts" }, limits),
      actions(button("Smite", smite, { main: true })),
    ];
  });
}

/**
 * Favour past the most that can be held.
 * @param {Member} member
 * @param {God} god
 */
export function markDialog(member, god) {
  const onSheet = member.sheet?.strengths?.some(
    (/** @type {any} */ it) => it.mark && keyOf(it.mark) === keyOf(god.god),
  );
  const marked = onSheet || member.marks.some((it) => it.god === god.god);
  let name = "";
  dialog(`More Favour than ${member.name} can hold`, ({ close }) => {
    const take = () => {
      if (!name) return;
      changeMember(member.id, `the Mark of ${god.god}`, (it) => {
        it.marks.push({ god: god.god, name });
        it.strengths.push({ name, step: GOOD, marks: "", needed: false });
        it.weaknesses.push(name);
      });
      close();
    };
    return [
      note(
        `A friend of ${god.god} may take notice, and go from 0 Favour to 1. `,
        marked
          ? "Nobody gets a second Mark from one god."
          : "Or it leaves a Mark: one Good Quality and one Poor.",
      ),
      !marked &&
        fields(
          text("The Mark", "", (value) => {
            name = value.trim();
          }),
          button("Take the Mark", take, { main: true }),
        ),
    ];
  });
}

/**
 * @param {string[]} estates
 * @param {Member[]} party
 * @param {God[]} onRoll
 * @param {import("../search/finder.js").Finder | null} finder
 */
export function inventDialog(estates, party, onRoll, finder) {
  const god = { name: "", estate: estates[0], domains: "", summary: "" };
  const occasion = { inventor: 0, favour: 0 };
  const trouble = el("p", { class: "qmr-note", role: "alert" });
  dialog("Invent a god", ({ close }) => {
    const add = () => {
      god.name = god.name.trim();
      const names = [
        ...onRoll.map((it) => it.god),
        ...(finder?.entries.filter((it) => it.run.kind === "god").map((it) => it.name) ?? []),
      ];
      const taken = names.find((name) => keyOf(name) === keyOf(god.name));
      if (taken || !/[\p{L}\p{N}]/u.test(god.name)) {
        trouble.textContent = taken ? `There is already a ${taken}.` : "A god needs a name.";
        return;
      }
      change(`inventing ${god.name}`, (state) => {
        state.gods.push(god);
        for (const member of state.members.filter((it) => it.party && !it.owner)) {
          setFavour(member, { god: god.name, path: "" }, occasion.favour);
          if ([member.id, -1].includes(occasion.inventor))
            member.fortune = Math.min(member.fortune + 1, member.maxFortune);
        }
      });
      close();
    };
    const inventors = party.map((it) => /** @type {const} */ ([it.id, it.name]));
    return [
      fields(
        text("Name", "", (name) => Object.assign(god, { name })),
        text("God of", "", (domains) => Object.assign(god, { domains })),
        select("Estate", estates, god.estate, (estate) => Object.assign(god, { estate })),
        select(
          "The party's Favour",
          [
            [0, "0"],
            [1, "+1"],
            [-1, "-1"],
          ],
          occasion.favour,
          (favour) => Object.assign(occasion, { favour }),
        ),
        text("What they are like", "", (summary) => Object.assign(god, { summary }), {
          wide: true,
          most: 300,
        }),
        select(
          "A Fortune Point for",
          [[0, "Nobody"], ...inventors, [-1, "Everyone (GM's god)"]],
          occasion.inventor,
          (inventor) => Object.assign(occasion, { inventor }),
        ),
        button("Add to the Roll", add, { main: true }),
      ),
      trouble,
    ];
  });
}

/**
 * @param {import("./table.js").Invented} god
 * @param {string} [newFileUrl]
 */
export async function godFileDialog({ name, estate, domains, summary }, newFileUrl) {
  const { packs } = await loadWorkshop();
  const file = toYaml({
    kind: "god",
    name,
    summary: literal(summary),
    estate,
    domains: domains.split(",").map((it) => it.trim()),
  });
  dialog(name, () => [
    delivery(pathIn(packs[0], "gods", idOf(name)), file, packs[0].secret ? "" : newFileUrl),
  ]);
}
