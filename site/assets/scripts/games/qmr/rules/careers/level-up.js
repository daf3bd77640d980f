/** Gaining a level (page 26), and buying a Prop into the character with it (page 28). */

import { keyOf } from "../../../../platform/naming.js";
import { faultsOf } from "../checks/judge.js";
import { readFields } from "../entries/fields.js";
import { called, holdingsOf, qualityOf } from "../entries/qualities.js";
import { handleOf, lineOf } from "../holdings/props.js";
import { atRank, labelOf, notationFault, split } from "../notation.js";
import { GOOD, MASTER, modifierOf } from "../ranks.js";
import { priceOf } from "./ledger.js";

/** @import { Entry, Scope } from "../entries/catalogue.js" */
/** @import { Fault } from "../entries/fields.js" */
/** @import { Quality } from "../entries/qualities.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { Prop, StatBlock } from "../stat-block.js" */

/** @typedef {{name: string, strengths?: Gain[], weaknesses?: Gain[]}} Companion */
/** @typedef {{type?: string, tags?: string[], holds?: string, companion?: Companion}} Claims */
/** @typedef {string | {quality: string} & Claims} Gain */
/** @typedef {{level: number, organisation?: string, gained: Gain[]}} LevelUp As a session's file has it. */
/**
 * @typedef {LevelUp & {stubs?: Entry[], buys?: Prop[]}} Plan A level-up as its player chose it, with
 *   the entries that they invented for it and the Props that they picked to buy in.
 */
/** @typedef {StatBlock & {sheet: Entry, rulings?: import("../checks/judge.js").Ruling[]}} Character */

/** @type {(item: Gain) => string} The text of a line, in either form. */
export const textOf = (item) => (typeof item === "string" ? item : item.quality);

/** @type {(item: Gain, text: string) => Gain} */
export const reworded = (item, text) =>
  typeof item === "string" ? text : { ...item, quality: text };

/** @type {(item: Gain, claims: Claims) => Gain} Gives a line its long form, with these fields. */
export const claiming = (item, claims) => ({
  ...(typeof item === "string" ? { quality: item } : item),
  ...claims,
});

/**
 * Writes a name so that a level-up cannot mistake its first word for a rank: Master Key becomes
 * Master-Key. Names are compared without their hyphens, so it still names the same Strength.
 * @type {(figures: Figures, name: string) => string}
 */
export const asGain = (figures, name) =>
  split(figures, name).step === null ? name : name.replace(/^(\p{L}+) +(?=[\p{L}\p{N}])/u, "$1-");

/** @type {(figures: Figures, scope: Scope, gain: Gain) => Quality} Reads a gain as a new Strength. */
export function qualityGained(figures, scope, gain) {
  const claims = typeof gain === "string" ? {} : gain;
  return qualityOf(scope, { ...claims, ...split(figures, textOf(gain)), where: [] });
}

/** @type {(figures: Figures, scope: Scope, sheet: Entry, name: string) => Quality[]} */
export function strengthsCalled(figures, scope, sheet, name) {
  const { fields } = readFields(figures, scope.catalogue.schemas.character, sheet);
  return called(figures, scope, name, holdingsOf(figures, scope, fields).strengths);
}

/** @type {(figures: Figures, scope: Scope, gain: Gain) => Gain} Its line, at its first rank. */
export function atFirstRank(figures, scope, gain) {
  const { first } = priceOf(scope, qualityGained(figures, scope, gain));
  return reworded(gain, atRank(figures, textOf(gain), first));
}

/**
 * Says why a session could not write this gain, as `campaign/growth.py` does, or "" if it could.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Gain} gain
 * @param {Quality} [raised] the Strength that it names, unless it is a new one
 */
function gainFault(figures, scope, gain, raised) {
  const quality = qualityGained(figures, scope, gain);
  const { line, label } = quality;
  const step = raised ? raised.step + 1 : priceOf(scope, quality).first;
  if (step > MASTER) return `${label} is at Master, and can rise no further.`;
  const modifier = modifierOf(figures, step);
  if ((line.step ?? step) !== step || (line.number ?? modifier) !== modifier)
    return `One rank makes ${label} ${figures.ranks[step]}.`;
  const spellIn = (/** @type {Entry} */ it) => scope.resolve(it.holds, "spell");
  const isRecast =
    raised &&
    ((line.type && line.type !== raised.type) ||
      line.tags?.some((/** @type {string} */ it) => !raised.tags.includes(keyOf(it))) ||
      (line.holds && spellIn(line) !== spellIn(raised.line)));
  if (isRecast) return `A level-up raises ${label}, and cannot change what it is.`;
  return notationFault(figures, textOf(gain), false);
}

/**
 * Spends a level's ranks on a sheet's Strengths, and says what is wrong with each gain by itself.
 * @type {(figures: Figures, scope: Scope, sheet: Entry, gained: Gain[]) => {strengths: Gain[], messages: string[]}}
 */
function spent(figures, scope, sheet, gained) {
  const strengths = [...(sheet.strengths ?? [])];
  const messages = gained.map((gain) => {
    const label = labelOf(split(figures, textOf(gain)));
    const [found, other] = strengthsCalled(figures, scope, { ...sheet, strengths }, label);
    if (!found) strengths.push(atFirstRank(figures, scope, gain));
    else if (!other && found.step < MASTER) {
      const at = Number(found.line.where[1]);
      const line = reworded(strengths[at], atRank(figures, found.line.quality, found.step + 1));
      const companion = typeof gain !== "string" && gain.companion;
      strengths[at] = companion ? claiming(line, { companion }) : line;
    }
    return gainFault(figures, scope, gain, found);
  });
  return { strengths, messages: messages.filter(Boolean) };
}

