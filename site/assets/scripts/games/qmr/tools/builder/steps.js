/** The steps of making a character, each with what a player needs to know there (page 12). */

import { actions, button, fields, note, select, text } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { levelled, unlevelled } from "../../rules/careers/level-up.js";
import * as offers from "../../rules/careers/offers.js";
import { withStub } from "../../rules/careers/stubs.js";
import { ranks } from "../../rules/checks/finding.js";
import { judge } from "../../rules/checks/judge.js";
import { needInWords } from "../../rules/checks/training.js";
import { DETAIL_KINDS } from "../../rules/entries/qualities.js";
import { addLine, claim, setRace } from "../../state/builder/draft-sheet.js";
import { ABOUT, chooseDetail, chooseQuality } from "./choices.js";
import { faultList, faultsIn } from "./draft-controls.js";
import { gainsEditor, nextLevelUp } from "./gains.js";
import { lines } from "./line.js";

/** @import { Child } from "../../../../ui/dom.js" */
/** @import { Ability, Entry, Known, Requirement } from "../../rules/entries/catalogue.js" */
/** @import { Editor } from "./new-character.js" */
/** @typedef {(editor: Editor) => (Child | Child[])[]} Step */

/** @type {Record<string, string>} */
const USES = {
  mod: "changes a roll",
  downshift: "costs a rank for the scene",
  innate: "always on",
};
const OWN = "Pick one, or type anything that you can describe.";

/** @type {(editor: Editor, field: string) => (value: unknown) => void} */
const setting =
  ({ edit }, field) =>
  (value) =>
    edit(({ entry }) => Object.assign(entry, { [field]: value }));

/** @type {(editor: Editor, list?: string) => import("./choices.js").Chosen} */
const adding =
  ({ verdict, edit }, list) =>
  (text, detail, kind) =>
    edit((draft) => {
      addLine(verdict, draft.entry, text, list);
      draft.stubs = withStub(verdict.scope, draft.stubs, kind, detail);
    });

/** @type {Step} */
const name = (editor) => [
  fields(
    text("Name", editor.draft.entry.name, setting(editor, "name"), { wide: true }),
    text(
      "What a stranger would notice",
      editor.draft.entry.description,
      setting(editor, "description"),
      { lines: 2 },
    ),
  ),
  ["name", "description"].flatMap((it) =>
    editor.draft.entry[it] ? faultList(faultsIn(editor.verdict.faults, [it])) : [],
  ),
];

/** @type {(heading: string, abilities: Ability[]) => HTMLElement | false} */
const abilityList = (heading, abilities) =>
  abilities.length > 0 &&
  el(
    "div",
    {},
    note(heading),
    el(
      "ul",
      { class: "qmr-items" },
      abilities.map((it) =>
        el(
          "li",
          {},
          el("b", {}, it.name),
          " ",
          el("mark", {}, USES[it.use ?? "mod"]),
          " ",
          el("small", {}, it.note),
        ),
      ),
    ),
  );

/** @type {Step} */
function race(editor) {
  const { verdict, edit } = editor;
  const { scope, race, sheet } = verdict;
  const chips = offers
    .byName(scope, ["race"])
    .map((it) =>
      button(
        it.name,
        () => it !== race?.entry && edit(({ entry }) => setRace(verdict, entry, it)),
        { pressed: it === race?.entry },
      ),
    );
  if (!race) return [actions(chips)];
  const free = sheet?.ledger.rowAt(scope.catalogue.prices.freePersonality)?.quality;
  const help = `What you are like. It adds to a roll whenever being so would help. ${OWN}`;
  const personality = () =>
    chooseQuality(
      verdict,
      "Your personality",
      { help, groups: [["Personality", offers.personalitiesOnOffer(scope)]] },
      adding(editor),
    );
  return [
    actions(chips),
    el("p", {}, race.entry?.summary),
    abilityList(`You have Good ${race.name}, free. It covers:`, race.strengths),
    abilityList(`You also have Poor ${race.name}. It covers:`, race.weaknesses),
    race.humanlike &&
      note("You have one personality Quality, free.", free && ` Yours is ${free.label}.`),
    race.humanlike &&
      free?.type !== "personality" &&
      actions(button("Choose a personality Quality", personality, { main: !free })),
  ];
}

/** @type {Step} */
const virtueAndVice = (editor) => [
  note(
    "Your best feature and your worst. They add to no roll, but acting on them earns Fortune Points, which you spend on luck.",
  ),
  /** @type {const} */ ([
    ["virtue", "Virtue"],
    ["vice", "Vice"],
  ]).flatMap(([field, label]) => {
    const [value, set] = [editor.draft.entry[field], setting(editor, field)];
    const chips = offers.SAMPLES[field].map((it) =>
      button(it, () => set(it), { pressed: it === value }),
    );
    return [fields(text(label, value, set, { wide: true })), actions(chips)];
  }),
];

/** @type {(name: string) => Step} For the Homeland or the Organisation. */
const origin = (name) => (editor) => {
  const key = name.toLowerCase();
  const [kind, shown] = [
    DETAIL_KINDS.get(key) ?? "",
    lines(editor, "strengths", (it) => it?.key === key),
  ];
  const add = () => chooseDetail(editor.verdict, name, adding(editor));
  return [
    note(`${ABOUT[kind]} It is free, at Good.`),
    shown.length ? shown : actions(button(`Choose your ${name}`, add, { main: true })),
  ];
};

