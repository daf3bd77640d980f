/** The GM's second repository, whose root is a project's `content/secrets/`. */

import { GitHubError } from "./github.js";
import { RealFiles, SECRETS, secretPackIn } from "./real-files.js";

/** @import { Compiler } from "../../platform/compiler.js" */
/** @import { Repository, Tree } from "./github.js" */

/** What GitHub offers to put in a new repository. */
const STARTER = /^(readme\.md|license|\.git\w+)$/i;

/** @param {Tree} tree */
export const hasPack = (tree) => [...tree.keys()].some((it) => /^pack\.ya?ml$/i.test(it));

/**
 * Gives its head and its files, or throws if it is no place for secrets.
 * @type {(repository: Repository) => Promise<{head: string, tree: Tree}>}
 */
export async function openPrivate(repository) {
  const { isPrivate, head } = await repository.describe();
  /** @param {string} why */
  const unusable = (why) => new GitHubError("unusable", `${repository.name} ${why}`);
  if (!isPrivate) throw unusable("is not private, so it is no place for secrets.");
  if (!head) throw unusable("is empty. On its page at GitHub, add a README, and try again.");
  const tree = await repository.tree(head);
  if (!hasPack(tree) && ![...tree.keys()].every((it) => STARTER.test(it)))
    throw unusable("has other files, and no pack.yml. The secrets need a repository of their own.");
  return { head, tree };
}

/**
 * Puts its files in the place of the compiler's own secret pack.
 * @type {(repository: Repository, compiler: Compiler, say: (words: string) => void) => Promise<void>}
 */
export async function loadPrivate(repository, compiler, say) {
  const { tree } = await openPrivate(repository);
  if (!hasPack(tree)) throw new GitHubError("unusable", `${repository.name} has no secrets yet.`);
  const real = new RealFiles();
  real.add(repository, tree, SECRETS);
  await real.fetchTexts(say);
  const earlier = (await secretPackIn(compiler)).map(([path]) => [path, null]);
  await compiler.write({ ...Object.fromEntries(earlier), ...real.files() });
  say("Fetching its pictures…");
  const used = Object.values(await compiler.places()).flat();
  await compiler.write(await real.fetch(used.flatMap((it) => it.uses)));
}
