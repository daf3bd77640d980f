/** The filters that have been chosen, as chips and in words, and what to drop if nothing passes. */

import { el } from "../../ui/dom.js";
import { moving, NO_FILTER, replacing, withBound } from "./filter.js";

/** @import { Filter, Term } from "./filter.js" */
/** @import { Listing, Phrase } from "./listing.js" */
/** @typedef {(filter: Filter) => void} Change */

/** @type {(listing: Listing, term: Term) => string} */
function termInWords(listing, term) {
  const { values, isGuess } = listing.meaning(term);
  const labels = values.map((it) => it.label);
  const isNamed = labels.length > 0 && labels.length <= 3 && !isGuess;
  const value = isNamed ? labels.join(" / ") : `“${term.value}”`;
  return `${listing.facet(term.facet).name}: ${value}`;
}

/** @type {(listing: Listing, name: string, bound: number) => string} */
function boundInWords({ outline }, name, bound) {
  const measure = outline.measures.find((it) => it.id === name.slice(4));
  return `${measure?.name} ${name.startsWith("min-") ? "from" : "up to"} ${bound}`;
}

/**
 * Lists each thing that a row must pass, in words, with the filter that lacks it.
 * @param {Listing} listing
 * @param {Filter} filter
 * @returns {{words: string, without: Filter}[]}
 */
export function conditions(listing, filter) {
  const { q, groups, bounds } = filter;
  const inWords = (/** @type {Term} */ it) =>
    termInWords(listing, it) + (it.around ? " and around it" : "");
  return [
    ...(q ? [{ words: `Name: “${q}”`, without: { ...filter, q: "" } }] : []),
    ...groups.map((group, at) => ({
      words: group.map(inWords).join(" or "),
      without: { ...filter, groups: groups.toSpliced(at, 1) },
    })),
    ...Object.entries(bounds).map(([name, bound]) => ({
      words: boundInWords(listing, name, bound),
      without: withBound(filter, name),
    })),
  ];
}

/** @type {(words: string, onclick: () => void, more?: Record<string, string>) => HTMLElement} */
const button = (words, onclick, more) =>
  el("button", { type: "button", class: "qmr-button", onclick, ...more }, words);

/** @type {(words: string, remove: () => void) => HTMLElement} */
const chip = (words, remove) =>
  button(words, remove, { class: "qmr-button qmr-chosen__chip", "aria-label": `Remove ${words}` });

/**
 * Draws a chip for each term and bound. Between two terms is a choice of "and" or "or".
 * @param {Listing} listing
 * @param {Filter} filter
 * @param {Change} change
 */
export function chips(listing, filter, change) {
  const { groups, bounds } = filter;

  /** @type {(term: Term, own: number) => HTMLElement} */
  function joiner(term, own) {
    const isFirst = groups[own][0] === term;
    // Plain "or" joins it to what stands just before it. Any other group is named.
    const before = isFirst ? own - 1 : own;
    const others = [...groups.keys()].filter((at) => at !== own && at !== before);
    const choices = [
      el("option", { value: -1, selected: isFirst }, "and"),
      el("option", { value: before, selected: !isFirst }, "or"),
      ...others.map((at) =>
        el("option", { value: at }, `or ${termInWords(listing, groups[at][0])}`),
      ),
    ];
    const onchange = (/** @type {{currentTarget: HTMLSelectElement}} */ { currentTarget }) =>
      change(moving(filter, term, Number(currentTarget.value)));
    const name = `And or or, before ${termInWords(listing, term)}`;
    return el("select", { "aria-label": name, "data-id": name, onchange }, choices);
  }

  /** @type {(term: Term, own: number) => HTMLElement[]} */
  function partsOf(term, own) {
    const parts = [chip(termInWords(listing, term), () => change(replacing(filter, term)))];
    if (term !== groups[0][0]) parts.unshift(joiner(term, own));
    if (listing.meaning(term).values[0]?.near) {
      const toggle = () => change(replacing(filter, term, { ...term, around: !term.around }));
      parts.push(button("+ around it", toggle, { "aria-pressed": String(Boolean(term.around)) }));
    }
    return parts;
  }

  return [
    ...groups.flatMap((group, own) => {
      const parts = group.flatMap((it) => partsOf(it, own));
      if (group.length === 1) return parts;
      // Terms of which any will do are boxed together, with the "and" before them outside.
      return [...parts.splice(0, own ? 1 : 0), el("span", { class: "qmr-chosen__any" }, parts)];
    }),
    ...Object.entries(bounds).map(([name, bound]) =>
      chip(boundInWords(listing, name, bound), () => change(withBound(filter, name))),
    ),
    button("Clear", () => change(NO_FILTER), { class: "qmr-button qmr-chosen__clear" }),
  ];
}

/**
 * Draws phrases one after another, and marks each that is secret.
 * @type {(phrases: Phrase[], between: string) => (string | HTMLElement)[]}
 */
export const drawn = (phrases, between) =>
  phrases.flatMap(({ words, isSecret }, at) => [
    at ? between + words : words,
    ...(isSecret ? [" ", el("mark", { class: "qmr-index__secret" }, "secret")] : []),
  ]);

/**
 * Says of each thing that was typed whether it found nothing, or was taken for a slip.
 * @type {(listing: Listing, filter: Filter) => string[]}
 */
export function doubts(listing, { q, groups }) {
  const said = groups.flat().flatMap((term) => {
    const { values, isGuess } = listing.meaning(term);
    const none = `No ${listing.facet(term.facet).name} here is called “${term.value}”`;
    if (isGuess) return [`${none}, so this is for ${values[0].label}.`];
    return values.length ? [] : [`${none}.`];
  });
  const isGuess = q && listing.named(q).isGuess;
  return isGuess ? [`No name has “${q}”, but these are like it.`, ...said] : said;
}

/**
 * Draws a button for each condition without which something would pass.
 * @type {(listing: Listing, filter: Filter, change: Change) => HTMLElement[]}
 */
export function waysOut(listing, filter, change) {
  return conditions(listing, filter).flatMap(({ words, without }) => {
    const count = listing.passing(without).reduce((sum, it) => sum + it, 0);
    return count ? [button(`Drop ${words} to see ${count}`, () => change(without))] : [];
  });
}
