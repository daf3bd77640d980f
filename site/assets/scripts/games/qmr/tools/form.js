/** A form for a new god, race or creature, made from its schema. */

import { data } from "../../../platform/site.js";
import { isEmpty } from "../../../platform/yaml.js";
import { actions, button, fields, note } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { redraw } from "../../../ui/redraw.js";
import { toast } from "../../../ui/toast.js";
import { byName } from "../rules/careers/offers.js";
import { isError, judge } from "../rules/checks/judge.js";
import { BOUGHT } from "../rules/entries/catalogue.js";
import { asWritten } from "../rules/entries/fields.js";
import { allOf } from "../rules/entries/qualities.js";
import { GOOD, POOR } from "../rules/ranks.js";
import { drafts } from "../state/builder/drafts.js";
import { loadScope } from "../state/catalogue.js";
import { choose } from "./controls/chooser.js";
import { sayingIfUnloaded } from "./controls/loading.js";
import { faultList, fileOf, packChoice } from "./forms/draft-controls.js";
import { control, labelOf, namesIn } from "./forms/form-fields.js";
import { pasteStatBlock } from "./forms/paste.js";
import { preview } from "./forms/preview.js";

/** @import { Entry } from "../rules/entries/catalogue.js" */
/** @import { Verdict } from "../rules/checks/judge.js" */

/** @param {HTMLElement} element */
export const start = (element) => sayingIfUnloaded(element, show(element));

/** @param {HTMLElement} element */
async function show(element) {
  const { kind = "", newFile } = element.dataset;
  let [anywhere, figures, pasting] = await Promise.all([
    loadScope(""),
    data("qmr/figures.json"),
    kind === "creature" && data("qmr/pasting.json"),
  ]);
  const schema = anywhere.catalogue.schemas[kind];
  // The schema's example shows which fields most entries want.
  const usual = [...namesIn({ properties: schema.examples[0] }), "description"];
  /** What has been asked for on this visit: the rarer fields of a row, or of the form. */
  const asked = new Set();
  const ask = (/** @type {unknown} */ what) => {
    asked.add(String(what));
    draw();
  };
  const save = (/** @type {Entry} */ entry) =>
    drafts.update((all) => Object.assign(all.forms, { [kind]: entry }));

  async function draw() {
    if (drafts.get().forms[kind]?.extends && !anywhere.catalogue.creatures)
      anywhere = await loadScope("", { creatures: true });
    const all = drafts.get();
    const entry = /** @type {Entry} */ ({ ...all.forms[kind], kind });
    const chosen = anywhere.from(all.pack);
    const scope = entry.secret ? chosen.forSecrets() : chosen;
    const verdict = judge(figures, scope, entry);
    const isBlank = isEmpty({ ...entry, kind: "" });
    /** @type {import("./forms/form-fields.js").Form} */
    const form = {
      faults: isBlank ? [] : verdict.faults,
      chooser: (field) => chooserFor(verdict, field),
      isUnfolded: (where) => asked.has(String(where)),
      unfold: ask,
    };
    const names = [...new Set([...usual, ...namesIn(schema)])];
    const isShown = (/** @type {string} */ name) =>
      usual.includes(name) ||
      asked.has("more") ||
      !isEmpty(entry[name]) ||
      form.faults.some((it) => it.where[0] === name);
    const controls = names.filter(isShown).map((name) =>
      control(form, {
        ...{ part: schema.properties[name], label: labelOf(schema.properties[name], name) },
        ...{ where: [name], value: entry[name], set: (it) => save({ ...entry, [name]: it }) },
      }),
    );
    const clear = () => {
      save({ kind });
      toast("The form is cleared.", { label: "Undo", act: () => save(entry) });
    };
    /** @param {Entry} pasted */
    const replace = (pasted) => {
      // What was secret stays so, or pasting would publish it.
      save({ ...pasted, ...(entry.secret && { secret: true }) });
      toast("The form is filled.", { label: "Undo", act: () => save(entry) });
    };
    const errors = verdict.faults.filter(isError);
    // This site cannot know a secret entry, or one that is not published yet.
    const mayExist = errors.every((it) => it.code === "unknown-reference");
    const written = asWritten(schema, verdict.fields);
    const file = Object.fromEntries(["kind", ...names].map((name) => [name, written[name]]));
    redraw(
      element,
      pasting &&
        actions(
          button("Paste a stat block", () => pasteStatBlock(figures, pasting, isBlank, replace)),
        ),
      fields(controls, packChoice(chosen)),
      actions(
        !asked.has("more") && button("More fields", () => ask("more")),
        !isBlank && button("Start afresh", clear),
      ),
      el("h2", {}, "Preview"),
      preview(figures, scope, entry),
      errors.length > 0 &&
        el("div", { "data-id": "errors" }, el("h2", {}, "Still to do"), faultList(errors)),
      !errors.length || (mayExist && asked.has("anyway"))
        ? fileOf(scope, [file], newFile)
        : mayExist && [
            note("The check will fail until that entry exists. If it is secret or on its way:"),
            actions(button("I meant it", () => ask("anyway"))),
          ],
    );
  }

  drafts.watch(draw);
}

/** @type {(verdict: Verdict, field: import("./forms/form-fields.js").Field) => (() => void) | undefined} */
function chooserFor({ figures, scope, stats, base, self }, { part, label, where, set }) {
  /** @type {(list: () => import("./controls/chooser.js").Choice[], rank?: string) => () => void} */
  const offering =
    (list, rank = "") =>
    () =>
      choose(label, { help: part.description ?? "", groups: [["Choices", list()]] }, (it) =>
        set(`${rank} ${it}`.trim()),
      );
  const named = (/** @type {import("../rules/entries/qualities.js").Holdings} */ has) =>
    allOf(has).map((it) => ({
      name: it.list === "weaknesses" ? `${figures.ranks[POOR]} ${it.label}` : it.label,
    }));
  if (part["x-refers-to"])
    return offering(() => byName(scope, part["x-refers-to"]).filter((it) => it !== self));
  if (where[0] === "without")
    return offering(() => [...named(base), ...base.moves.map(({ move }) => ({ name: move.name }))]);
  if (where.at(-1) !== "quality") return undefined;
  if (where[0] === "moves") return offering(() => named(stats));
  const kinds = where[0] === "props" ? ["prop"] : BOUGHT;
  return offering(
    () => byName(scope, kinds),
    figures.ranks[where[0] === "weaknesses" ? POOR : GOOD],
  );
}
