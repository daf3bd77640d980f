/** A hex map: a tap on a hex, or its number, shows what is there. */

import { actions, button, note, text } from "../ui/controls.js";
import { el, fill, one, svgEl } from "../ui/dom.js";
import { panZoom } from "../ui/pan-zoom.js";

/** @param {HTMLElement} element */
export function start(element) {
  /** @type {SVGSVGElement} */
  const svg = one(element, "svg");
  const hint = el("p", { class: "qmr-note qmr-screen-only" }, "Tap a hex to see what is there.");
  const there = el("div", { class: "qmr-map__there", role: "status" }, hint);
  const outline = svgEl("use", { class: "qmr-map__chosen" });
  one(svg, ".qmr-map__labels").before(outline);
  const view = panZoom(svg, (x, y) => {
    const hex = document.elementsFromPoint(x, y).find((it) => it.hasAttribute("data-hex"));
    if (!hex) return;
    choose(hex.getAttribute("data-hex") ?? "");
    // Not before the tap's own click, which would land on whatever had scrolled under it.
    const reveal = () => one(there, "h2").scrollIntoView({ block: "nearest" });
    svg.addEventListener("click", reveal, { once: true });
  });

  /** @param {string} number */
  function choose(number) {
    const hex = /^\d{4}$/.test(number) && svg.querySelector(`[data-hex="${number}"]`);
    if (!(hex instanceof SVGUseElement)) {
      outline.removeAttribute("href");
      fill(there, number ? note(whyNot(svg, number)) : hint);
      if (location.search) history.replaceState(null, "", location.pathname);
      return;
    }
    for (const name of ["href", "x", "y"]) outline.setAttribute(name, hex.getAttribute(name) ?? "");
    fill(there);
    const places = placesIn(number);
    const ground = hex.parentElement?.getAttribute("class")?.split("--")[1];
    fill(
      there,
      el("h2", {}, `Hex ${number} `, el("small", {}, ground)),
      places,
      !places.length && note("Nothing is keyed here."),
    );
    for (const details of there.querySelectorAll("[data-there]")) details.removeAttribute("hidden");
    history.replaceState(null, "", `?hex=${number}`);
    return new DOMPoint(hex.x.baseVal.value, hex.y.baseVal.value);
  }

  /** @param {string} number */
  function goTo(number) {
    const point = choose(number.trim());
    if (point) view.centre(point);
  }

  const field = el(
    "div",
    { class: "qmr-fields qmr-map__number" },
    text("Hex number", "", goTo, { most: 4 }),
  );
  one(field, "input").setAttribute("inputmode", "numeric");
  element.append(
    actions(
      field,
      button("−", () => view.zoom(1 / 1.6), { name: "Zoom out", repeats: true }),
      button("+", () => view.zoom(1.6), { name: "Zoom in", repeats: true }),
    ),
    there,
  );
  const asked = new URLSearchParams(location.search).get("hex");
  if (/^\d{4}$/.test(asked ?? "")) view.zoom(2);
  goTo(asked ?? "");
}

/**
 * @param {SVGSVGElement} svg
 * @param {string} number what was typed
 */
function whyNot(svg, number) {
  const all = [...svg.querySelectorAll("[data-hex]")]
    .map((it) => it.getAttribute("data-hex"))
    .sort();
  const form = number.length < 4 ? " A number has four digits, the column and then the row." : "";
  return `There is no hex ${number}.${form} This map runs from ${all[0]} to ${all.at(-1)}.`;
}

/**
 * Copies a hex's places from the key, the smallest first.
 * @param {string} number
 */
function placesIn(number) {
  const lines = [...document.querySelectorAll(`[data-hexes~="${number}"]`)];
  const size = (/** @type {Element} */ it) => it.getAttribute("data-hexes")?.length ?? 0;
  return lines.sort((a, b) => size(a) - size(b)).map((it) => document.importNode(it, true));
}
