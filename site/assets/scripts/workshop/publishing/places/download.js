/** Anyone's way: the files, to download. */

import { textOf } from "../../../platform/bytes.js";
import { actions, button, note } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { isStuck } from "../results.js";
import { copyable, downloadButton, instructions, markHandedOver, prepared } from "./by-hand.js";

/** @import { Handed } from "../hand-over.js" */
/** @import { Desk, Job, Place } from "./place.js" */

/** @type {(site: {name: string, branch: string} | undefined) => Place} */
export function asDownload(site) {
  /** @type {Awaited<ReturnType<typeof prepared>> | undefined} */
  let made;

  /** @param {Job} job */
  async function make(job) {
    const found = await prepared(job, site, () => true);
    if (Object.values(found.results).some(isStuck)) return job.stopAt(found.results);
    made = found;
    return "";
  }

  /** @param {Desk} desk */
  function done({ draw }) {
    if (made) markHandedOver(made, "files");
    made = undefined;
    draw("This device keeps it until the site has it.");
  }

  return {
    title: "As files",
    reset() {
      made = undefined;
    },
    view(desk) {
      if (!made)
        return [
          note("Put them in the project yourself, or send them to the GM."),
          actions(
            button("Make the files", () => desk.run(make), { main: true, disabled: !desk.isReady }),
          ),
        ];
      const { files, byHand, unread } = made;
      return [
        byHand.length > 0 &&
          note(`${unread} A file that cannot be read from here must be changed by hand.`),
        el("ol", { class: "qmr-handed" }, [
          ...files.map(fileStep),
          ...byHand.map((it) => el("li", {}, instructions(it))),
        ]),
        actions(button("I have handed them over", () => done(desk))),
      ];
    },
  };
}

/** @param {Handed} file */
function fileStep(file) {
  const { path, content, isNew, isSecret } = file;
  if (!content) return el("li", {}, note("Delete ", el("code", {}, path)));
  const text = textOf(content);
  const { copy, fold } = copyable(text ?? "");
  return el(
    "li",
    {},
    note(
      isSecret && [el("mark", {}, "Secret"), " "],
      isNew ? "Add " : "Replace ",
      el("code", {}, path),
      isNew
        ? ". If that name is taken, keep what is there too."
        : ", unless it has changed since just now.",
    ),
    actions(downloadButton(file), Boolean(text) && copy),
    Boolean(text) && fold,
  );
}
