/** Fights, arguments and chases share one set of rules, but call on different Qualities (page 21). */

import { propAt } from "../holdings/props.js";

/** @import { Box, Fighter } from "./fighter.js" */
/** @import { Move, Part } from "../stat-block.js" */

/**
 * @typedef {object} Approach How someone is likely to attack or defend in one kind of conflict.
 * @property {string} name what the move is called
 * @property {string[][]} tags a Quality with one of the first list is preferred to one of the next
 */

/** @typedef {Move & {conflict: string}} Choice A remembered move. One that its maker put together has no name. */

export const FIGHT = "fight";

/** Stands for any Quality that the catalogue lacks, and that its owner does not fight with. */
const ANY_TRADE = "any trade";

/** @type {Record<string, {name: string, approaches: Record<string, Approach>}>} */
export const CONFLICTS = {
  [FIGHT]: { name: "Fight", approaches: {} },
  argument: {
    name: "Argument",
    approaches: {
      attack: { name: "Argue", tags: [["social"], ["intellect"], [ANY_TRADE]] },
      defence: { name: "Stand firm", tags: [["willpower", "social"], ["intellect"], [ANY_TRADE]] },
    },
  },
  chase: {
    name: "Chase",
    approaches: {
      attack: { name: "Gain ground", tags: [["movement"], ["endurance"]] },
      defence: { name: "Keep pace", tags: [["movement"], ["endurance"]] },
    },
  },
};

/** The tags that are guessed from the name of a Quality that the catalogue lacks. */
const GUESSES = {
  movement: /\b(run(ner|ning|s)?\b|sprint|swift|fleet|speed|racing|rid(er|ing)|horse|fly|wing)/i,
  social: /\b(talk|tongue|persua|charm|argu|debat|rhetoric|negotiat|bluff|liar|lying|orat)/i,
  passive: /\b(armou?r|mail|hide|shell|scales|tough)/i,
};

/** @type {(within: {conflict?: string}) => string} Gives the kind of conflict of a scene or a fighter. */
export const conflictOf = ({ conflict = FIGHT }) =>
  Object.hasOwn(CONFLICTS, conflict) ? conflict : FIGHT;

/** @type {(parts: Part[], box: Box) => boolean} Whether a Strength is one of these parts. */
export const isAmong = (parts, box) =>
  parts.some((it) => it.list === "strengths" && it.name === box.name);

/** @type {(fighter: Fighter, parts: Part[]) => Box[]} */
const strengthsIn = (fighter, parts) => fighter.strengths.filter((box) => isAmong(parts, box));

/**
 * Whether one of someone's written attacks deals Damage with this Strength.
 * @type {(fighter: Fighter, box: Box) => boolean}
 */
const isWeapon = ({ moves }, box) =>
  moves.some(
    (it) => it.use === "attack" && !it.assumed && it.deals !== "failure" && isAmong(it.parts, box),
  );

/** @type {(fighter: Fighter, box: Box, wanted: string[]) => boolean} */
function hasTag(fighter, box, wanted) {
  const tags = [...(box.tags ?? [])];
  if (box.unlisted && !tags.length)
    tags.push(...Object.entries(GUESSES).flatMap(([tag, it]) => (it.test(box.name) ? tag : [])));
  const isTrade = box.unlisted && !tags.length && !isWeapon(fighter, box);
  // Someone with just one Quality, such as Guard, argues with it as well.
  if (isTrade || fighter.strengths.length === 1) tags.push(ANY_TRADE);
  return wanted.some((it) => tags.includes(it));
}

/**
 * Finds the best Strength with one of the first list of tags that any has. A spell is never
 * assumed, since it would tire its caster.
 * @param {Fighter} fighter
 * @param {string[][]} tags
 * @returns {Part[]} that one, or none
 */
function bestWith(fighter, tags) {
  const able = fighter.strengths.filter((it) => !it.open && !it.spell);
  const tiers = tags.map((wanted) => able.filter((it) => hasTag(fighter, it, wanted)));
  const best = tiers.find((it) => it.length)?.toSorted((a, b) => b.step - a.step)[0];
  return best
    ? [{ list: "strengths", name: best.name, ...(best.resists && { target: true }) }]
    : [];
}

/**
 * Gives the move that an argument or a chase calls for: a written one that suits it, or else the
 * best Quality that does. A fight has only the written moves.
 * @type {(fighter: Fighter, use: string) => Move | undefined}
 */
function likelyMove(fighter, use) {
  const approach = CONFLICTS[conflictOf(fighter)].approaches[use];
  if (!approach) return undefined;
  const written = fighter.moves.find(({ parts, ...move }) => {
    const suited = strengthsIn(fighter, parts).filter((it) =>
      hasTag(fighter, it, approach.tags[0]),
    );
    if (move.use !== use || move.assumed || !suited.length) return false;
    return use === "attack" ? move.deals === "failure" : suited.length === parts.length;
  });
  return written ?? { name: approach.name, use, parts: bestWith(fighter, approach.tags) };
}

/** @type {(fighter: Fighter, use: string) => Move[]} Lists the likely move, and then the written ones. */
function readyMoves(fighter, use) {
  const likely = likelyMove(fighter, use);
  const written = fighter.moves.filter((it) => it.use === use && it !== likely);
  const all = likely ? [likely, ...written] : written;
  return all.length ? all : [{ name: use === "attack" ? "Attack" : "Defend", use, parts: [] }];
}

