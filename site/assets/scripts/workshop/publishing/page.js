/** The page that lists all that this device has not yet published, and the ways to publish it. */

import { currentBase, sourceOf } from "../../edition/base.js";
import { campaign } from "../../edition/campaign.js";
import { reasonsFor } from "../../edition/catch-up.js";
import { edits } from "../../edition/edits.js";
import { openProject, pictureBytes } from "../../edition/project.js";
import { isOnItsWay, publishing } from "../../edition/publishing.js";
import { keepUpIfAble, progressInWords } from "../../edition/status.js";
import { isGmsPhone } from "../../games/roles.js";
import { offeredByGames } from "../../games/unpublished.js";
import { PREFIX } from "../../platform/site.js";
import { keepInTab, keptInTab } from "../../platform/tab-storage.js";
import { actions, button, linkButton, note } from "../../ui/controls.js";
import { el, one } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { loadStyles } from "../../ui/styles.js";
import { GitHubError } from "./github.js";
import { branchOf } from "./github-pages.js";
import { asDownload } from "./places/download.js";
import { asPullRequest } from "./places/pull-request.js";
import { served } from "./places/served.js";
import { withToken } from "./places/with-token.js";
import { isStuck } from "./results.js";
import { unpublishedRow, waitingRow } from "./rows.js";
import { byEntry, itemsWith } from "./work.js";

/** @import { Offered } from "../../games/unpublished.js" */
/** @import { Compiler } from "../../platform/compiler.js" */
/** @import { Desk, Place } from "./places/place.js" */
/** @import { Results } from "./results.js" */
/** @import { Item } from "./work.js" */

const LOOK_EVERY_MILLISECONDS = 20_000;
/** `qmr serve` reloads the page as the files change, so the tab keeps the news for a moment. */
const NEWS = "news of publishing";

/** @param {HTMLElement} element */
export async function start(element) {
  if (campaign.get().name)
    return element.append(
      note("This campaign is on this device. Publishing it starts with a site of its own."),
      actions(linkButton("Put it on GitHub", "workshop/start/", { main: true })),
    );
  await loadStyles("workshop.css");
  await new Page(element).open();
}

/** Lists the places that files can go from this page, the likeliest first. @param {string} newFileUrl */
function placesFor(newFileUrl) {
  const site = branchOf(newFileUrl);
  const key = document.querySelector("head meta[name=qmr-key]")?.getAttribute("content");
  if (key) return [served(key), asDownload(undefined)];
  if (!site) return [asDownload(site)];
  // A page that is not sent over HTTPS could have been changed on its way, to take the token.
  if (!isSecureContext) return [asPullRequest(site), asDownload(site)];
  const { secrets, begun } = publishing.get();
  const both = [withToken(site), asPullRequest(site)];
  const isGms = secrets || begun.length || isGmsPhone();
  return [...(isGms ? both : both.reverse()), asDownload(site)];
}

/** @param {unknown} problem */
const inWords = (problem) =>
  problem instanceof GitHubError ? problem.message : reasonsFor(problem).join(" ");

