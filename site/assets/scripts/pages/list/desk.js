/**
 * A list at a desk: a table that sorts, with the chosen entry beside it.
 *
 * Each row keeps the link that a phone and paper show, and is given cells as it nears the screen.
 */

import { url } from "../../platform/site.js";
import { el, fill, one } from "../../ui/dom.js";
import { shareHeaderHeight, shareHeight } from "../../ui/heights.js";
import { clearPage, showPage } from "../../ui/other-page.js";
import { drawn } from "./chosen.js";

/** @import { Column, Listing } from "./listing.js" */

/** A list of up to this many rows has all its cells at once. */
const SHORT = 600;
/** In a longer one, this many rows on each side of the screen's first have theirs. */
const REACH = 60;
/** An entry that is passed over as quickly as this is not fetched. */
const PAUSE_MS = 120;
/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15, End: 1e9, Home: -1e9 };

export class Desk {
  /** @type {number[]} */
  #shown = [];
  #chosen = -1;
  #sort = "";
  #isActive = false;
  /** Whether the reader chose that row, which the address then names. If not, it is the first. */
  #isPicked = false;
  #timer = 0;
  /** @type {Map<number, HTMLAnchorElement>} The link in each row that has its cells. */
  #links = new Map();
  /** @type {Set<number>} The rows whose cells are out of date. */
  #stale = new Set();
  #open = el("a", { class: "qmr-button" }, "Open its page");
  #page = el("div");
  #pane;
  #head;
  #table;

  /**
   * @param {HTMLElement} element
   * @param {Listing} listing
   * @param {HTMLElement[]} items
   * @param {{sortBy: (sort: string) => void, remember: (path: string) => void}} tell
   */
  constructor(element, listing, items, tell) {
    this.listing = listing;
    this.items = items;
    this.tell = tell;
    this.#table = one(element, ".qmr-index__rows");
    this.#head = this.#headings();
    this.#table.prepend(this.#head);
    const widths = this.#widths();
    this.#table.style.setProperty("--columns", widths.join(" "));
    this.#table.style.setProperty("--few-columns", widths.slice(0, 4).join(" "));
    const keys = el("small", {}, "↑ ↓ to choose, Enter to open");
    const look = { class: "qmr-index__pane qmr-screen-only", "aria-label": "The chosen entry" };
    this.#pane = el(
      "aside",
      look,
      el("div", { class: "qmr-actions" }, keys, this.#open),
      this.#page,
    );
    this.#table.after(this.#pane);
    shareHeaderHeight();
    shareHeight(one(element, ".qmr-filters"), "--top-bar");
    const asked = new URLSearchParams(location.search).get("show");
    if (asked) this.#chosen = items.findIndex((_, row) => this.#pathOf(row) === asked);
    this.#isPicked = Boolean(asked);
    this.#listen(element);
  }

