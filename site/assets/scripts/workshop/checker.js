/** The compiler as the workshop's page uses it. Nothing that is typed or saved waits for it. */

import { reasonsFor } from "../edition/catch-up.js";
import { openProject, pictureBytes } from "../edition/project.js";
import { fetchedInWords } from "../edition/status.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Edit } from "../edition/edits.js" */

/** @typedef {Awaited<ReturnType<typeof openProject>>} Project */

/**
 * Lists what an edit would break in other entries, but for what its faults say already.
 * @param {import("../platform/compiler.js").Outcome} outcome
 */
export const breaksOf = ({ breaks, faults }) =>
  breaks.filter((it) => !faults.some(({ message }) => it === `${message}.`));

export class Checker {
  isReady = false;
  /** Why it could not be started. */
  trouble = "";
  /** @type {Promise<Project> | undefined} */
  #project;
  #progress = { stage: "Starting", done: 0, total: 0 };
  /** @type {Set<() => void>} */
  #watchers = new Set();

  /** @param {() => void} watcher called as it is fetched, and when it has started or failed */
  watch(watcher) {
    this.#watchers.add(watcher);
  }

  /** Starts it if it has not started. If that fails, this waits for a later try that succeeds. */
  project() {
    this.#project ??= new Promise((started) => {
      this.#start = () => this.#open().then((it) => it && started(it));
      addEventListener("online", () => this.trouble && this.#start());
      this.#start();
    });
    return this.#project;
  }

  #start = () => {};

  async #open() {
    this.trouble = "";
    this.#tell();
    try {
      const project = await openProject((progress) => {
        const was = this.#words();
        this.#progress = progress;
        if (!this.isReady && this.#words() !== was) this.#tell();
      });
      this.isReady = true;
      return project;
    } catch (problem) {
      this.trouble = reasonsFor(problem)[0];
    } finally {
      this.#tell();
    }
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }

  #words() {
    return this.#progress.stage === "Fetching"
      ? `Fetching the compiler: ${fetchedInWords(this.#progress)}.`
      : "Starting the compiler.";
  }

  /**
   * Applies edits to the project, and gives the compiler's answer.
   * @param {Edit[]} all
   */
  async apply(all) {
    return (await this.project()).applyEdits(all, await pictureBytes(all));
  }

  /**
   * Says how far it has got, until it is ready.
   * @param {string} meanwhile what can be done without it
   */
  status(meanwhile = "") {
    if (this.isReady) return null;
    const { stage, done, total } = this.#progress;
    const bar = stage === "Fetching" ? { value: done, max: total } : {};
    return el(
      "div",
      { class: "qmr-compiler" },
      el("span", {}, `${this.trouble || this.#words()} ${meanwhile}`),
      this.trouble
        ? button("Try again", () => this.#start(), { look: "qmr-more" })
        : el("progress", { ...bar, "aria-label": "The compiler" }),
    );
  }
}
