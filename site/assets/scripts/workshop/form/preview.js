/** The body of an entry's real page, made fit to show inside the form's. */

import { url } from "../../platform/site.js";
import { el } from "../../ui/dom.js";
import { pictureAddress } from "./pictures.js";

const CONTROLS = ".qmr-actions, .qmr-pin, .qmr-workshop-links, script";

/**
 * @param {string} html the whole page
 * @param {string} address
 * @param {import("../../edition/edits.js").Edit} edit
 */
export function previewOf(html, address, { after, pictures = {} }) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const body = page.querySelector("#content") ?? page.body;
  for (const it of body.querySelectorAll(CONTROLS)) it.remove();
  for (const it of body.querySelectorAll("button")) it.tabIndex = -1;
  for (const it of body.querySelectorAll("h1")) it.replaceWith(el("h2", {}, [...it.childNodes]));
  const text = JSON.stringify(after);
  const unpublished = Object.keys(pictures).sort((a, b) => text.indexOf(a) - text.indexOf(b));
  for (const it of body.querySelectorAll("[href], [src]")) {
    const name = it.hasAttribute("src") ? "src" : "href";
    const target = it.getAttribute(name) ?? "";
    if (target.startsWith("#")) continue;
    it.setAttribute(name, new URL(target, url(`${address}/`)).href);
    // A picture that is new has no address on the site yet, and the form's own copy stands in.
    const standIn = async () =>
      it.setAttribute(name, await pictureAddress(unpublished.shift() ?? "", pictures));
    if (it.matches("img, image")) it.addEventListener("error", standIn, { once: true });
  }
  return [...body.childNodes];
}
