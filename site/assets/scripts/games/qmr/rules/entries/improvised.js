/**
 * Foes that the GM makes up in play, from nothing or by altering a creature (page 52). Only the
 * choices are saved. The entry and the stat block are worked out from them, so the two always agree.
 */

import { hidingMarkIn } from "../../../../platform/hiding-marks.js";
import { idOf, literal } from "../../../../platform/naming.js";
import { faultsOf, isError } from "../checks/judge.js";
import { withoutRank } from "../notation.js";
import { asWritten, unlinked } from "./fields.js";
import { allOf, called } from "./qualities.js";
import { statBlockOf } from "./stat-block-of.js";
import { inherited } from "./stats.js";

/** @import { Entry, Known, Scope } from "./catalogue.js" */
/** @import { Quality } from "./qualities.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { StatBlock } from "../stat-block.js" */

/**
 * @typedef {object} Foe
 * @property {string} id
 * @property {"person" | "creature"} kind
 * @property {string} name
 * @property {string} summary
 * @property {string} base the path of the creature or person that it starts from, or empty
 * @property {{name: string, step: number}[]} ranks Strengths that it adds, or has at another rank
 * @property {{list: "strengths" | "weaknesses", name: string}[]} lacks what it drops of its base's
 * @property {boolean} minion
 * @property {number} count how many of it join a fight
 * @property {boolean} keep the GM wants it in the evening's file
 */

const BASE_KINDS = ["creature", "person"];

/**
 * Finds the entry that a foe starts from, which may have been renamed or revealed since.
 * @param {Scope} scope
 * @param {string} path
 * @returns {Known | undefined}
 */
export function baseAt(scope, path) {
  const { entries, kinds, packs, writable } = scope.catalogue;
  const [pack, plural, id] = path.split("/");
  const able = entries.filter(
    (it) =>
      kinds[it.kind].plural === plural &&
      (it.id === id || it.formerIds?.some((former) => idOf(former, it.kind) === id)),
  );
  const within = (/** @type {string} */ home) => able.find((it) => it.pack === home);
  const wasSecret = packs.every((it) => it.id !== pack || it.secret);
  return [pack, ...(wasSecret ? writable : [])].map(within).find(Boolean);
}

/**
 * @typedef {object} Worked A foe, with all that follows from it.
 * @property {Entry} entry as a file would have it
 * @property {StatBlock} block Its path is its base's, since it has no page of its own.
 * @property {Scope} scope the one that it is read in, which is its base's if the campaign's cannot see that
 * @property {Known | undefined} base
 * @property {Quality[]} inherits its base's Strengths and Weaknesses
 * @property {string[]} typed its name, and those of the Strengths that it adds
 * @property {boolean} isSecret its base is a secret, or it alters a secret Quality
 */

/**
 * Works out a foe's entry and stat block. It gives undefined if its base is not on this site.
 * @param {Figures} figures
 * @param {Scope} campaign with the creatures loaded
 * @param {Foe} foe
 * @returns {Worked | undefined}
 */
export function workedOut(figures, campaign, foe) {
  const base = foe.base ? baseAt(campaign, foe.base) : undefined;
  if (foe.base && !base) return undefined;
  const isSeen = !base || campaign.pack.scope.flat().includes(base.pack);
  const scope = isSeen ? campaign : campaign.from(base.pack);
  const path = base ? scope.pathOf(base) : "";
  const isClear = scope.resolve(base?.name, ...BASE_KINDS) === base;
  const start = { kind: "creature", extends: isClear ? base?.name : path.slice(0, -1) };
  const held = inherited(figures, scope, start);
  const { without, strengths, weaknesses, altered, added } = alterations(
    figures,
    scope,
    foe,
    allOf(held),
  );
  const fields = { extends: start.extends, without, strengths, weaknesses };
  const entry = { kind: foe.kind, name: foe.name, summary: literal(foe.summary), ...fields };
  return {
    ...{ entry, scope, base, inherits: [...held.strengths, ...held.weaknesses] },
    block: { ...statBlockOf(figures, scope, asCreature(entry)), path },
    typed: [foe.name, ...added],
    isSecret: Boolean(base?.secret) || altered.some((it) => it.line.secret),
  };
}

/** A person has a creature's fields and rules. @param {Entry} entry */
const asCreature = (entry) => ({ ...entry, kind: "creature" });

/**
 * Gives the fewest lines that turn a base into the foe, and the base's Qualities that they touch.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Foe} foe
 * @param {Quality[]} held all that the base has
 */
function alterations(figures, scope, { ranks, lacks }, held) {
  const { items } = scope.catalogue.schemas.creature.properties.strengths;
  const named = (/** @type {string} */ text) => called(figures, scope, text, held);
  const lacking = held.filter((it) =>
    lacks.some(({ list, name }) => list === it.list && name === it.label),
  );
  // `Small` would take the Weakness with the Strength, where `Good Small` takes only the Strength.
  const names = lacking.map(({ label, step }) =>
    named(label).every((it) => lacking.includes(it)) ? label : `${figures.ranks[step]} ${label}`,
  );
  const dropped = names.flatMap(named);
  /** @param {Quality} quality */
  const stepOf = ({ list, label, step }) =>
    (list === "strengths" ? ranks.find((it) => it.name === label)?.step : undefined) ?? step;
  const kept = held.filter((it) => it.list !== "props" && !lacking.includes(it));
  const added = ranks.filter(({ name }) =>
    held.every((it) => it.list !== "strengths" || it.label !== name),
  );
  // A line replaces all of the base's that have its name, so those with other details are repeated.
  const changed = kept.filter((it) => stepOf(it) !== it.step || dropped.includes(it));
  const replaced = [...changed, ...added.flatMap(({ name }) => named(`Good ${name}`))];
  const rewritten = kept.filter((it) =>
    replaced.some(({ list, key }) => list === it.list && key === it.key),
  );

  /** @param {Quality} quality */
  function line(quality) {
    const { line: own, step } = quality;
    const ranked = `${figures.ranks[stepOf(quality)]} ${withoutRank(figures, own.quality)}`;
    // A link in a note was written for the base's pack, and might mean something else in this one.
    const note = own.note && { note: unlinked(own.note) };
    const text = stepOf(quality) === step ? own.quality : ranked;
    return asWritten(items, { ...own, ...note, quality: text });
  }
  const linesOf = (/** @type {string} */ list) =>
    rewritten.filter((it) => it.list === list).map(line);
  return {
    without: [...new Set(names)],
    strengths: [
      ...linesOf("strengths"),
      ...added.map((it) => `${figures.ranks[it.step]} ${it.name}`),
    ],
    weaknesses: linesOf("weaknesses"),
    added: added.map((it) => it.name),
    altered: [...dropped, ...rewritten],
  };
}

/**
 * Says why `qmr check` would refuse a foe's entry, or gives nothing if it would pass.
 * @type {(figures: Figures, worked: Worked) => string[]}
 */
export function entryFaults(figures, { scope, entry, typed, isSecret }) {
  const marked = typed.find(hidingMarkIn);
  if (marked) return [`Take ${hidingMarkIn(marked)} out of ${marked}. In a file it hides text.`];
  // A new entry of a name that is in use would change what that name means in other files.
  const [namesake] = scope.matches(entry.name, []);
  if (namesake) return [`The site has ${namesake.name} already. Give this one another name.`];
  const judged = { ...asCreature(entry), secret: isSecret };
  return faultsOf(figures, scope, judged)
    .filter(isError)
    .map((it) => it.message);
}
