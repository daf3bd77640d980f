/** Follows the run of the workflow that publishes a commit. */

import { commitAddress } from "./commits.js";
import { GitHubError } from "./github.js";

/** @import { Repository } from "./github.js" */

/** @typedef {{words: string, address: string}} Run */

const EVERY_MILLISECONDS = 10_000;
const MOST_LOOKS = 120;

/** @type {Record<string, string | undefined>} By a run's conclusion. */
const ENDINGS = {
  success: "GitHub has published the site.",
  cancelled: "That run was cancelled. The next one will publish it.",
};
const FAILED = "GitHub could not publish the site, which stays as it was.";

/**
 * Tells how the run stands until it has ended. It stops quietly if the token may not read runs.
 * @type {(repository: Repository, commit: string, tell: (run: Run) => void, every?: number) => Promise<void>}
 */
export async function followRun(repository, commit, tell, every = EVERY_MILLISECONDS) {
  tell({
    words: "The site usually follows in a few minutes.",
    address: commitAddress(repository, commit),
  });
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const runs = await repository
      .runs(commit)
      .catch((it) => (it instanceof GitHubError && it.reason === "silent" ? [] : undefined));
    if (!runs) return;
    const run = runs.find((it) => /publish|pages/i.test(`${it.name} ${it.path}`));
    const address = `https://github.com/${repository.name}/actions/runs/${run?.id}`;
    if (run?.conclusion) return tell({ words: ENDINGS[run.conclusion] ?? FAILED, address });
    if (run) tell({ words: "GitHub is building the site.", address });
    await new Promise((later) => setTimeout(later, every));
  }
}
