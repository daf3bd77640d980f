/** One Strength or Weakness of a draft, with its controls and its faults. */

import { actions, button, stepper } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { highest } from "../../rules/careers/ledger.js";
import { textOf } from "../../rules/careers/level-up.js";
import { withStub } from "../../rules/careers/stubs.js";
import { atRank } from "../../rules/notation.js";
import { MASTER } from "../../rules/ranks.js";
import {
  claim,
  isInMove,
  MOVES,
  replaceLine,
  toggleMove,
} from "../../state/builder/draft-sheet.js";
import { chooseDetail } from "./choices.js";
import { companionEditor, companionOf } from "./companion.js";
import { faultList, faultsIn } from "./draft-controls.js";
import { stubFields, typeChoice } from "./inventions.js";

/** @import { Quality } from "../../rules/entries/qualities.js" */
/** @import { Editor } from "./new-character.js" */

/**
 * Those of a list that pass `test`. One that cannot be read is tested as undefined.
 * @type {(editor: Editor, list: "strengths" | "weaknesses", test: (quality?: Quality) => boolean) => HTMLElement[]}
 */
export function lines(editor, list, test) {
  const { draft, verdict, edit } = editor;
  return draft.entry[list].flatMap((/** @type {string} */ item, /** @type {number} */ at) => {
    const quality = verdict.own[list].find((it) => it.line.where[1] === at);
    if (!test(quality)) return [];
    const label = quality?.label ?? textOf(item);
    const remove = () =>
      edit(({ entry }) =>
        quality ? replaceLine(verdict, entry, quality) : entry[list].splice(at, 1),
      );
    const row = verdict.sheet?.careers[0].rows.find((it) => it.quality === quality);
    const cost = row ? `${row.price.label} · ${row.cost ? `costs ${row.cost}` : "free"}` : "";
    const name = [el("b", {}, label, quality?.arcane && "*"), " ", el("small", {}, cost)];
    const summary = (quality?.detailEntry ?? quality?.entry)?.summary;
    return el(
      "section",
      { class: "qmr-draft-row", "data-id": `${list} ${at}`, "aria-label": label },
      el("div", {}, name, summary && el("small", { class: "qmr-draft-row__summary" }, summary)),
      !(quality && verdict.race?.isRacial(quality)) &&
        button("✕", remove, { name: `Remove ${label}` }),
      quality && row && controls(editor, quality, row),
      quality &&
        list === "strengths" &&
        companionEditor(verdict, quality, companionOf(verdict, quality), (companion) =>
          edit(({ entry }) => claim(entry, quality, { companion })),
        ),
      faultList(faultsIn(verdict.faults, [list, at])),
      quality &&
        stubFields(verdict.scope, draft.stubs, quality, (stubs) =>
          edit((it) => Object.assign(it, { stubs })),
        ),
    );
  });
}

/** @type {(editor: Editor, quality: Quality, row: import("../../rules/careers/ledger.js").Row) => HTMLElement} */
function controls({ verdict, edit }, quality, { price, cost, owed }) {
  const { figures, scope } = verdict;
  const { label, line, step, entry: known } = quality;
  const at = (/** @type {number} */ to) => atRank(figures, line.quality, to);
  const setStep = (/** @type {number} */ to) =>
    edit(({ entry }) => replaceLine(verdict, entry, quality, at(to)));
  const setType = (/** @type {string} */ type) =>
    edit(({ entry }) => {
      const to = highest(scope.catalogue.prices[type], Math.max(1, cost));
      claim(entry, quality, { type });
      replaceLine(verdict, entry, quality, type === "power" ? at(to) : at(to).replaceAll("*", ""));
    });
  const change = () =>
    chooseDetail(verdict, line.name + (line.starred ? "*" : ""), (text, detail, kind) =>
      edit((draft) => {
        replaceLine(verdict, draft.entry, quality, atRank(figures, text, step));
        draft.stubs = withStub(scope, draft.stubs, kind, detail);
      }),
    );
  const moves = /** @type {const} */ (["attack", "defence"]).map((use) =>
    button(MOVES[use], () => edit(({ entry }) => toggleMove(verdict, entry, use, quality)), {
      pressed: isInMove(verdict, use, quality),
      name: `${MOVES[use]} with ${label}`,
    }),
  );
  // The ranks that level-ups gave are taken back there.
  const least = Math.max(price.first, highest(price, cost - owed));
  return el(
    "div",
    {},
    actions(
      stepper(label, step, setStep, { least, most: MASTER, shown: figures.ranks[step] }),
      known?.specify
        ? button("Change", change, { name: `Change ${label}` })
        : el("span", { class: "qmr-actions" }, moves),
    ),
    typeChoice(quality, setType),
  );
}
