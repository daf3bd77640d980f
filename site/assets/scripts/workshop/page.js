/** The workshop's page, which is a form or a list as its address asks. */

import { persistently } from "../platform/site.js";
import { actions, button, note } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { loadStyles } from "../ui/styles.js";
import { loadBench } from "./bench.js";
import { showForm } from "./form/form.js";
import { showHome } from "./home.js";
import {
  openById,
  openEntry,
  openNew,
  openVariant,
  takeEarlierForms,
  Unopened,
} from "./opening.js";
import { askToReveal } from "./questions.js";

/** @import { Bench } from "./bench.js" */

/** @type {Record<string, (bench: Bench, value: string, game: string | null) => ReturnType<typeof openNew>>} */
const FORMS = {
  draft: openById,
  saved: openById,
  new: openNew,
  vary: openVariant,
  edit: (bench, address) => openEntry(bench, address, false),
  secret: (bench, address) => openEntry(bench, address, true),
};

/** @param {HTMLElement} element */
export async function start(element) {
  const waiting = el("div");
  element.append(waiting);
  // The page can be used without them.
  const styled = loadStyles("workshop.css").catch(() => {});
  const bench = await persistently(loadBench, () => {
    const again = button("Try again", () => location.reload());
    fill(
      waiting,
      note("The workshop could not be fetched. It needs a signal once."),
      actions(again),
    );
  });
  await styled;
  fill(waiting);
  // Only a copy of one of the book's entries has to wait for the compiler.
  bench.checker.watch(() => waiting.isConnected && redraw(waiting, bench.checker.status()));
  await takeEarlierForms(bench);
  const asked = new URLSearchParams(location.search);
  const given = (/** @type {string} */ name) => (asked.get(name) ?? "").replace(/^\/|\/$/g, "");
  const form = Object.keys(FORMS).find((it) => asked.has(it));
  try {
    if (form)
      return showForm(element, bench, await FORMS[form](bench, given(form), asked.get("game")));
    showHome(element, bench);
    if (asked.has("reveal")) await askToReveal(bench, given("reveal"));
  } catch (problem) {
    const why = problem instanceof Unopened ? "" : "That could not be opened. ";
    showHome(element, bench, why + /** @type {Error} */ (problem).message);
  }
}
