/** Finds or begins the draft that the page's address asks for. */

import { workshopDrafts } from "../edition/drafts.js";
import { edits } from "../edition/edits.js";
import { sourceFields } from "../edition/project.js";
import { heldEdition } from "../edition/store.js";
import { hasSaved, PREFIX } from "../platform/site.js";
import { kindCalled } from "./kinds.js";
import { draftOf, newId, savedEditOf } from "./saving.js";
import { isBlank } from "./values.js";

/** @import { Draft } from "../edition/drafts.js" */
/** @import { Edit, Fields } from "../edition/edits.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Kind } from "./kinds.js" */

/** What was asked for cannot be opened. The message says why. */
export class Unopened extends Error {}

/** A copy of an entry has none of these, which say which entry it is or where it is from. */
const NOT_COPIED = [
  "name",
  "title",
  "id",
  "former_ids",
  "aliases",
  "source",
  "errata",
  "named_only",
];

/** @type {(kind: Kind, pack: string, fields?: Fields) => Draft} */
export function newDraft(kind, pack, fields = {}) {
  const starts = kind.schema["x-starts-secret"] && { secret: true };
  const today = Object.entries(kind.schema.properties)
    .filter(([, part]) => part["x-today"])
    // Sweden writes dates as a file does.
    .map(([name]) => [name, new Date().toLocaleDateString("sv")]);
  return {
    ...{ id: newId(), kind: kind.name, game: kind.game, pack, address: "" },
    ...{ isAnnotation: false, isSecret: false, found: {}, pictures: {} },
    fields: {
      ...(kind.game && { kind: kind.name }),
      ...starts,
      ...Object.fromEntries(today),
      ...fields,
    },
  };
}

/** @type {(bench: Bench, kind: Kind) => string} Gives the pack that a new one goes in. */
function packFor({ packs, games }, { game }) {
  const pack = packs.find((it) => !game || it.system === game);
  if (!pack && game) throw new Unopened(`This site has no pack of its own for ${games[game]}.`);
  return pack?.id ?? "";
}

/** Tells other tabs that this one has a draft open. */
export const holdDraft = (/** @type {string} */ id) =>
  navigator.locks?.request(PREFIX + id, { mode: "shared" }, () => new Promise(() => {}));

/**
 * Goes on with the last unsaved entry of a kind, unless another tab has it open.
 * @type {(bench: Bench, name: string, game: string | null) => Promise<Draft>}
 */
export async function openNew(bench, name, game) {
  const games = [
    ...(game ? [game] : bench.packs.map((it) => it.system)),
    ...(game ? [] : Object.keys(bench.games)),
  ];
  const kind = games.map((it) => kindCalled(bench.kinds, name, it)).find(Boolean);
  if (!kind) throw new Unopened(`There is no kind of entry called “${name}”.`);
  const held = (await navigator.locks?.query())?.held?.map((it) => it.name) ?? [];
  const begun = workshopDrafts
    .get()
    .filter((it) => !it.address && it.kind === name && it.game === kind.game)
    .findLast((it) => !held.includes(PREFIX + it.id));
  return begun ?? newDraft(kind, packFor(bench, kind));
}

/** Gives each edit's address, as the edition was last made. */
async function addressesOfEdits() {
  const outcomes = (globalThis.caches && (await heldEdition())?.outcomes) || {};
  return (/** @type {Edit} */ edit) => outcomes[edit.id]?.address;
}

/**
 * Finds the unpublished edit that wrote the entry at an address, which it may have given it.
 * @param {string} address
 */
export async function editAt(address) {
  const addressOf = await addressesOfEdits();
  const own = edits
    .get()
    .filter((it) => it.action === "write" && !it.published && !it.isAnnotation);
  return own.find((it) => [it.target, addressOf(it)].includes(address));
}

/** @type {(bench: Bench, id: string) => Promise<Draft>} Opens a draft or a saved edit. */
export async function openById(bench, id) {
  const begun = workshopDrafts.get().find((it) => it.id === id);
  const edit = edits.get().find((it) => it.id === id && it.action === "write");
  const kind = edit && bench.kindOf(edit);
  if (begun) return begun;
  if (!edit || !kind) throw new Unopened("That is no longer here. It may have been published.");
  const address = (await addressesOfEdits())(edit);
  if (edit.published && (address || edit.target))
    return openEntry(bench, address || edit.target, Boolean(edit.isAnnotation));
  // An entry that only this edit makes secret can still be unticked.
  const isMadeSecret = edit.after?.secret && !edit.before?.secret;
  const isSecret = bench.finder.at(`${edit.target}/`)?.run.secret && !isMadeSecret;
  return draftOf(edit, kind, { address, isSecret });
}

