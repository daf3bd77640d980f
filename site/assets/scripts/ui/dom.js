/** Making elements. Text is only ever set as text. */

/** @typedef {Node | string | number | false | null | undefined} Child */

/** @type {WeakMap<Element, string[]>} The names of each element's listeners, for `redraw`. */
export const listeners = new WeakMap();

/**
 * An element. A function is a listener (`onclick`); false, null and undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      // A listener that happened to give false would cancel its event, such as a letter being typed.
      Reflect.set(element, name, (/** @type {Event} */ event) => void value(event));
      listeners.set(element, [...(listeners.get(element) ?? []), name]);
    } else if (isGiven(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * An element of a drawing.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
export function svgEl(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const given = children.flat().filter(isGiven);
  element.replaceChildren(...given.map((child) => (child instanceof Node ? child : String(child))));
}

/** @param {unknown} value */
function isGiven(value) {
  return value !== false && value !== null && value !== undefined;
}

/**
 * An element that the page's template is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T}
 */
export function one(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** The buttons that work before the feature that they are in has started. */
const ALREADY_WORKING = "[data-print], [data-on-tap], [data-reload], .qmr-search *";

/**
 * Starts a feature, and then repeats the last tap that one of its buttons had meanwhile.
 * On a bad signal the buttons are there long before their script is.
 * @type {(feature: HTMLElement, start: () => Promise<void>) => Promise<void>}
 */
export async function withTapHeld(feature, start) {
  /** @type {HTMLElement | undefined} */
  let tapped;
  /** @type {string | null | undefined} */
  let wasPressed;
  /** @param {HTMLElement} button */
  function hold(button) {
    tapped?.removeAttribute("aria-busy");
    button.setAttribute("aria-busy", "true");
    [tapped, wasPressed] = [button, button.getAttribute("aria-pressed")];
  }
  const started = new AbortController();
  for (const it of [feature, ...feature.querySelectorAll("button")]) {
    const isOwn = it.closest("[data-feature]") === feature;
    if (isOwn && it.matches(`button:not(${ALREADY_WORKING})`))
      it.addEventListener("click", () => hold(it), { signal: started.signal });
  }
  await start().finally(() => {
    started.abort();
    tapped?.removeAttribute("aria-busy");
  });
  // A switch that starting has turned, such as a saved pin's, is already as the tap wanted it.
  if (tapped?.getAttribute("aria-pressed") === wasPressed) tapped?.click();
}

/** Gives the media query by which the styles, too, know a screen as wide as a desk's. */
export const deskQuery = () => matchMedia("screen and (min-width: 60em)");
