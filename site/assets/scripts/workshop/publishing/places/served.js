/** The way under `qmr serve`: straight into the files. `publish/serve/writing.py` is the other end. */

import { Trouble } from "../../../edition/base.js";
import { discardEdit, pictureBytes } from "../../../edition/project.js";
import { toBase64 } from "../../../platform/bytes.js";
import { url } from "../../../platform/site.js";
import { actions, button, note } from "../../../ui/controls.js";
import { markPublished } from "../record.js";

/** @import { Job, Place } from "./place.js" */

/** @type {(key: string) => Place} */
export function served(key) {
  /** @param {Job} job */
  async function write({ chosen, say, stopAt }) {
    const edits = chosen();
    const pictures = Object.entries(await pictureBytes(edits)).map(([at, it]) => [
      at,
      toBase64(it),
    ]);
    say("Writing…");
    const reply = await fetch(url("workshop/publish/"), {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Qmr-Key": key },
      body: JSON.stringify({ edits, pictures: Object.fromEntries(pictures) }),
    }).catch(() => Promise.reject(new Trouble(["qmr serve did not answer. Is it still running?"])));
    if (!reply.ok) throw new Trouble([await reply.text()]);
    const { isWritten, edits: results } = await reply.json();
    if (!isWritten) return stopAt(results);
    for (const edit of edits) {
      markPublished(edit, "files", results[edit.id].address ?? "");
      // The site that is served has it at once. One that was saved again meanwhile is kept.
      if (!chosen().some((it) => it.id === edit.id)) discardEdit(edit.id);
    }
    return "It is in the files.";
  }

  return {
    title: "Into the files",
    view: ({ isReady, run }) => [
      note("qmr serve writes all of it into the project's files, or none."),
      actions(button("Publish", () => run(write), { main: true, disabled: !isReady })),
    ],
  };
}
