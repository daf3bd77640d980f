/**
 * Makes an edition of a bundle of format 1, whose secrets can then be read and searched.
 * Such a bundle has no source: only the secret pages, and pieces for the foot of public ones.
 */

import { cleaned } from "../platform/clean-html.js";
import { keptAs, storedData, storedJson } from "../platform/offline-copy.js";
import { Finder } from "../platform/search/finder.js";
import { url } from "../platform/site.js";
import { el } from "../ui/dom.js";
import { assembled, jsonFile, newFolder, pagesOf } from "./assembly.js";
import { addressesIn, keptFile, SECRETS } from "./store.js";

/** @import { Published } from "../platform/offline-copy.js" */
/** @import { Made } from "./store.js" */

const BANNER = el("p", { class: "qmr-gm-banner" }, "GM's copy: this site shows secrets").outerHTML;
/** The parts of an entry's own page that secrets could change. */
const OWN_PARTS = ["figures", "details"];

/**
 * Throws if the bundle is damaged.
 * @type {(bundle: any, site: Published, source?: string) => Promise<Made>}
 */
export async function editionOf(bundle, site, source = keptAs(`edition/${newFolder()}`)) {
  const { search } = bundle;
  const published = (/** @type {string} */ name) => storedData(site.head, name);
  const [pages, runs] = [await pagesOf(site.head), await published("names.json")];
  const finder = new Finder(runs);
  /** @type {Record<string, string>} */
  const moved = {};
  for (const [old, places] of Object.entries(search.becomes ?? {})) {
    const entry = places.map((/** @type {string} */ it) => finder.at(it)).find(Boolean);
    if (entry) moved[old] = entry.path;
  }
  const isSecret = (/** @type {string} */ address) => !finder.at(address) && !moved[address];

  for (const [path, page] of pages) {
    const parts = (bundle.parts?.[path] ?? []).filter((/** @type {any} */ it) =>
      OWN_PARTS.includes(it.name),
    );
    const figures = parts.map((/** @type {any} */ it) => it.html).join("");
    const aside = `<section class="qmr-aside qmr-aside--gm"><h2>With its secrets</h2>${figures}`;
    const added = (bundle.additions[path] ?? "") + (figures && aside);
    if (added && page.body) page.body += toRead(added, "h1");
  }
  const gone = Object.keys(moved).map(decodeURIComponent);
  const paths = Object.keys(bundle.pages).filter((it) => !pages.has(it) && !gone.includes(it));
  for (const path of paths) {
    const { title, section, body } = bundle.pages[path];
    const words = { title: el("span", {}, title).innerHTML, description: "" };
    pages.set(path, { ...words, section: String(section), body: toRead(body) });
  }

  // Search joins all its shards, so the secrets' words can all go in one.
  const shardNames = Object.keys(site.head.index.data).filter((it) => /^\d+-text/.test(it));
  const shards = await Promise.all(shardNames.map(published));
  const names = [...(search.gained ?? [])];
  new Finder(search.names.map(withoutMoves)).entries.forEach((entry, number) => {
    const { name, aliases = [], path, line, run } = entry;
    if (!isSecret(path)) return;
    const id = path.slice(run.path.length, -1);
    const columns = { names: [name], ids: [id], aliases: [aliases], lines: [line] };
    runs.push({ ...run, game: run.game ?? (run.guest ? "openquest" : "qmr"), ...columns });
    shards[0][path] = [`\n${search.text.text[number]}`, search.text.keywords?.[number] ?? [], []];
    names.push(name, ...aliases);
  });
  for (const [path, words] of Object.entries(search.notes))
    for (const shard of shards) if (Object.hasOwn(shard, path)) shard[path][0] += `\n${words}`;

  const { head, files } = await assembled(site.head, {
    pages,
    menus: (await storedJson(site.head.frames)).menus,
    banner: BANNER,
    data: {
      ...Object.fromEntries(shardNames.map((name, at) => [name, shards[at]])),
      ...{ "names.json": runs, "secrets.json": { names, paths } },
    },
  });
  files.set(source, jsonFile(bundle));
  const secrets = { format: 1, source, files: {}, attachments: {} };
  return { head, files, secrets, moved, madeFor: site.version, traces: bundle.earlier };
}

/** @param {any} run */
const withoutMoves = (run) => ({ ...run, moved: {}, secret: true });

/**
 * Cleans HTML, and takes out all that needs the scripts of the qmr that made it.
 * @param {string} html
 * @param {...string} unwanted selectors of anything else to take out
 */
function toRead(html, ...unwanted) {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  const controls = ["script", "form", "[data-needs-scripts]", "[data-secret-layers]", ...unwanted];
  for (const it of body.querySelectorAll(controls.join())) it.remove();
  for (const it of body.querySelectorAll("button")) it.disabled = true;
  for (const it of body.querySelectorAll("[data-secret-rows]")) it.removeAttribute("hidden");
  for (const it of body.querySelectorAll("[data-feature]")) it.removeAttribute("data-feature");
  return cleaned(body.innerHTML);
}

/** Puts together again a bundle that an earlier version has stored in pieces, if there is one. */
export async function storedBundle() {
  const search = await keptFile(url("secrets/search"));
  if (!search) return undefined;
  // This ends the address of each piece of the last import. The first release's had nothing there.
  const mark = search.headers.get("Import") ?? "";
  /** @type {any} */
  const bundle = { search: await search.json(), pages: {}, additions: {}, parts: {} };
  bundle.earlier = await (await keptFile(url(`secrets/earlier${mark}`)))?.json();
  for (const address of await addressesIn(SECRETS)) {
    const [, name, ending = ""] = /\/secrets\/page\/([^/?]*)(\?.*)?$/.exec(address) ?? [];
    if (name === undefined || ending !== mark) continue;
    const [path, piece] = [decodeURIComponent(name), await (await keptFile(address))?.json()];
    const title = new DOMParser().parseFromString(piece.title ?? "", "text/html").body.textContent;
    if (piece.body) bundle.pages[path] = { title, section: piece.section, body: piece.body };
    [bundle.additions[path], bundle.parts[path]] = [piece.addition, piece.parts];
  }
  return bundle;
}
