/** The form for any kind of entry, with its preview and its YAML. */

import { workshopDrafts } from "../../edition/drafts.js";
import { edits } from "../../edition/edits.js";
import { untilUsable } from "../../edition/project.js";
import { url } from "../../platform/site.js";
import { actions, button, fields, linkButton, note, select } from "../../ui/controls.js";
import { el, fill } from "../../ui/dom.js";
import { shareHeaderHeight } from "../../ui/heights.js";
import { redraw } from "../../ui/redraw.js";
import { toast } from "../../ui/toast.js";
import { Controls, faultLines } from "../controls/controls.js";
import { discardDraft } from "../home.js";
import { kindCalled } from "../kinds.js";
import { newDraft, Unopened } from "../opening.js";
import { askToDelete, askToDiscard } from "../questions.js";
import { nameIn } from "../saving.js";
import { OpenDraft } from "./open-draft.js";
import { pasteEntries } from "./paste.js";
import { Verdict } from "./verdict.js";
import { yamlView } from "./yaml-view.js";

/** @import { Draft } from "../../edition/drafts.js" */
/** @import { Fields } from "../../edition/edits.js" */
/** @import { Bench } from "../bench.js" */

const VIEWS = ["Form", "Preview", "YAML"];
const MEANWHILE = "You can write and save without it.";

