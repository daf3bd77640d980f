/** Puts this device's campaign into a new repository on GitHub, in one commit. */

import { Trouble } from "../../edition/base.js";
import { campaign } from "../../edition/campaign.js";
import { editedFiles } from "../../edition/campaign-file.js";
import { edits } from "../../edition/edits.js";
import { openProject } from "../../edition/project.js";
import { bytesOf, textOf } from "../../platform/bytes.js";
import { ask, GitHubError, Repository } from "../publishing/github.js";
import { oidOf } from "../publishing/oid.js";

/** @import { Edit } from "../../edition/edits.js" */
/** @import { Progress } from "../../platform/compiler.js" */

// As in `init/files.py`.
const UNKNOWN_ORIGIN = "https://FILL-IN.invalid/qmr.git";
const UNKNOWN_OWNER = "gm@FILL-IN.invalid";
/** It has nothing that a shell, YAML or a workflow would read as its own. */
const ORIGIN = /^https:\/\/[\w.-]+\/[\w./~%+@:-]+$/;
/** What GitHub offers to put in a new repository. */
const STARTER = /^(README\.md|LICENSE|\.gitignore)$/;
const SECRETS = "content/secrets/";

/** The site does not know where qmr can be installed from, so the GM must say. */
export class NoOrigin extends Trouble {}

/**
 * Works out the commit, and gives what it has and a `send` that makes it. It throws until the site
 * can be published, so the first run is not one that fails. Done twice, it commits once.
 * @param {{name: string, token: string, origin: string}} given
 * @param {(progress: Progress) => void} onProgress
 */
export async function firstCommit({ name, token, origin }, onProgress) {
  const repository = new Repository(name, token);
  const { head, branch, isPrivate } = await repository.describe();
  if (!head) throw new Trouble([`${name} has no files. On its page on GitHub, add a README.`]);
  if (!["main", "master"].includes(branch))
    throw new Trouble([
      `The workflows publish the branch main. On GitHub, rename ${branch} to that.`,
    ]);
  const site = await siteOf(repository, token);
  const saved = edits.get();
  const project = await openProject(onProgress);
  const { files, applied, mixedFiles } = await project
    .alone(async (it) => ({ ...(await editedFiles(it, saved)), ...(await it.campaignFacts()) }))
    .finally(project.close);
  if (mixedFiles.length && !isPrivate)
    throw new Trouble([
      `Anyone could read the secrets or drafts in ${mixedFiles.slice(0, 5).join(", ")}.`,
      "Make the repository private, or move them to content/secrets/ and open the campaign again.",
    ]);
  const wanted = filledIn(files, repository.name.split("/")[0], origin);
  const tree = await repository.tree(head);
  let isThere = true;
  for (const [path, bytes] of Object.entries(wanted))
    isThere &&= tree.get(path)?.oid === (await oidOf(bytes));
  if (!isThere && [...tree.keys()].some((it) => !STARTER.test(it)))
    throw new Trouble([
      `${name} has files of its own, which are left alone. Make a new repository.`,
    ]);
  const send = async () => {
    const message = { headline: "Start the campaign" };
    const commit = isThere ? head : await repository.commit(head, message, wanted);
    markPublished(saved, applied.edits, `https://github.com/${repository.name}/commit/${commit}`);
    campaign.update((own) => Object.assign(own, { repository: repository.name, site }));
  };
  const kept = Object.keys(files).filter((it) => !Object.hasOwn(wanted, it));
  return { saved, results: applied.edits, sent: Object.keys(wanted), kept, send };
}

/**
 * Gives the address that the site will have.
 * @type {(repository: Repository, token: string) => Promise<string>}
 */
async function siteOf({ name }, token) {
  const pages = await ask(token, `repos/${name}/pages`).catch((problem) => {
    if (problem instanceof GitHubError && problem.reason === "refused")
      throw new Trouble(["The token needs Pages set to Read-only, to see that the site is on."]);
    if (!(problem instanceof GitHubError && problem.reason === "missing")) throw problem;
  });
  if (pages?.build_type !== "workflow")
    throw new Trouble(["The site is not on yet. In step 3, set its Source to GitHub Actions."]);
  return pages.html_url.replace(/\/?$/, "/");
}

/**
 * Leaves out the secret pack, and fills in what `qmr init` would have been told.
 * @type {(files: Record<string, Uint8Array>, owner: string, origin: string) => Record<string, Uint8Array>}
 */
function filledIn(files, owner, origin) {
  const open = Object.entries(files).filter(([path]) => !path.startsWith(SECRETS));
  const filled = open.map(([path, bytes]) => {
    const text = path.startsWith(".github/") && textOf(bytes);
    if (!text) return [path, bytes];
    if (text.includes(UNKNOWN_ORIGIN) && !ORIGIN.test(origin))
      throw new NoOrigin([
        "Give the address of qmr's own repository, which GitHub installs it from.",
      ]);
    const known = text.replaceAll(UNKNOWN_ORIGIN, origin).replaceAll(UNKNOWN_OWNER, `@${owner}`);
    return [path, bytesOf(known)];
  });
  return Object.fromEntries(filled);
}

/**
 * Marks what the commit has, so that the campaign's own site drops it and keeps its secrets.
 * @param {Edit[]} saved as they were committed. One that has changed since is left unpublished
 * @param {Record<string, {state: string, isSecret?: boolean, halves?: Edit[]}>} results
 * @param {string} published
 */
function markPublished(saved, results, published) {
  const texts = saved.map((it) => JSON.stringify(it));
  const marked = edits.get().flatMap((edit) => {
    const { state, isSecret, halves } = results[edit.id] ?? {};
    if (state !== "applied" || !texts.includes(JSON.stringify(edit))) return edit;
    if (halves) return [{ ...halves[0], published }, ...halves.slice(1)];
    return isSecret ? edit : { ...edit, published };
  });
  edits.set(marked);
}
