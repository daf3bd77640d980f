/** A map that is a picture: a tap on a pin shows its line of the key. */

import { actions, button, linkButton, note } from "../ui/controls.js";
import { el, fill, one } from "../ui/dom.js";
import { panZoom } from "../ui/pan-zoom.js";
import { showPicture } from "../ui/picture-viewer.js";

/** How far from a pin's middle a tap may be, in pixels. */
const REACH = 28;

/** @param {HTMLElement} element */
export function start(element) {
  /** @type {SVGSVGElement} */
  const svg = one(element, "svg");
  /** @type {SVGImageElement} */
  const image = one(svg, "image");
  const [width, height] = [image.width.baseVal.value, image.height.baseVal.value];
  const markers = [...svg.querySelectorAll("svg")];
  const there = el("div", { class: "qmr-screen-only", role: "status" });

  const view = panZoom(svg, (x, y) => {
    choose(nearest(markers, x, y));
    // Not before the tap's own click, which would land on whatever had scrolled under it.
    const reveal = () => element.querySelector("li")?.scrollIntoView({ block: "nearest" });
    svg.addEventListener("click", reveal, { once: true });
  });

  /** @param {SVGSVGElement} [marker] */
  function choose(marker) {
    const number = marker?.dataset.marker;
    for (const it of markers) it.classList.toggle("qmr-marker--chosen", it === marker);
    const line = document.querySelector(`.qmr-pin-key > [data-pin="${number}"]`);
    if (line) fill(there, el("ul", { class: "qmr-list qmr-pin-key" }, line.cloneNode(true)));
    else fill(there, markers.length > 0 && note("Tap a pin to see what is there."));
    history.replaceState(null, "", number ? `?pin=${number}` : location.pathname);
  }

  /** @param {number} by */
  function zoom(by) {
    const chosen = markers.find((it) => it.matches(".qmr-marker--chosen"));
    view.zoom(by, chosen && new DOMPoint(chosen.x.baseVal.value, chosen.y.baseVal.value));
  }

  element.append(
    actions(
      button("−", () => zoom(1 / 1.6), { name: "Zoom out", repeats: true }),
      button("+", () => zoom(1.6), { name: "Zoom in", repeats: true }),
      button("Show", () => showPicture(image.href.baseVal, height / width), {
        name: "Show the players, without pins",
      }),
      element.dataset.edit && linkButton("Place a pin", element.dataset.edit),
    ),
    there,
  );
  addEventListener("beforeprint", () => view.zoom(0));
  const asked = new URLSearchParams(location.search).get("pin");
  choose(markers.find((it) => it.dataset.marker === asked));
}

/**
 * The pin that a tap was meant for, where several may be under the finger.
 * @param {SVGSVGElement[]} markers
 * @param {number} x
 * @param {number} y
 */
function nearest(markers, x, y) {
  const distance = (/** @type {Element} */ marker) => {
    const { left, top, width, height } = one(marker, "circle").getBoundingClientRect();
    return Math.hypot(left + width / 2 - x, top + height / 2 - y);
  };
  return markers.filter((it) => distance(it) < REACH).sort((a, b) => distance(a) - distance(b))[0];
}
