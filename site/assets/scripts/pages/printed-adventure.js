/**
 * Makes an adventure's page print as a small booklet, with all that is needed to run it.
 * A browser cannot wait once it has begun to print, so the booklet is made ready beforehand.
 */

import { persistently } from "../platform/site.js";
import { el, fill, one } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";
import { bound, setChapters, setCredits } from "./booklet/book.js";
import { particularsOf } from "./booklet/entry.js";
import { numbered } from "./booklet/plan.js";
import { bodyAt, escaped, fetchInto, loadPictures, needsIn } from "./booklet/sources.js";

/** @param {HTMLElement} element */
export function start(element) {
  const status = one(element, "[role=status]");
  const usual = status.textContent;
  const ready = bookOf(escaped(element.dataset.path ?? "")).then((book) => {
    addEventListener("beforeprint", () => one(document, "#content").after(book));
    addEventListener("afterprint", () => book.remove());
    element.dataset.ready = "";
  });
  one(element, "button").onclick = async () => {
    fill(status, "Fetching its maps, people and stat blocks…");
    await ready;
    fill(status, usual);
    print();
  };
}

/** @param {string} path the adventure's */
async function bookOf(path) {
  /** @type {Map<string, Element>} */
  const bodies = new Map();
  const read = (/** @type {string} */ it) => /** @type {Element} */ (bodies.get(it));
  await persistently(() => fetchInto(bodies, [path]));
  const needs = needsIn(read(path));
  await persistently(() => fetchInto(bodies, Object.values(needs).flat()));
  const front = await persistently(() => bodyAt(`packs/${path.split("/")[0]}/booklet/`));
  await persistently(() => loadStyles("booklet.css"));

  const { name } = particularsOf(read(path));
  const chapters = [[name, [path]], ...Object.entries(needs)].map(([title, paths], at) => {
    const items = [...paths].map((it) => ({ path: it, group: "", ...particularsOf(read(it)) }));
    return numbered({ id: "", title: String(title), icon: items[0].kind, items }, at + 1);
  });
  const warning = front.querySelector("[data-has-secrets]");
  const packName = one(front, "[data-cover] h2").textContent ?? "";
  const book = bound(warning ? `${name} · GM's copy` : name, [
    el("div", { class: "qmr-book__masthead" }, one(front, "[data-game]"), warning),
    ...setChapters(chapters, bodies, packName),
    setCredits(front, chapters),
  ]);
  await loadPictures(book);
  return book;
}
