/** Writing jottings, showing them again on their page, and listing them all. */

import { followed, jottings, saveJotting } from "../platform/jottings.js";
import { loadFinder } from "../platform/search/finder.js";
import * as is from "../platform/shape.js";
import { ROOT } from "../platform/site.js";
import { actions, button, linkButton, note } from "../ui/controls.js";
import { el, one } from "../ui/dom.js";
import { untilLoaded } from "../ui/notice.js";
import { redraw } from "../ui/redraw.js";
import { toast } from "../ui/toast.js";

/** @import { Jotting } from "../platform/jottings.js" */

/** @type {HTMLElement | null} An entry's or a note's page has one, which knows its addresses. */
const pin = document.querySelector("[data-feature='pages/pin']");
const list = document.querySelector("[data-all-jottings]");

/** The address of this page, from the top of the site. One that cannot be linked to is the home page. */
function pathHere() {
  const address = location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const path = pin?.dataset.path ?? address;
  return is.page(path) ? path : "";
}

/**
 * Makes a jotting of what is typed in the pad, which `main.js` has opened.
 * @param {HTMLDialogElement} pad
 * @param {string} [known] the id of a jotting to change, in place of a new one on this page
 */
export function jot(pad, known) {
  start();
  const path = pathHere();
  const title = (path && document.querySelector("#content h1")?.textContent?.trim()) || "Home";
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const old = jottings.view().find((it) => it.id === known);
  edit(old ?? { id, path, title, text: "", time: Date.now() }, pad);
}

/**
 * Saves the pad's text at each keystroke, and shows in it what another tab types in the same jotting.
 * @param {Jotting} jotting
 * @param {HTMLDialogElement} pad
 */
function edit(jotting, pad) {
  /** @type {HTMLTextAreaElement} */
  const field = one(pad, "textarea");
  const status = one(pad, "[role=status]");
  const save = () => {
    const isSaved = saveJotting({ ...jotting, text: field.value });
    status.textContent = isSaved ? "Kept on this phone alone." : "This could not be saved.";
  };
  const remove = () => {
    const { value: text } = field;
    saveJotting({ ...jotting, text: "" });
    pad.close();
    const act = () => saveJotting({ ...jotting, text });
    if (text.trim()) toast("The jotting is deleted.", { label: "Undo", act });
  };
  status.textContent = "Kept on this phone alone.";
  // On a bad signal there may be words in the pad before this script has arrived.
  const early = field.value;
  field.value = [jotting.text, early].filter(Boolean).join("\n");
  if (early) save();
  field.addEventListener("input", save);
  // Done stays where it was, under a finger that may be on its way.
  status.after(button("Delete", remove));
  jottings.watch(() => {
    const saved = pad.open && jottings.view().find((it) => it.id === jotting.id);
    if (saved && saved.text !== field.value) field.value = saved.text;
  });
}

/** @param {Jotting} jotting */
function jottingButton(jotting) {
  const day = new Date(jotting.time).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const words = [el("span", {}, jotting.text.trim()), " ", el("small", {}, day)];
  return el("button", { type: "button", class: "qmr-jotting", "data-jot": jotting.id }, words);
}

/** Keeps this page's jottings under its heading, or fills the page that lists them all. */
async function show() {
  if (list) return showAll(list);
  const path = pathHere();
  const paths = [path, ...(pin?.dataset.former?.split(" ") ?? [])];
  const place = el("aside", { class: "qmr-jottings qmr-screen-only", "aria-label": "Jottings" });
  const heading = document.querySelector("#content > .qmr-head");
  const draw = () => {
    const here = jottings.view().filter((it) => paths.includes(it.path));
    redraw(place, here.map(jottingButton));
    if (!here.length) place.remove();
    else if (place.isConnected) return;
    else if (heading?.isConnected) heading.after(place);
    else one(document, "#content").prepend(place);
  };
  jottings.watch(draw);
  // A secret that is revealed keeps the end of its address. Only then is search's index needed.
  const ending = `/${path.split("/").at(-2)}/`;
  const alike = jottings.view().filter((it) => it.path !== path && it.path.endsWith(ending));
  const finder = alike.length ? await untilLoaded(loadFinder) : null;
  paths.push(...alike.filter((it) => followed(it, finder).path === path).map((it) => it.path));
  draw();
}

/** @param {Element} place */
async function showAll(place) {
  let finder = await loadFinder().catch(() => null);
  const draw = () => {
    const all = jottings.view().map((it) => followed(it, finder));
    const pages = [...new Set(all.toReversed().map((it) => it.path))].map((path) => {
      const own = all.filter((it) => it.path === path);
      const link = linkButton(own[own.length - 1].title, path);
      return el(
        "section",
        { class: "qmr-jottings", "data-id": path },
        actions(link),
        own.map(jottingButton),
      );
    });
    redraw(place, pages, !pages.length && note("There are none yet."));
  };
  jottings.watch(draw);
  if (finder) return;
  finder = await untilLoaded(loadFinder);
  draw();
}

/** @type {Promise<void> | undefined} */
let shown;

/** Shows the jottings, once however often it is called. */
export function start() {
  shown ??= show();
  return shown;
}
