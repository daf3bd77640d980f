/** Filtering and sorting an index. Its state is in the address, so it can be shared and come back. */

import { Sieve } from "../platform/search/sieve.js";
import { shownGame, url } from "../platform/site.js";
import { el, fill, one } from "../ui/dom.js";

/**
 * @typedef {object} Row
 * @property {HTMLElement} item
 * @property {number} place
 * @property {Map<string, string | undefined>} marks each with its degree, such as a Quality's rank
 */

/** More than this would be a book, and too long an address. */
const MOST_CARDS = 120;

/** @param {HTMLElement} element */
export function start(element) {
  /** @type {HTMLFormElement} */
  const form = one(element, "form");
  const controls = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
  const lists = [...element.querySelectorAll("section")].flatMap((section) => {
    const list = section.querySelector("ul.qmr-list");
    const rows = [...(list?.querySelectorAll("li") ?? [])].map(rowOf);
    return list ? [{ section, list, rows, order: "" }] : [];
  });
  const cards = element.querySelector("a[data-cards]");

  const rows = lists.flatMap((it) => it.rows);
  const byName = new Sieve(rows, (row) => namesOf(row.item));
  const typed = [...form.querySelectorAll("input")]
    .filter((it) => it.matches("[data-typed]"))
    .map(typedFacet);
  const elsewhere = otherGames(element);

  function apply() {
    const chosen = controls.filter((it) => it.value).map((it) => [it.name, it.value]);
    const query = Object.fromEntries(chosen).q ?? "";
    const named = query && new Set(byName.meant(query));
    const facets = typed.flatMap((it) => it() ?? []);
    const tests = chosen.map(([name, value]) => {
      const facet = facets.find((it) => it.name === name);
      if (facet) return (/** @type {Row} */ row) => facet.of(row).length > 0;
      return name === "q" && named
        ? (/** @type {Row} */ row) => named.has(row)
        : testFor(name, value);
    });
    const order = Object.fromEntries(chosen).sort ?? "";
    /** @type {Row[]} */
    const shown = [];
    for (const group of lists) {
      if (group.order !== order) {
        group.order = order;
        group.rows = sorted(group.rows, order);
        group.list.replaceChildren(...group.rows.map((row) => row.item));
      }
      const before = shown.length;
      for (const row of group.rows) {
        const passes = tests.every((test) => test(row));
        if (row.item.hidden === passes) row.item.hidden = !passes;
        if (passes) shown.push(row);
        showDegrees(row, passes ? facets.flatMap((it) => it.of(row)) : []);
      }
      group.section.hidden = shown.length === before;
    }
    const filters = chosen.filter(([name]) => name !== "q").length;
    one(form, "summary span").textContent = filters ? ` (${filters})` : "";
    const hints = query && !byName.having(query).length ? elsewhere(query) : [];
    fill(
      one(element, "[role=status]"),
      chosen.length > 0 && `${shown.length} of ${rows.length}`,
      hints,
    );
    if (cards instanceof HTMLAnchorElement) {
      cards.hidden = !shown.length || shown.length > MOST_CARDS;
      cards.search = cards.hidden ? "" : `of=${shown.map(pathOf).join(",")}`;
    }
    return chosen;
  }

  let saving = 0;
  function changed(atOnce = false) {
    const chosen = apply();
    const part = element.closest("[data-game]");
    if (part?.getAttribute("data-game") !== shownGame()) return;
    // The address must bring back this game's list, whichever is on show by then.
    const isAsked = new URLSearchParams(location.search).has("game") || shownGame();
    if (isAsked) chosen.unshift(["game", part?.getAttribute("data-system") ?? ""]);
    const query = String(new URLSearchParams(chosen));
    const save = () =>
      history.replaceState(history.state, "", query ? `?${query}` : location.pathname);
    // Safari stops a page that changes its address on every keystroke.
    clearTimeout(saving);
    if (!atOnce && document.activeElement instanceof HTMLInputElement)
      saving = setTimeout(save, 200);
    else save();
  }

  const asked = new URLSearchParams(location.search);
  for (const control of controls) {
    control.value = asked.get(control.name) ?? control.value;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = "";
  }
  form.addEventListener("input", () => changed());
  // A row may be tapped before the address has caught up.
  element.addEventListener("click", ({ target }) => {
    if (saving && target instanceof Element && target.closest("a")) changed(true);
  });
  form.addEventListener("reset", () => setTimeout(changed));
  form.addEventListener("submit", (event) => event.preventDefault());
  apply();
}

