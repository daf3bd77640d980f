/** Sets entries as a book: its chapters, its contents, its credits and its index. */

import { el } from "../../ui/dom.js";
import { bookEntry, idOf, particularsOf } from "./entry.js";
import { byLetter, spanOf } from "./plan.js";

/** @import { Chapter, Item } from "./plan.js" */

/** @typedef {Map<string, Element>} Bodies Entries' pages, by path. */

/** A chapter with no more entries than this has them all named in the contents. */
const NAMED_IN_CONTENTS = 14;

const itemsOf = (/** @type {Chapter[]} */ chapters) => chapters.flatMap((it) => it.items);
const numberOf = (/** @type {string} */ it) => el("span", { class: "qmr-book__number" }, it);
/** @type {(item: Item, bodies: Bodies) => Element} */
const pageOf = (item, bodies) => /** @type {Element} */ (bodies.get(item.path));

/**
 * Binds the parts of a book together.
 * @param {string} title for the foot of each page
 * @param {(Element | false)[]} parts
 */
export function bound(title, parts) {
  // The margins of a page take their values from the root.
  document.documentElement.style.setProperty("--book-title", `"${CSS.escape(title)}"`);
  const book = el("div", { class: "qmr-book" }, parts);
  const ids = new Set([...book.querySelectorAll("[id]")].map((it) => encodeURI(it.id)));
  for (const link of book.querySelectorAll("[data-place]")) {
    const exact = `${link.getAttribute("href")}-${link.getAttribute("data-place")}`;
    if (ids.has(exact.slice(1))) link.setAttribute("href", exact);
  }
  return book;
}

/** @type {(chapters: Chapter[], bodies: Bodies, packName: string) => HTMLElement[]} */
export function setChapters(chapters, bodies, packName) {
  const items = new Map(itemsOf(chapters).map((it) => [it.path, it]));
  return chapters.map((chapter) => {
    const heading = el("h2", { "data-icon": chapter.icon }, chapter.title, numberOf(chapter.number));
    const section = el("section", { class: "qmr-book__chapter", id: `chapter-${chapter.number}` });
    section.append(heading);
    const columns = () =>
      section.querySelector(":scope > .qmr-book__columns:last-child") ??
      section.appendChild(el("div", { class: "qmr-book__columns" }));
    for (const [group, some] of groupsOf(chapter)) {
      const entries = some.map((it) => bookEntry(pageOf(it, bodies), it, items, packName));
      if (group && !entries.some(isWide))
        columns().append(el("h3", { class: "qmr-book__group" }, group));
      dropFactsThatSay(group, entries);
      for (const entry of entries) (isWide(entry) ? section : columns()).append(laidOut(entry));
    }
    return section;
  });
}

/** Whether an entry has the page's whole width, with its own text in columns. */
const isWide = (/** @type {Element} */ entry) =>
  entry.matches("[data-kind=map], [data-kind=adventure], :has(.qmr-chart--wide)");

/** @param {HTMLElement} entry */
function laidOut(entry) {
  if (!isWide(entry)) return entry;
  const [, ...rest] = entry.childNodes;
  const charts = [...entry.querySelectorAll(".qmr-chart--wide")];
  entry.append(el("div", { class: "qmr-book__columns" }, rest), ...charts);
  entry.classList.add("qmr-book__entry--wide");
  return entry;
}

/**
 * Takes out each fact that only repeats the heading that its entry is under.
 * @type {(heading: string, entries: Element[]) => void}
 */
function dropFactsThatSay(heading, entries) {
  for (const entry of heading ? entries : [])
    for (const value of entry.querySelectorAll(".qmr-facts dd"))
      if (value.textContent === heading) value.parentElement?.remove();
}

/** @param {Chapter} chapter */
function groupsOf(chapter) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map(chapter.items.map((it) => [it.group, []]));
  for (const item of chapter.items) groups.get(item.group)?.push(item);
  return groups;
}