/**
 * The sheet after a level-up, legal or not. Master stays Master, and an ambiguous name does nothing.
 * @type {(figures: Figures, scope: Scope, sheet: Entry, levelUp: LevelUp) => Entry}
 */
export function levelled(figures, scope, sheet, { level, organisation, gained }) {
  const after = { ...sheet, level, strengths: spent(figures, scope, sheet, gained).strengths };
  /** A name such as Homeland, once a second Strength has it, needs the detail of the one it meant. */
  const inFull = (/** @type {string} */ name) => {
    if (strengthsCalled(figures, scope, after, name).length < 2) return name;
    const [meant, other] = strengthsCalled(figures, scope, sheet, name);
    return meant && !other ? meant.label : name;
  };
  const record = { level, ...(organisation && { organisation }), gained: gained.map(textOf) };
  const history = [...(sheet.history ?? []), record].map((up) => ({
    ...up,
    gained: (up.gained ?? []).map(inFull),
  }));
  return { ...after, history };
}

/**
 * What `levelled` made this sheet from, by the last level-up of its history.
 * @type {(figures: Figures, scope: Scope, sheet: Entry) => {sheet: Entry, levelUp: LevelUp}}
 */
export function unlevelled(figures, scope, sheet) {
  const [last, strengths] = [sheet.history.at(-1), [...sheet.strengths]];
  const gained = last.gained.map((/** @type {string} */ name) => {
    const [found, other] = strengthsCalled(figures, scope, { ...sheet, strengths }, name);
    if (!found || other) return name;
    const at = Number(found.line.where[1]);
    if (found.step <= priceOf(scope, found).first)
      return reworded(strengths.splice(at, 1)[0], name);
    strengths[at] = reworded(strengths[at], atRank(figures, found.line.quality, found.step - 1));
    return name;
  });
  const before = {
    ...sheet,
    level: last.level - 1,
    strengths,
    history: sheet.history.slice(0, -1),
  };
  return { sheet: before, levelUp: { ...last, gained } };
}

/**
 * Gives the gear that a Prop becomes when it is bought in. If its name already means something that
 * is not such gear, as Rapier means a skill, it is given a name of its own.
 * @type {(figures: Figures, scope: Scope, character: Character, prop: Prop) => Gain}
 */
export function gainFor(figures, scope, { sheet }, { name: label, step, arcane }) {
  const { fields } = readFields(figures, scope.catalogue.schemas.character, sheet);
  const { props, strengths } = holdingsOf(figures, scope, fields);
  const { name } = split(figures, `${figures.ranks[GOOD]} ${label}`);
  const namesakes = props.filter((it) => it.label === label);
  const held = namesakes.find((it) => it.step === step) ?? namesakes[0];
  const holds = held?.line.holds ?? scope.resolve(name, "prop")?.holds;
  const [had] = called(figures, scope, asGain(figures, label), strengths);
  const isTaken =
    (scope.lookUp(name)?.type ?? "gear") !== "gear" ||
    (had && (had.type !== "gear" || had.spell !== scope.resolve(holds, "spell"))) ||
    split(figures, asGain(figures, name)).step !== null;
  const own = isTaken ? `Trusty ${name}` : asGain(figures, name);
  const quality = label.replace(name, () => own + (arcane ? "*" : ""));
  return { quality, type: "gear", ...(holds && { holds }) };
}

/**
 * Finds the Props that a level-up buys in. One that was picked is `missing` if it has changed hands
 * since. A plan that does not say which it picked takes the first that would become its gear.
 * @type {(figures: Figures, scope: Scope, character: Character, plan: Plan) => {bought: Prop[], missing: Prop[]}}
 */
function propsBought(figures, scope, character, { gained, buys }) {
  const picked = gained.flatMap((gain) => {
    if (typeof gain === "string" || gain.type !== "gear") return [];
    const isIts = (/** @type {Prop} */ prop) =>
      keyOf(textOf(gainFor(figures, scope, character, prop))) === keyOf(gain.quality);
    return (buys ?? character.props).find(isIts) ?? [];
  });
  const held = (/** @type {Prop} */ prop) =>
    character.props.find((it) => lineOf(it) === lineOf(prop));
  return {
    bought: picked.flatMap((it) => held(it) ?? []),
    missing: picked.filter((it) => !held(it)),
  };
}

/**
 * What a level-up would make of today's character, and the faults that it would add.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {Character} character
 * @param {Plan} levelUp
 */
export function judgeLevelUp(figures, scope, character, levelUp) {
  const { sheet: before, rulings } = character;
  const { bought, missing } = propsBought(figures, scope, character, levelUp);
  const sheet = levelled(figures, scope, before, levelUp);
  const [old, now] = [before, sheet].map((it) =>
    faultsOf(figures, scope, it, { rulings, isPublished: true }),
  );
  const next = (before.level ?? 1) + 1;
  const messages = [
    ...(levelUp.level === next ? [] : [`${character.name}'s next level is ${next}.`]),
    ...(levelUp.gained.length ? [] : ["Choose what you gain."]),
    ...spent(figures, scope, before, levelUp.gained).messages,
  ];
  /** @type {Fault[]} */
  const faults = [
    ...messages.map((message) => ({
      code: "history-mismatch",
      severity: "error",
      message,
      where: ["history"],
    })),
    // A move may name both a Prop and the gear that it has become, until the Prop is taken away.
    ...now.filter(
      (it) => it.code !== "invalid-move" && !old.some((was) => was.message === it.message),
    ),
  ];
  const loses = bought.map((it) => handleOf(character.props, it));
  return { sheet, bought, missing, loses, faults };
}
