/** A whole campaign as one zip: making it of what this device has, and reading one. */

import { readBytes } from "../platform/bytes.js";
import { fetched } from "../platform/host.js";
import { currentBase, DEVICE_FOLDER, projectsOwn, Trouble } from "./base.js";
import { edits } from "./edits.js";
import { filesOf } from "./kept-files.js";
import { compilerWith, requireSound } from "./shared-compiler.js";
import { keptFile } from "./store.js";

/** @import { CampaignFacts, Compiler, Progress } from "../platform/compiler.js" */
/** @import { Base } from "./base.js" */
/** @import { SecretSource } from "./secret-source.js" */

const SAVED = `${DEVICE_FOLDER}saved.json`;
const SECRETS = `${DEVICE_FOLDER}secrets.json`;
const SECRET_FILES = `${DEVICE_FOLDER}secret-files/`;
const COPY_NOTICE = "PUBLISHED-COPY.md";
const COPY_WORDS = `# This is a published copy

It was made from the campaign's site, with the secrets and the unpublished changes that one device
had. It passes \`qmr check\` and builds the same site.

It is not the repository. Its files have other names, and none of the comments, drafts or settings.
Its pictures are at their published size. Never put it in place of the real files.
`;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * Gives the project's files with the saved edits in them, and what became of those edits.
 * @param {Compiler} compiler
 */
export async function editedFiles(compiler, saved = edits.get()) {
  await compiler.applyEdits([], {});
  const before = await compiler.projectFiles();
  const applied = await compiler.applyEdits(saved, await filesOf(saved.map((it) => it.pictures)));
  await requireSound(compiler);
  const all = Object.entries({ ...before, ...applied.files }).flatMap(([path, it]) =>
    it ? [[path, it]] : [],
  );
  const leftOut = saved.filter((it) => ["conflict", "faulty"].includes(applied.edits[it.id].state));
  /** @type {Record<string, Uint8Array>} */
  const files = Object.fromEntries(all);
  return { files, applied, leftOut: leftOut.map((it) => it.name) };
}

/**
 * Makes the zip. Beside the project it has saved play, the edits, and the secrets as they were
 * before those, which is what the campaign's own site needs of it.
 * @param {string} savedText what Export gives
 * @param {string} name the site's
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<{zip: Blob, leftOut: string[]}>} with the names of any edits that it could not apply
 */
export async function campaignFile(savedText, name, onProgress) {
  const base = await currentBase();
  const project = await compilerWith(base, onProgress);
  /** @param {Compiler} compiler */
  async function make(compiler) {
    await compiler.applyEdits([], {});
    const secrets = (base.secrets || base.campaign) && (await compiler.secretSource());
    const { files, leftOut } = await editedFiles(compiler);
    if (!base.campaign) await completeCopy(files, base, name);
    files[SAVED] = encoder.encode(savedText);
    if (secrets) {
      files[SECRETS] = encoder.encode(JSON.stringify(secrets.data));
      const whole = (/** @type {string} */ it) => attachment(base, it);
      for (const [it, bytes] of Object.entries(secrets.files))
        files[SECRET_FILES + it] = bytes.length || base.campaign ? bytes : await whole(it);
    }
    const content = /** @type {BlobPart} */ (await compiler.zip(files));
    return { zip: new Blob([content], { type: "application/zip" }), leftOut };
  }
  return project.alone(make).finally(project.close);
}

/**
 * Makes a project of the files that a site's source gave.
 * @type {(files: Record<string, Uint8Array>, base: Base, name: string) => Promise<void>}
 */
async function completeCopy(files, base, name) {
  // The compiler is given an empty file for each attachment.
  for (const path of Object.keys(files).filter(
    (it) => it.startsWith("pages/") && !files[it].length,
  ))
    files[path] = await attachment(base, path.slice("pages/".length));
  const notes = Object.keys(files).some((it) => it.startsWith("pages/")) ? "docs_dir: pages\n" : "";
  if (notes) files["mkdocs.yml"] = encoder.encode(`site_name: ${JSON.stringify(name)}\n${notes}`);
  else delete files["mkdocs.yml"];
  files[".gitignore"] = encoder.encode("/build/\n/content/secrets/\n");
  files[COPY_NOTICE] = encoder.encode(COPY_WORDS);
}

/** @type {(base: Base, name: string) => Promise<Uint8Array>} */
async function attachment({ secrets }, name) {
  const isSecret = secrets && Object.hasOwn(secrets.files, name);
  return readBytes(await (isSecret ? keptFile(secrets.files[name]) : fetched(name)));
}

/**
 * @typedef {object} Opened
 * @property {CampaignFacts} facts
 * @property {boolean} isCopy it was made from a published site
 * @property {string} [savedText] what Export gave on the device that made it
 * @property {SecretSource} [secrets] as they were before the edits in `savedText`
 */

/**
 * Reads and checks a campaign's zip, and changes nothing on this device.
 * @type {(zip: Blob, isReference: boolean, onProgress: (it: Progress) => void) => Promise<Opened>}
 */
export async function readCampaignFile(zip, isReference, onProgress) {
  const project = await compilerWith({ site: (await currentBase()).site }, onProgress);
  try {
    const files = await project.unzip(await readBytes(zip));
    if (isReference) await project.becomeCampaign("");
    await project.write(projectsOwn(files), { whole: true });
    await requireSound(project);
    const facts = await project.campaignFacts();
    if (!facts.packs.length) throw new Trouble(["That campaign has no pack of its own."]);
    const savedText = files[SAVED] && decoder.decode(files[SAVED]);
    const secrets = savedText
      ? keptSecrets(files)
      : facts.hasSecrets && !isReference
        ? await project.secretSource()
        : undefined;
    return { facts, isCopy: COPY_NOTICE in files, savedText, secrets };
  } finally {
    await project.close();
  }
}

/** @type {(files: Record<string, Uint8Array>) => SecretSource | undefined} */
function keptSecrets(files) {
  if (!files[SECRETS]) return undefined;
  const kept = Object.entries(files).filter(([path]) => path.startsWith(SECRET_FILES));
  const named = kept.map(([path, it]) => [path.slice(SECRET_FILES.length), it]);
  return { data: JSON.parse(decoder.decode(files[SECRETS])), files: Object.fromEntries(named) };
}
