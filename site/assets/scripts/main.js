/** The one script that every page loads. The rest are fetched when a page has a use for them. */

import { givenAssets, hasSaved, isUnloaded, newestAssets, url } from "./platform/site.js";
import { el, one, withTapHeld } from "./ui/dom.js";
import { sayUnloaded, untilLoaded } from "./ui/notice.js";

/**
 * Fetches a module. A newer qmr may have replaced the scripts since this page was cached.
 * @param {string | undefined} name its path among the scripts, without `.js`
 */
const load = (name) =>
  import(`./${name}.js`).catch(
    async () => import(url(`assets/${(await newestAssets()).code}/scripts/${name}.js`)),
  );

/** The home page comes with only the styles that it needs to search. Its other features wait for the rest. */
const styled =
  !document.querySelector('link[href$="/site.css"]') &&
  untilLoaded(async () => (await load("ui/styles")).loadStyles("site.css"));

/** @param {HTMLElement} element whose `data-feature` names a module that exports `start` */
async function startFeature(element) {
  async function start() {
    const needs = [load(element.dataset.feature), !element.matches(".qmr-search") && styled];
    const [feature] = await Promise.all(needs);
    try {
      await feature.start(element);
    } catch (problem) {
      // Another qmr may have written this page, for scripts that wanted other markup.
      if (!givenAssets?.hasForeignPages || isUnloaded(problem)) throw problem;
      (await load("ui/without-scripts")).start(element);
    }
  }
  // A tap waits for one try only, since the next may be minutes away.
  await untilLoaded(() => withTapHeld(element, start));
}

// What a tap wanted is not fetched again until the next tap, so this only says that it failed.
addEventListener("unhandledrejection", (event) => {
  if (!isUnloaded(event.reason)) return;
  event.preventDefault();
  sayUnloaded();
});
addEventListener("qmr-unloaded", sayUnloaded);

/**
 * A phone shows its keyboard only for a field focused during the tap, so this cannot wait.
 * @param {string} [query] one to come back to, which wants no keyboard
 */
function openSearch(query) {
  if (!document.querySelector(".qmr-search")) addSearchDialog();
  /** @type {HTMLInputElement} */
  const input = one(document, ".qmr-search input");
  input.closest("dialog")?.showModal();
  if (query === undefined) {
    input.focus();
    input.select();
  } else {
    input.value = query;
    input.blur();
  }
}

function addSearchDialog() {
  const input = el("input", {
    type: "search",
    "aria-label": "Search",
    placeholder: "Monster, Quality or rule",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const close = () => dialog.close();
  const box = el(
    "div",
    { class: "qmr-search", "data-feature": "pages/search" },
    el(
      "form",
      { role: "search", onsubmit: (event) => event.preventDefault() },
      input,
      el("button", { type: "button", class: "qmr-button", onclick: close }, "Close"),
    ),
    el("p", { class: "qmr-search__status", role: "status" }),
    el("ul", { class: "qmr-list", "data-search-results": true }),
  );
  const dialog = el("dialog", { class: "qmr-dialog md-typeset", "aria-label": "Search" }, box);
  document.body.append(dialog);
  startFeature(box);
}

/**
 * Opens the pad for a jotting. As with search, its field must be focused during the tap.
 * @param {string | undefined} id of the jotting to change, if it is not a new one
 */
async function openPad(id) {
  const field = el("textarea", { "aria-label": "Jotting", rows: 5 });
  const done = el("button", { class: "qmr-button", onclick: () => pad.close() }, "Done");
  const look = "qmr-dialog qmr-dialog--low qmr-pad md-typeset";
  const pad = el(
    "dialog",
    { class: look, "aria-label": "Jot a note", onclose: () => pad.remove() },
    el("div", { class: "qmr-fields" }, field),
    el("div", { class: "qmr-actions" }, el("small", { role: "status" }, "Not saved yet."), done),
  );
  document.body.append(pad);
  pad.showModal();
  (await load("pages/jottings")).jot(pad, id);
}

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-jot], [data-on-tap]");
  if (!(button instanceof HTMLElement)) return;
  // `data-on-tap` names a module that exports `tapped`, and that is not fetched until then.
  if (button.dataset.onTap) (await load(button.dataset.onTap)).tapped(button);
  else openPad(button.dataset.jot);
});

/** The menu is a sidebar on a wide screen, so it is in a dialog only while it is open. */
function openMenu() {
  const menu = one(document, "#menu");
  const close = () => sheet.close();
  const closed = new AbortController();
  // Back closes it, so while it is open it has a step in the history.
  const isOwnStep = () => history.state?.menu;
  history.replaceState({ place: placeOf(menu) }, "");
  history.pushState({ menu: true }, "");
  const sheet = el("dialog", {
    class: "qmr-menu-sheet",
    "aria-label": "Menu",
    onclick: (event) => {
      const link = event.target.closest("li a");
      if (!link && event.target !== sheet && !event.target.closest(".qmr-menu__close a")) return;
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (link) location.replace(link.href);
      else close();
    },
    onclose: () => {
      if (isOwnStep()) history.back();
      if (sheet.contains(menu)) one(document, ".md-main__inner").prepend(menu);
      sheet.remove();
      closed.abort();
    },
  });
  sheet.append(menu);
  document.body.append(sheet);
  sheet.showModal();
  // Back may bring the page back just as it was left.
  for (const type of ["popstate", "pagehide"])
    addEventListener(
      type,
      () => {
        history.replaceState(null, "");
        close();
      },
      { signal: closed.signal },
    );
}

