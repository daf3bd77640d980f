/** What the compiler says of a draft, and its page. Both are asked for whenever typing pauses. */

import { edits } from "../../edition/edits.js";
import { note } from "../../ui/controls.js";
import { breaksOf } from "../checker.js";
import { including } from "../saving.js";
import { placeAsTyped } from "../values.js";
import { previewOf } from "./preview.js";

/** @import { Checker } from "../checker.js" */
/** @import { OpenDraft } from "./open-draft.js" */

/** @typedef {{where: import("../values.js").Where, severity: string, message: string, hints: string[]}} Fault */

const PAUSE_MILLISECONDS = 500;

/** @type {(message: string, where?: Fault["where"]) => Fault} */
const error = (message, where = []) => ({ where, severity: "error", message, hints: [] });

export class Verdict {
  /** @type {Fault[]} Each has its place among the fields as they are typed. */
  #faults = [];
  /** Sums them up. */
  #words = "";
  #checker;
  #draft;
  #show;
  #timer = 0;
  #turn = Promise.resolve();
  /** Stands for what was last judged. */
  #judged = "";

  /**
   * @param {Checker} checker
   * @param {OpenDraft} draft
   * @param {(page: Node[]) => void} show called with each new verdict
   */
  constructor(checker, draft, show) {
    this.#checker = checker;
    this.#draft = draft;
    this.#show = show;
  }

  /** Gives the verdict on the fields as they are now. One on earlier fields is never given. */
  get now() {
    const isPending = this.#checker.isReady && this.#judged !== this.#state();
    return isPending
      ? { isPending, faults: [], words: "Checking…" }
      : { isPending, faults: this.#faults, words: this.#words };
  }

  ask() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#turn = this.#turn.then(() => this.#judge());
    }, PAUSE_MILLISECONDS);
  }

  #state() {
    return JSON.stringify([this.#draft.now.fields, including(edits.view(), this.#draft.edit)]);
  }

  async #judge() {
    await this.#checker.project();
    const state = this.#state();
    if (state === this.#judged) return;
    const { faults, page } = await this.#find().catch((problem) => ({
      faults: [{ ...error(`It could not be checked: ${problem.message}`), severity: "warning" }],
      page: [note("There is no preview.")],
    }));
    // If more has been typed, the places may have moved, and it will be asked again.
    if (state !== this.#state()) return;
    const errors = faults.filter((it) => it.severity === "error").length;
    const remarks = faults.length ? `${faults.length} to think about` : "No faults.";
    this.#words = errors ? `${errors} to put right` : this.#draft.edit.name && remarks;
    [this.#faults, this.#judged] = [faults, state];
    this.#show(page);
  }

  /** @returns {Promise<{faults: Fault[], page: Node[]}>} */
  async #find() {
    const { edit, schema, now } = this.#draft;
    if (!edit.name)
      return { faults: [], page: [note("Give it a name, and its page will be here.")] };
    const outcome = (await this.#checker.apply(including(edits.get(), edit))).edits[edit.id];
    const faults = [
      ...outcome.faults,
      ...breaksOf(outcome).map((it) => ({ ...error(it), severity: "warning" })),
      ...outcome.conflicts.map((it) =>
        error("This has been changed elsewhere too. Publish shows both sides.", it.where),
      ),
    ].map((it) => ({ ...it, where: placeAsTyped(schema, now.fields, it.where) }));
    if (["faulty", "conflict"].includes(outcome.state))
      return { faults, page: [note("Its page will be here once its faults are put right.")] };
    const address = edit.isAnnotation ? edit.target : outcome.address;
    const path = address === "." ? "" : `${decodeURIComponent(address)}/`;
    const html = await (await this.#checker.project()).page(path, { gm: true });
    return { faults, page: previewOf(html, address, edit) };
  }
}
