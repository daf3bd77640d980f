/** Turns the body of an entry's page into that entry as a book has it. */

import { el } from "../../ui/dom.js";
import { crossRefer, idOf } from "./references.js";
import { REWRITES } from "./rewrites.js";
import { all, asCited, wordsOf } from "./words.js";

/** @import { Item } from "./plan.js" */
/** @import { Items } from "./references.js" */

/** Controls, and what a page says of the site or of how a sheet was paid for. */
const LEFT_OUT = `script, form, input, [hidden], [data-needs-scripts], [data-beside-form],
  [role=status], .qmr-screen-only, .qmr-paper-only, .qmr-actions, .qmr-source, .qmr-quality__link,
  .qmr-pictured img, .qmr-ledger, h2:has(+ .qmr-ledger), .footnote-backref,
  #who-has-it:has(+ .qmr-items), #who-has-it + .qmr-items`;

/** The kinds that are set as a glossary. */
const GLOSSARY = ["quality", "spell"];

/** An entry with no more letters than this, about a quarter of a column, is never split. */
const SHORT = 650;
/** The same for an entry with a stat block or with foes, which is used in the middle of a fight. */
const SHORT_IN_FIGHT = 1100;
/** The letters whose room a picture is taken to need. */
const PICTURE = 500;

/**
 * Reads what the index and the appendix need to know of an entry.
 * @param {Element} body
 */
export function particularsOf(body) {
  const aliases = body.querySelector("[data-aliases]")?.getAttribute("data-aliases") ?? "[]";
  return {
    name: wordsOf(body.querySelector(".qmr-name")),
    kind: body.querySelector(".qmr-title [data-icon]")?.getAttribute("data-icon") ?? "note",
    /** @type {string[]} */
    aliases: JSON.parse(aliases),
  };
}

/**
 * @param {Element} page the body of its page, which is not changed
 * @param {Item} item
 * @param {Items} items
 * @param {string} packName that of the book's own pack, which goes without saying
 */
export function bookEntry(page, item, items, packName) {
  const { kind } = particularsOf(page);
  const body = document.importNode(page, true);
  for (const it of all(body, LEFT_OUT)) it.remove();
  const head = takeHead(body, item, kind, packName);
  for (const rewrite of REWRITES) rewrite(body, items, item);
  crossRefer(body, item, items);
  for (const it of all(body, "*"))
    for (const name of it.getAttributeNames())
      if (/^(tabindex|data-(feature|on-tap|scene|icon))$/.test(name)) it.removeAttribute(name);

  // Whatever must not be parted from the name: all of a stat block, a map, or else the summary.
  const kept = ":scope > .qmr-lead, .qmr-being > .qmr-lead, .qmr-being__stats, div:has(> .qmr-map)";
  const hasStats = body.querySelector(
    ".qmr-being__stats :is(.qmr-stats, .qmr-scores, .qmr-skills)",
  );
  const isTerm = GLOSSARY.includes(kind);
  const top = el("div", { class: hasStats ? "qmr-book__stats" : "qmr-book__top" }, head);
  for (const it of all(body, isTerm ? `${kept}, :scope > .qmr-facts` : kept)) top.append(" ", it);
  for (const it of all(body, ":scope > div:not(:has(img, svg))")) if (!wordsOf(it)) it.remove();
  const attributes = { class: "qmr-book__entry", id: idOf(item), "data-kind": kind };
  const entry = el("article", attributes, top, [...body.childNodes]);
  const size = wordsOf(entry).replace(/\s+/g, " ").length + PICTURE * all(entry, "img").length;
  entry.classList.toggle("qmr-book__entry--term", isTerm);
  const most = hasStats || entry.querySelector(".qmr-card") ? SHORT_IN_FIGHT : SHORT;
  entry.classList.toggle("qmr-book__entry--short", size <= most);
  return entry;
}

/**
 * Takes the heading out of a page, and gives it with its number and a shorter byline.
 * @type {(body: Element, item: Item, kind: string, packName: string) => HTMLElement}
 */
function takeHead(body, item, kind, packName) {
  const head = body.querySelector(".qmr-head");
  const [line, hitPoints] = ["div > p", ".qmr-hp"].map((it) => head?.querySelector(it));
  head?.remove();
  body.querySelector(".qmr-trail")?.remove();
  const secret = line?.querySelector(":scope > [data-secret-entry], :scope > mark:only-child");
  for (const it of line ? all(line, ":scope > mark") : []) it.remove();
  const parts = wordsOf(line).split(/\s+·\s+/);
  const told = parts.filter(
    (it) => !["", packName, item.group].includes(it) && it.toLowerCase() !== kind,
  );
  return el(
    "header",
    {},
    el("h3", {}, el("span", { class: "qmr-book__number" }, item.number), " ", item.name),
    " ",
    hitPoints,
    (told.length > 0 || secret) &&
      el("p", { class: "qmr-book__byline" }, told.map(asCited).join(" · "), " ", secret),
  );
}