one(document, ".qmr-dock__menu").addEventListener("click", (event) => {
  event.preventDefault();
  openMenu();
});

one(document, "[data-open-search]").addEventListener("click", (event) => {
  event.preventDefault();
  openSearch();
});

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    openSearch();
  }
  // The menu's buttons are links, so that they work without scripts.
  if (event.key === " " && event.target instanceof HTMLAnchorElement) {
    if (!event.target.matches("[role=button]")) return;
    event.preventDefault();
    event.target.click();
  }
});

addEventListener("qmr-unsaved", async (event) => {
  (await import("./pages/saved.js")).warn(/** @type {CustomEvent} */ (event).detail);
});

// The event names a module that exports `explain`.
addEventListener("qmr-refused", async (event) => {
  (await load(/** @type {CustomEvent} */ (event).detail)).explain();
});

/**
 * For `pages/back.js`.
 * @param {Element} link the one that the page is being left by
 * @returns {import("./pages/back.js").Place}
 */
function placeOf(link) {
  const links = [link, ...document.querySelectorAll("#content li > a[href]")];
  const top = (/** @type {Element} */ it) => it.parentElement?.getBoundingClientRect().top ?? 0;
  // A list's chosen entry stays put as the page scrolls, so its rows tell nothing of the place.
  const row = links.find((it) => it.matches("#content li > a:not(aside *)") && top(it) > 0);
  const folds = [...document.querySelectorAll("#content details")];
  const dialog = link.closest("dialog:has(.qmr-search)");
  const query = dialog?.querySelector("input")?.value;
  return {
    time: Date.now(),
    results: (dialog ?? one(document, "#content")).querySelectorAll("[data-search-results] li")
      .length,
    unfolded: folds.flatMap((it, at) => (it.hasAttribute("open") ? [at] : [])),
    ...(row &&
      scrollY && {
        row: { link: row.getAttribute("href") ?? "", top: top(row), scrolled: scrollY },
      }),
    ...(query && { search: { query, scrolled: dialog?.scrollTop ?? 0 } }),
  };
}

document.addEventListener("click", ({ target, defaultPrevented }) => {
  const link = target instanceof Element && target.closest("a[href]:not([href^='#'], [download])");
  if (link && !defaultPrevented) history.replaceState({ place: placeOf(link) }, "");
});

const opened = Date.now();
async function dropOldSecrets() {
  if ((await import("./platform/forgotten.js")).forgottenSince(opened)) location.reload();
}
addEventListener("storage", ({ key }) => key?.endsWith(" forgotten") && dropOldSecrets());
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  // The browser kept the page as it was, and the reader may move on from there.
  history.replaceState(null, "");
  dropOldSecrets();
});

async function startPage() {
  // Until now, `theme/main.html` has marked each button that was tapped.
  Reflect.set(window, "hasMain", true);
  const place = history.state?.place;
  if (place) history.replaceState(null, "");
  const moved = givenAssets?.edition?.moved ?? {};
  if (Object.keys(moved).length) (await load("edition/saved-addresses")).readdress(moved);
  const waiting = new Set(document.querySelectorAll("[data-feature]"));
  async function startFeatures() {
    for (const element of waiting) {
      if (!(element instanceof HTMLElement)) continue;
      // One with `data-if-saved` has nothing to show until that has been saved.
      if (element.dataset.ifSaved && !hasSaved(element.dataset.ifSaved)) continue;
      waiting.delete(element);
      startFeature(element);
    }
    if (hasSaved("jottings")) (await load("pages/jottings")).start();
  }
  for (const type of ["storage", "pageshow"]) addEventListener(type, startFeatures);
  startFeatures();
  for (const it of document.querySelectorAll("button")) {
    if (!it.hasAttribute("aria-busy")) continue;
    it.removeAttribute("aria-busy");
    it.click();
  }
  if (document.querySelector("#content img"))
    import("./pages/pictures.js").then((it) => it.start());
  if (place) (await import("./pages/back.js")).returnTo(place, openSearch);
}
startPage();

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => print());
}

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:is([data-scene], .prose-callout):not([open])");
  const flip = () => {
    for (const it of folded) it.toggleAttribute("open");
  };
  flip();
  addEventListener("afterprint", flip, { once: true });
});

if (document.querySelector("link[rel=manifest]")) {
  const later = () => setTimeout(async () => (await import("./pages/offline.js")).start(), 500);
  if (document.readyState === "complete") later();
  else addEventListener("load", later);
}
