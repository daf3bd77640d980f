/** The body of an entry's real page, made fit to show inside the form's. */

import { bodyOf } from "../../ui/other-page.js";
import { pictureAddress } from "./pictures.js";

const CONTROLS = ".qmr-actions, .qmr-workshop-links, script";

/**
 * @param {string} html the whole page
 * @param {string} address
 * @param {import("../../edition/edits.js").Edit} edit
 */
export function previewOf(html, address, { after, pictures = {} }) {
  const body = bodyOf(new DOMParser().parseFromString(html, "text/html"), `${address}/`);
  for (const it of body.querySelectorAll(CONTROLS)) it.remove();
  for (const it of body.querySelectorAll("button")) it.tabIndex = -1;
  const text = JSON.stringify(after);
  const unpublished = Object.keys(pictures).sort((a, b) => text.indexOf(a) - text.indexOf(b));
  for (const it of body.querySelectorAll("img, image")) {
    const name = it.hasAttribute("src") ? "src" : "href";
    // A picture that is new has no address on the site yet, and the form's own copy stands in.
    const standIn = async () =>
      it.setAttribute(name, await pictureAddress(unpublished.shift() ?? "", pictures));
    it.addEventListener("error", standIn, { once: true });
  }
  return [...body.childNodes];
}
