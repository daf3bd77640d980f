/** Showing what accepting a draft or a level-up would do, as `state/builder/acceptance.js` has worked it out. */

import { actions, button, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { namesakeOf } from "../../rules/checks/references.js";
import { propLine } from "../../rules/notation.js";
import { drafts } from "../../state/builder/drafts.js";
import { faultList } from "./draft-controls.js";
import { stubInWords } from "./inventions.js";
import { publishedLinks, status } from "./page.js";
import { preview } from "./preview.js";

/** @import { Character } from "../../rules/careers/level-up.js" */
/** @import { Figures } from "../../rules/ranks.js" */
/** @import { Draft } from "../../state/builder/drafts.js" */
/** @typedef {ReturnType<typeof import("../../state/builder/acceptance.js").weighDraft>} WeighedDraft */
/** @typedef {ReturnType<typeof import("../../state/builder/acceptance.js").weighLevelUp>} WeighedLevelUp */

/** @param {string[]} messages */
const errorList = (messages) =>
  faultList(messages.map((message) => ({ message, severity: "error" })));

/** @param {number[]} levels */
const levelsInWords = (levels) =>
  `level${levels.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(levels.map(String))}`;

/**
 * Accepts a draft, and remembers where it went, so that it is known again once it is published.
 * @type {(weighed: WeighedDraft, draft: Draft, toFight: boolean) => void}
 */
export function take({ accept, verdict: { scope, entries } }, { id }, toFight) {
  accept?.(toFight);
  const path = scope.pathOf(entries[0]);
  drafts.update((all) => Object.assign(all.accepted, { [id]: { path, entries } }));
}

/**
 * Lists what the GM should know before accepting a draft, beyond that it is new or corrected.
 * @type {(weighed: WeighedDraft, draft: Draft) => string[]}
 */
export function cautions({ standing, levels: { from, to, drops }, verdict: { scope } }, { id }) {
  if (standing === "new") {
    const { path } = new Map(Object.entries(drafts.get().accepted)).get(id) ?? {};
    const earlier = scope.catalogue.entries.find((it) => scope.pathOf(it) === path);
    return earlier
      ? [`This draft was published as ${earlier.name}. Accepting it makes a second character.`]
      : [];
  }
  if (standing !== "changed") return [];
  const lost = Array.from({ length: from - to }, (_, at) => to + at + 1);
  const replaced = drops.filter((it) => it <= to);
  return [
    ...(lost.length
      ? [`This is at a lower level than you have accepted: ${levelsInWords(lost)} would be lost.`]
      : []),
    ...(replaced.length
      ? [`Its own ${levelsInWords(replaced)} would replace what you accepted.`]
      : []),
  ];
}

/** @type {(weighed: WeighedDraft, draft: Draft, accept: (toFight: boolean) => void) => (HTMLElement | HTMLElement[] | false)[]} */
export function draftOutcome(weighed, draft, accept) {
  const { verdict, standing, breaks, levels, shared } = weighed;
  const [entry, ...stubs] = verdict.entries;
  if (namesakeOf(verdict))
    return [status(`${entry.name} is on the site already.`), publishedLinks(verdict)];
  const words = {
    new: `A new character for ${verdict.scope.pack.name}.`,
    changed: "This replaces the version that you accepted before.",
    same: `${entry.name} is in the party.`,
    taken: `There is another ${entry.name} on this phone. Ask the player for another name.`,
    illegal: "This cannot be accepted as it is.",
    breaks: "This cannot be accepted, because it does not fit with the rest of the campaign:",
  };
  const losesLevel = levels.to < levels.from;
  const accepting = (/** @type {boolean} */ toFight) => () => accept(toFight);
  return [
    status(words[standing]),
    errorList([...breaks, ...cautions(weighed, draft)]),
    standing !== "breaks" &&
      levels.keeps.length > 0 &&
      note(`The ${levelsInWords(levels.keeps)} that you accepted will go on top of this sheet.`),
    faultList(verdict.faults),
    stubs.map((it) => note(`It ${shared.includes(it) ? "shares" : "invents"} ${stubInWords(it)}.`)),
    preview(verdict.figures, verdict.scope, entry),
    ["new", "changed"].includes(standing) &&
      actions(
        losesLevel
          ? button(`Go back to level ${levels.to}`, accepting(false))
          : [
              button("Accept", accepting(false), { main: true }),
              button("Accept, and add to fight", accepting(true)),
            ],
      ),
  ];
}

/**
 * Shows the character as a level-up would leave it, and what is wrong with that.
 * @type {(figures: Figures, weighed: WeighedLevelUp, character: Character) => HTMLElement[]}
 */
export function levelUpOutcome(
  figures,
  { scope, faults, breaks, bought, missing, stubs, block },
  character,
) {
  const { kind, name, race, level, strengths, weaknesses, moves } = block.sheet ?? {};
  const props = block.props.map((it) => propLine(figures, it));
  const favour = Object.fromEntries(
    block.favour.filter((it) => it.points).map((it) => [it.god, it.points]),
  );
  return [
    ...missing.map((it) =>
      note(
        el("mark", {}, "New gear"),
        ` ${character.name} holds no ${propLine(figures, it)}. Whoever has it keeps it.`,
      ),
    ),
    ...faultList(faults),
    ...errorList(breaks),
    ...stubs.map((it) => note(`The session's file will have ${stubInWords(it)}.`)),
    ...bought.map((it) => note(`${propLine(figures, it)} stops being a Prop.`)),
    preview(figures, scope, {
      kind,
      name,
      race,
      level,
      strengths,
      weaknesses,
      moves,
      props,
      favour,
    }),
  ];
}
