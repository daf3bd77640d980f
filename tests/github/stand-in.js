/**
 * A stand-in for GitHub's API, on loopback. It keeps real git repositories, and answers only what
 * GitHub's schemas allow. The words of its refusals are those that GitHub's users have reported.
 */

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { graphql } from "graphql";
import { Git } from "./git.js";
import { departures, GRAPH } from "./schemas.js";

const LONGEST_TEXT = 512_000;
const CORS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset",
};
const NOT_FOUND = [404, { message: "Not Found" }];
const NOT_ALLOWED = "Resource not accessible by personal access token";

/** The answers that a mishap can put in place of the real one. */
const MISHAPS = {
  expire: () => [401, { message: "Bad credentials" }],
  refuse: () => [403, { message: NOT_ALLOWED }],
  fail: () => [502, { message: "Server Error" }],
  throttle: () => [
    403,
    { message: "You have exceeded a secondary rate limit" },
    { "Retry-After": 90 },
  ],
  limit(isGraph) {
    const message = "API rate limit exceeded";
    const reset = Math.floor(Date.now() / 1000) + 600;
    const headers = { "X-RateLimit-Remaining": 0, "X-RateLimit-Reset": reset };
    return isGraph
      ? [200, { errors: [{ type: "RATE_LIMITED", message }] }, headers]
      : [403, { message }, headers];
  },
};

const REST = {
  "GET /repos/{owner}/{repo}/git/trees/{tree_sha}": ({ git }, sha) => [
    200,
    { sha, tree: git.tree(sha), truncated: false },
  ],
  "GET /repos/{owner}/{repo}/git/blobs/{file_sha}"({ git }, sha) {
    const content = git.blobs().get(sha).toString("base64").replace(/.{60}/g, "$&\n");
    return [200, { sha, content, encoding: "base64" }];
  },
  "GET /repos/{owner}/{repo}/actions/runs"({ runs }, _, { may, query }) {
    const workflow_runs = runs.map((it) => ({ ...it, head_sha: query.get("head_sha") }));
    return may("actions") ? [200, { total_count: runs.length, workflow_runs }] : MISHAPS.refuse();
  },
  "GET /repos/{owner}/{repo}/pages"({ name, pages }, _, { may }) {
    if (!may("pages")) return MISHAPS.refuse();
    const html_url = `https://${name.replace("/", ".github.io/")}/`;
    return pages ? [200, { ...pages, html_url }] : NOT_FOUND;
  },
  "POST /repos/{owner}/{repo}/pages"(repository, _, { may, body }) {
    if (!may("pages")) return MISHAPS.refuse();
    if (repository.pages) return [409, { message: "GitHub Pages is already enabled." }];
    repository.pages = body;
    return [201, body];
  },
};

const graphError = (type, message) => Object.assign(new Error(message), { type });

export class StandIn {
  repositories = new Map();
  /** For each token, the repositories that it was given, and what it may do beyond reading them. */
  tokens = new Map();
  /** Each request so far, as its method, path and body. */
  asked = [];
  /** Whatever a request had that GitHub's schemas do not allow. */
  departures = [];
  #mishaps = [];
  #held = [];

