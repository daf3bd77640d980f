/** A pack's booklet, put together from the pages that the site already has. */

import { persistently } from "../platform/site.js";
import { el, fill, one } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";
import { bound, setChapters, setContents, setCredits, setIndex } from "./booklet/book.js";
import { particularsOf } from "./booklet/entry.js";
import { lacking, MOST_ENTRIES, numbered, volumesOf } from "./booklet/plan.js";
import { bodyAt, chaptersOf, fetchInto, loadPictures, needsIn } from "./booklet/sources.js";

/** @import { Chapter, Volume } from "./booklet/plan.js" */
/** @import { Bodies } from "./booklet/book.js" */

/** The most icons in a row, on a cover that has no picture. */
const ICONS_ACROSS = 6;

/** @param {HTMLElement} element */
export async function start(element) {
  const pack = element.dataset.pack ?? "";
  const status = one(element, "[role=status]");
  /** @type {<T>(load: () => Promise<T>) => Promise<T>} */
  const patiently = (load) =>
    persistently(load, () => fill(status, "Part of the booklet has not come. Trying again."));
  const [all] = await Promise.all([
    patiently(() => chaptersOf(pack)),
    patiently(() => loadStyles("booklet.css")),
  ]);
  const volumes = volumesOf(all);
  const asked = new URLSearchParams(location.search).get("chapter");
  const volume = volumes.length > 1 ? volumes.find((it) => it.id === asked) : volumes[0];
  if (!volume) {
    const most = MOST_ENTRIES.toLocaleString("en");
    fill(status, `This pack has more than ${most} entries, so it prints a chapter at a time.`);
    return fill(one(element, "[data-volumes]"), choices(volumes));
  }

  /** @type {Bodies} */
  const bodies = new Map();
  const say = (/** @type {number} */ done, /** @type {number} */ count) => {
    if (done % 50 === 0) fill(status, `The booklet is being put together: ${done} of ${count}.`);
  };
  const fetchAll = (/** @type {string[]} */ paths) =>
    patiently(() => fetchInto(bodies, paths, say));
  await fetchAll(volume.chapters.flatMap((it) => it.items.map(({ path }) => path)));
  const needed = lacking([...bodies.values()].map(needsIn), bodies.keys());
  await fetchAll(needed.flatMap(([, paths]) => paths));
  const chapters = [...volume.chapters, ...appendix(needed, bodies)];

  // This page may be older than those, and it is the cover that must say if they have secrets.
  const front = await patiently(() => bodyAt(`packs/${pack}/booklet/`));
  const cover = setCover(one(front, "[data-cover]"), volume);
  const name = one(cover, "h2").textContent ?? "";
  const isGms = Boolean(cover.querySelector("[data-has-secrets]"));
  const book = bound([name, volume.title, isGms && "GM's copy"].filter(Boolean).join(" · "), [
    cover,
    el("div", { class: "qmr-book__front" }, setContents(chapters), setCredits(front, chapters)),
    ...setChapters(chapters, bodies, name),
    setIndex(chapters, bodies),
  ]);
  await loadPictures(book);
  one(document, "#content").after(book);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  const back = el(
    "a",
    { href: volume.id ? "./" : "../" },
    volume.id ? "Other chapters" : "About this pack",
  );
  fill(status, "To make a PDF, press Print and choose Save as PDF. ", back);
  one(element, "[data-print]").removeAttribute("disabled");
}

/** @param {Volume[]} volumes */
function choices(volumes) {
  const rows = volumes.map(({ id, title, chapters: [{ icon, items }] }) => {
    const link = { href: `?chapter=${id}`, "data-icon": icon };
    return el("li", {}, el("a", link, el("b", {}, title), el("i", {}, items.length)));
  });
  return el("ul", { class: "qmr-list" }, rows);
}

/**
 * Makes a last chapter of what the adventures and encounters use from elsewhere, if they use any.
 * @type {(needed: [string, string[]][], bodies: Bodies) => Chapter[]}
 */
function appendix(needed, bodies) {
  const items = needed.flatMap(([group, paths]) =>
    paths
      .map((path) => ({ path, group, ...particularsOf(/** @type {Element} */ (bodies.get(path))) }))
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
  );
  const title = "Appendix: also needed in play";
  return items.length ? [numbered({ id: "appendix", title, icon: "pack", items }, "A")] : [];
}

/**
 * Adds to the page's cover the icons of the book's chapters, which stand in for any picture.
 * @type {(cover: HTMLElement, volume: Volume) => HTMLElement}
 */
function setCover(cover, { title, chapters }) {
  const icons = chapters.map((it) => el("span", { "data-icon": it.icon }));
  const ornament = el("div", { class: "qmr-book__ornament" }, icons);
  const rows = Math.ceil(icons.length / ICONS_ACROSS) || 1;
  ornament.style.setProperty("--across", String(Math.ceil(icons.length / rows)));
  one(cover, "h2").after(title && el("p", { class: "qmr-book__volume" }, title), ornament);
  cover.className = "qmr-book__cover";
  return cover;
}
