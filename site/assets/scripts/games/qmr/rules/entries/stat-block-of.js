/** From an entry to its stat block. Tested against `play/stat_block.py`. */

import { keyOf } from "../../../../platform/naming.js";
import { handleOf, propAt } from "../holdings/props.js";
import { modifierOf, POOR, targetOf } from "../ranks.js";
import { diceFor } from "../rolling/dice.js";
import { statBlock } from "../stat-block.js";
import { asWritten, readFields, unlinked } from "./fields.js";
import { maxFortuneOf, raceOf } from "./lineage.js";
import { allOf, companionsOf, holdingsOf } from "./qualities.js";
import { resists, statsOf } from "./stats.js";

/** @import { Entry, Scope } from "./catalogue.js" */
/** @import { Holdings, Quality } from "./qualities.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { Move, StatBlock } from "../stat-block.js" */
/** @import { StackedMove } from "./stats.js" */

const TAGS_IN_PLAY = [
  "social",
  "intellect",
  "willpower",
  "movement",
  "endurance",
  "passive",
  "lasting",
];
/** A power with one of these tags is not assumed to be an attack. */
const HARMLESS = ["healing", "utility"];

/**
 * What cannot be read is left out: `faultsOf` says why.
 * @param {Figures} figures
 * @param {Scope} scope with the creatures loaded, if the entry `extends` one
 * @param {Entry} entry a creature or a character
 * @returns {StatBlock}
 */
export function statBlockOf(figures, scope, entry) {
  const schema = scope.catalogue.schemas[entry.kind];
  const { fields } = readFields(figures, schema, entry);
  const within = scope.including([fields]);
  const stats = statsOf(figures, within, fields, holdingsOf(figures, within, fields));
  const secrets = [
    ...allOf(stats).flatMap((it) => (it.line.secret ? `${it.list} ${it.label}` : [])),
    ...stats.moves.flatMap(({ move }) => (move.secret ? `moves ${move.name}` : [])),
  ];
  const block = {
    ...(secrets.length > 0 && { secrets }),
    ...blockOf(figures, fields.name ?? "", stats, stats.moves),
    ...{ path: scope.pathOf(fields), side: "foes", fortune: fields.fortune ?? 0 },
    companions: companionsOf(scope, stats.strengths).map((it) => blockOf(figures, it.name, it, [])),
  };
  if (entry.kind !== "character") return block;
  const favour = Object.entries(fields.favour ?? {}).map(([name, points]) => {
    const god = scope.resolve(name, "god");
    return {
      god: god?.name ?? name,
      path: god && !god.unpublished ? scope.pathOf(god) : "",
      points,
    };
  });
  return {
    ...{ ...block, favour, fortune: fields.fortune ?? 1, sheet: asWritten(schema, fields) },
    ...given({ virtue: fields.virtue, vice: fields.vice }),
    side: fields.tags?.map(keyOf).includes("villain") ? "foes" : "party",
    maxFortune: maxFortuneOf(figures, scope, raceOf(scope, fields)),
  };
}

/** @param {object} fields */
const given = (fields) => Object.fromEntries(Object.entries(fields).filter(([, it]) => it));

/** @type {(figures: Figures, name: string, holdings: Holdings, moves: StackedMove[]) => StatBlock} */
function blockOf(figures, name, { strengths, weaknesses, props }, moves) {
  const isLacking = (/** @type {StackedMove} */ { move }) =>
    moves.every((it) => it.move.use !== move.use);
  const held = props.map(({ label, step, type, arcane }) => ({
    ...{ name: label, step, type: type || "bonus" },
    ...given({ arcane }),
  }));
  /** @param {Quality} it */
  const nameOf = (it) => (it.list === "props" ? handleOf(held, held[props.indexOf(it)]) : it.label);
  return statBlock({
    name,
    strengths: strengths.map(strengthOf),
    weaknesses: weaknesses.map((it) => it.label),
    props: held,
    moves: [...moves, ...assumedMoves(figures, strengths).filter(isLacking)].map((it) =>
      moveOf(it, nameOf),
    ),
  });
}

/** @param {Quality} quality */
function strengthOf({ label, step, line, entry, type, tags, spell, mark, key, detailEntry }) {
  const isCast = spell || (type === "power" && !entry);
  const played = TAGS_IN_PLAY.filter((it) => tags.includes(it));
  const extras = {
    ...{ speed: tags.includes("speed"), resists: entry?.resists, open: line.step === null, mark },
    ...{ tags: played.length > 0 && played, unlisted: !entry },
    spell: isCast && { tradition: spell?.tradition ?? "", god: spell?.god ?? "" },
    ordained: key === "ordination" && (detailEntry?.name ?? line.detail),
  };
  return { name: label, step, ...given(extras) };
}

/**
 * @param {StackedMove} stacked
 * @param {(quality: Quality) => string} nameOf
 */
function moveOf({ move: { name, use, deals, inflicts, note }, parts, assumed }, nameOf) {
  const named = parts.map(({ quality, target }) => ({
    ...{ list: quality.list, name: nameOf(quality) },
    ...given({ target }),
  }));
  const extras = { deals, inflicts, note: note && unlinked(note), assumed };
  return { name, use, parts: named, ...given(extras) };
}

/**
 * Its best Quality for each, or else its best of those that might be, for all that is known.
 * @type {(figures: Figures, strengths: Quality[]) => StackedMove[]}
 */
function assumedMoves(figures, strengths) {
  const ranked = strengths.filter((it) => it.line.step !== null);
  const unknown = ranked.filter((it) => !it.entry && it.type !== "personality");
  const powers = ranked.filter(
    (it) => it.type === "power" && !HARMLESS.some((tag) => it.tags.includes(tag)),
  );
  /** @type {(quality: Quality, tag: string) => boolean} */
  const fightsOr = ({ tags }, tag) => tags.includes("fighting") || tags.includes(tag);
  const weapons = ranked.filter(
    (it) => fightsOr(it, "attack") || (!it.entry && powers.includes(it)),
  );
  const guards = ranked.filter((it) => fightsOr(it, "protection"));
  const spells = powers.filter((it) => it.entry?.kind === "spell");

  /** @type {(name: string, use: string, able: Quality[]) => StackedMove} */
  function best(name, use, able) {
    const bonus = (/** @type {Quality} */ it) =>
      (resists(it, use) ? targetOf : modifierOf)(figures, it.step);
    const first = able.toSorted((a, b) => bonus(b) - bonus(a)).slice(0, 1);
    const parts = first.map((quality) => ({ quality, target: resists(quality, use) }));
    return { move: { name, use }, parts, assumed: true };
  }

  if (!strengths.length) return [];
  return [
    best("Attack", "attack", weapons.length ? weapons : [...spells, ...unknown]),
    best("Defend", "defence", guards.length ? guards : unknown),
  ];
}

/**
 * A move's dice as a page prints them, before any damage. A Slow Burn Prop gives an upshift.
 * @type {(figures: Figures, block: StatBlock, move: Move) => import("../rolling/dice.js").Dice | null}
 */
export function printedDice(figures, block, move) {
  let [modifier, upshifts] = [0, 0];
  for (const { list, name, target } of move.parts) {
    const held =
      list === "weaknesses"
        ? { step: POOR }
        : list === "props"
          ? propAt(block.props, name)
          : block[list].find((it) => it.name === name);
    if (!held || ("open" in held && held.open)) continue;
    if ("type" in held && held.type === "slow burn") upshifts++;
    else modifier += (target ? targetOf : modifierOf)(figures, held.step);
  }
  return diceFor(figures, modifier, upshifts);
}
