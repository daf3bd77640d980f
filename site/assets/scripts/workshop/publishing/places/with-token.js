/** The GM's way: a commit with their own token, and the secrets to a private repository. */

import { currentBase, Trouble } from "../../../edition/base.js";
import { keepSecrets } from "../../../edition/project.js";
import { publishing } from "../../../edition/publishing.js";
import { compilerWith, requireSound } from "../../../edition/shared-compiler.js";
import { fields, note, text } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { Publisher } from "../commits.js";
import { GitHubError, Repository, repositoryName } from "../github.js";
import { loadPrivate } from "../private-repository.js";
import { followRun } from "../run.js";
import { linkOut, tokenForm } from "../token-form.js";

/** @import { Desk, Job, Place } from "./place.js" */

const NEW_REPOSITORY = "https://github.com/new?name=secrets&visibility=private";

/** @type {(site: {name: string, branch: string}) => Place} */
export function withToken({ name, branch }) {
  let typed = publishing.get().secrets ?? "";
  /** @type {import("../run.js").Run | undefined} */
  let run;

  /** @param {string} token */
  function secretsRepository(token) {
    const named = repositoryName(typed);
    if (named.toLowerCase() === name.toLowerCase())
      throw new GitHubError("unusable", "The secrets need a second repository, of their own.");
    const repository = typed.trim() ? new Repository(named, token) : undefined;
    publishing.update((it) => Object.assign(it, { secrets: repository?.name }));
    return repository;
  }

  /** @type {(token: string, desk: Desk, job: Job) => Promise<string>} */
  async function publish(token, desk, { chosen, compiler, say, stopAt }) {
    const [campaign, secrets] = [new Repository(name, token, branch), secretsRepository(token)];
    const publisher = new Publisher({ campaign, secrets }, await compiler(), say);
    await publisher.publish(chosen);
    const { commits, stuck } = publisher;
    if (commits.campaign)
      followRun(campaign, commits.campaign, (it) => {
        run = it;
        desk.draw();
      });
    if (stuck) return stopAt(stuck);
    const news = [
      commits.campaign && `Committed to ${name}.`,
      commits.secrets && `The secrets are in ${secrets?.name}.`,
      !secrets && chosen().length && "What is secret stays on this device alone.",
    ];
    return news.filter(Boolean).join(" ") || "GitHub has all of it already.";
  }

  /** @type {(token: string, job: Job) => Promise<string>} */
  async function fetchSecrets(token, job) {
    const repository = /** @type {Repository} */ (secretsRepository(token));
    // The secrets that are here may no longer fit the site, which is a reason to fetch others.
    const alone = async () => compilerWith({ site: (await currentBase()).site });
    const compiler = await job.compiler().catch(alone);
    try {
      await loadPrivate(repository, compiler, job.say);
      await requireSound(compiler).catch((problem) => {
        const why = "They do not fit the site as it is now, so nothing was changed.";
        throw problem instanceof Trouble ? new Trouble([why, ...problem.reasons]) : problem;
      });
      await keepSecrets(await compiler.secretSource());
    } finally {
      await compiler.close();
    }
    return `This device now has the secrets of ${repository.name}.`;
  }

  /** @param {Desk} desk */
  function secretsField(desk) {
    const change = (/** @type {string} */ it) => {
      typed = it;
      desk.draw();
    };
    return [
      fields(
        text("Private repository for secrets", typed, change, { wide: true, hint: "OWNER/NAME" }),
      ),
      typed.trim()
        ? note(
            "Fetch secrets puts that repository's in place of this device's. What is in the list stays.",
          )
        : note(
            "With none, secrets stay on this device. ",
            linkOut("Make one", NEW_REPOSITORY),
            ", with a README.",
          ),
    ];
  }

  return {
    title: "As the GM",
    view: (desk) => [
      desk.isWaiting &&
        run &&
        el(
          "p",
          { "data-id": "run", role: "status" },
          `${run.words} `,
          linkOut("See it", run.address),
        ),
      publishing.get().begun.length > 0 &&
        note(
          el("mark", {}, "Cut short"),
          " The last publish did not end. Publish again to finish it.",
        ),
      tokenForm({
        repository: name,
        disabled: !desk.isReady && !publishing.get().begun.length,
        onToken: (token) => desk.run((job) => publish(token, desk, job)),
        more: secretsField(desk),
        second: typed.trim()
          ? {
              label: "Fetch secrets",
              onToken: (token) => desk.run((job) => fetchSecrets(token, job)),
            }
          : undefined,
      }),
    ],
  };
}
