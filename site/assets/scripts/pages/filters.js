/**
 * Filtering and sorting an index. Its state is in the address, so it can be shared and come back.
 *
 * A game's script may add to the rows' `data-marks`, and then sends the event `qmr-marked`.
 */

import { onShownGame, url } from "../platform/site.js";
import { deskQuery, el, fill, one } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { addressOf } from "./list/address.js";
import { chips, conditions, doubts, drawn, waysOut } from "./list/chosen.js";
import { fromAddress, namesOf, toAddress } from "./list/filter.js";
import { Listing, outlineOf } from "./list/listing.js";
import { namesOn, otherGames } from "./list/other-games.js";
import { Panel } from "./list/panel.js";

/** @import { Filter } from "./list/filter.js" */

/** More than this would be a book, and too long an address. */
const MOST_CARDS = 120;
const AT_A_DESK = deskQuery();

/** @param {HTMLElement} element */
export function start(element) {
  /** @type {HTMLFormElement} */
  const form = one(element, "form");
  /** @type {[HTMLInputElement, HTMLSelectElement]} */
  const [nameField, sortField] = [one(form, "[name=q]"), one(form, "[name=sort]")];
  const [fold, chosen, status, nothing, summary, done] = [
    ".qmr-filters__fold",
    ".qmr-chosen",
    ".qmr-index__status",
    ".qmr-index__nothing",
    ".qmr-filters__bar > span",
    ".qmr-filters__bar > button",
  ].map((it) => one(element, it));
  const cards = element.querySelector("a[data-cards]");

  /** @type {HTMLElement[]} */
  const items = [];
  const sections = [...element.querySelectorAll("section")].map((section) => {
    const rows = [...section.querySelectorAll("li")].map((it) => items.push(it) - 1);
    return { section, rows };
  });
  const outline = outlineOf(one(element, "[data-outline]").textContent ?? "");
  const listing = new Listing(outline, items.map(rowOf));
  const panel = new Panel(one(form, ".qmr-filters__panel"), listing, change);
  const address = addressOf(element, namesOf(outline));
  const elsewhere = otherGames(element);

  let filter = fromAddress(new URLSearchParams(location.search), outline);
  // On a bad signal, the reader may have typed or chosen before this script came.
  const [typed, picked] = [nameField.value, sortField.value];
  /** @type {string | undefined} The order that the page has the rows in. */
  let sortedBy = "";
  /** @type {string[]} What each row says of why it is there. */
  const reasons = [];
  /** @type {import("./list/desk.js").Desk | undefined} */
  let desk;

  /** @param {Filter} next */
  function change(next) {
    filter = next;
    draw();
    desk?.bringIntoView();
    address.save(toAddress(filter));
  }

  function sortRows() {
    sortedBy = filter.sort;
    const compare = listing.comparing(filter.sort);
    for (const group of sections) {
      const rows = group.rows.toSorted(compare);
      if (rows.every((row, at) => row === group.rows[at])) continue;
      group.rows = rows;
      one(group.section, "ul").replaceChildren(...rows.map((row) => items[row]));
    }
  }

  /** Shows the rows that pass, and gives them in their order. */
  function showRows() {
    const [passes, reasonFor] = [listing.passing(filter), listing.reasons(filter)];
    return sections.flatMap(({ section, rows }) => {
      const shown = rows.filter((row) => {
        const [item, isShown] = [items[row], passes[row] > 0];
        if (item.hidden === isShown) item.hidden = !isShown;
        const reason = isShown ? reasonFor(row) : [];
        const key = reason.map((it) => it.words).join();
        if ((reasons[row] ?? "") !== key) showReason(item, reason);
        reasons[row] = key;
        return isShown;
      });
      section.hidden = !shown.length;
      return shown;
    });
  }

  function draw() {
    if (sortedBy !== filter.sort) sortRows();
    const shown = showRows();
    const { q, groups, bounds, sort } = filter;
    const asked = conditions(listing, filter);
    if (nameField.value !== q) nameField.value = q;
    sortField.value = sort;
    if (sortField.selectedIndex < 0) sortField.value = "";
    const count = groups.flat().length + Object.keys(bounds).length;
    fill(fold, "Filter and sort", count > 0 && ` (${count})`);
    panel.draw(filter);
    fill(summary, asked.map((it) => it.words).join(" and ") || "Nothing chosen");
    fill(done, shown.length ? `Show ${shown.length}` : "None match");

    const focused = document.activeElement;
    const hadFocus = chosen.contains(focused) || nothing.contains(focused);
    chosen.hidden = !count && shown.length > 0;
    redraw(chosen, !chosen.hidden && chips(listing, filter, change));
    nothing.hidden = shown.length > 0;
    redraw(nothing, !nothing.hidden && waysOut(listing, filter, change));
    if (hadFocus && !focused?.isConnected) refocus(focused);

    const isUnknown = q && (!shown.length || listing.named(q).isGuess);
    const total = shown.length ? `${shown.length} of ${items.length}.` : "Nothing matches.";
    fill(
      status,
      asked.length > 0 && [total, ...doubts(listing, filter)].join(" "),
      isUnknown ? elsewhere(q) : [],
      el("span", { class: "qmr-paper-only" }, asked.map((it) => it.words).join("; ")),
    );
    if (cards instanceof HTMLAnchorElement) {
      cards.hidden = !shown.length || shown.length > MOST_CARDS;
      cards.search = cards.hidden ? "" : `of=${shown.map((row) => pathOf(items[row])).join(",")}`;
    }
    desk?.show(shown, sort);
  }

  /**
   * Gives the focus to what has taken the place of a control that has gone.
   * @param {Element | null} gone
   */
  function refocus(gone) {
    const same = `[aria-label="${CSS.escape(gone?.getAttribute("aria-label") ?? "")}"]`;
    const next = chosen.querySelector(same) ?? chosen.querySelector("button") ?? status;
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @param {string | undefined} id of the facet to open, if any */
  function openFacet(id) {
    panel.show(id);
    for (const it of form.querySelectorAll(".qmr-filters__facets [aria-expanded]"))
      it.setAttribute("aria-expanded", String(it.getAttribute("value") === id));
    panel.draw(filter);
  }

  /** @param {boolean} isFolded */
  function setFolded(isFolded) {
    fold.setAttribute("aria-expanded", String(!isFolded));
    openFacet(undefined);
  }

  nameField.addEventListener("input", () => change({ ...filter, q: nameField.value }));
  sortField.addEventListener("change", () => change({ ...filter, sort: sortField.value }));
  form.addEventListener("submit", (event) => event.preventDefault());
  fold.addEventListener("click", () => setFolded(fold.getAttribute("aria-expanded") === "true"));
  done.addEventListener("click", () => {
    setFolded(true);
    fold.focus({ preventScroll: true });
    form.scrollIntoView();
    const first = element.querySelector("li[data-marks]:not([hidden])") ?? nothing;
    first.scrollIntoView({ block: "nearest" });
  });
  for (const button of one(form, ".qmr-filters__facets").querySelectorAll("button"))
    button.addEventListener("click", () => {
      openFacet(panel.open === button.value ? undefined : button.value);
      // On a phone the keyboard would cover the values.
      if (AT_A_DESK.matches && !panel.element.hidden)
        one(panel.element, "input, button").focus({ preventScroll: true });
    });
  form.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || panel.open === undefined) return;
    one(form, ".qmr-filters__facets [aria-expanded=true]").focus();
    openFacet(undefined);
  });
  element.addEventListener("qmr-marked", () => {
    for (const [row, item] of items.entries()) listing.rows[row].marks = item.dataset.marks ?? "";
    listing.forget();
    sortedBy = undefined;
    desk?.forget();
    draw();
  });

  async function fitToScreen() {
    const isWanted = () => AT_A_DESK.matches && address.isShown();
    if (isWanted() && !desk) {
      const { Desk } = await import("./list/desk.js");
      desk ??= new Desk(element, listing, items, {
        sortBy: (sort) => change({ ...filter, sort }),
        remember: (path) => address.save(toAddress(filter), path),
      });
      draw();
    }
    desk?.setActive(isWanted());
  }
  AT_A_DESK.addEventListener("change", fitToScreen);
  onShownGame(fitToScreen);
  if (typed || picked) change({ ...filter, q: typed || filter.q, sort: picked || filter.sort });
  else draw();
  fitToScreen();
}

/**
 * @param {HTMLElement} item
 * @returns {import("./list/listing.js").Row}
 */
function rowOf(item) {
  const text = (/** @type {string} */ shows) =>
    item.querySelector(shows === "line" ? "a > .qmr-list__line" : "a > span:not([class])")
      ?.textContent ?? "";
  return { names: namesOn(item), marks: item.dataset.marks ?? "", text };
}

/** @type {(item: HTMLElement, reason: import("./list/listing.js").Phrase[]) => void} */
function showReason(item, reason) {
  item.querySelector("a > .qmr-index__reason")?.remove();
  if (!reason.length) return;
  const line = el("span", { class: "qmr-index__reason" }, el("mark", {}, drawn(reason, " · ")));
  one(item, "a").insertBefore(line, item.querySelector("a > span"));
}

/** @param {HTMLElement} item */
function pathOf(item) {
  return /** @type {HTMLAnchorElement} */ (one(item, "a")).href.slice(url("").length);
}