/** @type {(parts: Part[]) => string} Names a move that someone has put together. */
export const nameOfParts = (parts) => parts.map((it) => it.name).join(" + ") || "No Quality";

/** @type {(a: Part[], b: Part[]) => boolean} */
export const areSameParts = (a, b) =>
  a.length === b.length &&
  a.every((part) => b.some((it) => it.list === part.list && it.name === part.name));

/**
 * Lists someone's moves for one use in a steady order, and says which they would use now: the one
 * that they last chose in this kind of conflict, or else the first.
 * @param {Fighter} fighter
 * @param {string} use
 * @returns {{moves: Move[], usual: Move}}
 */
export function repertoire(fighter, use) {
  const moves = readyMoves(fighter, use);
  const choice = fighter.choices?.find(
    (it) => it.conflict === conflictOf(fighter) && it.use === use,
  );
  if (!choice) return { moves, usual: moves[0] };
  const { conflict, ...move } = choice;
  if (move.name) return { moves, usual: moves.find((it) => it.name === move.name) ?? moves[0] };
  const parts = move.parts.filter((it) => isLasting(fighter, it));
  if (areSameParts(moves[0].parts, parts)) return { moves, usual: moves[0] };
  const own = { ...move, parts, name: nameOfParts(parts) };
  return { moves: [...moves, own], usual: own };
}

/** @type {(fighter: Fighter, part: Part) => boolean} Whether it is still held, and does not run out. */
function isLasting({ strengths, weaknesses, props }, { list, name }) {
  if (list === "weaknesses") return weaknesses.includes(name);
  if (list === "strengths") return strengths.some((it) => it.name === name);
  return propAt(props, name)?.type === "bonus";
}

/**
 * Gives someone's remembered choices with this one added. A defence that meets one sort of attack
 * with a target number, and one that was caught unawares, say nothing about the next attack.
 * @type {(fighter: Fighter, conflict: string, move: Move) => Choice[]}
 */
export function withChoice(fighter, conflict, { name, use, parts, deals, inflicts }) {
  const choices = fighter.choices ?? [];
  if (name === UNAWARES || parts.some((it) => it.target)) return choices;
  const ready = readyMoves({ ...fighter, conflict }, use);
  const isReady = ready.some((it) => it.name === name && areSameParts(it.parts, parts));
  const others = choices.filter((it) => it.conflict !== conflict || it.use !== use);
  return [...others, { conflict, name: isReady ? name : "", use, parts, deals, inflicts }];
}

/**
 * Says what kind of conflict a roll belongs to. That is the scene's, except that running or talking
 * in the middle of a fight is met with running or talking.
 * @type {(fighter: Fighter, parts: Part[]) => string}
 */
export function conflictOfRoll(fighter, parts) {
  const used = strengthsIn(fighter, parts);
  if (conflictOf(fighter) !== FIGHT || !used.length) return conflictOf(fighter);
  const isArmed =
    parts.some((it) => it.list === "props") || used.some((it) => isWeapon(fighter, it));
  const found = Object.keys(CONFLICTS).find((name) => {
    const tags = CONFLICTS[name].approaches.attack?.tags[0] ?? [];
    return used.every((box) => hasTag(fighter, box, tags));
  });
  return found && !isArmed ? found : FIGHT;
}

const UNAWARES = "Unawares";

/**
 * Gives the defence of someone who is caught unawares, which has only passive Qualities (page 18).
 * @type {(fighter: Fighter) => Move}
 */
export function unawares(fighter) {
  const { parts } = repertoire(fighter, "defence").usual;
  const passive = strengthsIn(fighter, parts).filter(
    (it) => it.resists || hasTag(fighter, it, ["passive", "endurance", "willpower"]),
  );
  const kept = parts.filter((it) => passive.some((box) => isAmong([it], box)));
  const armour = conflictOf(fighter) === FIGHT ? bestWith(fighter, [["passive"]]) : [];
  const weaknesses = parts.filter((it) => it.list === "weaknesses");
  return {
    name: UNAWARES,
    use: "defence",
    parts: [...(kept.length ? kept : armour), ...weaknesses],
  };
}

/** @type {(fighter: Fighter) => Move} Gives the defence against a spell that inflicts a condition. */
export const resistance = (fighter) => ({
  name: "Resist",
  use: "defence",
  parts: bestWith(fighter, [["endurance", "willpower"]]),
});

/**
 * Gives the answer to a roll that is no attack, such as Stealth or Chess: the same Qualities, as far
 * as the opponent has them. It gives nothing if the roll has a weapon, a Prop or a spell in it.
 * @type {(roller: Fighter, parts: Part[], foe: Fighter) => Move | undefined}
 */
export function likeForLike(roller, parts, foe) {
  const attacks = roller.moves.filter((it) => it.use === "attack").flatMap((it) => it.parts);
  const isArmed = strengthsIn(roller, parts).some((it) => it.spell || isAmong(attacks, it));
  if (isArmed || parts.some((it) => it.list === "props")) return undefined;
  /** @type {Part[]} */
  const shared = strengthsIn(foe, parts).map(({ name }) => ({ list: "strengths", name }));
  return { name: nameOfParts(shared), use: "defence", parts: shared };
}
