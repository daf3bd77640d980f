/** Turning a draft into an edit, and an edit back into a draft. */

import { idOf } from "../platform/naming.js";
import { fieldsToSave } from "./values.js";

/** @import { Draft } from "../edition/drafts.js" */
/** @import { Edit, Fields } from "../edition/edits.js" */
/** @import { Kind } from "./kinds.js" */

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((it) => it.toString(36)).join("");

/** @type {(fields: Fields) => string} */
export const nameIn = ({ name, title, annotates }) =>
  String(name || title || annotates || "").trim();

/** @type {(kind: Kind, draft: {isAnnotation: boolean}) => import("./kinds.js").Part} */
export const schemaFor = (kind, { isAnnotation }) =>
  isAnnotation ? kind.annotationSchema : kind.schema;

/**
 * Finds the unpublished edit that saving a draft would change.
 * @type {(all: Edit[], draft: Pick<Draft, "id" | "address" | "isAnnotation">) => Edit | undefined}
 */
export const savedEditOf = (all, { id, address, isAnnotation }) =>
  all.find(
    (it) =>
      it.action === "write" &&
      !it.published &&
      (it.id === id || (address && it.target === address && !!it.isAnnotation === isAnnotation)),
  );

/**
 * Gives the edit that saving a draft makes. An entry has one unpublished edit, which keeps its `before`.
 * @type {(all: Edit[], kind: Kind, draft: Draft) => Edit}
 */
export function editOf(all, kind, draft) {
  const { address, isAnnotation, found, pack } = draft;
  const after = fieldsToSave(schemaFor(kind, draft), draft);
  const text = JSON.stringify(after);
  const pictures = Object.entries(draft.pictures).filter(([name]) => text.includes(name));
  // An edit that has been published is never changed, so a later one needs an id of its own.
  let { id } = draft;
  while (all.some((it) => it.id === id)) id += "+";
  const { pictures: _, ...edit } = savedEditOf(all, draft) ?? {
    ...{ id, action: /** @type {const} */ ("write"), kind: kind.name, target: address },
    ...(isAnnotation && { isAnnotation }),
    ...(address && !isNewAnnotation(draft) && { before: found }),
    pictures: {},
  };
  const used = pictures.length > 0 && { pictures: Object.fromEntries(pictures) };
  return { ...edit, name: nameIn(after), pack, after, ...used };
}

/** @param {Draft} draft */
const isNewAnnotation = ({ isAnnotation, found }) => isAnnotation && !Object.keys(found).length;

/**
 * Gives the draft with which a saved edit is opened again.
 * @type {(edit: Edit, kind: Kind, known?: {address?: string, isSecret?: boolean}) => Draft}
 */
export function draftOf(edit, kind, known = {}) {
  const { id, pack, after = {}, pictures = {}, isAnnotation = false } = edit;
  const own = `${after.secret ? "secrets" : pack}/${kind.plural}/${idOf(String(after.id ?? edit.name), kind.name)}`;
  return {
    ...{ id, kind: kind.name, game: kind.game, pack, isAnnotation, pictures },
    ...{ address: edit.target || known.address || own, found: after, fields: after },
    isSecret: isAnnotation || Boolean(edit.target && known.isSecret),
  };
}

/**
 * Gives the list with an edit in the place of the one that has its id, or else at the end.
 * @type {(all: Edit[], edit: Edit) => Edit[]}
 */
export const including = (all, edit) =>
  all.some((it) => it.id === edit.id)
    ? all.map((it) => (it.id === edit.id ? edit : it))
    : [...all, edit];
