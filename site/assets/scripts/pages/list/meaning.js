/** Which of a facet's values someone means by the words that they have typed. */

import { LONGEST, slips, wordsOf } from "../../platform/search/spelling.js";
import { stem } from "../../platform/search/terms.js";

/** @import { Value } from "./listing.js" */

/** Fewer letters than this are found only at the start of a word, and are never taken for a slip. */
const TELLING = 4;

/** @param {string} text */
function phraseOf(text) {
  const words = wordsOf(text);
  const stems = words.map(stem);
  return { words, stems, whole: stems.join(" ") };
}

/** @typedef {ReturnType<typeof phraseOf>} Phrase */

/**
 * Whether a word is part of a longer one, as "sword" is of "longsword". An ending is no part of it,
 * so "gathering" has no "ring".
 * @type {(part: string, word: string) => boolean}
 */
const isPartOf = (part, word) =>
  part.length >= TELLING && word.includes(part) && stem(word).includes(stem(part));

/** @type {(name: Phrase, typed: Phrase) => boolean} */
const hasAll = (name, typed) =>
  typed.words.every(
    (word, at) =>
      name.stems.includes(typed.stems[at]) ||
      name.words.some((it) => it.startsWith(word) || isPartOf(word, it)),
  );

/**
 * Gives a function from typed words to the values that they mean, best first.
 *
 * A value's own name means that value. Other words mean each value whose name or alias has them
 * all, with any ending, or that has them as a keyword. Naming a value also brings in those that
 * have its name as an alias or a keyword, as Flight does Bat Wings. Failing all that, it gives those
 * whose names are one slip away, and says that it has guessed.
 * @param {Value[]} values
 * @returns {(text: string) => {values: Value[], isGuess: boolean}}
 */
export function meaningsAmong(values) {
  const every = values.map((value) => {
    const own = [value.label, value.id].map(phraseOf);
    const names = [...own, ...(value.aliases ?? []).map(phraseOf)];
    const all = [...names, ...(value.keywords ?? []).map(phraseOf)];
    return { value, own, names, answersTo: new Set(all.map((it) => it.whole)) };
  });

  /** @type {(named: typeof every, others?: typeof every) => Value[]} */
  function withKin(named, others = []) {
    const names = named.flatMap((it) => it.names.map((name) => name.whole));
    const kin = every.filter((it) => names.some((name) => it.answersTo.has(name)));
    return [...new Set([...named, ...others, ...kin])].map((it) => it.value);
  }

  return (text) => {
    const typed = phraseOf(text);
    const isIt = (/** @type {Phrase} */ it) => it.whole === typed.whole;
    const called = every.filter((it) => it.own.some(isIt));
    if (called.length) return { values: withKin(called), isGuess: false };
    const found = withKin(
      every.filter((it) => it.names.some(isIt)),
      every.filter(
        (it) => it.answersTo.has(typed.whole) || it.names.some((name) => hasAll(name, typed)),
      ),
    );
    const letters = typed.words.join(" ");
    if (found.length || letters.length <= TELLING || letters.length > LONGEST)
      return { values: found, isGuess: false };
    const close = every.filter((it) =>
      it.names.some(({ words }) => slips(letters, words.join(" "), 1, false) <= 1),
    );
    return { values: withKin(close), isGuess: close.length > 0 };
  };
}
