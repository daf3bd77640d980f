/** Forgetting a GM's secrets, and every trace that they have left in what is saved. */

import { campaign } from "../edition/campaign.js";
import { draftsWithoutSecrets, workshopDrafts } from "../edition/drafts.js";
import { edits } from "../edition/edits.js";
import { sweepFiles } from "../edition/kept-files.js";
import { publishing, publishingWithoutSecrets } from "../edition/publishing.js";
import { revealedIn } from "../edition/revealed.js";
import { readdress } from "../edition/saved-addresses.js";
import { editsWithoutSecrets, isWhollySecret } from "../edition/secret-edits.js";
import { forgetEdition, heldEdition } from "../edition/store.js";
import { SAVED_BY_GAMES } from "../games/saved.js";
import { pins, recent, usedNames } from "../platform/bookmarks.js";
import { forgotten } from "../platform/forgotten.js";
import { jottings, jottingsWithoutSecrets } from "../platform/jottings.js";
import { published, storedData } from "../platform/offline-copy.js";
import { Finder, loadFinder } from "../platform/search/finder.js";
import { savedSecretNames } from "../platform/secret-names.js";
import { clearTab } from "../platform/tab-storage.js";
import { Traces } from "../platform/traces.js";
import { actions, button, listOf, note } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/** @import { Bookmark, UsedName } from "../platform/bookmarks.js" */
/** @import { Kept, Remover } from "../platform/traces.js" */

/** @type {Remover<Bookmark[]>} */
function pinsWithout(all, traces) {
  const lost = all.filter((it) => traces.isSecret(it)).map((it) => `The pin on ${it.name}`);
  return { kept: traces.without(all), lost };
}

/** @type {Remover<UsedName[]>} */
function namesWithout(all, traces) {
  const isSecret = (/** @type {UsedName} */ it) => traces.isSecret(it.list) || traces.isSecret(it);
  const lost = all
    .filter((it) => traces.areIn(it))
    .map((it) =>
      isSecret(it)
        ? `The used name ${it.name}, and its note`
        : `A secret's name, from the note on ${it.name}`,
    );
  return { kept: traces.without(all.filter((it) => !isSecret(it))), lost };
}

/** @type {Remover<import("../edition/campaign.js").Campaign>} */
function campaignWithout(own) {
  if (!own.hasSecrets) return { kept: own, lost: [] };
  return { kept: {}, lost: [`The campaign ${own.name}, since its file has secrets`] };
}

/** @type {(finder: Finder) => Kept[]} */
const everythingKept = (finder) => [
  ...SAVED_BY_GAMES,
  { slice: edits, withoutSecrets: editsWithoutSecrets },
  { slice: workshopDrafts, withoutSecrets: draftsWithoutSecrets },
  { slice: campaign, withoutSecrets: campaignWithout },
  { slice: publishing, withoutSecrets: publishingWithoutSecrets },
  { slice: usedNames, withoutSecrets: namesWithout },
  { slice: pins, withoutSecrets: pinsWithout },
  { slice: jottings, withoutSecrets: (all, traces) => jottingsWithoutSecrets(all, traces, finder) },
  // Nobody chose to keep these, so they go unremarked.
  { slice: recent, withoutSecrets: (all, traces) => ({ kept: traces.without(all), lost: [] }) },
];

/** Gives a finder of what the players have, whichever edition is on show. */
async function publicFinder() {
  const { head } = await published();
  return new Finder(await storedData(head, "names.json"));
}

/**
 * Lists the names and addresses that the public site has. One that was revealed and then renamed
 * is still saved under its former name, whose words are those of its former id.
 * @param {Finder["entries"]} entries
 */
function knownToAll(entries) {
  const former = [...new Set(entries.map((it) => it.run))].flatMap((it) => Object.keys(it.moved));
  const names = entries.flatMap((it) => [it.name, ...(it.aliases ?? [])]);
  return {
    names: [...names, ...former.map((it) => it.slice(it.lastIndexOf("/") + 1))],
    paths: [...entries.map((it) => decodeURIComponent(it.path)), ...former.map((it) => `${it}/`)],
  };
}