/** @type {(item: Item, words?: string) => HTMLElement} */
const linkTo = (item, words = item.name) =>
  el(
    "a",
    { href: `#${idOf(item)}` },
    words,
    el("span", { class: "qmr-book__see" }, `\u00a0${item.number}`),
  );

/** @param {Chapter[]} chapters */
export function setContents(chapters) {
  const lines = chapters.map((chapter) => {
    const { number, title, icon, items } = chapter;
    const groups = [...groupsOf(chapter)];
    const within =
      items.length <= NAMED_IN_CONTENTS
        ? items.map((it) => linkTo(it))
        : groups.length > 1
          ? groups.map(([group, [first]]) => linkTo(first, group))
          : [`${items.length} entries, from ${spanOf(items)}`];
    return el(
      "li",
      {},
      el("a", { href: `#chapter-${number}`, "data-icon": icon }, title, numberOf(number)),
      el("p", {}, within.flatMap((it, at) => (at ? [" · ", it] : [it]))),
    );
  });
  const index = el("a", { href: "#book-index", "data-icon": "index" }, "Index");
  const [example] = itemsOf(chapters).slice(-1);
  const explanation = example
    ? `Each entry has a number, by which the index and other entries lead to it: ${example.name} is ${example.number}.`
    : "There is nothing in this pack yet.";
  return el(
    "nav",
    { class: "qmr-book__contents", "aria-label": "Contents" },
    el("h2", {}, "Contents"),
    example && el("ol", { class: "qmr-book__columns" }, lines, el("li", {}, index)),
    el("p", { class: "qmr-book__byline" }, explanation),
  );
}

/**
 * Gives the credits of the book's own pack, and of each other pack that it has an entry of.
 * @param {Element} front the body of the booklet's own page, whose first credits are its pack's
 * @param {Chapter[]} chapters
 */
export function setCredits(front, chapters) {
  const packs = new Set(itemsOf(chapters).map((it) => it.path.split("/")[0]));
  const credits = [...front.querySelectorAll("[data-credits]")]
    .filter((it, at) => !at || packs.has(escapedId(it)))
    .filter((it) => it.querySelector("p"))
    .map((it) => document.importNode(it, true));
  return credits.length > 0 && el("div", { class: "qmr-book__credits" }, credits);
}

const escapedId = (/** @type {Element} */ it) => encodeURI(it.getAttribute("data-credits") ?? "");

/**
 * Lists every entry by its name and by its other names. Namesakes say what kind they are.
 * @type {(chapters: Chapter[], bodies: Bodies) => HTMLElement | false}
 */
export function setIndex(chapters, bodies) {
  const lines = itemsOf(chapters).flatMap((item) => {
    const { kind, aliases } = particularsOf(pageOf(item, bodies));
    return [item.name, ...aliases].map((name, at) => ({ name, item, kind, isAlias: at > 0 }));
  });
  const letters = [...byLetter(lines)].flatMap(([letter, some]) => [
    el("h3", {}, letter),
    el(
      "ul",
      {},
      some.map(({ name, item, kind, isAlias }, at) => {
        const isShared = [some[at - 1], some[at + 1]].some((it) => it?.name === name);
        const words = el(isAlias ? "i" : "span", {}, name, isShared && el("small", {}, ` ${kind}`));
        return el("li", {}, el("a", { href: `#${idOf(item)}` }, words, " ", numberOf(item.number)));
      }),
    ),
  ]);
  const hasAliases = lines.some((it) => it.isAlias);
  return (
    lines.length > 0 &&
    el(
      "section",
      { class: "qmr-book__chapter qmr-book__index", id: "book-index" },
      el("h2", { "data-icon": "index" }, "Index"),
      hasAliases && el("p", { class: "qmr-book__byline" }, "Other names for an entry are in italics."),
      el("div", { class: "qmr-book__columns" }, letters),
    )
  );
}
