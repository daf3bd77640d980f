/** Deleting and revealing. Each asks first, with what the compiler says that it would do. */

import { edits } from "../edition/edits.js";
import { discardEdit, saveEdit } from "../edition/project.js";
import { actions, listOf, note } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { breaksOf } from "./checker.js";
import { editAt, listed } from "./opening.js";
import { including, nameIn, newId, savedEditOf } from "./saving.js";

/** @import { Draft } from "../edition/drafts.js" */
/** @import { Edit } from "../edition/edits.js" */
/** @import { Bench } from "./bench.js" */

/** @typedef {{broken: string[], seen?: string[], isRefused?: boolean}} Effects */

/**
 * @param {Bench} bench
 * @param {{title: string, about: string, label: string}} words
 * @param {Promise<Effects>} asked
 * @param {() => void} act
 */
function ask({ checker }, { title, about, label }, asked, act) {
  /** @type {Effects | undefined} */
  let effects;
  let draw = () => {};
  /** @type {(heading: string, lines?: string[]) => HTMLElement | false} */
  const list = (heading, lines = []) =>
    lines.length > 0 &&
    el(
      "div",
      { "data-id": heading },
      el("b", {}, heading),
      listOf("ul", { class: "qmr-items" }, lines),
    );
  dialog(title, {}, (self) => {
    draw = self.draw;
    return [
      el("p", {}, about),
      checker.status("It will say what this affects."),
      checker.isReady && !effects && note("Checking…"),
      (effects?.seen ?? []).map((it) => el("p", {}, it)),
      list(effects?.isRefused ? "Put this right first:" : "This would break:", effects?.broken),
      effects?.broken.length === 0 && note("Nothing would break."),
      actions(self.closeWith(label, act, { main: true, disabled: effects?.isRefused })),
    ];
  });
  checker.watch(() => draw());
  asked
    .catch((problem) => ({ broken: [`It could not be checked: ${problem.message}`] }))
    .then((it) => {
      effects = it;
      draw();
    });
}

/** @type {(bench: Bench, edit: Edit) => Promise<Effects>} */
async function effectsOf({ checker }, edit) {
  const outcome = (await checker.apply(including(edits.get(), edit))).edits[edit.id];
  const errors = outcome.faults.filter((it) => it.severity === "error").map((it) => it.message);
  const changed = outcome.conflicts.length ? ["It has been changed elsewhere. Open it again."] : [];
  const isRefused = ["faulty", "conflict"].includes(outcome.state);
  return { broken: [...errors, ...changed, ...breaksOf(outcome)], seen: outcome.seen, isRefused };
}

/** @type {(bench: Bench, id: string) => Promise<Effects>} Finds the saved work that needs an edit. */
async function effectsWithout({ checker }, id) {
  const all = edits.get();
  const others = all.filter((it) => it.id !== id);
  const [was, now] = [await checker.apply(all), await checker.apply(others)];
  const broken = others
    .filter((it) => now.edits[it.id].state !== was.edits[it.id].state)
    .map((it) => `${it.name}: ${now.edits[it.id].faults[0]?.message ?? "it needs this"}`);
  return { broken };
}

/** @type {(bench: Bench, saved: Edit, done: () => void) => void} Drops an edit that is unpublished. */
export function askToDiscard(bench, { id, name, target }, done) {
  const words = target
    ? {
        title: `Undo the changes to ${name}?`,
        about: "It will be as the site has it.",
        label: "Undo them",
      }
    : { title: `Delete ${name}?`, about: "This device has the only copy.", label: "Delete" };
  ask(bench, words, effectsWithout(bench, id), () => discardEdit(id) && done());
}

/** @type {(bench: Bench, draft: Draft, done: () => void) => void} */
export function askToDelete(bench, draft, done) {
  const { kind, pack, isAnnotation } = draft;
  const saved = savedEditOf(edits.get(), draft);
  if (saved && !saved.before) return askToDiscard(bench, saved, done);
  const before = saved?.before ?? draft.found;
  /** @type {Edit} */
  const edit = {
    ...{ id: saved?.id ?? newId(), action: "delete", name: nameIn(before), kind, pack },
    ...{ target: saved?.target ?? draft.address, before, ...(isAnnotation && { isAnnotation }) },
  };
  const title = `Delete ${isAnnotation ? "the secrets about " : ""}${edit.name}?`;
  const words = { title, about: "You can undo this until it is published.", label: "Delete" };
  ask(bench, words, effectsOf(bench, edit), () => saveEdit(edit) && done());
}

/** @type {(bench: Bench, asked: string) => Promise<void>} */
export async function askToReveal(bench, asked) {
  const { name, kind, address, isSecret } = listed(bench, asked);
  history.replaceState(null, "", location.pathname);
  if (!isSecret) return toast(`${name} is not secret.`);
  const written = await editAt(address);
  const { secret, ...after } = written?.after ?? {};
  const pack = bench.packs.find((it) => it.system === kind.game) ?? bench.packs[0];
  /** @type {Edit} What was made secret on this device need only be saved without the mark. */
  const edit =
    written && secret && !written.before?.secret
      ? { ...written, after }
      : {
          id: newId(),
          action: "reveal",
          name,
          kind: kind.name,
          pack: pack?.id ?? "",
          target: address,
        };
  const about = "The players can read it once you publish. Notes for the GM stay secret.";
  const done = () => saveEdit(edit) && toast(`${name} will be revealed when you publish.`);
  ask(bench, { title: `Reveal ${name}?`, about, label: "Reveal" }, effectsOf(bench, edit), done);
}