class Page {
  /** @type {Offered[]} */
  #offered = [];
  /** @type {Map<string, boolean>} What has been ticked or unticked, by id. */
  #ticks = new Map();
  /** @type {Results} What the compiler says of the site's own copy of the project. */
  #checked = {};
  /** @type {Results} What it said of the real files, which may be newer. */
  #stuck = {};
  /** The edits that were last given to be checked, as JSON. */
  #asked = "";
  /** @type {Promise<Compiler> | undefined} */
  #checker;
  #checking = "";
  #isChecked = false;
  #isBusy = false;
  /** @type {string[]} The ids of what is on its way to the site. */
  #awaited = [];
  #news = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.places = placesFor(element.dataset.newFile ?? "");
    this.place = this.places[0];
  }

  async open() {
    const { words = "", at = 0 } = keptInTab(NEWS) ?? {};
    this.#news = Date.now() - at < LOOK_EVERY_MILLISECONDS ? words : "";
    keepInTab(NEWS, undefined);
    await this.#list();
    for (const slice of [edits, publishing]) slice.watch(() => this.#changed());
    edits.watch(() => this.#isBusy || keepUpIfAble());
    addEventListener("storage", () => this.#isBusy || this.#list());
    addEventListener(
      "qmr-edition",
      (it) => /** @type {CustomEvent} */ (it).detail || this.#dropArrived(),
    );
    setInterval(() => this.#lookForTheSite(), LOOK_EVERY_MILLISECONDS);
  }

  get #items() {
    return itemsWith(this.#offered);
  }

  /** @param {Item} item */
  #isChosen = ({ edit, isOptional }) =>
    !edit.published && (this.#ticks.get(edit.id) ?? !isOptional);

  #chosen = () => this.#items.filter(this.#isChosen).map((it) => it.edit);

  async #list() {
    try {
      this.#offered = await offeredByGames();
      const ids = this.#offered.map((it) => it.id);
      const sent = Object.entries(publishing.get().sent);
      if (sent.some(([id]) => !ids.includes(id)))
        publishing.update((it) => {
          it.sent = Object.fromEntries(sent.filter(([id]) => ids.includes(id)));
        });
    } catch {
      this.#news = "The ended sessions cannot be listed without a signal. Nothing is lost.";
    }
    this.#changed();
  }

  /** Has the phone look for a new version of the site, whose edition then drops what it has. */
  async #lookForTheSite() {
    if (!this.#awaited.length || document.hidden) return;
    await (await navigator.serviceWorker?.getRegistration())?.update().catch(() => {});
    await this.#dropArrived();
  }

  /** The games' own lists are of the version that this page came from, so the source is asked. */
  async #dropArrived() {
    const { sent } = publishing.get();
    if (!this.#offered.some((it) => sent[it.id])) return;
    // A sign is JSON as a script writes it, and the host may have written the source in another way.
    const source = await sourceOf((await currentBase()).site).then(
      (text) => JSON.stringify(JSON.parse(text)),
      () => "",
    );
    this.#offered = this.#offered.filter((it) => !(sent[it.id] && source.includes(it.sign)));
    this.#changed();
  }

  #changed() {
    const [items, awaited] = [this.#items, this.#awaited];
    const hasArrived = awaited.length && !items.some((it) => awaited.includes(it.edit.id));
    if (hasArrived && !this.#isBusy) this.#news = "The site has it now.";
    this.#awaited = items.filter((it) => isOnItsWay(it.edit)).map((it) => it.edit.id);
    if (!this.#isBusy) this.#check(items);
    this.#draw();
  }

  /** @param {Item[]} items */
  async #check(items) {
    const given = items
      .filter((it) => it.edit.published || this.#isChosen(it))
      .map((it) => it.edit);
    const asked = JSON.stringify(given);
    if (asked === this.#asked || !this.#chosen().length) return;
    /** @param {string} words */
    const say = (words) => {
      this.#checking = this.#isChecked ? this.#checking : words;
      this.#draw();
    };
    [this.#asked, this.#isChecked] = [asked, false];
    say("Checking…");
    // The site or the secrets may be newer now. The last is closed after, so the compiler runs on.
    const [last, opened] = [this.#checker, openProject((it) => say(progressInWords(it)))];
    this.#checker = opened;
    let [results, trouble] = [{}, ""];
    try {
      results = (await (await opened).applyEdits(given, await pictureBytes(given))).edits;
    } catch (problem) {
      trouble = `It could not be checked here. ${inWords(problem)}`;
    }
    last?.then((it) => it.close()).catch(() => {});
    if (asked !== this.#asked) return;
    [this.#checked, this.#checking, this.#isChecked] = [results, trouble, true];
    this.#draw();
  }

  /** @type {Desk["run"]} */
  #run = async (work) => {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#stuck = {};
    /** @type {Promise<Compiler> | undefined} */
    let opened;
    const say = this.#draw;
    const job = async () => {
      // Another tab may have published some of it, or changed it.
      await this.#list();
      for (const item of this.#items.filter(this.#isChosen)) item.take?.();
      const compiler = () => (opened ??= openProject((it) => say(progressInWords(it))));
      return work({ chosen: this.#chosen, say, compiler, stopAt: this.#stopAt });
    };
    say("Starting…");
    one(this.element, "[data-id=news]").scrollIntoView({ block: "center" });
    const news = await (navigator.locks?.request(`${PREFIX}publishing`, job) ?? job()).catch(
      inWords,
    );
    opened?.then((it) => it.close()).catch(() => {});
    keepInTab(NEWS, { words: news, at: Date.now() });
    this.#isBusy = false;
    this.#news = news;
    this.#changed();
    keepUpIfAble();
  };

  /** @param {Results} results */
  #stopAt = (results) => {
    // `qmr serve` may keep its reasons to itself, and then the check on this page has them.
    const hasReasons = (/** @type {Results[string]} */ it) => isStuck(it) && "faults" in it;
    this.#stuck = Object.fromEntries(Object.entries(results).filter(([, it]) => hasReasons(it)));
    const names = this.#chosen().filter((it) => results[it.id] && isStuck(results[it.id]));
    const listed = new Intl.ListFormat("en-GB").format(names.map((it) => it.name));
    return `Nothing was published. Mend ${listed} in the list, or leave it out.`;
  };

  /** @param {Item} item */
  #row(item) {
    const { id } = item.edit;
    const reset = () => {
      for (const place of this.places) place.reset?.();
      this.#news = "";
    };
    return unpublishedRow(item, {
      isChosen: this.#isChosen(item),
      result: this.#stuck[id] ?? this.#checked[id],
      choose: (isChosen) => {
        this.#ticks.set(id, isChosen);
        reset();
        this.#changed();
      },
      onChange: (settled) => {
        // The site's copy is older than the files, so its conflicts are no longer the ones to show.
        const conflicts = this.#stuck[id]?.conflicts?.filter((it) => it !== settled);
        if (conflicts) this.#stuck[id] = { ...this.#stuck[id], conflicts };
        reset();
        this.#list();
      },
    });
  }

  /** @type {Desk["draw"]} */
  #draw = (news = this.#news) => {
    this.#news = news;
    const items = this.#items;
    const [unpublished, waiting] = [
      items.filter((it) => !it.edit.published),
      byEntry(items.map((it) => it.edit).filter(isOnItsWay)),
    ];
    const isReady = !this.#isBusy && this.#isChecked && unpublished.some(this.#isChosen);
    /** @param {Place} place */
    const choice = (place) =>
      button(place.title, () => Object.assign(this, { place }).#draw(""), {
        pressed: place === this.place,
      });
    redraw(
      this.element,
      el(
        "div",
        { "data-id": "list" },
        unpublished.length
          ? unpublished.map((it) => this.#row(it))
          : el("p", { class: "qmr-lead" }, "Nothing here is unpublished."),
        unpublished.some(this.#isChosen) && this.#checking && note(this.#checking),
      ),
      el("h2", {}, "How"),
      this.places.length > 1 &&
        el("div", { "data-id": "places" }, actions(this.places.map(choice))),
      el("p", { "data-id": "news", role: "status" }, el("b", {}, news)),
      el(
        "div",
        { class: "qmr-how", "data-id": this.place.title },
        ...this.place.view({
          isReady,
          isWaiting: waiting.length > 0,
          run: this.#run,
          draw: this.#draw,
        }),
      ),
      waiting.length > 0 &&
        el(
          "section",
          { "data-id": "waiting", "aria-label": "On its way" },
          el("h2", {}, "On its way to the site"),
          el("ul", { class: "qmr-waiting" }, waiting.map(waitingRow)),
        ),
    );
  };
}
