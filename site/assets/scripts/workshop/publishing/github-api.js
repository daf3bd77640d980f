/** Sends requests to GitHub's API, and words its refusals. No other script sends a token anywhere. */

const API = "https://api.github.com";
const PATIENCE_MILLISECONDS = 45_000;
/** A request is given longer for each byte that it carries, at the speed of a poor signal. */
const BYTES_A_MILLISECOND = 10;

/** @typedef {"token" | "refused" | "missing" | "limit" | "moved" | "silent" | "unusable"} Reason */

/** A request came to nothing. Its message is a sentence or two for whoever made it. */
export class GitHubError extends Error {
  /**
   * @param {Reason} reason `moved` is a branch that has a newer commit. After `silent`, the
   *   request may have been carried out all the same.
   * @param {string} message
   */
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

/**
 * Makes one request of the REST API, and gives its JSON.
 * @param {string} token or "" to read something public
 * @param {string} path such as `repos/OWNER/NAME/pages`
 * @param {{method?: string, body?: unknown, bytes?: number}} [options] `bytes` is the size of the
 *   answer, if that is known
 * @returns {Promise<any>}
 */
export async function ask(token, path, options) {
  return (await send(token, path, options)).answer;
}

/**
 * Makes one request of the GraphQL API, and gives its data.
 * @type {(token: string, query: string, variables: object, bytes?: number) => Promise<any>}
 */
export async function askGraph(token, query, variables, bytes = 0) {
  const body = { query, variables };
  const { answer, headers } = await send(token, "graphql", { method: "POST", body, bytes });
  const [problem] = answer?.errors ?? [];
  if (!problem && answer?.data) return answer.data;
  if (problem?.type === "STALE_DATA")
    throw new GitHubError("moved", "The repository keeps changing. Try again in a moment.");
  if (problem?.type?.startsWith("RATE_LIMIT")) throw overLimit(headers);
  if (problem?.type === "NOT_FOUND") throw missing(token);
  throw problem?.type ? refused(problem.message) : silent();
}

/** @type {(...given: Parameters<typeof ask>) => Promise<{answer: any, headers: Headers}>} */
async function send(token, path, { method = "GET", body, bytes = 0 } = {}) {
  if (!/^[\w.-]*$/.test(token))
    throw new GitHubError("token", "That is not a token. Copy it from GitHub again.");
  const sent = body === undefined ? null : JSON.stringify(body);
  const allowed = PATIENCE_MILLISECONDS + (bytes + (sent?.length ?? 0)) / BYTES_A_MILLISECOND;
  const received = fetch(`${API}/${path}`, {
    ...{ method, body: sent, signal: AbortSignal.timeout(Math.round(allowed)) },
    ...{ cache: "no-store", credentials: "omit", referrerPolicy: "no-referrer" },
    redirect: token ? "error" : "follow",
    headers: {
      Accept: "application/vnd.github+json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(sent && { "Content-Type": "application/json" }),
    },
  }).then(async (reply) => ({ reply, answer: JSON.parse((await reply.text()) || "null") }));
  const { reply, answer } = await received.catch(() => Promise.reject(silent()));
  const { ok, status, headers } = reply;
  if (ok) return { answer, headers };
  if (status === 401)
    throw new GitHubError("token", "GitHub does not know that token. It may have expired.");
  if (status === 429 || /rate limit/i.test(answer?.message)) throw overLimit(headers);
  if (status === 404) throw missing(token);
  throw status < 500 ? refused(answer?.message ?? status) : silent();
}

const silent = () =>
  new GitHubError("silent", "GitHub did not answer. Try again: nothing will be published twice.");

/** @param {string} words GitHub's own */
const refused = (words) =>
  new GitHubError(
    "refused",
    `GitHub refused: “${words}”. The token needs Contents set to Read and write, and a ruleset must let you commit to the branch.`,
  );

/** @param {string} token */
const missing = (token) =>
  new GitHubError(
    "missing",
    token
      ? "GitHub shows this token no such repository. Check its name, and that the token has it under Repository access."
      : "GitHub shows no such repository to the public.",
  );

/** @param {Headers} headers */
function overLimit(headers) {
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const untilReset = isSpent ? Number(headers.get("x-ratelimit-reset")) - Date.now() / 1000 : 0;
  const minutes = Math.ceil((Number(headers.get("retry-after")) || untilReset) / 60);
  const wait = minutes > 1 ? `${minutes} minutes` : "a minute";
  return new GitHubError("limit", `GitHub has had too many requests. Try again in ${wait}.`);
}