/** @type {(element: HTMLElement, bench: Bench, start: Draft) => void} */
export function showForm(element, bench, start) {
  shareHeaderHeight();
  const kind = kindCalled(bench.kinds, start.kind, start.game);
  if (!kind) throw new Unopened(`This site no longer has the kind “${start.kind}”.`);
  const { checker } = bench;
  const draft = new OpenDraft(kind, start);
  const [head, bar, form, yaml] = [
    el("div"),
    el("div", { class: "qmr-form-bar" }),
    el("div"),
    el("div"),
  ];
  const [preview, beside] = [
    el("section", { class: "qmr-preview", "aria-label": "Preview" }),
    el("div"),
  ];
  const page = el(
    "div",
    { class: "qmr-form-page" },
    el("div", {}, head, bar, form, beside, yaml),
    preview,
  );
  const verdict = new Verdict(checker, draft, (shown) => {
    fill(preview, shown);
    fill(beside, preview.querySelector("[data-beside-form]")?.cloneNode(true));
    draw();
  });
  const controls = new Controls(bench, draft, draw);
  const asYaml = yamlView(checker, draft, draw);
  const isResumed = Boolean(draft.unsaved);
  let view = start.yaml === undefined ? "Form" : "YAML";
  /** @type {Record<string, number>} */
  const scrolled = {};
  /** @type {{words: string, address?: string} | undefined} What came of the last tap on Save. */
  let saving;
  let wantsName = false;

  /** @param {string} wanted */
  async function turnTo(wanted) {
    if (!(await asYaml.isRead())) return toast("The YAML must be read or undone first.");
    scrolled[view] = scrollY;
    view = wanted;
    draw();
    scrollTo(0, scrolled[view] ?? 0);
  }

  async function save() {
    if (!(await asYaml.isRead())) return toast("The YAML must be read or undone first.");
    const { id, name } = draft.edit;
    wantsName = !name;
    if (wantsName) {
      await turnTo("Form");
      return form.querySelector("input")?.focus();
    }
    const done = draft.save();
    if (done === "failed") return toast("It could not be saved. What you typed is still here.");
    const mine = { words: done === "saved" ? "Saved on this device." : "Nothing has changed." };
    saving = mine;
    changed();
    if (done !== "saved") return;
    const usable = await untilUsable(id).catch(() => ({ reasons: [] }));
    if (saving !== mine) return;
    saving =
      "address" in usable
        ? { ...mine, ...usable }
        : { words: [mine.words, ...usable.reasons].join(" ") };
    draw();
  }

  /** @param {Fields} pasted */
  function replaceWith(pasted) {
    const was = draft.now.fields;
    // What was secret stays so, or pasting would publish it.
    const kept = { kind: start.kind, ...(was.secret && { secret: true }) };
    const named = pasted.name === "Pasted" && { name: was.name };
    draft.change({ fields: { ...pasted, ...kept, ...named } });
    toast("The form is filled.", { label: "Undo", act: () => draft.change({ fields: was }) });
  }

  const leave = () => {
    draft.discard();
    location.assign(url("workshop/"));
  };

  const another = () => {
    const blank = newDraft(kind, draft.now.pack);
    workshopDrafts.update((all) => all.push(blank));
    location.assign(url(`workshop/?draft=${blank.id}`));
  };

  const heading = () => {
    const { address, isAnnotation, isSecret, found, fields: typed } = draft.now;
    const [title, tool] = [String(kind.schema.title), kind.schema["x-made-with"]];
    const name = nameIn(found) || nameIn(typed);
    const words = isAnnotation
      ? `Secrets about ${name}`
      : address
        ? name
        : `New ${title.replace(/^[A-Z](?=[a-z]*$)/, (it) => it.toLowerCase())}`;
    /** @type {(label: string, path: string) => HTMLElement} */
    const link = (label, path) => el("a", { href: url(path) }, label);
    return [
      el(
        "header",
        { class: "qmr-head" },
        el(
          "div",
          {},
          el("h1", { "data-icon": kind.name }, words),
          el(
            "p",
            {},
            link("Workshop", "workshop/"),
            ` · ${address ? title : "Not saved yet"}`,
            isSecret && " ",
            isSecret && el("mark", {}, "secret"),
          ),
        ),
      ),
      !address && tool && note(link(tool.label, tool.path), "."),
      draft.isPublic &&
        el(
          "p",
          { class: "qmr-note qmr-for-gm" },
          "This is what the players see. ",
          link("Secrets about it", draft.pathTo("secret")),
        ),
      draft.isOnSite &&
        isSecret &&
        !isAnnotation &&
        note("Only the GM sees this. ", link("Reveal it", draft.pathTo("reveal"))),
      isResumed &&
        draft.unsaved &&
        el(
          "div",
          { class: "qmr-compiler" },
          el("span", {}, "You began this earlier, and have not saved it."),
          !address && button("Start another", another),
        ),
    ];
  };

  const status = () => {
    const showFault = async () => {
      await turnTo("Form");
      form.querySelector(".qmr-fault")?.scrollIntoView({ block: "center" });
    };
    const { faults, words, isPending } = verdict.now;
    const summary = faults.length
      ? el("button", { class: "qmr-more", onclick: showFault }, words)
      : words;
    if (!saving || draft.unsaved)
      return [checker.status(MEANWHILE) || el("div", { class: "qmr-verdict" }, summary)];
    const again = `workshop/?new=${kind.name}${kind.game && `&game=${kind.game}`}`;
    return [
      el(
        "div",
        { class: "qmr-verdict" },
        el("b", { role: "status" }, saving.words),
        " ",
        (isPending || faults.length > 0) && summary,
      ),
      checker.status("It will then have a page."),
      actions(
        saving.address && linkButton("Open its page", `${saving.address}/`),
        linkButton("Write another", again),
        linkButton("Publish", "workshop/publish/"),
      ),
    ];
  };

  const body = () => {
    const { now, saved, unsaved } = draft;
    const unnamed = {
      where: [kind.nameField],
      severity: "error",
      message: "It needs a name.",
      hints: [],
    };
    const faults = wantsName && !nameIn(now.fields) ? [unnamed] : verdict.now.faults;
    const { shown, unplaced } = controls.all(faults);
    const packs = bench.packs.filter((it) => it.system === kind.game && !it.book);
    const takes = (/** @type {Fields} */ it) =>
      Object.keys(it).every((name) => kind.schema.properties[name]);
    const paste = () => pasteEntries(bench, now.pack, { takes, fill: replaceWith });
    return [
      !now.address && kind.schema["x-pasted"] && actions(button("Paste or import", paste)),
      fields(
        shown,
        !now.address &&
          packs.length > 1 &&
          select(
            "For the pack",
            packs.map((it) => /** @type {const} */ ([it.id, it.name])),
            now.pack,
            (pack) => draft.change({ pack }),
          ),
      ),
      el("div", { "data-id": "faults" }, faultLines(unplaced)),
      el(
        "div",
        { class: "qmr-actions qmr-form-foot" },
        unsaved && button("Discard the draft", () => discardDraft(unsaved)),
        saved?.before && button("Undo saved changes", () => askToDiscard(bench, saved, leave)),
        Object.keys(now.found).length > 0 && button("Delete", () => askToDelete(bench, now, leave)),
      ),
    ];
  };

  function draw() {
    redraw(head, heading());
    const tabs = VIEWS.map((it) => button(it, () => turnTo(it), { pressed: it === view }));
    redraw(
      bar,
      el("div", { class: "qmr-form-bar__buttons" }, tabs, button("Save", save, { main: true })),
      status(),
    );
    const { isPending } = verdict.now;
    [form.hidden, yaml.hidden] = [view !== "Form", view !== "YAML"];
    beside.hidden = isPending || view !== "Form";
    page.dataset.view = view;
    preview.setAttribute("aria-busy", String(isPending));
    if (view === "Form") redraw(form, body());
    if (view === "YAML") redraw(yaml, asYaml.draw());
  }

  fill(preview, note("The preview needs the compiler."));
  fill(element, page);
  const changed = () => {
    draw();
    verdict.ask();
  };
  checker.watch(draw);
  workshopDrafts.watch(changed);
  edits.watch(changed);
  checker.project();
}
