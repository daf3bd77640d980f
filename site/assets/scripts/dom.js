/** Making elements, and finding the site's files. Text is only ever set as text. */

/** The top of the site, which may be a sub-path. */
export const ROOT = new URL("../../../", import.meta.url);

/** @typedef {Node | string | number | false | null | undefined} Child */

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
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (isGiven(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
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

/** @param {string} path from the top of the site */
export function url(path) {
  return new URL(path, ROOT).href;
}

/**
 * One of the compiler's data files, of the same version as this script.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function data(name) {
  const reply = await fetch(new URL(`../${name}`, import.meta.url));
  if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
  return reply.json();
}