/**
 * Forgets what is still secret. It asks first if anything that was saved would be lost.
 * @param {(words: string) => void} failed
 */
export async function forgetSecrets(failed) {
  const loaded = await Promise.all([loadFinder(), publicFinder()]).catch(() => null);
  if (!loaded) return failed("The site's own names could not be loaded. Nothing was changed.");
  const [finder, open] = loaded;
  const edition = await heldEdition();
  const { known = { names: [], paths: [], namesakes: [] }, moved } = edition ?? {};
  // A secret that only an edit has revealed is still a secret, at the address that it had.
  const reveals = edits.get().filter((it) => it.action === "reveal" && !open.at(placeOf(it)));
  /** @param {import("../edition/edits.js").Edit} edit */
  function placeOf(edit) {
    return `${edition?.outcomes?.[edit.id]?.address ?? edit.target}/`;
  }
  // The edition may not have caught up with the last reveal.
  readdress({ ...moved, ...revealedIn(open, known) });
  readdress(Object.fromEntries(reveals.map((it) => [placeOf(it), `${it.target}/`])));
  const secret = { names: [...known.names, ...savedSecretNames()], paths: known.paths };
  // What the workshop has saved for the players is as public as what the site has.
  const places = edits.get().flatMap((it) => (isWhollySecret(it) ? [] : placeOf(it)));
  const written = places
    .filter((it) => !reveals.map(placeOf).includes(it))
    .flatMap((it) => finder.at(it) ?? [])
    .filter((it) => !it.run.secret);
  const traces = new Traces(secret, knownToAll([...open.entries, ...written]));
  const plan = () => everythingKept(finder).map((it) => removal(it, traces));

  /** @param {string[]} agreed what has been shown. Another tab may have added to it since. */
  async function forget(agreed) {
    const removals = plan();
    const lost = [...new Set(removals.flatMap((it) => it.lost))];
    if (lost.some((it) => !agreed.includes(it))) return ask(lost, () => forget(lost));
    try {
      for (const { apply } of removals) apply?.();
    } catch {
      return failed("This browser's storage is full or blocked, so not everything was removed.");
    }
    await forgetEdition();
    clearTab();
    await sweepFiles(0).catch(() => {});
    forgotten.set(Date.now(), false);
    // This page's own search has read them.
    location.reload();
  }
  await forget([]);
}

/**
 * Works out what forgetting would lose of one slice, and gives a function that does it.
 * @param {Kept} kept
 * @param {Traces} traces
 * @returns {{lost: string[], apply?: () => void}}
 */
function removal({ slice, withoutSecrets }, traces) {
  /** @param {(string | null)[]} texts */
  const write = (texts) => () => {
    slice.raw = texts;
  };
  const { title } = slice.contents;
  const isNamedIn = (/** @type {string | null} */ text) =>
    (text ?? "").split(/"|\\n/).some((it) => traces.isSecret(it));
  const whole = { lost: [`All that is saved of the ${title}`], apply: write([]) };
  if (slice.trouble) return slice.raw.some(isNamedIn) ? whole : { lost: [] };
  const before = slice.get();
  const { kept, lost } = withoutSecrets(before, traces);
  if (!slice.contents.isSound(kept)) return whole;
  // What is saved in an older format may have more than is read from it.
  const isChanged =
    JSON.stringify(kept) !== JSON.stringify(before) || slice.raw.slice(1).some(isNamedIn);
  return { lost, apply: isChanged ? write(slice.asRaw(kept)) : undefined };
}

/**
 * @param {string[]} lost
 * @param {() => void} forget
 */
function ask(lost, forget) {
  dialog("Forget the secrets?", {}, ({ closing, closeWith }) => [
    el("p", {}, "To leave no trace of them, these must go too:"),
    listOf("ul", { class: "qmr-items" }, lost),
    note("Everything else stays. To keep a copy of these, choose Export first."),
    actions(
      closeWith("Remove and forget", forget, { main: true }),
      button("Keep everything", closing()),
    ),
  ]);
}
