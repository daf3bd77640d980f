/** Joining a GM's imported rows to a public index, before its filters read it. */

import { one } from "../ui/dom.js";

export function joinSecretRows() {
  for (const secret of document.querySelectorAll("[data-secret-rows]")) {
    const game = CSS.escape(secret.getAttribute("data-secret-rows") ?? "");
    const index = document.querySelector(`[data-system="${game}"] > [data-index]`);
    if (!(index instanceof HTMLElement)) continue;
    joinGroups(index, secret);
    joinFilters(index, secret);
    secret.remove();
    index.querySelector("[data-none]")?.remove();
    const id = index.parentElement?.dataset.game;
    one(document, `h1 [data-count="${id}"]`).textContent = String(rowsIn(index).length);
  }
}

/** @param {Element} parent */
const rowsIn = (parent) => [...parent.querySelectorAll("li")];

/** @param {Element} row */
const linkOf = (row) => row.querySelector("a")?.getAttribute("href");

/**
 * From the end, so that whatever a row comes before is there already.
 * @param {HTMLElement} index
 * @param {Element} secret
 */
function joinGroups(index, secret) {
  const rows = new Map(rowsIn(index).map((row) => [linkOf(row), row]));
  const groups = new Map(
    [...index.querySelectorAll("section")].map((it) => [it.dataset.group, it]),
  );
  /** @type {Element | null} */
  let nextGroup = null;
  for (const section of [...secret.querySelectorAll("section")].reverse()) {
    const added = rowsIn(section).reverse();
    const group = groups.get(section.dataset.group) ?? (added.length ? section : null);
    if (!group) continue;
    if (group === section) index.insertBefore(section, nextGroup);
    nextGroup = group;
    for (const row of added) {
      const known = rows.get(linkOf(row));
      if (known) {
        // The site may be newer than the bundle, so its own row stays, and its own figures lead.
        known.dataset.marks += ` ${row.dataset.marks}`;
        known.dataset.aliases = `${known.dataset.aliases ?? ""}|${row.dataset.aliases ?? ""}`;
        row.remove();
        continue;
      }
      const [list, next] = [one(group, "ul"), rows.get(row.dataset.before)];
      list.insertBefore(row, next?.parentElement === list ? next : null);
      rows.set(linkOf(row), row);
    }
    if (!group.querySelector("li")) group.remove();
    if (!group.isConnected) nextGroup = null;
  }
}

/**
 * @param {HTMLElement} index
 * @param {Element} secret
 */
function joinFilters(index, secret) {
  const [form, theirs] = [index.querySelector("form"), secret.querySelector("form")];
  if (!theirs) return;
  if (!form) {
    index.prepend(theirs, one(secret, "[role=status]"));
    index.dataset.feature = "pages/filters";
    return;
  }
  for (const control of theirs.querySelectorAll("select, [data-typed]")) {
    const label = control.parentElement ?? control;
    const own = form.querySelector(`[name="${CSS.escape(control.getAttribute("name") ?? "")}"]`);
    const list = own?.parentElement?.querySelector("select, [data-values]");
    if (!list) {
      one(form, "[name=sort]").parentElement?.before(label);
      continue;
    }
    const options = new Map([...list.children].map((it) => [it.textContent, it]));
    /** @type {Element | null} */
    let next = null;
    for (const option of [...label.querySelectorAll("option, [data-mark]")].reverse())
      next = options.get(option.textContent) ?? list.insertBefore(option, next);
    if (list instanceof HTMLSelectElement) list.value = "";
  }
}
