/** Chosen creatures as cards to print. The choice is in the address. */

import { path as isPath } from "../../../platform/shape.js";
import { isAbsent, pageAt, persistently } from "../../../platform/site.js";
import { button, note } from "../../../ui/controls.js";
import { el, fill } from "../../../ui/dom.js";
import { bodyOf } from "../../../ui/other-page.js";
import { picker } from "../../../ui/picker.js";

/** @param {HTMLElement} element */
export function start(element) {
  const deck = el("div", { class: "qmr-cards" });
  /** @type {Map<string, Node[]>} What each card shows now, by its entry's path. */
  const faces = new Map();
  const chosen = () =>
    (new URLSearchParams(location.search).get("of") ?? "").split(",").filter(isPath);
  const choose = (/** @type {string[]} */ paths) => {
    history.replaceState(null, "", `?of=${paths.join(",")}`);
    show();
  };

  /** @param {string} path */
  async function load(path) {
    const showFace = (/** @type {Node[]} */ face) => {
      faces.set(path, face);
      show();
    };
    faces.set(path, [note("Loading…")]);
    const failed = () => showFace([note(`${path} could not be loaded. It will be tried again.`)]);
    showFace(await persistently(() => faceOf(path), failed));
  }

  /**
   * @param {string} path
   * @param {number} place
   */
  function card(path, place) {
    if (!faces.has(path)) load(path);
    const face = faces.get(path) ?? [];
    const remove = () => choose(chosen().toSpliced(place, 1));
    return el(
      "section",
      { class: "qmr-card" },
      face.map((part) => part.cloneNode(true)),
      button("Remove", remove),
    );
  }

  const show = () => fill(deck, chosen().map(card));

  const add = picker("Add a creature", ["creature", "character", "person"], (entry) =>
    choose([...chosen(), entry.path]),
  );
  element.append(add, deck);
  show();
}

/**
 * An entry's name and stat block, as its own page has them.
 * @param {string} path
 */
async function faceOf(path) {
  try {
    const page = bodyOf(await pageAt(path), path);
    for (const extra of page.querySelectorAll(".qmr-embed, .qmr-quality__link, .qmr-stats script"))
      extra.remove();
    for (const link of page.querySelectorAll(".qmr-stats a")) link.replaceWith(...link.childNodes);
    return [...page.querySelectorAll(".qmr-head, .qmr-stats")];
  } catch (problem) {
    if (isAbsent(problem)) return [note(`${path} is not on this site.`)];
    throw problem;
  }
}
