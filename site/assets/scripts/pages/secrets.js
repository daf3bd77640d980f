/** Keeping a GM's bundle of secrets in this browser, where the service worker and search find it. */

import { cleaned } from "../platform/clean-html.js";
import { storedSearch, storeSecrets, sweepSecrets } from "../platform/secret-store.js";
import * as is from "../platform/shape.js";
import { actions, button, fileButton } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { EARLIER, forgetSecrets, knownSecrets } from "./forget.js";

const FORMAT = 1;
const LARGEST = 100_000_000;

const strings = is.list(is.string);
const runFields = is.record({
  path: (path) => is.page(`${path}x/`),
  kind: (kind) => is.string(kind) && kind !== "",
  pack: is.string,
  names: strings,
  ids: strings,
  lines: strings,
  aliases: is.list(strings),
  moved: is.mapOf(is.string),
});
/** @type {is.Shape} */
const run = (it) =>
  runFields(it) &&
  [it.ids, it.lines, it.aliases].every((column) => column.length === it.names.length);
const owner = (/** @type {any} */ it) =>
  Array.isArray(it) && is.whole(0, 1e6)(it[0]) && is.string(it[1]);
const swaps = is.list(is.record({ name: is.string, digest: is.string, html: is.string }));
/** @type {is.Shape} */
const patch = (it) =>
  is.record({})(it) && ("inside" in it ? is.mapOf(patch)(it.inside) : "now" in it);
const isBundle = is.record({
  parts: is.maybe(is.mapOf(swaps)),
  menu: is.maybe(swaps),
  data: is.maybe(is.mapOf(patch)),
  pages: is.mapOf(is.record({ title: is.string, section: is.string, body: is.string })),
  additions: is.mapOf(is.string),
  search: is.record({
    names: is.list(run),
    text: is.record({
      text: strings,
      possessions: is.list(is.record({ names: strings, owners: is.list(owner) })),
    }),
    notes: is.mapOf(is.string),
    lines: is.maybe(is.mapOf(strings)),
    gained: is.maybe(strings),
    becomes: is.maybe(is.mapOf(strings)),
  }),
});

/** @param {HTMLElement} element */
export async function start(element) {
  const status = el("p", { role: "status" });
  if (!navigator.serviceWorker || !document.querySelector("link[rel=manifest]")) {
    element.append(el("p", {}, "This works on the published site, over HTTPS."));
    return;
  }
  const forget = button("Forget the secrets", () => forgetSecrets(show));

  /** @param {string} words */
  async function show(words) {
    const search = await (await storedSearch())?.json();
    const count = search?.text.text.length;
    const held =
      search &&
      `This browser holds ${count} secret ${count === 1 ? "entry" : "entries"}, and what is secret of the others.`;
    status.textContent = `${words} ${held ?? "This browser holds no secrets."}`.trim();
    forget.hidden = !search;
  }

  /** @param {File} file */
  async function chosen(file) {
    status.textContent = "Reading…";
    const earlier = (await (await storedSearch())?.json())?.becomes;
    const parts =
      file.size > LARGEST ? "That file is far too large." : partsOf(await file.text(), earlier);
    await show(typeof parts === "string" ? `${parts} Nothing was changed.` : await keep(parts));
  }

  element.append(actions(fileButton("Import secrets", chosen), forget), status);
  await show("");
  await sweepSecrets();
}

/**
 * @param {string} text
 * @param {Record<string, string[]>} [earlier] the last bundle's `becomes`. Pins and saved play may
 *   still name a revealed entry by its secret address, which a newer bundle does not know
 * @returns {Map<string, unknown> | string} what to store under each name, or what is wrong
 */
function partsOf(text, earlier) {
  try {
    const bundle = JSON.parse(text);
    if (bundle.qmr !== "secrets") return "That file is not a bundle of secrets.";
    if (bundle.format !== FORMAT)
      return `That bundle is in format ${Number(bundle.format)}, and this site reads format ${FORMAT}.`;
    if (!isBundle(bundle)) throw new Error("Unsound");
    const { names, text: full } = bundle.search;
    const count = names.reduce(
      (/** @type {number} */ sum, /** @type {any} */ it) => sum + it.names.length,
      0,
    );
    const owners = full.possessions.flatMap((/** @type {any} */ it) => it.owners);
    if (
      full.text.length !== count ||
      owners.some((/** @type {number[]} */ [number]) => number >= count)
    )
      throw new Error("Unsound");
    const at = (/** @type {string} */ path) => `page/${encodeURIComponent(path)}`;
    const parts = new Map([["search", bundle.search]]);
    for (const [path, html] of Object.entries(bundle.additions))
      parts.set(at(path), { addition: cleaned(html) });
    for (const [path, some] of Object.entries(bundle.parts ?? {}))
      parts.set(at(path), { ...parts.get(at(path)), parts: cleanedSwaps(some) });
    // The menu is on pages at every depth.
    const menu = cleanedSwaps(bundle.menu ?? []);
    for (const it of menu) it.html = it.html.replaceAll('href="./', 'href="@@ROOT@@');
    parts.set("menu", menu);
    for (const [name, change] of Object.entries(bundle.data ?? {}))
      parts.set(`data/${name}`, change);
    for (const [path, { title, section, body }] of Object.entries(bundle.pages)) {
      const page = { title: el("span", {}, title).innerHTML, section, body: cleaned(body) };
      parts.set(at(path), { ...parts.get(at(path)), ...page });
    }
    bundle.search.becomes = { ...earlier, ...bundle.search.becomes };
    for (const [old, becomes] of Object.entries(bundle.search.becomes)) {
      const from = at(decodeURIComponent(old));
      parts.set(from, { ...parts.get(from), becomes });
      const mark = el("div", { "data-secret-path": old, hidden: true }).outerHTML;
      for (const to of becomes.map(decodeURIComponent).map(at))
        parts.set(to, { ...parts.get(to), addition: (parts.get(to)?.addition ?? "") + mark });
    }
    return parts;
  } catch {
    return "That file is damaged.";
  }
}

/** @param {{html: string}[]} some */
const cleanedSwaps = (some) => some.map((it) => ({ ...it, html: cleaned(it.html) }));

/** @param {Map<string, unknown>} parts */
async function keep(parts) {
  const search = parts.get("search");
  parts.delete("search");
  parts.set(EARLIER, await knownSecrets());
  try {
    await storeSecrets(search, parts);
    return "Imported.";
  } catch {
    return "This browser's storage is full or blocked. Nothing was changed.";
  }
}
