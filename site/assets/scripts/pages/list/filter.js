/** What a reader has asked of a list, the changes that they can make to it, and its address. */

import { wordsOf } from "../../platform/search/spelling.js";

/** @import { Facet, Outline } from "./listing.js" */

/**
 * @typedef {object} Term One thing that a row may have.
 * @property {string} facet its id
 * @property {string} value an id or, if the facet is typed, any words
 * @property {boolean} [around] for a place: what is next to it will do too
 *
 * @typedef {object} Filter
 * @property {string} q words of a name
 * @property {Term[][]} groups a row must have a term of every group
 * @property {Record<string, number>} bounds by names such as `min-hit-points`
 * @property {string} sort a column's id, after a minus if downwards; empty for the list's own order
 */

const [OR, AROUND] = [".or.", ".around"];

/** @type {Filter} */
export const NO_FILTER = { q: "", groups: [], bounds: {}, sort: "" };

/** @param {string} text */
export const asTyped = (text) => wordsOf(text).join(" ");

/** @type {(a: Term, b: Term) => boolean} */
export const isSame = (a, b) => a.facet === b.facet && a.value === b.value;

/** @param {Outline} outline */
const boundsOf = ({ measures }) => measures.flatMap(({ id }) => [`min-${id}`, `max-${id}`]);

/**
 * Lists the parts of an address that a filter is written in.
 * @param {Outline} outline
 */
export const namesOf = (outline) => [
  "q",
  "sort",
  ...outline.facets.map((it) => it.id),
  ...boundsOf(outline),
];

/**
 * Reads an address such as `place=kadink&quality=fly.or.arcane:yes`, in which each part is a group.
 * Whatever this list has no use for is left out.
 * @param {URLSearchParams} asked
 * @param {Outline} outline
 * @returns {Filter}
 */
export function fromAddress(asked, outline) {
  /** @type {(id: string, text: string) => Term[]} */
  function termOf(id, text) {
    const facet = outline.facets.find((it) => it.id === id);
    if (facet?.isTyped) return asTyped(text) ? [{ facet: id, value: asTyped(text) }] : [];
    const around = text.endsWith(AROUND);
    const value = around ? text.slice(0, -AROUND.length) : text;
    const isKnown = facet?.values.some((it) => it.id === value);
    return isKnown ? [{ facet: id, value, ...(around && { around }) }] : [];
  }
  let groups = [...asked]
    .filter(([name]) => outline.facets.some((it) => it.id === name))
    .map(([name, text]) =>
      text.split(OR).flatMap((piece, at) => {
        const [, other, rest] = (at > 0 && piece.match(/^([a-z0-9-]+):(.*)/)) || [];
        return other ? termOf(other, rest) : termOf(name, piece);
      }),
    );
  groups = groups.filter((it) => it.length);
  const bounds = boundsOf(outline)
    .map((name) => [name, Number.parseFloat(asked.get(name) ?? "")])
    .filter(([, bound]) => Number.isFinite(bound));
  const sort = asked.get("sort") ?? "";
  const sorts = ["name", ...[...outline.measures, ...outline.columns].map((it) => it.id)];
  return {
    q: asked.get("q") ?? "",
    groups,
    bounds: Object.fromEntries(bounds),
    sort: sorts.includes(sort.replace(/^-/, "")) ? sort : "",
  };
}

/**
 * @param {Filter} filter
 * @returns {string[][]} each part's name and value
 */
export function toAddress({ q, groups, bounds, sort }) {
  const written = groups.map((group) => {
    const [{ facet: first }] = group;
    const terms = group.map(
      ({ facet, value, around }) =>
        (facet === first ? "" : `${facet}:`) + value + (around ? AROUND : ""),
    );
    return [first, terms.join(OR)];
  });
  const limits = Object.entries(bounds).map(([name, bound]) => [name, String(bound)]);
  return [["q", q], ...written, ...limits, ["sort", sort]].filter(([, value]) => value);
}

/**
 * Finds the group that a new term of a facet would join, which is the last that has one. It is -1
 * if the term would have a group of its own.
 * @type {(filter: Filter, facet: Facet) => number}
 */
export const groupFor = ({ groups }, { id, join }) =>
  join === "and" ? -1 : groups.findLastIndex((group) => group.some((it) => it.facet === id));

/**
 * Adds a term, unless it is there already.
 * @param {Filter} filter
 * @param {Term} term
 * @param {number} at the group to put it in, or -1 for one of its own
 * @returns {Filter}
 */
export function withTerm(filter, term, at) {
  const { groups } = filter;
  if (groups.flat().some((it) => isSame(it, term))) return filter;
  const added = at < 0 ? [...groups, [term]] : groups.with(at, [...groups[at], term]);
  return { ...filter, groups: added };
}

/**
 * Puts other terms, or none, in the place of one.
 * @type {(filter: Filter, term: Term, ...others: Term[]) => Filter}
 */
export function replacing(filter, term, ...others) {
  const groups = filter.groups.map((group) => group.flatMap((it) => (it === term ? others : it)));
  return { ...filter, groups: groups.filter((it) => it.length) };
}

/**
 * Moves a term to another group, or with -1 to a new one just after its own.
 * @type {(filter: Filter, term: Term, to: number) => Filter}
 */
export function moving(filter, term, to) {
  const groups = filter.groups.flatMap((group, at) => {
    const rest = group.filter((it) => it !== term);
    if (at === to) return [[...rest, term]];
    return to < 0 && group.includes(term) ? [rest, [term]] : [rest];
  });
  return { ...filter, groups: groups.filter((it) => it.length) };
}

/**
 * Sets a bound, or takes it away if it is no number.
 * @type {(filter: Filter, name: string, bound?: number) => Filter}
 */
export function withBound(filter, name, bound = Number.NaN) {
  const bounds = Object.entries({ ...filter.bounds, [name]: bound });
  return { ...filter, bounds: Object.fromEntries(bounds.filter(([, it]) => Number.isFinite(it))) };
}