  /** @param {HTMLElement} element */
  #listen(element) {
    const rowAt = (/** @type {EventTarget | null} */ target) => {
      const item =
        this.#isActive && target instanceof Element && target.closest("a")?.closest("li");
      return item ? this.items.indexOf(item) : -1;
    };
    this.#table.addEventListener("click", (event) => {
      const row = rowAt(event.target);
      const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
      // Enter is a click that counts none, and a double click counts two. Both open the page.
      if (row < 0 || !isPlain || event.detail !== 1) return;
      event.preventDefault();
      this.#pick(row);
    });
    // The link covers its row, so it is the link that tells what the cells have no room for.
    this.#table.addEventListener("pointerover", ({ target }) => {
      const row = rowAt(target);
      if (row < 0) return;
      const cells = [...this.items[row].querySelectorAll("[role=cell]")];
      const cut = cells.filter((it) => it.scrollHeight > it.clientHeight + 2);
      this.#fill(row).title = cut.map((it) => it.textContent).join("\n");
    });

    /**
     * Gives how many rows a key moves from the chosen one, or nothing if it has another use there.
     * @type {(key: string, target: Element) => number | undefined}
     */
    const stepFor = (key, target) => {
      const isInPane = this.#pane.contains(target);
      if (rowAt(target) >= 0) return STEPS[key];
      if (key === "Escape") return isInPane ? 0 : undefined;
      if (key === "ArrowDown" && target === element.querySelector("[name=q]")) return 0;
      if (!/^Arrow(Up|Down)$/.test(key) || target.closest("input, select, textarea, dialog"))
        return;
      if (isInPane || target === document.body) return STEPS[key];
      return element.contains(target) ? 0 : undefined;
    };
    document.addEventListener("keydown", (event) => {
      const { key, target, ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
      if (!this.#isActive || ctrlKey || metaKey || altKey || shiftKey || defaultPrevented) return;
      if (!(target instanceof Element) || !this.#shown.length) return;
      const [isOnRow, step] = [rowAt(target) >= 0, stepFor(key, target)];
      if (isOnRow && key === "ArrowRight") this.#open.focus();
      else if (step !== undefined) {
        const at = this.#shown.indexOf(isOnRow ? rowAt(target) : this.#chosen) + step;
        this.#pick(this.#shown[Math.max(0, Math.min(at, this.#shown.length - 1))]);
        this.items[this.#chosen].scrollIntoView({ block: "nearest" });
      } else return;
      event.preventDefault();
    });
    addEventListener("scroll", () => this.#fillNearby(), { passive: true });
  }

  /**
   * Makes it a table for a screen reader while the screen is wide enough, and a list otherwise.
   * @param {boolean} isActive
   */
  setActive(isActive) {
    if (isActive === this.#isActive) return;
    this.#isActive = isActive;
    /** @type {(parts: Iterable<Element>, role: string) => void} */
    const give = (parts, role) => {
      for (const it of parts) isActive ? it.setAttribute("role", role) : it.removeAttribute("role");
    };
    const within = (/** @type {string} */ selector) => this.#table.querySelectorAll(selector);
    give([this.#table], "table");
    give(within("section"), "rowgroup");
    give(within("section > div"), "row");
    give(within("section > div > div"), "cell");
    give(within("ul"), "none");
    give(within("li.qmr-index__row"), "row");
    if (isActive) this.#table.setAttribute("aria-label", this.#table.dataset.name ?? "");
    else this.#table.removeAttribute("aria-label");
    if (!isActive) return clearPage(this.#page);
    this.#open.removeAttribute("href");
    this.show(this.#shown, this.#sort);
  }

  /** Has every row's cells drawn again, since its marks have changed. */
  forget() {
    this.#stale = new Set(this.#links.keys());
  }

  /**
   * @param {number[]} shown the rows that pass, in their order
   * @param {string} sort
   */
  show(shown, sort) {
    this.#shown = shown;
    this.#sort = sort || (this.listing.outline.isByName ? "name" : "");
    if (!this.#isActive) return;
    for (const heading of this.#head.children) {
      const id = heading.getAttribute("data-column");
      const way = { [`${id}`]: "ascending", [`-${id}`]: "descending" }[this.#sort];
      if (way) heading.setAttribute("aria-sort", way);
      else heading.removeAttribute("aria-sort");
    }
    this.#table.hidden = !shown.length;
    this.#pane.hidden = !shown.length;
    this.#fillNearby();
    if (this.#isPicked && shown.includes(this.#chosen)) return this.#choose(this.#chosen);
    this.#choose(shown[0] ?? -1);
    // The address may be shared, so it must not go on naming an entry, which may be a secret.
    if (this.#isPicked) this.tell.remember("");
    this.#isPicked = false;
  }

  /** Scrolls to the chosen row, if it is out of view. */
  bringIntoView() {
    if (!this.#isActive || this.#chosen < 0) return;
    const item = this.items[this.#chosen];
    const { top, bottom } = item.getBoundingClientRect();
    const isInView = top >= this.#head.getBoundingClientRect().bottom - 1 && bottom <= innerHeight;
    // The rows about it may grow as they are drawn, which would push it off an edge.
    if (!isInView) item.scrollIntoView({ block: "center" });
  }

  #headings() {
    const { columns, isByName } = this.listing.outline;
    const headings = [{ id: "name", name: "Name", heading: "" }, ...columns].map((column) => {
      const { id, name, heading } = column;
      const onclick = () => {
        // One way, then the other, and then back to the list's own order. Figures start with the highest.
        const [first, second] = this.#isFigure(id) ? [`-${id}`, id] : [id, `-${id}`];
        const next = { [first]: second, [second]: "" }[this.#sort] ?? first;
        this.tell.sortBy(next === "name" && isByName ? "" : next);
      };
      const isShort = heading && this.#isFigure(id);
      const words = isShort ? { title: name, "aria-label": `${heading}: ${name}` } : {};
      const button = el("button", { type: "button", onclick, ...words }, heading || name);
      return el("div", { role: "columnheader", "data-column": id, ...this.#look(id) }, button);
    });
    return el("div", { role: "row", class: "qmr-index__head" }, headings);
  }

  /** @param {string} id */
  #isFigure(id) {
    return this.listing.outline.measures.some((it) => it.id === id);
  }

  /** @param {string} id */
  #look(id) {
    return { class: this.#isFigure(id) && "qmr-index__figure" };
  }

  /**
   * Shares out the width by how long each column's words usually are, among the first rows. No
   * column is narrower than its heading, and the names always have room for a long word.
   */
  #widths() {
    const { listing } = this;
    const sample = [...listing.rows.slice(0, 100).keys()];
    /** @type {(texts: string[], share: number) => number} */
    function usual(texts, share) {
      const lengths = texts.map((it) => it.length).filter(Boolean);
      return lengths.sort((a, b) => a - b)[Math.floor(share * lengths.length)] ?? 0;
    }
    const [narrowest, widest, forNames] = [11, 34, 14];
    const room = (/** @type {number} */ letters) => `${Math.max(0.5 * letters + 1, 4)}em`;
    /** @type {(least: number, letters: number) => string} */
    const part = (least, letters) =>
      `minmax(${room(least)}, ${Math.max(narrowest, Math.min(letters, widest))}fr)`;
    /** @type {(column: Column) => string} */
    function width(column) {
      const heading = column.heading || column.name;
      const cells = sample.map((row) => listing.cell(row, column));
      // A column whose words are all short, such as sizes, has room for its longest.
      const longest = Math.max(...cells.map((it) => it.length));
      if (longest > 8 && longest < 14) return room(Math.max(longest, heading.length));
      return part(heading.length, usual(cells, 0.5) + 2);
    }
    const names = sample.map((row) => listing.rows[row].names[0]);
    const others = listing.outline.columns.map((it) =>
      this.#isFigure(it.id) ? "2.9em" : width(it),
    );
    return [part(forNames, 1.4 * usual(names, 0.9)), ...others];
  }

  /** @param {number} row */
  #pathOf(row) {
    const link = /** @type {HTMLAnchorElement} */ (one(this.items[row], "a"));
    return link.href.slice(url("").length);
  }

  #fillNearby() {
    if (!this.#isActive) return;
    const shown = this.#shown;
    let [low, high] = [0, scrollY ? shown.length : 0];
    while (high - low > REACH / 4) {
      const middle = (low + high) >> 1;
      if (this.items[shown[middle]].getBoundingClientRect().top < 0) low = middle;
      else high = middle;
    }
    const reach = this.items.length > SHORT ? REACH : SHORT;
    for (const row of shown.slice(Math.max(0, low - reach), high + reach)) this.#fill(row);
  }

  /**
   * Gives a row its cells, or brings them up to date.
   * @param {number} row
   */
  #fill(row) {
    const item = this.items[row];
    const own = one(item, "a");
    let link = this.#links.get(row);
    if (!link) {
      const name = this.listing.rows[row].names[0];
      link = el("a", { href: own.getAttribute("href"), tabindex: -1 }, name);
      const portrait = own.querySelector("img");
      if (portrait) link.prepend(portrait.cloneNode());
      const isSecret = own.querySelector(":scope > i")?.textContent === "secret";
      if (isSecret) link.append(" ", el("mark", {}, "secret"));
      item.append(el("div", { role: "rowheader" }, link, el("small")));
      item.classList.add("qmr-index__row");
      item.setAttribute("role", "row");
      this.#links.set(row, link);
      this.#stale.add(row);
    }
    if (this.#stale.delete(row)) {
      for (const old of item.querySelectorAll("[role=cell]")) old.remove();
      for (const column of this.listing.outline.columns) {
        const words = this.listing.cell(row, column);
        const about = { role: "cell", "data-column": column.id, "data-words": words };
        const parts = drawn(this.listing.phrases(row, column), ", ");
        item.append(el("div", { ...about, ...this.#look(column.id) }, parts));
      }
    }
    const reason = own.querySelector(".qmr-index__reason > mark");
    const line = /** @type {Element} */ (link.nextElementSibling);
    if (line.textContent !== (reason?.textContent ?? ""))
      fill(line, [...(reason?.cloneNode(true).childNodes ?? [])]);
    return link;
  }

  /**
   * Chooses a row at the reader's wish, and keeps it in the address.
   * @param {number} row
   */
  #pick(row) {
    this.#choose(row);
    this.#fill(row).focus({ preventScroll: true });
    this.tell.remember(this.#pathOf(row));
    this.#isPicked = true;
  }

  /** @param {number} row -1 for none */
  #choose(row) {
    // Only the chosen row is a stop for Tab, which then goes on to the entry.
    this.#links.get(this.#chosen)?.setAttribute("tabindex", "-1");
    this.#links.get(this.#chosen)?.removeAttribute("aria-current");
    this.items[this.#chosen]?.classList.remove("qmr-index__row--chosen");
    this.items[row]?.classList.add("qmr-index__row--chosen");
    this.#chosen = row;
    if (row < 0) {
      clearTimeout(this.#timer);
      this.#open.removeAttribute("href");
      return clearPage(this.#page);
    }
    this.#fill(row).setAttribute("tabindex", "0");
    this.#fill(row).setAttribute("aria-current", "true");
    const path = this.#pathOf(row);
    if (this.#open.href === url(path)) return;
    this.#open.href = url(path);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      if (this.#isActive && (await showPage(this.#page, path))) this.#pane.scrollTop = 0;
    }, PAUSE_MS);
  }
}
