/**
 * Telling one Prop from another, and using one up (page 28).
 *
 * A change, a roll or a move points at a Prop with a handle, which reads as a session file would
 * have it. That is its name, unless its holder has another of that name. Then it is its whole line,
 * such as `Average Coin (Slow Burn)`, with ` #2` after the second of two that are quite alike.
 */

/** @import { Move, Prop } from "../stat-block.js" */
/** @typedef {{props: Prop[], moves: Move[]}} Holder */
/** @typedef {{props: Prop[], used: string[]}} User `used` has the handles of its spent Plot Points. */

/** Handles are saved, so they do not depend on a site's figures. */
const RANKS = ["Poor", "Average", "Good", "Expert", "Master"];

/**
 * Writes a Prop as a sheet does. Two Props with the same line are interchangeable.
 * @param {Prop} prop
 */
export function lineOf({ name, step, type, arcane }) {
  const starred = arcane ? name.replace(/( \(|$)/, "*$1") : name;
  const title = type.replace(/\b\w/g, (letter) => letter.toUpperCase());
  return `${RANKS[step]} ${starred} (${title})`;
}

/**
 * Gives a Prop's name, or its whole line if more than one of `among` has that name.
 * @type {(among: Prop[], prop: Prop) => string}
 */
const wordsFor = (among, prop) =>
  among.filter((it) => it.name === prop.name).length > 1 ? lineOf(prop) : prop.name;

/**
 * Gives the handle of one of these Props.
 * @type {(props: Prop[], prop: Prop) => string}
 */
export function handleOf(props, prop) {
  const place = props.filter((it) => lineOf(it) === lineOf(prop)).indexOf(prop);
  return place > 0 ? `${lineOf(prop)} #${place + 1}` : wordsFor(props, prop);
}

/**
 * Finds the Prop that a handle means. A name alone means the first that has it.
 * @param {Prop[]} props
 * @param {string} handle
 * @param {Prop[]} [taken] those that other handles have claimed
 */
export function propAt(props, handle, taken = []) {
  const isFree = (/** @type {Prop} */ it) => !taken.includes(it);
  const named = props.filter((it) => it.name === handle);
  if (named.length) return named.find(isFree);
  const [, line = handle, place = 1] = /^(.*) #(\d+)$/.exec(handle) ?? [];
  const alike = props.filter((it) => lineOf(it) === line);
  const from = Number(place) - 1;
  return alike.slice(from).find(isFree) ?? alike.slice(0, from).findLast(isFree);
}

/**
 * Finds a different Prop for each handle, and passes over those that mean none.
 * @type {(props: Prop[], handles: string[]) => Prop[]}
 */
export function propsAt(props, handles) {
  /** @type {Prop[]} */
  const found = [];
  for (const handle of handles) {
    const prop = propAt(props, handle, found);
    if (prop) found.push(prop);
  }
  return found;
}

/**
 * Whether a Prop is a Plot Point that has been used this session.
 * @type {(user: User, prop: Prop) => boolean}
 */
export const isSpent = ({ props, used }, prop) =>
  propsAt(
    props.filter((it) => it.type === "plot point"),
    used,
  ).includes(prop);

/**
 * Finds the Prop that a handle means, unless it is spent.
 * @type {(user: User, handle: string) => Prop | undefined}
 */
export function usableProp(user, handle) {
  const prop = propAt(user.props, handle);
  return prop && !isSpent(user, prop) ? prop : undefined;
}

/**
 * Gives the handles of the spent Plot Points that are among `props`, which someone now holds.
 * @type {(user: User, props: Prop[]) => string[]}
 */
export const stillSpent = (user, props) =>
  props.filter((it) => isSpent(user, it)).map((it) => handleOf(props, it));

/**
 * Applies a change to someone's Props. Each move goes on using the Prop that it used before.
 * @param {Holder} holder
 * @param {{loses?: string[], gains?: Prop[], burns?: string[]}} change
 * @returns {Holder}
 */
export function withPropsChanged({ props: before, moves }, { loses = [], gains = [], burns = [] }) {
  if (!loses.length && !gains.length && !burns.length) return { props: before, moves };
  const lost = propsAt(before, loses);
  const copies = new Map(before.filter((it) => !lost.includes(it)).map((it) => [it, { ...it }]));
  const props = [...copies.values(), ...gains.map((it) => ({ ...it }))];
  for (const handle of burns) {
    const prop = propAt(props, handle);
    if (prop && --prop.step < 0) props.splice(props.indexOf(prop), 1);
  }
  /** @param {import("../stat-block.js").Part} part */
  const following = (part) => {
    const was = part.list === "props" && propAt(before, part.name);
    const now = was && copies.get(was);
    return now && props.includes(now) ? { ...part, name: handleOf(props, now) } : part;
  };
  return { props, moves: moves.map((it) => ({ ...it, parts: it.parts.map(following) })) };
}

/**
 * Works out the losses, gains and burns that lead from one list of Props to another.
 * @param {Prop[]} before
 * @param {Prop[]} after
 * @param {string[]} [unclear] names that are not enough, even where only one Prop has them
 */
export function propChanges(before, after, unclear = []) {
  const gains = [...after];
  /** @param {(prop: Prop) => boolean} isIt */
  const claim = (isIt) => (gains.some(isIt) ? gains.splice(gains.findIndex(isIt), 1)[0] : null);
  const gone = before.filter((prop) => !claim((it) => lineOf(it) === lineOf(prop)));
  const fates = gone.map((prop) => {
    /** @param {Prop} it */
    const isBurnt = (it) =>
      it.step < prop.step && lineOf({ ...it, step: prop.step }) === lineOf(prop);
    return { prop, left: prop.type === "slow burn" ? claim(isBurnt) : null };
  });
  /** @type {(among: Prop[], prop: Prop) => string} */
  const words = (among, prop) =>
    unclear.includes(prop.name) ? lineOf(prop) : wordsFor(among, prop);
  const loses = fates.flatMap(({ prop, left }) => (left ? [] : words(before, prop)));
  const burns = fates.flatMap(({ prop, left }) =>
    Array.from({ length: left ? prop.step - left.step : 0 }, (_, burnt) =>
      words(after, { ...prop, step: prop.step - burnt }),
    ),
  );
  return { loses, gains, burns };
}

/**
 * Uses a Prop. A One-Shot goes, a Slow Burn loses a rank, and a Plot Point is spent for the session.
 * @type {<F extends Holder & User>(fighter: F, handle: string) => F}
 */
export function withPropUsed(fighter, handle) {
  const prop = usableProp(fighter, handle);
  if (!prop || prop.type === "bonus") return fighter;
  if (prop.type === "plot point") return { ...fighter, used: [...fighter.used, handle] };
  const change = prop.type === "slow burn" ? { burns: [handle] } : { loses: [handle] };
  return { ...fighter, ...withPropsChanged(fighter, change) };
}