  static async start(folder) {
    const standIn = Object.assign(new StandIn(), { folder });
    standIn.server = createServer((request, response) => standIn.#serve(request, response));
    await once(standIn.server.listen(0, "127.0.0.1"), "listening");
    standIn.url = `http://127.0.0.1:${standIn.server.address().port}`;
    return standIn;
  }

  /** Does what its owner would in a repository's settings. */
  turnPagesOn(name, build_type = "workflow") {
    this.repositories.get(name).pages = { build_type };
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  addRepository(name, visibility = "PUBLIC") {
    const git = new Git(join(this.folder, name));
    this.repositories.set(name, { name, git, visibility, runs: [] });
    return git;
  }

  addToken(token, repositories, permissions = ["write", "actions"]) {
    this.tokens.set(token, { repositories, permissions });
  }

  setRuns(name, runs) {
    this.repositories.get(name).runs = runs;
  }

  /**
   * Spoils one request that has these words in it, after letting some pass. `what` is one of
   * `MISHAPS`, a function to call first, or else:
   * - `drop`: it is cut off unread;
   * - `lose`: it is carried out, and its answer is cut off;
   * - `delay`: it is cut off, and carried out at `release`;
   * - `hang`: it is carried out and answered at `release`.
   */
  spoil(words, what, passing = 0) {
    this.#mishaps.push({ words, what, passing });
  }

  async release() {
    for (const carryOut of this.#held.splice(0)) await carryOut();
  }

  async #serve(request, response) {
    const sent = await text(request);
    const line = `${request.method} ${request.url} ${sent}`;
    this.asked.push(line);
    const mishap = this.#mishaps.find((it) => line.includes(it.words) && it.passing-- === 0);
    const what = mishap?.what;
    const send = ([status, body, headers]) =>
      response.writeHead(status, { ...CORS, ...headers }).end(JSON.stringify(body));
    const answer = () => this.#answer(request, sent ? JSON.parse(sent) : undefined);
    if (typeof what === "function") await what();
    if (MISHAPS[what]) return send(MISHAPS[what](request.url === "/graphql"));
    if (what === "hang") return this.#held.push(async () => send(await answer()));
    if (what === "delay") this.#held.push(answer);
    if (what === "lose") await answer();
    return typeof what === "string" ? response.destroy() : send(await answer());
  }

  async #answer({ method, url, headers }, body) {
    const { pathname, searchParams: query } = new URL(url, this.url);
    const token = this.tokens.get(headers.authorization?.replace("Bearer ", ""));
    if (!token && (headers.authorization || pathname === "/graphql")) return MISHAPS.expire();
    if (pathname === "/graphql") return [200, await this.#graph(body, token)];
    for (const [route, answer] of Object.entries(REST)) {
      const parts = new RegExp(`^${route.replace(/{\w+}/g, "([^/]+)")}$`).exec(
        `${method} ${pathname}`,
      );
      if (!parts) continue;
      this.departures.push(...departures(route, query, body));
      const repository = this.#visible(`${parts[1]}/${parts[2]}`, token);
      const may = (it) => token?.permissions.includes(it);
      const last = decodeURIComponent(parts[3]);
      return repository ? answer(repository, last, { may, query, body }) : NOT_FOUND;
    }
    this.departures.push(`${method} ${pathname} is unknown`);
    return NOT_FOUND;
  }

  #visible(name, token) {
    const found = [...this.repositories.values()].find(
      (it) => it.name.toLowerCase() === name.toLowerCase(),
    );
    const isGiven = token?.repositories.includes(found?.name);
    return isGiven || found?.visibility === "PUBLIC" ? found : undefined;
  }

  async #graph({ query, variables }, token) {
    const named = (name) => {
      const repository = this.#visible(name, token);
      if (repository) return repository;
      throw graphError("NOT_FOUND", `Could not resolve to a Repository with the name '${name}'.`);
    };
    const rootValue = {
      repository: ({ owner, name }) => described(named(`${owner}/${name}`)),
      createCommitOnBranch: ({ input }) =>
        committed(named(input.branch.repositoryNameWithOwner), input, token),
    };
    const given = { schema: GRAPH, source: query, variableValues: variables, rootValue };
    const { data, errors } = await graphql(given);
    const typed = errors?.map((it) => ({ type: it.originalError?.type, message: it.message }));
    this.departures.push(...(typed ?? []).filter((it) => !it.type).map((it) => it.message));
    return { data, errors: typed };
  }
}

/** Gives a `Repository`, with the fields that are asked for. */
function described({ name, git, visibility }) {
  let blobs;
  const branch = (name) => {
    const oid = git.head(name);
    return name && oid ? { name, target: { __typename: "Commit", oid } } : null;
  };
  const history = (oid, { first, after }) => {
    const [all, end] = [git.log(oid), Number(after) + first];
    const pageInfo = { hasNextPage: end < all.length, endCursor: `${end}` };
    return { nodes: all.slice(end - first, end), pageInfo };
  };
  return {
    nameWithOwner: name,
    visibility,
    ref: ({ qualifiedName }) => branch(qualifiedName.replace("refs/heads/", "")),
    defaultBranchRef: () => branch("main"),
    object({ oid }) {
      blobs ??= git.blobs();
      const blob = blobs.get(oid);
      if (!blob) return { __typename: "Commit", history: (page) => history(oid, page) };
      const text = blob.includes(0) ? null : `${blob.subarray(0, LONGEST_TEXT)}`;
      return { __typename: "Blob", text };
    },
  };
}

function committed({ name, git }, { branch, expectedHeadOid, message, fileChanges }, token) {
  if (!token.repositories.includes(name) || !token.permissions.includes("write"))
    throw graphError("FORBIDDEN", NOT_ALLOWED);
  const head = git.head(branch.branchName);
  if (!head) throw graphError("NOT_FOUND", "Could not resolve the branch");
  if (head !== expectedHeadOid)
    throw graphError(
      "STALE_DATA",
      `Expected branch to point to "${expectedHeadOid}" but it did not.  Pull and try again.`,
    );
  const { additions, deletions } = fileChanges;
  const isWorkflow = (it) => it.path.startsWith(".github/workflows/");
  if (additions.some(isWorkflow) && !token.permissions.includes("workflows"))
    throw graphError("FORBIDDEN", NOT_ALLOWED);
  const present = deletions.length ? git.tree(head).map((it) => it.path) : [];
  if (deletions.some((it) => !present.includes(it.path)))
    throw graphError("UNPROCESSABLE", "A path was requested for deletion which does not exist");
  const files = Object.fromEntries([
    ...additions.map((it) => [it.path, Buffer.from(it.contents, "base64")]),
    ...deletions.map((it) => [it.path, null]),
  ]);
  const words = [message.headline, message.body].filter(Boolean).join("\n\n");
  return { commit: { oid: git.commit(words, files, branch.branchName) } };
}
