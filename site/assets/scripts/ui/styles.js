/** Fetches a stylesheet that only some pages use, so that no other page has to wait for it. */

import { Unloaded } from "../platform/site.js";
import { el, one } from "./dom.js";

/**
 * Resolves once the styles apply.
 * @param {string} name one of those in `edition/stylesheet.py`
 */
export function loadStyles(name) {
  const href = new URL(`../../${name}`, import.meta.url).href;
  return new Promise((onload, fail) => {
    const onerror = () => {
      link.remove();
      fail(new Unloaded(`${name} could not be loaded`));
    };
    const link = el("link", { rel: "stylesheet", href, onload, onerror });
    // A project's own styles follow the site's, and must follow these too.
    one(document, 'link:is([href$="/site.css"], [href$="/home.css"])').after(link);
  });
}
