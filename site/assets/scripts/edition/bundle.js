/** Reads the file that `halves/bundle.py` writes, and makes an edition of it without the compiler. */

import { fromBase64 } from "../platform/bytes.js";
import { cleaned } from "../platform/clean-html.js";
import * as is from "../platform/shape.js";
import { addAttachments, assembled, pagesOf } from "./assembly.js";
import { secretsFrom } from "./secret-source.js";

/** @import { Head, Published } from "../platform/offline-copy.js" */
/** @import { Slots } from "./assembly.js" */
/** @import { Made } from "./store.js" */

/** The page that imports and forgets must work, whichever qmr made the bundle. */
const SAVED_DATA = "saved/";

const [strings, texts] = [is.list(is.string), is.mapOf(is.string)];
const isPage = is.record({ title: is.string, description: is.string, body: is.string });
const isBundle = is.record({
  source: is.record({ attachments: strings }),
  files: texts,
  edition: is.record({
    stamp: is.string,
    pages: is.mapOf((it) => texts(it) && (isPage(it) || "movedTo" in it)),
    menus: (it) => texts(it) && "packs/" in it,
    banner: is.string,
    data: is.record({ "secrets.json": is.record({ names: strings, paths: strings }) }),
  }),
});

/**
 * Throws if the bundle is damaged.
 * @type {(bundle: any, site: Published) => Promise<Made>}
 */
export async function editionOf(bundle, site) {
  if (!isBundle(bundle)) throw new Error("It is not in the shape of a bundle");
  const { stamp, pages, menus, banner, data } = bundle.edition;
  if (!Object.keys(data).every((name) => /^([\w-]+\/)?[\w-]+\.json$/.test(name)))
    throw new Error("A data file is misnamed");
  const hasForeignPages = stamp !== site.head.stamp;
  let isCurrent = !hasForeignPages;
  // The compiler allows more in a note than cleaning does, such as a video, and will put it back.
  const onLoss = () => {
    isCurrent = false;
  };
  const { head, files } = await assembled(site.head, {
    pages: await cleanedPages(pages, site.head, onLoss),
    menus: Object.fromEntries(Object.entries(menus).map(([at, it]) => [at, cleanedMenu(it)])),
    banner: cleaned(banner),
    data,
  });
  Object.assign(head.index, { hasForeignPages });
  const decoded = Object.entries(bundle.files).map(([name, it]) => [name, fromBase64(it)]);
  const secrets = secretsFrom({ data: bundle.source, files: Object.fromEntries(decoded) }, files);
  addAttachments(head, secrets);
  return { head, files, secrets, madeFor: isCurrent ? site.version : "" };
}

/**
 * Cleans those of the pages that are not just as the site has them.
 * @param {Record<string, Slots>} pages
 * @param {Head} site
 * @param {() => void} onLoss
 */
async function cleanedPages(pages, site, onLoss) {
  const [clean, onSite] = [new Map(), await pagesOf(site)];
  for (const [path, { movedTo, title, description, section, body }] of Object.entries(pages)) {
    if (movedTo) {
      clean.set(path, { movedTo });
      continue;
    }
    const isPublic = body === onSite.get(path)?.body;
    const shown = isPublic ? body : cleaned(withoutLostFeatures(body, site), onLoss);
    const words = { title: asText(title), description: asText(description) };
    clean.set(path, { ...words, section, body: shown });
    // A long job must not freeze the page.
    if (clean.size % 100 === 0) await new Promise((later) => setTimeout(later));
  }
  return clean.set(SAVED_DATA, onSite.get(SAVED_DATA));
}

/**
 * Has each feature whose script this qmr lacks shown as it is without scripts.
 * @type {(html: string, site: Head) => string}
 */
const withoutLostFeatures = (html, { index, sizes }) =>
  html.replace(/ data-feature="([^"]*)"(?=[^<>]*>)/g, (whole, name) =>
    Object.hasOwn(sizes, `assets/${index.code}/scripts/${name}.js`)
      ? whole
      : ' data-feature="ui/without-scripts"',
  );

/** Escapes what could end an element or an attribute, in words that should be escaped already. */
const asText = (/** @type {string} */ html) =>
  html.replace(/[<>"]/g, (it) => `&#${it.charCodeAt(0)};`);

/** The menu is on pages at every depth, so its links start with a slot. */
const cleanedMenu = (/** @type {string} */ html) =>
  cleaned(html.replaceAll("@@ROOT@@", "./")).replaceAll('href="./', 'href="@@ROOT@@');
