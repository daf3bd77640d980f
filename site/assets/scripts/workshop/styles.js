/** Fetches the workshop's styles, which someone who only reads has no need of. */

import { el, one } from "../ui/dom.js";

/**
 * Resolves once they apply, or have failed to come: the pages can be used without them.
 * @returns {Promise<unknown>}
 */
export function loadStyles() {
  const href = new URL("../../workshop.css", import.meta.url).href;
  const link = el("link", { rel: "stylesheet", href });
  // A project's own styles follow the site's, and must follow these too.
  one(document, 'link[href$="/site.css"]').after(link);
  return new Promise((resolve) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", resolve);
  });
}
