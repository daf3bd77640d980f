/** What the pull request and the download share: working out the files, and showing them. */

import { currentBase, sourceOf } from "../../../edition/base.js";
import { edits } from "../../../edition/edits.js";
import { blobOf } from "../../../platform/bytes.js";
import { toYaml } from "../../../platform/yaml.js";
import { button, note } from "../../../ui/controls.js";
import { copy, download } from "../../../ui/deliver.js";
import { el } from "../../../ui/dom.js";
import { GitHubError, Repository } from "../github.js";
import { handOver } from "../hand-over.js";
import { isSame, markPublished } from "../record.js";

/** @import { Edit } from "../../../edition/edits.js" */
/** @import { Handed, HandOver } from "../hand-over.js" */
/** @import { Job } from "./place.js" */

/**
 * Works out the files. `unread` says why the real ones could not be read, if they could not.
 * @param {Job} job
 * @param {{name: string, branch: string} | undefined} site its repository
 * @param {(edit: Edit) => boolean} mayGo
 * @returns {Promise<HandOver & {unread: string}>}
 */
export async function prepared({ chosen, compiler, say }, site, mayGo) {
  const repository = site && new Repository(site.name, "", site.branch);
  let unread = "";
  const tree = await repository?.tree(repository.branch).catch((problem) => {
    if (!(problem instanceof GitHubError)) throw problem;
    unread = problem.reason === "silent" ? "GitHub did not answer." : problem.message;
  });
  const fileNames = JSON.parse(await sourceOf((await currentBase()).site)).files ?? {};
  const opened = await compiler();
  say("Making the files…");
  const made = await handOver(opened, {
    ...{ chosen: chosen(), fileNames, mayGo },
    earlier: edits.get().filter((it) => it.published && mayGo(it)),
    readable: repository && tree ? { repository, tree } : undefined,
  });
  return { ...made, unread };
}

/** @type {(made: HandOver, how: string) => void} */
export function markHandedOver({ edits: sent, results }, how) {
  for (const edit of sent) markPublished(edit, how, results[edit.id].address);
}

/** @param {Handed} file */
export function downloadButton({ path, content }) {
  const name = path.split("/").at(-1) ?? "";
  return button("Download", () => content && download(name, blobOf(content)), {
    name: `Download ${name}`,
  });
}

/**
 * Gives a button that copies a text, and the text itself, folded away.
 * @param {string} text
 */
export function copyable(text, isOpen = false) {
  const code = el("code", { tabindex: 0 }, text);
  /** @param {{currentTarget: HTMLElement}} event */
  function onclick({ currentTarget }) {
    const fold = currentTarget.closest("li")?.querySelector("details");
    // If the browser will not copy, the text is selected, which needs it to be on show.
    if (fold) fold.open = true;
    copy(fold?.querySelector("code") ?? code);
  }
  return {
    copy: el("button", { type: "button", class: "qmr-button", onclick }, "Copy"),
    fold: el(
      "details",
      { class: "qmr-fold", open: isOpen },
      el("summary", {}, "The text"),
      el("pre", {}, code),
    ),
  };
}

/**
 * Says how to make an edit by hand, in a file that could not be read.
 * @param {HandOver["byHand"][number]} change
 */
export function instructions({ edit, path }) {
  const { action, name, before = {}, after = {}, isAnnotation } = edit;
  const where = isAnnotation ? "its annotation in content/secrets/" : (path ?? "its file");
  if (action === "reveal")
    return [note("In the project, run ", el("code", {}, `qmr reveal ${name}`))];
  if (action === "delete") return [note(`Delete ${name} from ${where}.`)];
  const changed = Object.entries(after).filter(([field, it]) => !isSame(it, before[field]));
  const removed = Object.keys(before).filter((it) => !Object.hasOwn(after, it));
  const { fold } = copyable(toYaml(Object.fromEntries(changed)), true);
  return [
    note(
      `In ${where}, find ${before.name ?? name}.`,
      changed.length > 0 &&
        " Make its fields say what is below, and keep any comments and secrets in them.",
      removed.length > 0 && ` Remove its ${new Intl.ListFormat("en-GB").format(removed)}.`,
    ),
    changed.length > 0 && fold,
  ];
}
