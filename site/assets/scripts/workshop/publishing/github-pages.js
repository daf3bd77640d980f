/** The addresses of GitHub's own pages, on which someone with no token proposes a change. */

import { newFileLink } from "../../platform/new-file-link.js";
import { repositoryName } from "./github.js";

/** @typedef {{name: string, branch: string}} Branch of a repository */

const GITHUB = "https://github.com/";

/** @param {string} path */
const quoted = (path) => path.split("/").map(encodeURIComponent).join("/");

/**
 * Reads the site's repository from its page for adding a file. Another host's gives nothing.
 * @type {(newFileUrl: string) => Branch | undefined}
 */
export function branchOf(newFileUrl) {
  const [, name = "", branch] =
    /^https:\/\/github\.com\/([^/]+\/[^/]+)\/new\/(.+)$/i.exec(newFileUrl) ?? [];
  return repositoryName(name) ? { name, branch: decodeURIComponent(branch) } : undefined;
}

/** @type {(on: Branch, verb: "new" | "edit" | "delete" | "upload", path?: string) => string} */
export const pageFor = ({ name, branch }, verb, path) =>
  `${GITHUB}${name}/${verb}/${quoted(path ? `${branch}/${path}` : branch)}`;

/** @type {(on: Branch, path: string, text: string) => {href: string, fits: boolean}} */
export const addingPage = (on, path, text) => newFileLink(pageFor(on, "new"), path, text);

/** @param {Branch} site */
export const forkingPage = ({ name }) => `${GITHUB}${name}/fork`;

/**
 * Gives someone's fork, from their username or from its own name or address.
 * @type {(site: Branch, typed: string) => Branch | undefined}
 */
export function forkOf({ name, branch }, typed) {
  const user = typed.trim().replace(/^@/, "");
  const fork = repositoryName(user) || repositoryName(`${user}/${name.split("/")[1]}`);
  return fork ? { name: fork, branch } : undefined;
}

/** @type {(site: Branch, fork: Branch) => string} */
export const pullRequestPage = ({ name, branch }, fork) =>
  `${GITHUB}${name}/compare/${quoted(branch)}...${fork.name.replace("/", ":")}:${quoted(branch)}?expand=1`;
