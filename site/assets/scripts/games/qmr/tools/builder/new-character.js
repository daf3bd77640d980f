/** Making a character: the drafts on this phone, the steps, and what to do with a finished one. */

import { actions, button, fields, note, select } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { redraw } from "../../../../ui/redraw.js";
import { toast } from "../../../../ui/toast.js";
import { isError } from "../../rules/checks/judge.js";
import { Scope } from "../../rules/entries/catalogue.js";
import { statBlockOf } from "../../rules/entries/stat-block-of.js";
import { hitPointsOf } from "../../rules/stat-block.js";
import { blankDraft, judgeDraft, pruneMoves } from "../../state/builder/draft-sheet.js";
import { drafts } from "../../state/builder/drafts.js";
import { lacksAnimal } from "./companion.js";
import { faultList, fileOf, packChoice } from "./draft-controls.js";
import { keepFirstMainButton, publishedLinks } from "./page.js";
import { paperSheet } from "./paper.js";
import { preview } from "./preview.js";
import { send } from "./send.js";
import { STEPS } from "./steps.js";

/** @import { Draft, Drafts } from "../../state/builder/drafts.js" */
/** @typedef {{draft: Draft, verdict: ReturnType<typeof judgeDraft>, edit: (change: (draft: Draft) => unknown) => void}} Editor */

/**
 * Does something that needs the game in play, whose scripts are fetched only when they are wanted.
 * @param {Scope} scope
 * @param {(module: typeof import("./in-play.js"), game: import("../../state/game.js").Game) => void} act
 */
async function withPlay(scope, act) {
  const module = await import("./in-play.js").catch(console.warn);
  const game = await module?.openWithParty(scope).catch(console.warn);
  if (module && game) return act(module, game);
  const again = { label: "Try again", act: () => location.reload() };
  toast("The party could not be loaded. Check your signal.", again);
}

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
        el("div", { "data-id": "published" }, publishedLinks(verdict)),
        steps,
        ending,
      ),
      paperSheet(figures, block),
    );
    keepFirstMainButton(element);
  });
}

/**
 * Lists what a player has most likely forgotten, though a sheet is legal without it.
 * @param {Editor["verdict"]} verdict
 */
function reminders({ fields, own }) {
  const lacking = [!fields.virtue && "a Virtue", !fields.vice && "a Vice"].filter(Boolean);
  const messages = [
    ...own.strengths
      .filter(lacksAnimal)
      .map((it) => `Name the animal that comes with ${it.label}.`),
    ...(lacking.length ? [`Choose ${lacking.join(" and ")}, to earn Fortune Points.`] : []),
  ];
  return messages.map((message) => ({ message, severity: "warning" }));
}

/** @type {(verdict: Editor["verdict"], hitPoints: number) => HTMLElement} */
function tally(verdict, hitPoints) {
  const { faults, sheet } = verdict;
  const next =
    faults.find(isError) ??
    faults.find((it) => it.code === "ranks-unspent") ??
    reminders(verdict)[0];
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
function draftChoice({ characters }, draft, scope) {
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
  const names = characters.map((it) => /** @type {const} */ ([it.id, it.entry.name || "Unnamed"]));
  return [
    fields(names.length > 1 && select("Draft", names, draft.id, open), packChoice(scope)),
    el(
      "div",
      { class: "qmr-drafts" },
      button("Level up someone", () =>
        withPlay(scope, (it, game) => it.chooseWhoLevels(game, scope)),
      ),
      names.length > 0 && [
        button("New draft", () => add(newDraft())),
        button("Delete draft", discard),
      ],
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
    ...faultList([...faults, ...reminders(verdict)]),
    ...(rules.length ? [note(`House rules: ${rules.join("; ")}.`)] : []),
  ];
  if (faults.some(isError)) return [el("h2", {}, "Still to do"), remarks];
  const join = (/** @type {boolean} */ toFight) => () =>
    withPlay(scope, (it, game) =>
      it.join(game, new Scope(scope.catalogue, pack.id), draft, toFight),
    );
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
