/** Keeps a secret source on this device, whether it came in a bundle or from the compiler. */

import { keptAs, published } from "../platform/offline-copy.js";
import { jsonFile, newFolder } from "./assembly.js";
import { heldEdition, keepEdition } from "./store.js";

/** @import { Secrets } from "./store.js" */

/** @typedef {{data: any, files: Record<string, Uint8Array>}} SecretSource */

const FORMAT = 2;
const PICTURE = /^published-([0-9a-f]{16})\.webp$/;
/** What a browser may show by itself. Any other attachment is offered as a download. */
const TYPES = new Map(
  Object.entries({
    ...{ pdf: "application/pdf", txt: "text/plain; charset=utf-8" },
    ...{ json: "application/json", webmanifest: "application/json", webp: "image/webp" },
    ...{ mp3: "audio/mpeg", m4a: "audio/mp4", ogg: "audio/ogg", wav: "audio/wav" },
    ...{ mp4: "video/mp4", mov: "video/quicktime", webm: "video/webm" },
  }),
);

/**
 * Says where each part of a secret source is kept, and adds those parts to `kept`.
 * @type {(source: SecretSource, kept: Map<string, Blob>) => Secrets}
 */
export function secretsFrom({ data, files }, kept) {
  const folder = newFolder();
  /** @type {Secrets} */
  const secrets = {
    format: FORMAT,
    source: keptAs(`edition/${folder}`),
    files: {},
    attachments: {},
  };
  kept.set(secrets.source, jsonFile(data));
  for (const [name, bytes] of Object.entries(files)) {
    const id = PICTURE.exec(name)?.[1];
    const type = typeOf(name);
    // An attachment keeps its name as it changes, so the import's own folder stands for its hash.
    secrets.files[name] = id ? keptAs(`assets/pictures/${id}.webp`) : keptAs(name, folder);
    kept.set(secrets.files[name], new Blob([/** @type {BlobPart} */ (bytes)], { type }));
    if (!id) secrets.attachments[name] = { size: bytes.length, hash: folder };
  }
  return secrets;
}

/** @param {string} name of an attachment, or of an edition's file */
export const typeOf = (name) =>
  TYPES.get(name.toLowerCase().split(".").pop() ?? "") ?? "application/octet-stream";

/**
 * Makes these the device's secrets. The pages on show stay until an edition has been made of them.
 * @param {SecretSource} source
 */
export async function holdSecrets(source) {
  const [files, { head }] = [new Map(), (await heldEdition()) ?? (await published())];
  await keepEdition({ head, files, secrets: secretsFrom(source, files), madeFor: "" });
}
