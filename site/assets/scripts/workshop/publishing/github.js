/** Reads and writes one branch of a repository on GitHub. */

import { bytesOf, fromBase64, toBase64 } from "../../platform/bytes.js";
import { ask, askGraph, GitHubError } from "./github-api.js";
import { oidOf } from "./oid.js";

export { ask, GitHubError };

/** @import { components } from "@octokit/openapi-types" */
/** @import { Files } from "../../platform/compiler.js" */

/** @typedef {components["schemas"]} Schemas GitHub's own description of its answers */
/** @typedef {{oid: string, size: number}} Listed a file, as a tree lists it */
/** @typedef {Map<string, Listed>} Tree by path */

const NAME = /^[a-z\d][\w-]*\/(?!\.\.?$)[\w.-]+$/i;
const FILES_A_REQUEST = 250;
const LINK = "120000";

const DESCRIBE = `query ($owner: String!, $name: String!, $ref: String!) {
  repository(owner: $owner, name: $name) {
    nameWithOwner
    visibility
    ref(qualifiedName: $ref) { name target { oid } }
    defaultBranchRef { name target { oid } }
  }
}`;
const HISTORY = `query ($owner: String!, $name: String!, $head: GitObjectID!, $after: String) {
  repository(owner: $owner, name: $name) {
    object(oid: $head) {
      ... on Commit {
        history(first: 100, after: $after) {
          nodes { oid message }
          pageInfo { hasNextPage endCursor }
        }
      }
    }
  }
}`;
const COMMIT = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;

/**
 * Reads a repository's name, from `OWNER/NAME` or from its address. Gives "" if it is neither.
 * @param {string} typed
 */
export function repositoryName(typed) {
  const name = typed.trim().replace(/^(https:\/\/)?github\.com\/|(\.git)?\/?$/gi, "");
  return NAME.test(name) ? name : "";
}

export class Repository {
  #token;

  /**
   * @param {string} name as `OWNER/NAME`
   * @param {string} token or "", with which only `tree` and `file` work, on a public repository
   * @param {string} [branch] if it is not the repository's default one
   */
  constructor(name, token, branch = "") {
    if (!NAME.test(name))
      throw new GitHubError("unusable", "Write the repository's name as OWNER/NAME.");
    this.name = name;
    this.branch = branch;
    this.#token = token;
  }

  /**
   * Asks how the repository stands. `head` is "" if the branch has no commit.
   * @returns {Promise<{isPrivate: boolean, branch: string, head: string}>}
   */
  async describe() {
    const found = await this.#query(DESCRIBE, { ref: `refs/heads/${this.branch}` });
    const ref = this.branch ? found.ref : found.defaultBranchRef;
    // It may have been renamed, and a request with a token follows no redirect.
    this.name = found.nameWithOwner;
    this.branch ||= ref?.name ?? "";
    // One that is internal to an enterprise has `isPrivate` too, though all its members can read it.
    const isPrivate = found.visibility === "PRIVATE";
    return { isPrivate, branch: this.branch, head: ref?.target.oid ?? "" };
  }

  /**
   * Lists the files of a commit or a branch, in one request. Links and submodules are left out.
   * @type {(commit: string) => Promise<Tree>}
   */
  async tree(commit) {
    /** @type {Schemas["git-tree"]} */
    const { tree, truncated } = await this.#get(
      `git/trees/${encodeURIComponent(commit)}?recursive=1`,
    );
    if (truncated) throw new GitHubError("unusable", `${this.name} has too many files to list.`);
    const files = tree.filter((it) => it.type === "blob" && it.mode !== LINK);
    return new Map(files.map(({ path, sha, size = 0 }) => [path, { oid: sha, size }]));
  }

  /**
   * Fetches one file of any sort.
   * @param {Listed} listed
   */
  async file({ oid, size }) {
    /** @type {Schemas["blob"]} */
    const { content } = await this.#get(`git/blobs/${oid}`, 2 * size);
    return fromBase64(content);
  }

  /**
   * Fetches files of text, hundreds to a request, and gives their bytes by id.
   * @param {Listed[]} wanted
   * @param {(done: number) => void} [onProgress]
   */
  async texts(wanted, onProgress) {
    /** @type {Map<string, Uint8Array>} */
    const found = new Map();
    for (let done = 0; done < wanted.length; done += FILES_A_REQUEST) {
      onProgress?.(done);
      const some = wanted.slice(done, done + FILES_A_REQUEST);
      const fields = some.map((it, at) => `f${at}: object(oid: "${it.oid}") { ...text }`);
      const answer = await this.#query(
        `query ($owner: String!, $name: String!) {
          repository(owner: $owner, name: $name) { ${fields.join(" ")} }
        }
        fragment text on Blob { text }`,
        {},
        some.reduce((sum, it) => sum + it.size, 0),
      );
      for (const [at, listed] of some.entries()) {
        const bytes = bytesOf(answer[`f${at}`]?.text ?? "");
        // GitHub cuts a long text short, and converts one that is not UTF-8.
        const isWhole = (await oidOf(bytes)) === listed.oid;
        found.set(listed.oid, isWhole ? bytes : await this.file(listed));
      }
    }
    return found;
  }

  /**
   * Lists the commits from `head` back to an earlier one, which is left out.
   * @type {(head: string, earlier: string) => Promise<{oid: string, message: string}[]>}
   */
  async commitsSince(head, earlier) {
    const commits = [];
    for (let after = null, hasMore = head !== earlier; hasMore; ) {
      /** @type {{nodes: {oid: string, message: string}[], pageInfo: any}} */
      const { nodes, pageInfo } = (await this.#query(HISTORY, { head, after })).object.history;
      const end = nodes.findIndex((it) => it.oid === earlier);
      commits.push(...nodes.slice(0, end < 0 ? undefined : end));
      [after, hasMore] = [pageInfo.endCursor, end < 0 && pageInfo.hasNextPage];
    }
    return commits;
  }

  /**
   * Makes one commit, and gives its id. If the branch is no longer at `head`, it makes none.
   * @param {string} head as `describe` gave it
   * @param {{headline: string, body?: string}} message
   * @param {Files} files
   * @returns {Promise<string>}
   */
  async commit(head, message, files) {
    const changes = Object.entries(files);
    const input = {
      branch: { repositoryNameWithOwner: this.name, branchName: this.branch },
      expectedHeadOid: head,
      message,
      fileChanges: {
        additions: changes.flatMap(([path, it]) =>
          it === null ? [] : { path, contents: toBase64(bytesOf(it)) },
        ),
        deletions: changes.flatMap(([path, it]) => (it === null ? { path } : [])),
      },
    };
    return (await askGraph(this.#token, COMMIT, { input })).createCommitOnBranch.commit.oid;
  }

  /**
   * Lists the runs of workflows that a commit started. A token may not be allowed to.
   * @type {(commit: string) => Promise<Schemas["workflow-run"][]>}
   */
  async runs(commit) {
    return (await this.#get(`actions/runs?head_sha=${commit}`)).workflow_runs;
  }

  /** @type {(path: string, bytes?: number) => Promise<any>} */
  #get(path, bytes) {
    return ask(this.#token, `repos/${this.name}/${path}`, { bytes });
  }

  /** @type {(query: string, variables: object, bytes?: number) => Promise<any>} */
  async #query(query, variables, bytes) {
    const [owner, name] = this.name.split("/");
    return (await askGraph(this.#token, query, { owner, name, ...variables }, bytes)).repository;
  }
}
