/** A contributor's way: GitHub's own pages, with no token, as far as the pull request's. */

import { hasSecrets } from "../../../edition/secret-edits.js";
import { textOf } from "../../../platform/bytes.js";
import { keepInTab, keptInTab } from "../../../platform/tab-storage.js";
import { actions, button, fields, note, text } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { addingPage, forkingPage, forkOf, pageFor, pullRequestPage } from "../github-pages.js";
import { isText } from "../real-files.js";
import { isStuck } from "../results.js";
import { linkOut } from "../token-form.js";
import { copyable, downloadButton, instructions, markHandedOver, prepared } from "./by-hand.js";

/** @import { Child } from "../../../ui/dom.js" */
/** @import { Branch } from "../github-pages.js" */
/** @import { Handed, HandOver } from "../hand-over.js" */
/** @import { Desk, Job, Place } from "./place.js" */

const USER = "username at GitHub";
const BUTTON = "qmr-button";

/** @type {(...parts: (Child | Child[])[]) => HTMLElement} */
const step = (...parts) => el("li", {}, ...parts);

/** @type {(site: Branch) => Place} */
export function asPullRequest(site) {
  /** @type {Awaited<ReturnType<typeof prepared>> | undefined} */
  let made;

  /** @param {Job} job */
  async function make(job) {
    const found = await prepared(job, site, (edit) => !hasSecrets(edit));
    if (Object.values(found.results).some(isStuck)) return job.stopAt(found.results);
    const files = found.files.filter((it) => !it.isSecret);
    const edits = found.edits.filter((it) => !found.results[it.id].isSecret);
    const byHand = found.byHand.filter((it) => edits.includes(it.edit));
    const kept = job.chosen().length > edits.length ? "What is secret stays on this device." : "";
    if (!files.length && !byHand.length) return `There is nothing to propose. ${kept}`;
    made = { ...found, files, edits, byHand };
    return kept;
  }

  /** @param {Desk} desk */
  function done({ draw }) {
    if (made) markHandedOver(made, "pull request");
    made = undefined;
    draw("This device keeps it until the GM has merged it.");
  }

  return {
    title: "As a pull request",
    reset() {
      made = undefined;
    },
    view(desk) {
      if (!made)
        return [
          note(`Propose it to ${site.name}. You need an account at GitHub, and no token.`),
          actions(
            button("Show the steps", () => desk.run(make), { main: true, disabled: !desk.isReady }),
          ),
        ];
      const { files, byHand, unread } = made;
      const isOneText = files.length + byHand.length === 1 && files.every((it) => isText(it.path));
      const hasAllSteps = isOneText || Boolean(forkOf(site, keptInTab(USER) ?? ""));
      return [
        byHand.length > 0 && note(`${unread} So an edit must be made by hand.`),
        el(
          "ol",
          { class: "qmr-handed" },
          isOneText ? direct(site, made) : byFork(site, made, desk),
        ),
        hasAllSteps && actions(button("I have opened the pull request", () => done(desk))),
      ];
    },
  };
}

/**
 * For one file, GitHub makes the fork and opens the pull request's page by itself.
 * @type {(site: Branch, made: HandOver) => HTMLElement[]}
 */
const direct = (site, made) => [
  ...changeSteps(site, made),
  step(
    note(
      "If GitHub asks, choose Fork this repository. Then choose Commit changes, and Propose changes.",
    ),
  ),
  step(note("That leads to the pull request's page. Choose Create pull request.")),
];

/**
 * GitHub takes several files, or a picture, only in a repository that one can write to.
 * @type {(site: Branch, made: HandOver, desk: Desk) => HTMLElement[]}
 */
function byFork(site, made, { draw }) {
  const typed = keptInTab(USER) ?? "";
  const fork = forkOf(site, typed);
  const change = (/** @type {string} */ it) => {
    keepInTab(USER, it);
    draw();
  };
  const first = [
    step(
      note("Make your own copy with Create fork. If you have one, choose Sync fork on its page."),
      actions(linkOut("Fork on GitHub", forkingPage(site), BUTTON)),
    ),
    step(fields(text("Your username at GitHub", typed, change, { wide: true }))),
  ];
  if (!fork) return first;
  return [
    ...first,
    ...changeSteps(fork, made, " Then choose Commit changes."),
    step(
      note("Choose Create pull request."),
      actions(linkOut("Open the pull request's page", pullRequestPage(site, fork), BUTTON)),
    ),
  ];
}

/** @type {(on: Branch, made: HandOver, then?: string) => HTMLElement[]} */
const changeSteps = (on, { files, byHand }, then = "") => [
  ...files.map((file) => {
    const [words, buttons, fold] = stepFor(on, file);
    return step(note(el("code", {}, file.path), ` ${words}${then}`), actions(buttons), fold);
  }),
  ...byHand.map((it) =>
    step(
      instructions(it),
      it.path && actions(linkOut("Edit on GitHub", pageFor(on, "edit", it.path), BUTTON)),
    ),
  ),
];

/** @type {(on: Branch, file: Handed) => [words: string, buttons: Child[], fold?: Child]} */
function stepFor(on, file) {
  const { path, content, isNew } = file;
  if (!content)
    return [
      "is to be deleted.",
      [linkOut("Delete on GitHub", pageFor(on, "delete", path), BUTTON)],
    ];
  const whole = isText(path) ? textOf(content) : undefined;
  if (whole === undefined) {
    const upload = pageFor(on, "upload", path.slice(0, path.lastIndexOf("/")));
    const words = "must be downloaded, and then uploaded with the same name.";
    return [words, [downloadButton(file), linkOut("Upload on GitHub", upload, BUTTON)]];
  }
  const { copy, fold } = copyable(whole);
  if (!isNew) {
    const words = "has changed. Copy its new text. In GitHub's editor, select all, and paste.";
    return [words, [copy, linkOut("Edit on GitHub", pageFor(on, "edit", path), BUTTON)], fold];
  }
  const { href, fits } = addingPage(on, path, whole);
  const words = fits
    ? "is new. The link fills it in."
    : "is too long for a link. Copy it, and paste it there.";
  return [words, [!fits && copy, linkOut("Add on GitHub", href, BUTTON)], fold];
}
