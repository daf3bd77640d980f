/** Editing one level-up: who trained the character, and what its ranks buy (page 26). */

import { actions, button, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import {
  asGain,
  atFirstRank,
  claiming,
  qualityGained,
  reworded,
  textOf,
} from "../../rules/careers/level-up.js";
import { strengthsOnOffer } from "../../rules/careers/offers.js";
import { withStub } from "../../rules/careers/stubs.js";
import { ranks } from "../../rules/checks/finding.js";
import { called } from "../../rules/entries/qualities.js";
import { propLine, withoutRank } from "../../rules/notation.js";
import { MASTER } from "../../rules/ranks.js";
import { chooseDetail, chooseQuality } from "./choices.js";
import { companionEditor, companionOf } from "./companion.js";
import { stubFields, typeChoice } from "./inventions.js";

/** @import { Verdict } from "../../rules/checks/judge.js" */
/** @import { Gain, LevelUp, Plan } from "../../rules/careers/level-up.js" */
/** @import { Prop } from "../../rules/stat-block.js" */

/** @type {(before: Verdict) => LevelUp} With nothing chosen yet. */
export const nextLevelUp = ({ fields, sheet }) => ({
  level: (fields.level ?? 1) + 1,
  organisation: sheet?.memberships[0]?.line.detail ?? "",
  gained: [],
});

/**
 * @param {Verdict} before the character without this level
 * @param {Plan} plan
 * @param {{prop: Prop, gain: Gain}[]} props those that it could buy in, with the gear that each becomes
 * @param {(plan: Plan) => void} change
 */
export function gainsEditor(before, plan, props, change) {
  const { figures, scope, own, sheet } = before;
  const { organisation = "", gained, stubs = [], buys = [] } = plan;
  const { ranksPerLevel } = scope.catalogue;
  const schools = (sheet?.memberships ?? []).map((it) => it.line.detail).filter(Boolean);
  const raised = (/** @type {Gain} */ gain) =>
    called(figures, scope, textOf(gain), own.strengths)[0];
  /** @type {(gain: Gain, more?: Partial<Plan>) => void} */
  const gain = (it, more) => change({ ...plan, buys, ...more, gained: [...gained, it] });

  /** Joining a new organisation takes one of the level's ranks. */
  function trainWith(/** @type {string} */ name) {
    const kept = gained.filter((it) => raised(it) || !textOf(it).startsWith("Organisation"));
    const invented = withStub(scope, stubs, "organisation", name);
    const joins = name && !raised(`Organisation (${name})`) ? [`Organisation (${name})`] : [];
    change({ ...plan, organisation: name, gained: [...joins, ...kept], stubs: invented });
  }

  function spend() {
    const rising = own.strengths.filter(
      (it) => it.step < MASTER && !gained.map(raised).includes(it),
    );
    const raises = rising.map(({ label, step }) => ({
      ...{ name: label, summary: `From ${figures.ranks[step]} to ${figures.ranks[step + 1]}.` },
      act: () => gain(asGain(figures, label)),
    }));
    const unbought = props.filter((it) => !gained.map(textOf).includes(textOf(it.gain)));
    const purchases = unbought.map(({ prop, gain: gear }) => ({
      name: propLine(figures, prop),
      aliases: [prop.name],
      summary: "It stops being a Prop. It soaks damage, and cannot be lost for good.",
      act: () => gain(gear, { buys: [...buys.filter((it) => it.name !== prop.name), prop] }),
    }));
    const school = scope.resolve(organisation, "organisation");
    /** @type {import("../controls/chooser.js").Offer["groups"]} */
    const groups = [
      ["Raise a Strength", raises],
      ["Make a Prop part of you", purchases],
      ...strengthsOnOffer(scope, school ? [school] : []),
    ];
    const help = "Raise a Strength, pick a new one, or type anything that you can describe.";
    chooseQuality(before, "Spend a rank", { help, groups }, (text, detail, kind) =>
      gain(asGain(figures, withoutRank(figures, text)), {
        stubs: withStub(scope, stubs, kind, detail),
      }),
    );
  }

  const rows = gained.map((it, at) => {
    const [was, name] = [raised(it), textOf(it)];
    const words = was
      ? `${was.label}: ${figures.ranks[was.step]} to ${figures.ranks[Math.min(MASTER, was.step + 1)]}`
      : `New: ${textOf(atFirstRank(figures, scope, it))}`;
    const undo = () => change({ ...plan, gained: gained.toSpliced(at, 1) });
    const become = (/** @type {Gain} */ other) =>
      change({ ...plan, gained: gained.with(at, other) });
    const quality = was ?? qualityGained(figures, scope, it);
    const setType = (/** @type {string} */ type) =>
      become(claiming(type === "power" ? it : reworded(it, name.replaceAll("*", "")), { type }));
    const isProp =
      typeof it !== "string" &&
      it.type === "gear" &&
      props.some((one) => textOf(one.gain) === name);
    const companion = (typeof it !== "string" && it.companion) || (was && companionOf(before, was));
    return el(
      "section",
      { class: "qmr-draft-row", "data-id": `gain ${at}`, "aria-label": words },
      el("b", {}, words),
      button("✕", undo, { name: `Take back ${name}` }),
      !was && !isProp && typeChoice(quality, setType),
      !was && stubFields(scope, stubs, quality, (all) => change({ ...plan, stubs: all })),
      companionEditor(before, quality, companion, (animal) =>
        become(claiming(it, { companion: animal })),
      ),
    );
  });
  const another = () => chooseDetail(before, "Organisation", (_, name = "") => trainWith(name));
  return [
    note("Who trains you? Joining another organisation costs a rank. Alone, you gain no magic."),
    actions(
      [...new Set([...schools, organisation, ""])].map((name) =>
        button(name || "Alone", () => trainWith(name), { pressed: name === organisation }),
      ),
      button("Another organisation", another),
    ),
    note(`You gain ${ranks(ranksPerLevel)}. Each raises a different Strength, or buys a new one.`),
    rows,
    gained.length < ranksPerLevel && actions(button("Spend a rank", spend, { main: true })),
  ];
}
