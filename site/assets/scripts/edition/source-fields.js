/** Finds an entry's or a note's fields in a site's source or in a secret source. */

import { idOf } from "../platform/naming.js";

/** @import { Fields } from "./edits.js" */

/** @typedef {{address: string, kind: string, name: string}} Wanted as search lists it */

/**
 * @param {any} source see `edition/source.py`
 * @param {any} secrets see `halves/shape.py`. It may be null
 * @param {Wanted} wanted
 * @returns {Fields | null} the public half, unless all of it is secret
 */
export function fieldsIn(source, secrets, { address, kind, name }) {
  const [pack, , id] = address.split("/");
  if (kind === "note") return noteIn(source, secrets, address, name);
  const hidden = hiddenOf(secrets?.packs[pack]?.entries).map((it) => it.fields);
  const alike = [...(source.packs[pack]?.entries ?? []), ...hidden].filter(
    (it) => it.kind === kind && !it.annotates,
  );
  // Only the compiler can spell a name in another script as an id.
  const isIt = (/** @type {Fields} */ it) => idOf(it.id ?? it.name, kind) === id;
  return alike.find(isIt) ?? alike.find((it) => !it.id && it.name === name) ?? null;
}

/** @type {(secrets: any, address: string) => Fields | null} */
export function annotationIn(secrets, address) {
  const records = Object.values(secrets?.packs ?? {}).flatMap((it) => hiddenOf(it.entries));
  return records.find((it) => it.subject === address)?.fields ?? null;
}

/** @param {any[]} records */
const hiddenOf = (records = []) => records.filter((it) => it.hidden);

/** @type {(source: any, secrets: any, address: string, title: string) => Fields | null} */
function noteIn(source, secrets, address, title) {
  const holders = secrets ? [secrets, ...Object.values(secrets.packs)] : [];
  const notes = [
    ...Object.entries(source.notes).map(([file, text]) => ({ file, fields: noteFields(text) })),
    ...holders.flatMap((it) => hiddenOf(it.notes)),
  ].filter((it) => it.fields.title === title);
  const isAt = (/** @type {{file: string}} */ { file }) =>
    file.replace(/(\/(index|README))?\.md$/, "") === decodeURIComponent(address);
  return (notes.length === 1 ? notes[0] : notes.find(isAt))?.fields ?? null;
}

/**
 * Reads a note as `fields_in` does in `edition/source_files.py`.
 * @type {(text: string) => Fields}
 */
function noteFields(text) {
  const end = text.indexOf("\n---\n");
  const lines = text.slice("---\n".length, end).split("\n");
  const pairs = lines.map((it) => it.split(/: (.*)/s)).map(([key, it]) => [key, JSON.parse(it)]);
  const description = text.slice(end + "\n---\n".length, -1);
  return { ...Object.fromEntries(pairs), ...(description && { description }) };
}
