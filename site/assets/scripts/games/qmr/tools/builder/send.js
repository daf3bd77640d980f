/** Handing a draft or a level-up to the GM, as a link. */

import { url } from "../../../../platform/site.js";
import { actions, button, note } from "../../../../ui/controls.js";
import { copy } from "../../../../ui/deliver.js";
import { dialog } from "../../../../ui/dialog.js";
import { el, one } from "../../../../ui/dom.js";
import { toFragment } from "../../state/builder/links.js";

export const BUILDER = "tools/new-character/";

/** @param {Parameters<typeof toFragment>[0]} sent */
export function send(sent) {
  const fragment = toFragment(sent);
  const link = url(BUILDER) + fragment;
  dialog("Send to the GM", { status: "" }, ({ values, set }) => {
    if (!fragment)
      return [note("This is too long for a link. Shorten it, or send the file instead.")];
    const copyLink = () => copy(one(document, ".qmr-link"), set("status"), "link");
    const share = () =>
      navigator
        .share({ url: link })
        .catch((it) => (it.name === "AbortError" ? undefined : copyLink()));
    return [
      note(
        "Send this link in any messaging app. The GM opens it on their phone, and accepts it there.",
      ),
      actions(
        "share" in navigator && button("Share", share, { main: true }),
        button("Copy the link", copyLink),
      ),
      el("p", { role: "status" }, values.status),
      el("p", { class: "qmr-link" }, link),
    ];
  });
}
