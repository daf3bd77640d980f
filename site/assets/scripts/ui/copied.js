/** Saying that a message has been copied, or showing one that has not. */

import { actions, button, note } from "./controls.js";
import { copy } from "./deliver.js";
import { dialog } from "./dialog.js";
import { el, one } from "./dom.js";
import { toast } from "./toast.js";

const LEFT_OUT = "Its secret parts are left out.";

/** @type {(message: import("./copy.js").Message, isCopied: boolean) => void} */
export function report({ text, isSecret, why, lacksSecrets }, isCopied) {
  if (isCopied) return toast(lacksSecrets ? `Copied. ${LEFT_OUT}` : "Copied.");
  const cause = why ?? (isSecret ? "Players should not see it" : "The browser refused");
  dialog(isSecret ? "This is a secret" : "Copy", { news: "" }, ({ values, set }) => {
    const take = () => copy(one(document, ".qmr-message"), set("news"));
    return [
      el("pre", { class: "qmr-message" }, text),
      lacksSecrets && note(LEFT_OUT),
      el(
        "div",
        { role: "status" },
        note(values.news || `${cause}, so nothing has been copied yet.`),
      ),
      actions(button(isSecret ? "Copy the secret" : "Copy", take, { main: !isSecret })),
    ];
  });
}