/** @type {(bench: Bench, address: string) => {name: string, kind: Kind, address: string, isSecret: boolean}} */
export function listed({ finder, kinds }, address) {
  const found = finder.at(`${address}/`) ?? finder.at(`${encodeURI(address)}/`);
  const kind = found && kindCalled(kinds, found.run.kind, found.run.game);
  if (!found || !kind) throw new Unopened(`There is nothing at ${address}.`);
  const isSecret = Boolean(found.run.secret);
  return { name: found.name, kind, address: found.path.slice(0, -1), isSecret };
}

/** @type {(bench: Bench, asked: string, wantsSecrets: boolean) => Promise<Draft>} */
export async function openEntry(bench, asked, wantsSecrets) {
  const written = await editAt(asked);
  // Until an entry is published, one form has both it and its secrets.
  if (written && !(wantsSecrets && written.target)) return openById(bench, written.id);
  const { name, kind, address, isSecret } = listed(bench, written?.target ?? asked);
  const isAnnotation = wantsSecrets && !isSecret;
  const saved = savedEditOf(edits.get(), { id: "", address, isAnnotation });
  const begun = workshopDrafts
    .get()
    .find((it) => it.address === address && it.isAnnotation === isAnnotation);
  if (begun) return begun;
  if (saved) return openById(bench, saved.id);
  const [home] = address.split("/");
  const isOurs = !kind.game || isSecret || bench.packs.some((it) => it.id === home);
  if (!isOurs && !isAnnotation)
    throw new Unopened(`${name} is not ours to change. Its page offers to make a variant.`);
  const found = await (isAnnotation
    ? sourceFields(address, { isAnnotation })
    : bench.fieldsAt(address));
  if (!found && !isAnnotation) throw new Unopened(`${name} cannot be changed here.`);
  const pack = kind.game && !isAnnotation ? home : (bench.packs[0]?.id ?? "");
  const subject = kind.game ? { kind: kind.name, annotates: name } : { title: name };
  const fields = isAnnotation ? { ...subject, ...found } : { ...found };
  return {
    ...{ ...newDraft(kind, pack), address, isAnnotation, isSecret: isSecret || isAnnotation },
    ...{ found: found ? fields : {}, fields },
  };
}

/**
 * Begins an entry that `extends` another or, if its kind cannot, is a copy of it.
 * @type {(bench: Bench, asked: string) => Promise<Draft>}
 */
export async function openVariant(bench, asked) {
  const { name, kind, address, isSecret } = listed(bench, asked);
  const draft = newDraft(kind, packFor(bench, kind), isSecret ? { secret: true } : {});
  if (kind.schema.properties.extends) {
    const isAlone = bench.finder.entries.filter((it) => it.name === name).length === 1;
    return { ...draft, fields: { ...draft.fields, extends: isAlone ? name : address } };
  }
  const copied = Object.entries((await bench.fieldsAt(address)) ?? {});
  const fields = Object.fromEntries(copied.filter(([it]) => !NOT_COPIED.includes(it)));
  const pictures = { ...(await editAt(address))?.pictures };
  return { ...draft, pictures, fields: { ...fields, ...draft.fields } };
}

/**
 * Makes drafts of what the forms of earlier releases held.
 * @param {Bench} bench
 */
export async function takeEarlierForms({ kinds, packs }) {
  if (!hasSaved("(.+/)?drafts")) return;
  const { SAVED_BY_GAMES } = await import("../games/saved.js");
  for (const { handOverForms } of SAVED_BY_GAMES)
    handOverForms?.((forms, { game, pack }) => {
      const own = packs.find((it) => it.id === pack) ?? packs.find((it) => it.system === game);
      // A pack that is not among the public ones was a secret one.
      const secret = pack && pack !== own?.id && { secret: true };
      const taken = forms.flatMap(({ kind: name, ...fields }) => {
        const kind = kindCalled(kinds, name, game);
        const isWorthKeeping = kind && !isBlank(kind.schema, fields);
        return isWorthKeeping ? newDraft(kind, own?.id ?? "", { ...fields, ...secret }) : [];
      });
      return Boolean(own) && workshopDrafts.update((all) => all.push(...taken));
    });
}
