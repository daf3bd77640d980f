/** Making a character: the drafts on this phone, the steps, and what to do with a finished one. */

import { url } from "../../../../platform/site.js";
import { actions, button, fields, note, select } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { redraw } from "../../../../ui/redraw.js";
import { toast } from "../../../../ui/toast.js";
import { isError } from "../../rules/judge.js";
import { byName } from "../../rules/offers.js";
import { hitPointsOf } from "../../rules/stat-block.js";
import { statBlockOf } from "../../rules/stat-block-of.js";
import { blankDraft, judgeDraft, pruneMoves } from "../../state/draft-sheet.js";
import { drafts } from "../../state/drafts.js";
import { choose } from "../chooser.js";
import { faultList, fileOf, packChoice } from "../draft-controls.js";
import { preview } from "../preview.js";
import { paperSheet } from "./paper.js";
import { BUILDER, send } from "./send.js";
import { STEPS } from "./steps.js";

/** @import { Scope } from "../../rules/catalogue.js" */
/** @import { Draft, Drafts } from "../../state/drafts.js" */
/** @typedef {{draft: Draft, verdict: ReturnType<typeof judgeDraft>, edit: (change: (draft: Draft) => unknown) => void}} Editor */

const newDraft = () => blankDraft(crypto.getRandomValues(new BigUint64Array(1))[0].toString(36));

/** @type {(element: HTMLElement, figures: import("../../rules/ranks.js").Figures, anywhere: Scope) => void} */
export function show(element, figures, anywhere) {
  drafts.watch(() => {
    const all = drafts.get();
    const scope = anywhere.from(all.pack);
    const draft =
      all.characters.find((it) => it.id === all.open) ?? all.characters[0] ?? newDraft();
    const verdict = judgeDraft(figures, scope, draft);
    /** @type {Editor["edit"]} */
    const edit = (change) =>
      drafts.update(({ characters }) => {
        if (!characters.some((it) => it.id === draft.id)) characters.push(draft);
        const saved = /** @type {Draft} */ (characters.find((it) => it.id === draft.id));
        change(saved);
        pruneMoves(verdict, saved.entry);
      });
    const editor = { draft, verdict, edit };
    const block = statBlockOf(figures, verdict.scope, verdict.entries[0]);
    const steps = Object.entries(STEPS).map(([heading, step], at) =>
      el("div", { "data-id": heading }, el("h2", {}, `${at + 1}. ${heading}`), ...step(editor)),
    );
    const ending = el("div", { "data-id": "ending" }, ...finish(editor, element.dataset.newFile));
    redraw(
      element,
      el(
        "div",
        { class: "qmr-screen-only" },
        tally(verdict, hitPointsOf(block)),
        draftChoice(all, draft, scope),
        steps,
        ending,
      ),
      paperSheet(figures, block),
    );
  });
}

/** @type {(verdict: Editor["verdict"], hitPoints: number) => HTMLElement} */
function tally({ faults, sheet }, hitPoints) {
  const next = faults.find(isError) ?? faults.find((it) => it.code === "ranks-unspent");
  const spent = sheet ? `${sheet.ledger.spent} of ${sheet.ledger.budget} ranks · ` : "";
  return el(
    "p",
    { class: `qmr-tally${next ? "" : " qmr-tally--legal"}`, role: "status" },
    el("b", {}, `${spent}${hitPoints} hit points`),
    " ",
    el("span", {}, next?.message ?? (faults.length ? "Legal, if the GM agrees." : "Legal.")),
  );
}

/** @type {(all: Drafts, draft: Draft, scope: Scope) => HTMLElement[]} */
function draftChoice({ characters, accepted }, draft, scope) {
  const open = (/** @type {string} */ id) =>
    drafts.update((all) => Object.assign(all, { open: id }));
  const add = (/** @type {Draft} */ it) =>
    drafts.update((all) =>
      Object.assign(all, { open: it.id, characters: [...all.characters, it] }),
    );
  const discard = () => {
    drafts.update((all) =>
      Object.assign(all, { characters: all.characters.filter((it) => it.id !== draft.id) }),
    );
    toast(`${draft.entry.name || "The draft"} is deleted.`, {
      label: "Undo",
      act: () => add(draft),
    });
  };
  const levelUp = () => {
    const published = byName(scope, ["character"]).map((it) => ({
      name: it.name,
      path: scope.pathOf(it),
    }));
    const unsent = Object.values(accepted).map(({ entries, path }) => ({
      name: entries[0].name,
      path,
    }));
    const [ours, others] = [true, false].map((isOurs) =>
      [...new Map([...unsent, ...published].map((it) => [it.path, it])).values()]
        .filter(({ path }) => path.startsWith(`${scope.pack.id}/`) === isOurs)
        .map(({ name, path }) => ({
          name,
          act: () => location.assign(url(`${BUILDER}?who=${path}`)),
        })),
    );
    choose(
      "Level up",
      {
        help: "Who has gained a level?",
        groups: [
          [scope.pack.name, ours],
          ["Others", others],
        ],
      },
      () => {},
    );
  };
  const names = characters.map((it) => /** @type {const} */ ([it.id, it.entry.name || "Unnamed"]));
  return [
    fields(names.length > 1 && select("Draft", names, draft.id, open), packChoice(scope)),
    actions(
      names.length > 0 && [
        button("New draft", () => add(newDraft())),
        button("Delete draft", discard),
      ],
      button("Level up someone", levelUp),
    ),
  ];
}

/** @type {(editor: Editor, newFileUrl?: string) => (HTMLElement | HTMLElement[] | false)[]} */
function finish({ draft, verdict }, newFileUrl) {
  const { figures, scope, faults, entries } = verdict;
  const { pack } = scope;
  const rules = Object.entries(pack.houseRules).map(
    ([name, it]) => `${name.replaceAll("_", " ")}: ${it}`,
  );
  const remarks = [
    ...faultList(faults),
    ...(rules.length ? [note(`House rules: ${rules.join("; ")}.`)] : []),
  ];
  if (faults.some(isError)) return [el("h2", {}, "Still to do"), remarks];
  const join = (/** @type {boolean} */ toFight) => async () => {
    const { accept, standingOf } = await import("../../state/acceptance.js");
    if ((await standingOf(verdict, draft.id)) === "taken")
      return toast(`There is another ${entries[0].name} on this phone.`);
    await accept(verdict, draft.id, toFight);
    const act = () => location.assign(url("tools/fight/"));
    toast(
      `${entries[0].name} is in the ${toFight ? "fight" : "party"}.`,
      toFight ? { label: "Open", act } : undefined,
    );
  };
  return [
    el("h2", {}, "Your character"),
    preview(figures, scope, entries[0]),
    remarks,
    actions(
      !pack.secret &&
        button(
          "Send to the GM",
          () => send({ pack: pack.id, draft: { ...draft, stubs: entries.slice(1) } }),
          { main: true },
        ),
      button("Print", () => print()),
    ),
    !pack.secret && [
      note("If this is the GM's phone:"),
      actions(button("Add to the party", join(false)), button("Add to fight", join(true))),
    ],
    el("h2", {}, "Or take it as a file"),
    ...fileOf(scope, entries, newFileUrl),
  ];
}