/**
 * @param {HTMLElement} item
 * @param {number} place
 * @returns {Row}
 */
function rowOf(item, place) {
  const marks = (item.dataset.marks ?? "").split(" ").map((it) => it.split("="));
  return { item, place, marks: new Map(marks.map(([mark, degree]) => [mark, degree])) };
}

/** @param {HTMLElement} item */
function namesOf(item) {
  return [one(item, "b").textContent ?? "", ...(item.dataset.aliases?.split("|") ?? [])];
}

/**
 * Gives a function for what is typed in it now, with what each row has of that: "Good Flight".
 * @param {HTMLInputElement} input
 */
function typedFacet(input) {
  const { name } = input;
  const values = [...(input.nextElementSibling?.querySelectorAll("span") ?? [])];
  const sieve = new Sieve(values, (it) => [it.textContent ?? "", it.dataset.mark ?? ""]);
  return () => {
    if (!input.value) return undefined;
    const exact = sieve.called(input.value);
    const options = exact.length ? exact : sieve.meant(input.value);
    const meant = options.map((it) => [`${name}:${it.dataset.mark}`, it.textContent ?? ""]);
    const of = (/** @type {Row} */ { marks }) =>
      meant
        .filter(([mark]) => marks.has(mark))
        .map(([mark, label]) => `${marks.get(mark)} ${label}`);
    return { name, of };
  };
}

/** @type {WeakMap<Row, HTMLElement>} */
const degreeLines = new WeakMap();

/** @type {(row: Row, degrees: string[]) => void} */
function showDegrees(row, degrees) {
  degreeLines.get(row)?.remove();
  if (!degrees.length) return;
  const line = el("span", { class: "qmr-list__line" }, el("mark", {}, degrees.join(", ")));
  one(row.item, "a").insertBefore(line, row.item.querySelector("a > span"));
  degreeLines.set(row, line);
}

/**
 * Gives a function for links to the other games' lists that have a name.
 * @param {HTMLElement} element this game's
 */
function otherGames(element) {
  /** @type {{part: Element, sieve: Sieve<HTMLElement>}[] | undefined} */
  let others;
  return (/** @type {string} */ q) => {
    others ??= [...document.querySelectorAll("[data-game]")]
      .filter((part) => !part.contains(element))
      .map((part) => ({ part, sieve: new Sieve([...part.querySelectorAll("li")], namesOf) }));
    return others.flatMap(({ part, sieve }) => {
      const [first, ...rest] = sieve.having(q);
      if (!first) return [];
      const href = `?${new URLSearchParams({ game: part.getAttribute("data-system") ?? "", q })}`;
      const more = rest.length ? ` and ${rest.length} more` : "";
      return [". Another game has ", el("a", { href }, namesOf(first)[0], more)];
    });
  };
}

/** @param {Row} row */
function pathOf(row) {
  return /** @type {HTMLAnchorElement} */ (one(row.item, "a")).href.slice(url("").length);
}

/**
 * @param {Row} row
 * @param {string} name
 */
function measure(row, name) {
  for (const mark of row.marks.keys())
    if (mark.startsWith(`${name}:`)) return Number(mark.slice(name.length + 1));
  return Number.NaN;
}

/**
 * @param {string} name a control's: a facet, a bound such as `min-hit-points`, or `sort`
 * @param {string} value
 * @returns {(row: Row) => boolean}
 */
function testFor(name, value) {
  if (name === "sort") return () => true;
  if (name.startsWith("min-")) return (row) => measure(row, name.slice(4)) >= Number(value);
  if (name.startsWith("max-")) return (row) => measure(row, name.slice(4)) <= Number(value);
  return (row) => row.marks.has(`${name}:${value}`);
}

/**
 * @param {Row[]} rows
 * @param {string} order a measure or `name`; with a minus, downwards
 */
function sorted(rows, order) {
  const name = order.replace(/^-/, "");
  const way = order.startsWith("-") ? -1 : 1;
  /** @type {number[]} */
  const keys = [];
  for (const row of rows)
    keys[row.place] = name && name !== "name" ? measure(row, name) || 0 : row.place;
  return rows.toSorted((a, b) => way * (keys[a.place] - keys[b.place]) || a.place - b.place);
}
