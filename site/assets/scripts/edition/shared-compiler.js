/**
 * Lets all that a page does share one running compiler, since a phone has no memory for two.
 * Each user finds the project as they left it: what another has changed is put back first.
 */

import { findCompiler } from "../platform/compiler-files.js";
import { load, Trouble } from "./base.js";

/** @import { Compiler, Progress } from "../platform/compiler.js" */
/** @import { Base } from "./base.js" */

/**
 * @typedef {object} User
 * @property {Base} base
 * @property {(progress: Progress) => void} onProgress
 * @property {[string, unknown[]][]} changes the requests by which they have changed the project
 */

/**
 * @typedef {Compiler & {alone<T>(job: (compiler: Compiler) => Promise<T>): Promise<T>}} Project
 *   `alone` lends the compiler itself, and nobody else's request comes between the job's. The job
 *   may apply edits, but must not write.
 */

/** The requests that change the project. */
const CHANGES = ["join", "write", "applyEdits", "becomeCampaign"];

/** @type {Map<string, Shared>} By the compiler's own id. */
const running = new Map();

class Shared {
  /** @type {Set<User>} */
  users = new Set();
  #stop = new AbortController();
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {User | undefined} The one whose project is in it. */
  #last;
  /** Names the base that is in it, unless anything but edits has changed that. */
  #loaded = "";
  #found;
  #compiler;

  /** @param {NonNullable<Awaited<ReturnType<typeof findCompiler>>>} found */
  constructor(found) {
    this.#found = found;
    this.#compiler = found.open((progress) => {
      for (const user of this.#last ? [this.#last] : this.users) user.onProgress(progress);
    }, this.#stop.signal);
  }

  /** @type {<T>(user: User, job: (compiler: Compiler) => Promise<T>) => Promise<T>} */
  inTurn(user, job) {
    const done = this.#turn.then(async () => {
      const compiler = await this.#compiler;
      if (!this.users.has(user)) throw new Error("The compiler has been closed");
      if (this.#last !== user) await this.#restore(user, compiler);
      return job(compiler);
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  /** @type {(user: User, compiler: any, name: string, given: unknown[]) => Promise<unknown>} */
  ask(user, compiler, name, given) {
    if (CHANGES.includes(name)) {
      // Edits take the place of those that were applied before.
      if (name === "applyEdits" && user.changes.at(-1)?.[0] === name) user.changes.pop();
      if (name !== "applyEdits") this.#loaded = "";
      user.changes.push([name, given]);
    }
    return compiler[name](...given);
  }

  /** @type {(user: User, compiler: Compiler) => Promise<void>} */
  async #restore(user, compiler) {
    const { site, secrets, campaign } = user.base;
    const base = JSON.stringify([site?.version, secrets?.source, campaign?.name, campaign?.file]);
    const isLoaded = this.#loaded === base;
    [this.#last, this.#loaded] = [user, ""];
    try {
      await (isLoaded ? compiler.applyEdits([], {}) : load(compiler, user.base));
      this.#loaded = base;
      for (const [name, given] of user.changes.splice(0))
        await this.ask(user, compiler, name, given);
    } catch (problem) {
      this.#last = undefined;
      throw problem;
    }
  }

  /**
   * The compiler ends when its last user leaves.
   * @param {User} user
   * @param {unknown} [reason] to end it at once
   */
  async leave(user, reason) {
    if (!reason) await this.#turn;
    if (!this.users.delete(user) || this.users.size) return;
    running.delete(this.#found.id);
    if (reason) this.#stop.abort(reason);
    else await (await this.#compiler).close();
  }
}

/**
 * Gives a running compiler that has this project in it. Close it when it is no longer needed.
 * @param {Base} base
 * @param {(progress: Progress) => void} [onProgress]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Project>}
 */
export async function compilerWith(base, onProgress = () => {}, signal = undefined) {
  const found = await findCompiler(base.site?.head.compiler);
  if (!found) throw new Trouble(["The site was published without the compiler."]);
  signal?.throwIfAborted();
  const shared = running.get(found.id) ?? new Shared(found);
  /** @type {User} */
  const user = { base, onProgress, changes: [] };
  running.set(found.id, shared);
  shared.users.add(user);
  signal?.addEventListener("abort", () => shared.leave(user, signal.reason));
  try {
    await shared.inTurn(user, async () => {});
  } catch (problem) {
    shared.leave(user, problem);
    throw problem;
  }
  /** @type {Record<string | symbol, unknown>} */
  const own = {
    close: () => shared.leave(user),
    alone: (/** @type {any} */ job) => shared.inTurn(user, job),
  };
  /** @param {string} name */
  const request =
    (name) =>
    (/** @type {unknown[]} */ ...given) =>
      shared.inTurn(user, (compiler) => shared.ask(user, compiler, name, given));
  // Whatever has a `then` is taken for a promise.
  const get = (/** @type {unknown} */ _, /** @type {string | symbol} */ name) =>
    own[name] ?? (name === "then" ? undefined : request(String(name)));
  return /** @type {Project} */ (new Proxy({}, { get }));
}

/**
 * Throws the project's errors, if it has any.
 * @param {Compiler} compiler
 */
export async function requireSound(compiler) {
  const errors = (await compiler.check()).diagnostics.filter((it) => it.severity === "error");
  // A joined project's files are not the GM's own, so a fault is placed by its entry if it can be.
  const inWords = (/** @type {any} */ { entry, message }) =>
    entry ? `In ${entry}: ${message}.` : `${message}.`;
  if (errors.length) throw new Trouble(errors.map(inWords));
}
