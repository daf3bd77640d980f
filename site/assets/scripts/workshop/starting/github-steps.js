/** The numbered steps that put this device's campaign on GitHub, and move the GM to its site. */

import { campaign } from "../../edition/campaign.js";
import { keepUp, progressInWords } from "../../edition/status.js";
import { keepInTab, keptInTab } from "../../platform/tab-storage.js";
import { actions, fields, note, text } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { GitHubError, repositoryName } from "../publishing/github.js";
import { linkOut, tokenForm } from "../publishing/token-form.js";
import { confirmSending } from "./confirming.js";

/** @import { Child } from "../../ui/dom.js" */

const TYPED = "steps to GitHub";
const PERMISSIONS = [
  "Contents: Read and write",
  "Workflows: Read and write",
  "Pages: Read-only",
  "Actions: Read-only",
];

/** @param {HTMLElement} element */
export function showSteps(element) {
  // A phone may load the page again when the GM comes back to it from GitHub.
  /** @type {{owner: string, name: string, origin?: string}} */
  const typed = keptInTab(TYPED) ?? { owner: "", name: campaign.get().packs?.[0].id ?? "" };
  const [steps, status] = [el("div"), el("div", { role: "status" })];
  let isBusy = false;
  const named = () =>
    repositoryName(`${typed.owner.trim().replace(/^@/, "")}/${typed.name.trim()}`);

  /** @type {(label: string, name: keyof typeof typed) => HTMLElement} */
  function field(label, name) {
    const change = (/** @type {string} */ value) => {
      keepInTab(TYPED, Object.assign(typed, { [name]: value }));
      draw();
    };
    const made = text(label, typed[name] ?? "", change, { wide: true });
    made.querySelector("input")?.setAttribute("autocapitalize", "none");
    return fields(made);
  }

  /** @param {string} token */
  const review = (token) =>
    asking(async ({ firstCommit }) => {
      const given = { name: named(), token, origin: typed.origin?.trim() ?? "" };
      const commit = await firstCommit(given, (it) =>
        fill(status, el("p", {}, progressInWords(it))),
      );
      const send = async () => {
        await commit.send();
        keepUp();
      };
      confirmSending(given.name, commit, () => asking(send));
    });

  /** @param {(module: typeof import("./first-commit.js")) => Promise<void>} job */
  async function asking(job) {
    if (isBusy) return;
    isBusy = true;
    fill(status, el("p", {}, "Asking GitHub…"));
    const module = await import("./first-commit.js");
    try {
      await job(module);
      fill(status);
    } catch (problem) {
      if (problem instanceof module.NoOrigin) typed.origin ??= "";
      fill(
        status,
        (await reasonsFor(problem)).map((it) => el("p", {}, el("b", {}, it))),
      );
    }
    isBusy = false;
    draw();
  }

  function draw() {
    const { repository, site = "" } = campaign.get();
    const name = repository ?? named();
    /** @type {(label: string, address: string) => Child} */
    const out = (label, address) => Boolean(name) && actions(linkOut(label, address, "qmr-button"));
    /** @type {(heading: string, ...parts: (Child | Child[])[]) => HTMLElement} */
    const step = (heading, ...parts) => el("li", {}, el("h3", {}, heading), ...parts);
    const says = (/** @type {Child[]} */ ...words) => el("p", {}, ...words);
    const wanted = new URLSearchParams({ name: typed.name.trim(), visibility: "public" });
    const before = [
      step(
        "Sign in to GitHub",
        says(
          "If you have no account, ",
          linkOut("make one", "https://github.com/signup"),
          ". It is free.",
        ),
        field("Your GitHub username", "owner"),
      ),
      step(
        "Make its repository",
        field("The repository's name", "name"),
        says("On GitHub, keep it Public, turn on Add README, and choose Create repository."),
        out("Make the repository", `https://github.com/new?${wanted}`),
      ),
      step(
        "Turn its site on",
        says("Under Source, choose GitHub Actions. There is nothing to save."),
        out("Open its Pages settings", `https://github.com/${name}/settings/pages`),
      ),
      step(
        "Send the campaign",
        says(
          "Anyone can then read it, but for its secrets, which stay on this device. You are shown which is which before anything is sent.",
        ),
        name
          ? tokenForm({
              ...{ repository: name, permissions: PERMISSIONS, onToken: review },
              label: "Put it on GitHub",
              more: [typed.origin !== undefined && field("Where qmr is installed from", "origin")],
            })
          : note("First give your username and the repository's name."),
      ),
    ];
    const after = [
      step(
        "Wait for its site",
        says("GitHub builds it in a few minutes, and shows a green tick beside Publish."),
        repository && out("See how it is going", `https://github.com/${name}/actions`),
      ),
      step(
        "Save what the site lacks",
        says(
          "Tap Save the campaign, below, and then Download if no download starts. That file has your secrets and saved play.",
        ),
      ),
      step(
        "Move to its site",
        says(
          "There, on Saved data, tap Open a campaign and choose the file. From then on, write and publish there.",
        ),
        repository && out("Open its site", `${site}saved/#campaign`),
      ),
    ];
    const sent = says("✓ It is in ", linkOut(name, `https://github.com/${name}`), ".");
    redraw(first, repository ? sent : el("ol", { class: "qmr-guide" }, before));
    redraw(steps, el("ol", { class: "qmr-guide", start: before.length + 1 }, after));
  }

  const first = el("div");
  fill(element, first, status, steps);
  draw();
}

/** @type {(problem: unknown) => Promise<string[]>} */
async function reasonsFor(problem) {
  if (!(problem instanceof GitHubError))
    return (await import("../../edition/catch-up.js")).reasonsFor(problem);
  const more = "To send the workflows, it needs Workflows set to Read and write too.";
  return problem.reason === "refused" ? [problem.message, more] : [problem.message];
}
