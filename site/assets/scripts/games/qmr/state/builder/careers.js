/** Judging every career on the phone as `qmr check` will, once the evenings are published. */

import { afterLevelUp } from "../../rules/careers/career.js";
import { judgeLevelUp, strengthsCalled } from "../../rules/careers/level-up.js";
import { faultsOf, isError } from "../../rules/checks/judge.js";
import { packOf } from "../../rules/stat-block.js";
import { Play } from "../play.js";
import { entriesMade } from "../sessions/inventions.js";

/** @import { Entry, Scope } from "../../rules/entries/catalogue.js" */
/** @import { Character } from "../../rules/careers/level-up.js" */

/**
 * Gives the function by which play applies a level-up to a character of any pack.
 * @type {(figures: Play["figures"], anywhere: Scope) => NonNullable<Play["context"]["levelled"]>}
 */
export const levelling = (figures, anywhere) => (block, held) =>
  afterLevelUp(figures, anywhere.from(packOf(block.path)), block, held);

/**
 * Tries an action on a copy of the state of play, and gives the copy. Nothing is saved.
 * @template A
 * @param {Play} play
 * @param {Scope} published
 * @param {import("../play.js").Action<A>} action
 * @param {A} given
 */
export function tried({ state, context }, published, action, given) {
  const levelled = levelling(context.figures, published);
  const copy = new Play(structuredClone(state), { ...context, levelled });
  action(copy, structuredClone(given));
  return copy;
}

/** @type {(play: Play, published: Scope) => Entry[]} Lists the entries that its files will add. */
export const madeOnPhone = (play, published) =>
  entriesMade(play, published, play.state.evenings).flat();

/**
 * Gives the scope in which a character is judged: the site, and all else that the phone has made.
 * @type {(play: Play, published: Scope, path: string) => Scope}
 */
export const scopeFor = (play, published, path) =>
  published.including(madeOnPhone(play, published).filter((it) => published.pathOf(it) !== path));

/**
 * Lists the errors in one character's sheet, and in each level-up and Mark that is not published.
 * @type {(play: Play, published: Scope, path: string) => string[]}
 */
function errorsOf(play, published, path) {
  const { figures, state, context } = play;
  const id = Object.keys(state.actors).find(
    (it) => play.actor(it)?.kept && play.actor(it)?.path === path,
  );
  const changes = id ? play.changesOf(id) : [];
  const after = (/** @type {number} */ count) =>
    /** @type {Character} */ (
      id ? play.blockAfter(id, changes.slice(0, count)) : context.published.get(path)
    );
  const [start, scope] = [after(0), scopeFor(play, published, path)];
  if (!start?.sheet) return [];
  const onSheet = faultsOf(figures, scope, start.sheet, {
    rulings: start.rulings,
    isPublished: true,
  });
  const later = changes.flatMap(({ levelUp, marks = [] }, at) => {
    if (levelUp)
      return judgeLevelUp(figures, scope, after(at), levelUp)
        .faults.filter(isError)
        .map((it) => `${start.name}'s level ${levelUp.level}: ${it.message}`);
    return marks.flatMap(({ name, god }) => {
      const { strengths, weaknesses } = after(at).sheet;
      const every = { ...start.sheet, strengths: [...strengths, ...weaknesses] };
      return strengthsCalled(figures, scope, every, name).map(
        (it) => `${start.name}'s Mark of ${god}: the sheet already has ${it.label}.`,
      );
    });
  });
  return [...onSheet.filter(isError).map((it) => `${start.name}: ${it.message}`), ...later];
}

/**
 * Says which of these new entries have a name by which a published file means something else.
 * @type {(published: Scope, entries: Entry[]) => string[]}
 */
export const nameClashes = (published, entries) =>
  entries.flatMap(({ kind, name }) =>
    published
      .matches(name, [])
      .filter((it) => it.pack === published.pack.id && it.rivals?.includes(kind))
      .map(
        (it) =>
          `The site's pages use that name for the ${it.kind} ${it.name}, so the ${kind} ${name} needs another.`,
      ),
  );

/**
 * Lists the errors that a change would bring about, for any character of the pack that the phone
 * has read. One player's invention can change what another's sheet means.
 * @type {(before: Play, after: Play, published: Scope) => string[]}
 */
export function brokenBy(before, after, published) {
  const everyone = [...after.context.published.values(), ...Object.values(after.state.actors)];
  const paths = new Set(everyone.flatMap((it) => it.path || []));
  return [...paths]
    .filter((path) => packOf(path) === published.pack.id)
    .flatMap((path) => {
      const errors = errorsOf(after, published, path);
      const known = errors.length ? errorsOf(before, published, path) : [];
      return errors.filter((it) => !known.includes(it));
    });
}
