/** Telling the styles how tall a bar is, so that what scrolls or sticks can keep clear of it. */

import { one } from "./dom.js";

/**
 * Keeps a custom property at the height that an element covers, which is none while it is in the
 * page's flow.
 * @type {(element: HTMLElement, property: string) => void}
 */
export function shareHeight(element, property) {
  new ResizeObserver(() => {
    const height = getComputedStyle(element).position === "static" ? 0 : element.offsetHeight;
    document.documentElement.style.setProperty(property, `${height}px`);
  }).observe(element);
}

/** A desk's header stays at the top, and a banner or a notice makes it taller. */
export const shareHeaderHeight = () => shareHeight(one(document, ".md-header"), "--header");
