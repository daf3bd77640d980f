/** The search box: typing, the list of results, and moving through it by keyboard. */

import { loadFinder } from "../platform/search/finder.js";
import { hasSaved, onShownGame, ROOT, shownGame } from "../platform/site.js";
import { el, one } from "../ui/dom.js";
import { resultRow } from "../ui/results.js";

const FIRST_SHOWN = 12;
const MORE_SHOWN = 50;

/** What is said until the full text is in. */
const SO_FAR = {
  loading: "Loading the full text…",
  failed: "The full text could not be loaded. Type again to retry.",
};

/** @param {HTMLElement} box */
export function start(box) {
  /** @type {HTMLInputElement} */
  const input = one(box, "input");
  const list = one(box, "[data-search-results]");
  const status = one(box, "[role=status]");
  const isHome =
    !box.closest("dialog") &&
    [ROOT.pathname, `${ROOT.pathname}index.html`].includes(location.pathname);
  const more = el(
    "button",
    { type: "button", class: "qmr-button", hidden: true, "data-more": true },
    "Show more",
  );
  /** @type {import("../platform/search/finder.js").Finder | undefined} */
  let finder;
  let shown = FIRST_SHOWN;
  /** @type {"loading" | "failed" | "loaded" | undefined} */
  let fullText;
  let waitingToGo = false;
  let saving = 0;
  /** @type {Promise<void> | undefined} */
  let loadingSaved;
  /** @type {import("./saved-results.js").SavedSearch} */
  let findSaved = () => ({ named: [], others: [] });

  function show() {
    const query = input.value.trim();
    if (!finder) return;
    const { results, total } = finder.find(query, shown, { game: shownGame() });
    const focused = links().find((link) => link.matches(":focus"));
    const [rows, { named, others }] = [results.map(resultRow), findSaved(query)];
    showRows(list, [...named, ...rows.slice(0, 3), ...others, ...rows.slice(3)]);
    // The full text may reorder the results, and Enter must still open the one that was chosen.
    if (focused) (links().find((link) => link.href === focused.href) ?? input).focus();
    more.hidden = total <= shown;
    status.textContent = query && summary(query, total + named.length + others.length);
    if (waitingToGo) go();
  }

  /**
   * @param {string} query
   * @param {number} total
   */
  function summary(query, total) {
    if (fullText === "loaded") return total ? `${total} found` : `Nothing found for “${query}”`;
    return `${total ? `${total} found by name. ` : ""}${SO_FAR[fullText ?? "loading"]}`;
  }

  /** Open the first result, or wait if one may yet come. */
  function go() {
    const [first] = links();
    waitingToGo = !first && (!finder || fullText === "loading");
    first?.click();
  }

  function links() {
    return [...list.querySelectorAll("a")];
  }

  /**
   * Adds what this phone has saved to the search, if it has any used names, jottings or play.
   * @param {import("../platform/search/finder.js").Finder} latest
   */
  function loadSaved(latest) {
    if (!hasSaved("(names|jottings|.+/.+)")) return;
    loadingSaved = import("./saved-results.js")
      .then(async ({ savedSearch }) => {
        findSaved = await savedSearch(latest);
        show();
      })
      // The site's own entries are still found, and the next visit to the box tries again.
      .catch(() => {});
  }

  /** On a bad connection a load may fail. The next keystroke tries again. */
  async function load() {
    try {
      const latest = await loadFinder();
      loadSaved(latest);
      if (latest === finder && fullText !== "failed") return;
      finder = latest;
      fullText = "loading";
      delete box.dataset.loaded;
      box.dataset.hasNames = "";
      show();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      await latest.loadFullText();
      fullText = "loaded";
      await loadingSaved;
      box.dataset.loaded = "all";
    } catch {
      if (fullText !== "loaded") fullText = "failed";
      if (!finder) status.textContent = "Search could not be loaded. Type again to retry.";
    }
    show();
  }

  /** So that Back from a result returns to the results. */
  function remember() {
    // If it ran again after a quick tap, it would wipe the place that `main.js` has just noted.
    clearTimeout(saving);
    const query = input.value ? `?${new URLSearchParams({ q: input.value })}` : location.pathname;
    history.replaceState(null, "", query);
  }

  input.addEventListener("input", () => {
    shown = FIRST_SHOWN;
    if (!finder) status.textContent = "Loading…";
    waitingToGo = false;
    if (fullText === "failed") load();
    show();
    clearTimeout(saving);
    if (isHome) saving = setTimeout(remember, 300);
  });
  // Secrets may have been imported or forgotten meanwhile.
  input.addEventListener("focus", load);
  addEventListener("online", () => fullText === "failed" && load());
  addEventListener("pageshow", (event) => event.persisted && load());
  if (isHome) list.addEventListener("click", remember);
  one(box, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    go();
  });
  more.addEventListener("click", () => {
    const next = links().length;
    shown += MORE_SHOWN;
    show();
    links()[next]?.focus();
  });
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [input, ...links(), more];
    // While a word is being composed, these keys belong to the keyboard's own suggestions.
    if (event.isComposing) return;
    if (step) {
      event.preventDefault();
      stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
    } else if (event.key === "Escape") {
      const dialog = box.closest("dialog");
      if (dialog) dialog.close();
      else input.focus();
    }
  });

  list.setAttribute("aria-label", "Results");
  box.append(more);
  onShownGame(show);
  input.value ||= box.closest("dialog") ? "" : askedFor(isHome);
  load();
}

/**
 * Rows that a keystroke has not changed stay as they are, since laying them out is most of its cost.
 * @param {Element} list
 * @param {Element[]} rows
 */
function showRows(list, rows) {
  const before = [...list.children];
  const after = rows.map((row) => before.find((it) => it.isEqualNode(row)) ?? row);
  for (const row of before) if (!after.includes(row)) row.remove();
  after.forEach((row, place) => {
    if (list.children[place] !== row) list.insertBefore(row, list.children[place] ?? null);
  });
}

/**
 * What the address asks for: a search, or else a page that was not found.
 * @param {boolean} isHome
 */
function askedFor(isHome) {
  if (isHome) return new URLSearchParams(location.search).get("q") ?? "";
  const last = location.pathname
    .replace(/(\/index)?\.html$/, "")
    .split("/")
    .findLast(Boolean);
  // URLSearchParams decodes what it can of a malformed address, where decodeURIComponent throws.
  return (new URLSearchParams(`q=${last ?? ""}`).get("q") ?? "").replace(/[-_]+/g, " ");
}
