/** Turns the body of an entry's page into that entry as a book has it. */

import { el, fill } from "../../ui/dom.js";
import { escaped, pathOf } from "./sources.js";

/** @import { Item } from "./plan.js" */

/** @typedef {Map<string, Item>} Items All that are in the book, by path. */

/** Controls, and what a page says of the site or of how a sheet was paid for. */
const LEFT_OUT = `script, form, input, [hidden], [data-needs-scripts], [data-beside-form],
  [role=status], .qmr-screen-only, .qmr-paper-only, .qmr-actions, .qmr-source, .qmr-quality__link,
  .qmr-pictured img, .qmr-ledger, h2:has(+ .qmr-ledger), .footnote-backref,
  #who-has-it:has(+ .qmr-items), #who-has-it + .qmr-items`;
/** The lists of others that are too long or too loose to be worth their ink. */
const LOOSE_BACKLINKS = [
  "Mentioned in",
  "Appears in",
  "Held by",
  "Sessions",
  "Found in parts of it",
];

/** The kinds that are set as a glossary. */
const GLOSSARY = ["quality", "spell"];

/** An entry with no more letters than this, about a third of a column, is never split. */
const SHORT = 1100;
/** The letters whose room a picture is taken to need. */
const PICTURE = 500;

/** The lines that a foe's moves are told in, each with the moves that it has. */
const MOVE_LINES = {
  Attack: ".qmr-move--attack",
  Defence: ".qmr-move--defence",
  Also: ".qmr-move:not(.qmr-move--attack, .qmr-move--defence)",
};

/** The id of an entry in a book. */
export const idOf = (/** @type {Item} */ item) => `entry-${item.number.replace(".", "-")}`;

/** @type {(within: Element, selector: string) => Element[]} */
const all = (within, selector) => [...within.querySelectorAll(selector)];
const wordsOf = (/** @type {Node | null | undefined} */ it) => it?.textContent?.trim() ?? "";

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
  for (const step of STEPS) step(body, items, item);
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
  entry.classList.toggle("qmr-book__entry--short", size <= SHORT);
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

/**
 * Makes a line that runs in after its label, as in "Found here: Goblin, Troll".
 * @type {(label: string, parts: Node[]) => HTMLElement | string}
 */
export function runIn(label, parts) {
  const list = parts.flatMap((it, at) => (at ? [", ", it] : [it]));
  return parts.length ? el("p", { class: "qmr-book__line" }, el("b", {}, label), " ", list) : "";
}

/** Words a source such as "page 53" so that nobody takes it for a page of the booklet. */
const asCited = (/** @type {string} */ source) =>
  source.replace(/^page (?=\d)/, "book p.\u00a0").replace(/^pages (?=\d)/, "book pp.\u00a0");

const hrefOf = (/** @type {Element | null} */ link) => link?.getAttribute("href") ?? "";
/** @type {(link: Element | null, items: Items) => Item | undefined} */
function itemOf(link, items) {
  const path = pathOf(hrefOf(link));
  return path === undefined ? undefined : items.get(path);
}

