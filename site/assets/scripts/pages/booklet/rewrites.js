/** Rewrites each part of a page that was made for a screen, such as a list of links, for paper. */

import { el, fill } from "../../ui/dom.js";
import { hrefOf, itemOf } from "./references.js";
import { escaped, pathOf } from "./sources.js";
import { all, asCited, runIn, wordsOf } from "./words.js";

/** @import { Item } from "./plan.js" */
/** @import { Items } from "./references.js" */

/** The lists of others that are too long or too loose to be worth their ink. */
const LOOSE_BACKLINKS = [
  "Mentioned in",
  "Appears in",
  "Held by",
  "Sessions",
  "Found in parts of it",
];

/** The lines that a foe's moves are told in, each with the moves that it has. */
const MOVE_LINES = {
  Attack: ".qmr-move--attack",
  Defence: ".qmr-move--defence",
  Also: ".qmr-move:not(.qmr-move--attack, .qmr-move--defence)",
};

/**
 * Each changes the body of a page in place. They run in this order.
 * @type {((body: Element, items: Items, item: Item) => void)[]}
 */
export const REWRITES = [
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
      link.setAttribute("data-always", "");
      if (itemOf(link, items)) continue;
      const [line, list] = [link.closest("dd, li"), link.closest("dl, ul")];
      if (line?.matches("dd")) line.previousElementSibling?.remove();
      line?.remove();
      if (!list?.children.length) list?.remove();
    }
  },

  /** A list that has only maps, as an adventure's has, becomes one line. */
  function nameMaps(body) {
    for (const list of all(
      body,
      ".qmr-list:has([data-icon=map]):not(:has(a:not([data-icon=map])))",
    )) {
      const named = all(list, "a").map((it) =>
        el("a", { href: hrefOf(it), "data-always": true }, wordsOf(it.querySelector("b"))),
      );
      list.replaceWith(runIn(named.length > 1 ? "Maps" : "Map", named));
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

  /**
   * Gives the scene that each pin leads to in the key. Pins and scenes are counted apart, and
   * paper cannot be tapped, so the map says it too wherever the two numbers differ.
   */
  function numberPinnedScenes(body, items) {
    for (const link of all(body, ".qmr-pin-key > li > div > a")) {
      link.setAttribute("data-always", "");
      const scene = hrefOf(link).match(/#scene-(\d+)$/)?.[1];
      if (!scene || !itemOf(link, items)) continue;
      link.querySelector("small")?.replaceChildren(`scene ${scene}`);
      const pin = link.closest("[data-pin]")?.getAttribute("data-pin");
      const number = body.querySelector(`[data-marker="${pin}"] text`);
      if (!number || pin === scene) continue;
      const caption = /** @type {Element} */ (number.cloneNode());
      caption.setAttribute("class", "qmr-book__pin-scene");
      caption.textContent = `scene ${scene}`;
      number.after(caption);
    }
  },

  /** Which step of a plot is next is told by the boxes, which the reader ticks. */
  function dropNextStep(body) {
    for (const it of all(body, '[data-status="next"] .qmr-steps__line small'))
      it.textContent = wordsOf(it).split(" · ").slice(1).join(" · ");
  },

  /** No line of small print starts with a dot, or with a modifier that has lost its Quality. */
  function preventBadBreaks(body) {
    for (const small of all(body, "small"))
      for (const it of small.childNodes)
        if (it instanceof Text) it.data = it.data.replace(/ (?=·|[+-]\d)/g, "\u00a0");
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