/** @type {(editor: Editor, unmet: {organisation: Known, need: Requirement}) => HTMLElement} */
function requirement(editor, { organisation, need }) {
  const { verdict, edit } = editor;
  const own = verdict.own.strengths.filter(
    (it) => need.tag && !it.detailKind && it.entry?.kind !== "race",
  );
  const claims = own.map((it) => ({
    name: it.label,
    summary: "The GM must agree.",
    act: () => edit(({ entry }) => claim(entry, it, { tags: [...(it.line.tags ?? []), need.tag] })),
  }));
  const help = `Every member of ${organisation.name} has ${needInWords(need)}.`;
  /** @type {import("../controls/chooser.js").Offer["groups"]} */
  const groups = [
    ["Say that one of yours counts", claims],
    ["Pick one that does", offers.meeting(verdict.scope, need)],
  ];
  return button(
    `Get ${needInWords(need)}`,
    () => chooseQuality(verdict, "A requirement", { help, groups }, adding(editor)),
    { main: true },
  );
}

/** @type {Step} */
function strengths(editor) {
  const { verdict } = editor;
  const { ledger, organisations = [] } = verdict.sheet ?? {};
  const groups = () => offers.strengthsOnOffer(verdict.scope, organisations);
  const help = `${OWN} Put a star after a spell: Fireball*.`;
  const add = () =>
    chooseQuality(verdict, "Add a Strength", { help, groups: groups() }, adding(editor));
  const limits =
    verdict.scope.pack.houseRules.start_limits === false
      ? ""
      : " Only what is inborn, or personality, may start above its first rank.";
  return [
    note(
      "A Quality is anything that you are notably good or bad at, and its rank is added to your roll of two dice: Good +2, Expert +4, Master +6. Its ranks are your hit points too.",
    ),
    ledger &&
      note(
        `You have ${ranks(ledger.budget)} to spend. Each buys a Strength at Good (a spell at Average, +0), or raises one.${limits} Mark those that you usually attack or defend with.`,
      ),
    organisations.map(
      (it) => it.suggests && note(`${it.name} suggests: ${it.suggests.join("; ")}.`),
    ),
    lines(editor, "strengths", (it) => !["homeland", "organisation"].includes(it?.key ?? "")),
    actions(
      verdict.sheet?.unmet().map((it) => requirement(editor, it)),
      button("Add a Strength", add, { main: (ledger?.left ?? 0) > 0 }),
    ),
  ];
}

/** @type {Step} */
function weakness(editor) {
  const { verdict } = editor;
  const help = "Pick a flaw, or type any skill or gift that you lack.";
  const add = () =>
    chooseQuality(
      verdict,
      "Add a Weakness",
      { help, groups: offers.weaknessesOnOffer(verdict.scope) },
      adding(editor, "weaknesses"),
    );
  const isNeeded = verdict.faults.some((it) => String(it.where) === "weaknesses");
  return [
    note(
      "One thing that you are Poor at, which takes 2 from a roll. Choose what you will enjoy being bad at. More than one earns nothing.",
    ),
    lines(editor, "weaknesses", () => true),
    actions(button("Add a Weakness", add, { main: isNeeded })),
  ];
}

/** @type {Step} */
function level(editor) {
  const { verdict, draft, edit } = editor;
  const [{ figures, scope }, { level, history }] = [verdict, draft.entry];
  /** @param {Entry} sheet */
  const become = (sheet) => edit((it) => Object.assign(it, { entry: sheet }));
  const rise = button("Level up", () =>
    become(levelled(figures, scope, draft.entry, nextLevelUp(verdict))),
  );
  if (history.at(-1)?.level !== level) {
    const levels = Array.from({ length: Math.max(20, level) }, (_, at) => at + 1);
    return [
      note(
        "Most characters start at level 1. To join a seasoned party, start higher, or level up step by step.",
      ),
      fields(select("Starts at level", levels, level, setting(editor, "level")), rise),
    ];
  }
  const { sheet: before, levelUp } = unlevelled(figures, scope, draft.entry);
  return [
    note("What you change in the steps above is changed at level 1."),
    history
      .slice(0, -1)
      .map((/** @type {Entry} */ it) => el("p", {}, `Level ${it.level}: ${it.gained.join(", ")}.`)),
    el("h3", {}, `Level ${level}`),
    ...gainsEditor(judge(figures, scope, before), { ...levelUp, stubs: draft.stubs }, [], (plan) =>
      edit((it) =>
        Object.assign(it, { entry: levelled(figures, scope, before, plan), stubs: plan.stubs }),
      ),
    ),
    faultList(faultsIn(verdict.faults, ["history"])),
    actions(
      rise,
      button(`Take back level ${level}`, () => become(before)),
    ),
  ];
}

export const STEPS = {
  "Who are you?": name,
  Race: race,
  "Virtue and Vice": virtueAndVice,
  Homeland: origin("Homeland"),
  Organisation: origin("Organisation"),
  Strengths: strengths,
  Weakness: weakness,
  Level: level,
};
