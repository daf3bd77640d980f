/** Sets entries as a book: its chapters, its contents, its credits and its index. */

import { el } from "../../ui/dom.js";
import { bookEntry, particularsOf } from "./entry.js";
import { byLetter, spanOf, withoutRepeats } from "./plan.js";
import { idOf } from "./references.js";
import { runIn } from "./words.js";

/** @import { Chapter, Item } from "./plan.js" */

/** @typedef {Map<string, Element>} Bodies Entries' pages, by path. */

/** A chapter with no more entries than this has them all named in the contents. */
const NAMED_IN_CONTENTS = 14;

/** A key with no more lines than this is always on its map's page. */
const KEY_WITH_MAP = 24;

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

/** @type {(title: string, icon: string, number?: string) => HTMLElement} */
const opening = (title, icon, number) =>
  el(
    "div",
    { class: "qmr-book__opening" },
    el("h2", { "data-icon": icon }, number && [numberOf(number), " "], title),
  );

/** @type {(chapters: Chapter[], bodies: Bodies, packName: string) => HTMLElement[]} */
export function setChapters(chapters, bodies, packName) {
  const items = new Map(itemsOf(chapters).map((it) => [it.path, it]));
  /** @type {Map<string, Item>} */
  const charts = new Map();
  /** @param {Item} item */
  function entryOf(item) {
    const entry = bookEntry(pageOf(item, bodies), item, items, packName);
    referToEarlierCharts(entry, item, charts);
    return entry;
  }
  return chapters.map((chapter) => {
    const section = el("section", { class: "qmr-book__chapter", id: `chapter-${chapter.number}` });
    section.append(opening(chapter.title, chapter.icon, chapter.number));
    const columns = () =>
      section.querySelector(":scope > .qmr-book__columns:last-child") ??
      section.appendChild(el("div", { class: "qmr-book__columns" }));
    for (const [group, some] of groupsOf(chapter)) {
      const entries = some.map(entryOf);
      dropFactsThatSay(group, entries);
      if (group && !isWide(entries[0]))
        columns().append(el("h3", { class: "qmr-book__group" }, group), takeSharedFacts(entries));
      for (const entry of entries) {
        if (isWide(entry)) section.append(widened(entry));
        else columns().append(entry);
        section.append(...entry.querySelectorAll(".qmr-chart--wide"));
      }
    }
    return section;
  });
}

const isWide = (/** @type {Element} */ it) => it.matches("[data-kind=map], [data-kind=adventure]");

/**
 * Gives an entry the page's whole width for its head, a map and its key, with its text in columns.
 * @param {HTMLElement} entry
 */
function widened(entry) {
  const [top, ...rest] = entry.childNodes;
  const text = el("div", { class: "qmr-book__columns" }, rest);
  const key = text.querySelector(".qmr-key");
  key?.previousElementSibling?.remove();
  if (key) (key.querySelectorAll("li").length <= KEY_WITH_MAP ? top : entry).appendChild(key);
  entry.append(text);
  entry.classList.add("qmr-book__entry--wide");
  entry.classList.remove("qmr-book__entry--short");
  return entry;
}

/**
 * Prints each of a game's charts once, though several rules show it.
 * @param {Element} entry
 * @param {Item} item
 * @param {Map<string, Item>} shown the entry that each chart so far is with, by its title
 */
function referToEarlierCharts(entry, item, shown) {
  for (const chart of entry.querySelectorAll(".qmr-chart")) {
    const title = chart.firstElementChild?.firstChild?.textContent?.trim() ?? "";
    const earlier = shown.get(title);
    if (earlier) chart.replaceWith(runIn("Chart", [linkTo(earlier, title)]));
    else shown.set(title, item);
  }
}

/**
 * Takes out each fact, or part of one, that only repeats the heading that its entry is under.
 * @type {(heading: string, entries: Element[]) => void}
 */
function dropFactsThatSay(heading, entries) {
  for (const entry of heading ? entries : [])
    for (const value of entry.querySelectorAll(".qmr-facts dd:not(:has(*))")) {
      const parts = value.textContent?.split(" · ") ?? [];
      const others = parts.filter((it) => it.toLowerCase() !== heading.toLowerCase());
      if (others.length) value.textContent = others.join(" · ");
      else value.parentElement?.remove();
    }
}

/**
 * Takes out the facts that all the terms of a glossary's group have, to be told once at its head.
 * @param {Element[]} entries
 */
function takeSharedFacts(entries) {
  const selector = ".qmr-book__entry--term > .qmr-book__top .qmr-facts > div";
  const [first, ...others] = entries.map((it) => [...it.querySelectorAll(selector)]);
  const shared = first.filter((fact) => {
    const same = others.map((facts) => facts.find((it) => it.textContent === fact.textContent));
    if (!same.length || !same.every(Boolean)) return false;
    for (const it of same) it?.remove();
    return true;
  });
  const facts = el("dl", { class: "qmr-facts" }, shared);
  return shared.length ? el("div", { class: "qmr-book__shared" }, facts) : "";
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
      el("a", { href: `#chapter-${number}`, "data-icon": icon }, numberOf(number), " ", title),
      el(
        "p",
        {},
        within.flatMap((it, at) => (at ? ["\u00a0· ", it] : [it])),
      ),
    );
  });
  const index = el("a", { href: "#book-index", "data-icon": "index" }, numberOf(""), "Index");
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
      withoutRepeats(some).map(({ name, item, kind, isAlias }, at, kept) => {
        const isShared = [kept[at - 1], kept[at + 1]].some((it) => it?.name === name);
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
      opening("Index", "index"),
      hasAliases &&
        el("p", { class: "qmr-book__byline" }, "Other names for an entry are in italics."),
      el("div", { class: "qmr-book__columns" }, letters),
    )
  );
}
