/** Getting a file out of the browser: to disk, to the clipboard, or to GitHub. */

import { isHomeScreenApp } from "../platform/home-screen.js";
import { newFileLink } from "../platform/new-file-link.js";
import { actions, button, note } from "./controls.js";
import { el } from "./dom.js";
import { toast } from "./toast.js";

/**
 * @param {string} name
 * @param {string | Blob} content
 * @returns {Promise<boolean>} false if it is known that the file was not taken
 */
export async function download(name, content) {
  // A browser adds .txt to what it takes for text, and then the file is not read as an entry.
  const file = new File([content], name, { type: "application/octet-stream" });
  // There a download does nothing, or opens a preview with no way back.
  if (isHomeScreenApp() && navigator.canShare?.({ files: [file] })) return shareFile(file);
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** @param {File} file */
async function shareFile(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch {
    toast("The file was not saved.");
    return false;
  }
}

/**
 * Copies an element's text or, if the browser will not, selects it.
 * @param {HTMLElement} code
 * @param {(words: string) => void} say
 */
export async function copy(code, say = toast, what = "text") {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    say("Copied.");
  } catch {
    getSelection()?.selectAllChildren(code);
    say(`The ${what} is selected: copy it from there.`);
  }
}

/**
 * A file's text, and the ways to take it.
 * @param {string} path where it belongs in the project
 * @param {string} content
 * @param {string} [newFileUrl] the repository's page for adding a file
 */
export function delivery(path, content, newFileUrl) {
  const code = el("code", { tabindex: 0 }, content);
  // As text, because Chrome will not share a file of this type. It rejects if the sheet is closed.
  const share = () => navigator.share({ title: path, text: content }).catch(() => {});
  const { href, fits } = newFileLink(newFileUrl ?? "", path, content);
  const link = {
    class: "qmr-button",
    href,
    target: "_blank",
    rel: "noopener",
  };
  return el(
    "div",
    {},
    actions(
      button("Download", () => download(path.split("/").at(-1) ?? "", content), { main: true }),
      button("Copy", () => copy(code)),
      "share" in navigator && button("Share", share),
      Boolean(newFileUrl) && el("a", link, "Add on GitHub"),
    ),
    Boolean(newFileUrl) && !fits && note("It is too long for a link: copy it, and paste it there."),
    note(path),
    el("pre", {}, code),
  );
}