/** @type {((body: Element, items: Items, item: Item) => void)[]} */
const STEPS = [
  function nameWhatIsFeatured(body, items) {
    for (const part of all(body, "[data-featured]")) {
      /** @type {string[]} */
      const addresses = JSON.parse(part.getAttribute("data-featured") ?? "");
      const links = all(part, "a[href]");
      const named = addresses.flatMap((address) => {
        const path = escaped(`${address}/`);
        const link = links.find((it) => pathOf(hrefOf(it)) === path);
        const name = items.get(path)?.name ?? wordsOf(link?.querySelector("b") ?? link);
        return link ? [el("a", { href: hrefOf(link), "data-always": true }, name)] : [];
      });
      part.replaceWith(runIn("In this scene", named));
    }
  },

  function referToWhatIsEmbedded(body, items) {
    const opening = ":scope > :is(.qmr-head, .qmr-list, .qmr-plot__name):first-child a";
    for (const embed of all(body, ".qmr-embed")) {
      const link = embed.querySelector(opening);
      const item = itemOf(link, items);
      if (item) embed.replaceWith(runIn("See", [el("a", { href: hrefOf(link) }, item.name)]));
    }
  },

  function runInBacklinks(body, items) {
    for (const part of all(body, "[data-backlinks]")) {
      const lines = all(part, "h2").map((heading) => {
        const list = heading.nextElementSibling;
        const links = list && !LOOSE_BACKLINKS.includes(wordsOf(heading)) ? all(list, "a") : [];
        const named = links.flatMap((link) => {
          const item = itemOf(link, items);
          return item ? [el("a", { href: hrefOf(link) }, item.name)] : [];
        });
        return runIn(wordsOf(heading), named);
      });
      part.replaceWith(...lines);
    }
  },

  /**
   * Keeps the entry's own relations, a line to each. Those of its cast are with them. One that
   * another pack tells is left out, unless the book has its other end.
   */
  function tellRelations(body, items, item) {
    const belongs = (/** @type {Element} */ tie) =>
      item.path.startsWith(escaped(`${tie.getAttribute("data-told-by")}/`)) ||
      itemOf(tie.querySelector("a"), items);
    for (const web of all(body, ".qmr-web")) {
      const lines = all(web, ".qmr-circle--own dd")
        .filter(belongs)
        .map((tie) => {
          const link = tie.querySelector("a");
          const name = link?.querySelector("b");
          name?.replaceWith(el("a", { href: hrefOf(link) }, wordsOf(name)));
          const stance = link?.querySelector("i > em:only-child");
          if (stance && wordsOf(stance) === wordsOf(stance.parentNode))
            stance.replaceWith(`(${wordsOf(stance)})`);
          const words = [...(link?.lastElementChild?.children ?? [])];
          const note = all(tie, ":scope > small").filter(
            (it) => !wordsOf(it).startsWith("Wants: "),
          );
          return el(
            "li",
            {},
            words.flatMap((it) => [it, " "]),
            note,
          );
        });
      const [fold, heading] = [web.closest("details"), body.querySelector("#relations")];
      heading?.remove();
      const list = el("ul", { class: "qmr-items qmr-book__ties" }, lines);
      (fold ?? web).replaceWith(
        ...(lines.length ? [el("h2", { class: "qmr-label" }, "Relations"), list] : []),
      );
    }
  },

  /** The heading of an encounter's foe leads to its stat block. */
  function linkFoes(body) {
    for (const head of all(body, ".qmr-card > .qmr-head > div")) {
      const [name, link] = [head.querySelector("h2"), head.querySelector("p > a:last-child")];
      if (name && link)
        fill(
          head,
          el("h2", {}, el("a", { href: hrefOf(link), "data-always": true }, wordsOf(name))),
        );
    }
  },

  /** A foe has only the names and dice of its moves. A minion's defence is the number to fell it. */
  function shortenFoes(body) {
    for (const stats of all(body, ".qmr-card .qmr-stats")) {
      const lines = Object.entries(MOVE_LINES)
        .filter(([label]) => label !== "Defence" || !stats.closest("[data-minions]"))
        .map(([label, selector]) => {
          const moves = all(stats, selector).map((move) => {
            const name = wordsOf(move.querySelector("b"));
            const isPlain = name.replace(/^Defend$/, "Defence") === label;
            return el("span", {}, !isPlain && `${name}\u00a0`, move.querySelector("strong"));
          });
          return runIn(label, moves);
        });
      stats.replaceWith(...lines);
    }
  },

  /** A hex's number or a pin's is of use only beside its map. A page cuts a long list of hexes short. */
  function placeOnMaps(body, items) {
    for (const it of all(body, "[data-all-hexes]")) {
      const list = it.querySelector(".qmr-list__line") ?? it;
      list.textContent = it.getAttribute("data-all-hexes");
    }
    for (const link of all(body, 'dd > [data-all-hexes], [aria-label="On the map"] a')) {
      if (itemOf(link, items)) continue;
      const [line, list] = [link.closest("dd, li"), link.closest("dl, ul")];
      if (line?.matches("dd")) line.previousElementSibling?.remove();
      line?.remove();
      if (!list?.children.length) list?.remove();
    }
  },

  function shortenRows(body, items) {
    for (const row of all(body, ".qmr-list > li > a:has(> b)")) {
      const name = el("a", { href: hrefOf(row), "data-always": true }, row.querySelector("b"));
      // An entry's own row has its icon. One that is in the book does not need its summary twice.
      const ofEntry = itemOf(row, items) ? ".qmr-list__line" : ":scope > span";
      const told = row.matches("[data-icon]") ? ofEntry : ":scope > :is(i, span)";
      row.replaceWith(name, " ", el("small", {}, all(row, told).map(wordsOf).join(" · ")));
    }
  },

  function numberPinnedScenes(body, items) {
    for (const link of all(body, ".qmr-pin-key > li > div > a")) {
      link.setAttribute("data-always", "");
      const scene = hrefOf(link).match(/#scene-(\d+)$/)?.[1];
      if (scene && itemOf(link, items))
        link.querySelector("small")?.replaceChildren(`scene ${scene}`);
    }
  },

  function citeSources(body) {
    for (const it of all(body, ":is(.qmr-scenes summary, .qmr-chart) > h2 > small"))
      it.textContent = asCited(wordsOf(it));
  },

  function runInFacts(body) {
    for (const term of all(body, ".qmr-facts > dt")) {
      const [fact, value] = [el("div"), term.nextElementSibling];
      term.replaceWith(fact);
      fill(fact, term, " ", value, " ");
    }
  },

  function unfold(body) {
    for (const it of all(body, "details, summary, button, label")) {
      const plain = el(it.matches("details, summary") ? "div" : "span", {}, [...it.childNodes]);
      if (it.id) plain.id = it.id;
      plain.className = it.matches("summary") ? "qmr-book__summary" : it.className;
      it.replaceWith(plain);
    }
  },

  /** An entry's name is a heading of the third level, so its own headings go below that. */
  function lowerHeadings(body) {
    for (const it of all(body, "h2, h3, h4, h5")) {
      const lower = el(it.localName === "h2" ? "h4" : "h5", {}, [...it.childNodes]);
      for (const name of ["id", "class"])
        if (it.hasAttribute(name)) lower.setAttribute(name, it.getAttribute(name) ?? "");
      it.replaceWith(lower);
    }
  },
];

/**
 * Points each link at its place in the book, and gives the first to an entry that entry's number.
 * A link to what is not in the book becomes plain words.
 * @type {(body: Element, item: Item, items: Items) => void}
 */
function crossRefer(body, item, items) {
  for (const it of all(body, "[id]")) it.id = `${idOf(item)}-${it.id}`;
  for (const it of all(body, "use"))
    it.setAttribute("href", `#${idOf(item)}-${hrefOf(it).slice(1)}`);
  const numbered = new Set([item]);
  for (const link of all(body, "a[href]")) {
    if (pathOf(hrefOf(link)) === undefined) continue;
    const target = itemOf(link, items);
    const place = new URL(hrefOf(link)).hash.slice(1);
    if (!target || (target === item && !place)) {
      link.replaceWith(...link.childNodes);
      continue;
    }
    link.setAttribute("href", `#${idOf(target)}`);
    if (place) link.setAttribute("data-place", place);
    if (target === item || (numbered.has(target) && !link.matches("[data-always]"))) continue;
    const number = el("span", { class: "qmr-book__see" }, `\u00a0${target.number}`);
    (link.querySelector(":scope > b") ?? link).append(number);
    numbered.add(target);
  }
}
