/** The page that starts a campaign on this device, and then guides it to GitHub. */

import { campaign, mayHoldCampaign } from "../../edition/campaign.js";
import { edits } from "../../edition/edits.js";
import { standing } from "../../edition/standing.js";
import { keepsEditions, keepUp, tryAgain } from "../../edition/status.js";
import { heldEdition } from "../../edition/store.js";
import { loadFinder } from "../../platform/search/finder.js";
import { givenAssets } from "../../platform/site.js";
import { actions, button, fields, linkButton, listOf, note, text } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { el, fill, one } from "../../ui/dom.js";
import { newCampaign } from "./new-campaign.js";

const WHAT_IT_IS = [
  ["rule", "It has the rulebook, the homebrew and a party."],
  ["workshop", "The workshop writes in it."],
  ["saved", "It stays on this device until you put it on GitHub."],
];

/** @param {HTMLElement} element */
export function start(element) {
  const says = (/** @type {string} */ words) => fill(element, el("p", {}, words));
  if (!mayHoldCampaign(element))
    return says("This site is a campaign's own. Start another on qmr's reference site.");
  if (!keepsEditions()) return says("This works on the published site, over HTTPS.");
  /** @type {string | undefined} */
  let shown;
  campaign.watch(() => {
    const { name, file } = campaign.get();
    if (shown === `${name} ${file}`) return;
    shown = `${name} ${file}`;
    name ? showCampaign(element) : askForName(element);
  });
}

/** @param {HTMLElement} element */
function askForName(element) {
  let name = "";
  const status = el("p", { role: "status" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    status.textContent = await begin(name).catch(() => "That needs a signal. Try again.");
  }
  const submit = { type: "submit", class: "qmr-button qmr-button--main" };
  const typed = (/** @type {string} */ it) => {
    name = it;
  };
  fill(
    element,
    el("p", { class: "qmr-lead" }, "It needs only a name, and no account."),
    el(
      "form",
      { onsubmit },
      fields(text("Name", name, typed, { wide: true, most: 80, hint: "The Tuesday Game" })),
      actions(el("button", submit, "Start a campaign")),
    ),
    status,
    note("It fetches the compiler once, which is about 8 MB."),
    el(
      "ul",
      { class: "qmr-items" },
      WHAT_IT_IS.map(([icon, words]) => el("li", { "data-icon": icon }, words)),
    ),
  );
}

/** @type {(name: string) => Promise<string>} Says why it was not started, if it was not. */
async function begin(name) {
  if (!/[\p{L}\p{N}]/u.test(name)) return "Give it a name.";
  if ((await heldEdition())?.secrets) return "First forget this browser's secrets, on Saved data.";
  const runs = (await loadFinder()).entries.map((it) => it.run).filter((it) => it.path);
  const taken = runs.map((it) => it.path.split("/")[0]);
  const made = newCampaign(
    name,
    { taken, system: runs.find((it) => !it.guest)?.game ?? "" },
    edits.get(),
  );
  if (made.inTheWay.length)
    return `First publish or discard your changes to ${made.inTheWay.join(", ")}, in the workshop.`;
  if (!campaign.set(made.campaign)) return "This browser's storage is full or blocked.";
  if (edits.hasData) edits.set(made.edits);
  // A browser that agrees will not clear the campaign to make room.
  navigator.storage?.persist?.().catch(() => {});
  return "";
}

/** @param {HTMLElement} element */
async function showCampaign(element) {
  const { name, isCopy } = campaign.get();
  const [status, steps] = [el("div", { role: "status" }, el("p", {}, "Making it…")), el("div")];
  fill(
    element,
    el("h2", {}, name),
    status,
    el("h2", { id: "github" }, "Put it on GitHub"),
    isCopy
      ? el(
          "p",
          {},
          "This is a published copy of a campaign that has its own site. Publish from there.",
        )
      : [
          el("p", {}, "That gives your players a site, and keeps the campaign safe. It can wait."),
          steps,
        ],
    actions(button("Remove it from this device", askToRemove)),
  );

  /** @param {string} [doing] */
  async function tell(doing) {
    if (doing) return fill(status, el("p", {}, doing));
    const {
      edition,
      hasTheWork,
      hitch,
      reasons = [hitch || "It needs a signal."],
    } = await standing();
    // Its first edition gives every page the campaign's name.
    const isNamed = one(document, ".qmr-brand span").textContent === name;
    const isNewer = edition && !edition.isAside && edition.version !== givenAssets?.version;
    if (hasTheWork && isNewer && !isNamed) return location.reload();
    const links = [
      linkButton("Open the workshop", "workshop/", { main: true }),
      linkButton("Its home page", ""),
    ];
    if (hasTheWork)
      return fill(status, el("p", {}, "It is ready, and works with no signal."), actions(links));
    const again = actions(button("Try again", tryAgain));
    fill(
      status,
      el("p", {}, "It is kept, but is not ready yet."),
      listOf("ul", {}, reasons),
      again,
    );
  }

  onEdition = tell;
  if (!isCopy) (await import("./github-steps.js")).showSteps(steps);
  await navigator.serviceWorker.ready;
  keepUp();
}

/** @type {(doing?: string) => unknown} */
let onEdition = () => {};
addEventListener("qmr-edition", (event) => {
  if (campaign.get().name) onEdition(/** @type {CustomEvent} */ (event).detail);
});

function askToRemove() {
  const { name, repository } = campaign.get();
  async function remove() {
    [edits.raw, campaign.raw] = [[], []];
    await keepUp();
    location.reload();
  }
  dialog(`Remove ${name}?`, {}, ({ closing, closeWith }) => [
    note(
      "All that was written in it here is lost, secrets too. Saved play stays. ",
      repository ? "What is on GitHub stays there." : "It is on no site.",
    ),
    actions(closeWith("Remove it", remove, { main: true }), button("Keep it", closing())),
  ]);
}
