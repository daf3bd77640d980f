/**
 * Drawing from state. A view makes new elements each time, and only the differences reach the page,
 * so focus, scrolling and half-typed text all stay. A listener must therefore find its element by
 * `event.currentTarget`. Give `data-id` to the rows of a list that can change.
 */

import { el, listeners } from "./dom.js";
import { markFocus } from "./focus.js";

/**
 * @param {Element} element
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function redraw(element, ...children) {
  const refocus = element.contains(document.activeElement) ? markFocus() : undefined;
  patchChildren(element, el("div", {}, ...children));
  refocus?.();
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const field = node.matches("label") ? node.querySelector("[aria-label]") : null;
  return `${node.nodeName} ${node.dataset.id ?? field?.getAttribute("aria-label") ?? node.classList[0]}`;
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function patchChildren(shown, wanted) {
  const spare = [...shown.childNodes];
  const kept = [...wanted.childNodes].map((node) => {
    const at = spare.findIndex((it) => identity(it) === identity(node));
    return at < 0 ? node : patch(spare.splice(at, 1)[0], node);
  });
  for (const node of spare) node.remove();
  kept.forEach((node, at) => {
    if (shown.childNodes[at] !== node) shown.insertBefore(node, shown.childNodes[at] ?? null);
  });
}

/**
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function patch(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return shown;
  }
  const [was, value] = [shown, wanted].map((it) => it.getAttribute("data-value"));
  const chosen = Reflect.get(wanted, "selectedIndex");
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const text = wanted.getAttribute(name);
    // A fold that the reader opened stays open, and a `tabindex` that `markFocus` gave is kept.
    const isKept = name === "open" || (name === "tabindex" && text === null);
    if (isKept || text === shown.getAttribute(name)) continue;
    if (text === null) shown.removeAttribute(name);
    else shown.setAttribute(name, text);
  }
  for (const name of [...(listeners.get(shown) ?? []), ...(listeners.get(wanted) ?? [])])
    Reflect.set(shown, name, Reflect.get(wanted, name));
  listeners.set(shown, listeners.get(wanted) ?? []);
  patchChildren(shown, wanted);
  if (shown instanceof HTMLSelectElement) shown.selectedIndex = chosen;
  // What is being typed stays until the state gives the field another value.
  else if (value !== was && Reflect.get(shown, "value") !== value)
    Reflect.set(shown, "value", value);
  return shown;
}
