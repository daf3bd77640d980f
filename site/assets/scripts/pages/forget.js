/** Forgetting a GM's secrets, and every trace that they have left in what is saved. */

import { SAVED_BY_GAMES } from "../games/saved.js";
import { pins, recent, usedNames } from "../platform/bookmarks.js";
import { forgotten } from "../platform/forgotten.js";
import { jottings, jottingsWithoutSecrets } from "../platform/jottings.js";
import { loadFinder } from "../platform/search/finder.js";
import { removeSecrets, storedPieces } from "../platform/secret-store.js";
import { clearTab } from "../platform/tab-storage.js";
import { Traces } from "../platform/traces.js";
import { actions, button, listOf, note } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/** @import { Bookmark, UsedName } from "../platform/bookmarks.js" */
/** @import { Kept, Known, Remover } from "../platform/traces.js" */

/** The piece that has the names in bundles which have since been replaced. */
export const EARLIER = "earlier";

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

/** @type {(finder: import("../platform/search/finder.js").Finder) => Kept[]} */
const everythingKept = (finder) => [
  ...SAVED_BY_GAMES,
  { slice: usedNames, withoutSecrets: namesWithout },
  { slice: pins, withoutSecrets: pinsWithout },
  { slice: jottings, withoutSecrets: (all, traces) => jottingsWithoutSecrets(all, traces, finder) },
  // Nobody chose to keep these, so they go unremarked.
  { slice: recent, withoutSecrets: (all, traces) => ({ kept: traces.without(all), lost: [] }) },
];

/**
 * The names and addresses of all the secrets that this browser has had since it last forgot.
 * @returns {Promise<Known>}
 */
export async function knownSecrets() {
  const pieces = await storedPieces();
  /** @type {Known} */
  const { names, paths } = (await pieces.get(EARLIER)?.clone().json()) ?? { names: [], paths: [] };
  const search = await pieces.get("search")?.clone().json();
  for (const run of search?.names ?? []) names.push(...run.names, ...run.aliases.flat());
  names.push(...(search?.gained ?? []));
  for (const [name, piece] of pieces) {
    const path = name.startsWith("page/") && decodeURIComponent(name.slice("page/".length));
    if (path && (await piece.json()).body) paths.push(path);
  }
  return { names: [...new Set(names)], paths: [...new Set(paths)] };
}

/**
 * It asks first if anything that was saved would be lost.
 * @param {(words: string) => void} failed
 */
export async function forgetSecrets(failed) {
  const finder = await loadFinder().catch(() => null);
  if (!finder) return failed("The site's own names could not be loaded. Nothing was changed.");
  const open = finder.entries.filter((it) => !finder.isSecret(it));
  const traces = new Traces(await knownSecrets(), {
    names: open.map((it) => it.name),
    paths: open.map((it) => it.path),
  });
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
    await removeSecrets();
    clearTab();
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
