/** Says at the top of each page whose copy of the site it is, and how that copy stands. */

import { givenAssets, url } from "../platform/site.js";
import { el, fill, one } from "../ui/dom.js";
import { campaign } from "./campaign.js";
import { edits } from "./edits.js";
import { isOnItsWay } from "./publishing.js";
import { onlyCopy } from "./standing.js";
import { changeEdition } from "./store.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Standing } from "./standing.js" */

const BANNERS = ".qmr-gm-banner, .qmr-own-banner";

/** @type {Child[] | undefined} What the page came with, which it says when there is no news. */
let ownWords;

/** @param {boolean} isAside whether to show the public site in place of the edition */
export async function setAside(isAside) {
  await changeEdition(() => ({ isAside }));
  location.reload();
}

/**
 * Names the edition, as a sentence would start with it.
 * @param {Standing} now
 */
export const whoseCopy = ({ edition }) =>
  campaign.get().name ? "Your campaign" : edition?.isGm ? "The GM's copy" : "Your copy";

/**
 * @param {Standing} now
 * @param {string} [doing] what the work is at, if it is going on
 */
export function showStanding(now, doing) {
  dispatchEvent(new CustomEvent("qmr-edition", { detail: doing }));
  ownWords ??= [...(document.querySelector(BANNERS)?.childNodes ?? [])];
  const parts = wordsFor(now, doing) || ownWords;
  if (!parts.length) return document.querySelector(".qmr-own-banner")?.remove();
  if (!document.querySelector(BANNERS))
    one(document, ".md-header").append(el("p", { class: "qmr-own-banner" }));
  const banner = one(document, BANNERS);
  // The class of a GM's banner also tells other scripts that the page may have secrets.
  if (now.edition?.isGm) banner.className = "qmr-gm-banner";
  fill(banner, parts);
}

/** @type {(now: Standing, doing?: string) => Child[] | undefined} */
function wordsFor(now, doing) {
  const { edition, hasTheSite, hasTheWork } = now;
  const whose = whoseCopy(now);
  const brief = whose.replace("The ", "");
  /** @type {(words: string, act: () => void) => HTMLElement} */
  const action = (words, act) => el("button", { onclick: act }, words);
  /** @type {(words: string, part: string) => HTMLElement} */
  const link = (words, part) => el("a", { href: url(`saved/#${part}`) }, words);
  const why = link("Why?", "standing");
  const reload = action("Reload", () => location.reload());

  if (edition?.isAside && hasTheWork) {
    const words = `Show ${whose[0].toLowerCase()}${whose.slice(1)}`;
    return ["This is the public site. ", action(words, () => setAside(false))];
  }
  // It must fit on one line, or the page would jump as the work goes on.
  if (doing) return [`${brief} is behind. ${doing}`];
  if (!hasTheSite) return [`${brief}, older than the site. `, why];
  if (!hasTheWork) return [`${brief} lacks your last change. `, why];
  if (!edition) return givenAssets?.edition && ["You are back on the public site. ", reload];
  if (edition.version !== givenAssets?.version) return [`${whose} is up to date. `, reload];
  const leftOut = edits.get().filter((it) => edition.outcomes?.[it.id]?.leftOut).length;
  if (leftOut) return [`${brief} leaves out ${changes(leftOut)}. `, why];
  const only = onlyCopy();
  const [{ name, site }, starting] = [campaign.get(), url("workshop/start/")];
  const copy = name ? el("a", { href: starting }, "Save a copy") : link("Save a copy", "copy");
  if (site)
    return ["This campaign has its own site now. ", el("a", { href: starting }, "Move there")];
  if (only) return [`${name ? "GM's copy" : brief}: ${only}. `, copy];
  if (name) return ["GM's copy of ", el("a", { href: starting }, "a campaign on this device")];
  const count = edits.get().filter((it) => !it.published || isOnItsWay(it)).length;
  return count ? [`${brief}, with ${changes(count)} not on the site`] : undefined;
}

/** @param {number} count */
const changes = (count) => `${count} ${count === 1 ? "change" : "changes"}`;
