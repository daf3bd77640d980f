/** The dialog in which the GM makes a foe from nothing, alters a creature, or changes a foe made before. */

import {
  actions,
  button,
  fields,
  note,
  select,
  stepper,
  text,
  toggleButton,
} from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { toast } from "../../../ui/toast.js";
import { baseAt, entryFaults, workedOut } from "../rules/entries/improvised.js";
import { GOOD } from "../rules/ranks.js";
import { hitPointsOf } from "../rules/stat-block.js";
import { MOST_FOES } from "../state/foes/changed-encounters.js";
import { asNewcomer, changeFoe, eveningWith, makeFoe } from "../state/foes/foe-actions.js";
import { whyItStays } from "../state/foes/foe-entries.js";
import { loadMaterials } from "../state/foes/foe-materials.js";
import { NameSuggester } from "../state/foes/name-suggester.js";
import { openGame } from "../state/open.js";
import { hasNamesake } from "../state/sessions/inventions.js";
import { diceInWords } from "./builder/preview.js";
import { announce } from "./controls/announce.js";
import { enlist } from "./fight/enlist.js";
import { qualityControls } from "./fight/foe-qualities.js";

/** @import { Foe, Worked } from "../rules/entries/improvised.js" */
/** @import { Materials } from "../state/foes/foe-materials.js" */
/** @import { Game } from "../state/game.js" */

/**
 * What a foe from nothing can be. Each needs only its own Quality, which any catalogue may lack.
 * @type {{label: string, kind: Foe["kind"], quality: string}[]}
 */
const ROLES = [
  { label: "Guard", kind: "person", quality: "Guardsman" },
  { label: "Shopkeeper", kind: "person", quality: "Merchant" },
  { label: "Monster", kind: "creature", quality: "Predator" },
];

let isOpening = false;

/** @param {HTMLElement} element whose `data-base` has the path of the creature to alter, if there is one */
export const tapped = (element) => improvise({ base: element.dataset.base });

/**
 * Opens the dialog, once however many taps ask for it.
 * @param {{base?: string, saved?: Foe}} from the path of a creature to alter, or a foe to change
 */
export async function improvise(from) {
  if (isOpening) return;
  isOpening = true;
  try {
    const game = await openGame();
    const materials = await loadMaterials(game);
    if (!document.querySelector("dialog[open]")) foeDialog(game, materials, from);
  } catch (problem) {
    toast("The catalogue cannot be fetched just now. Nothing is lost.");
    console.warn(problem);
  } finally {
    isOpening = false;
  }
}

/**
 * Gives a foe with a role's words and Quality in place of those of the role that it had.
 * @type {(foe: Foe, role: (typeof ROLES)[number]) => Foe}
 */
function inRole(foe, { label, kind, quality }) {
  const old = foe.ranks.find(({ name }) => name === roleOf(foe)?.quality);
  const others = foe.ranks.filter((it) => it !== old && it.name !== quality);
  const ranks = [{ name: quality, step: old?.step ?? GOOD }, ...others];
  return { ...foe, kind, summary: `${label}.`, ranks };
}

/** @param {Foe} foe */
const roleOf = (foe) => ROLES.find((it) => `${it.label}.` === foe.summary);

/** @type {(game: Game, materials: Materials, path: string) => Foe} It has no name yet. */
function newFoe(game, { scope }, path) {
  const choices = { ranks: [], lacks: [], minion: false, count: 1, keep: true };
  /** @type {Foe} */
  const blank = {
    id: game.context.newId(),
    kind: "person",
    name: "",
    summary: "",
    base: path,
    ...choices,
  };
  if (!path) return inRole(blank, ROLES[0]);
  const base = baseAt(scope, path);
  const kind = base?.kind === "person" ? "person" : "creature";
  return { ...blank, kind, summary: `Based on ${base?.name}.` };
}

/** @type {(game: Game, materials: Materials, from: {base?: string, saved?: Foe}) => void} */
function foeDialog(game, materials, { base = "", saved }) {
  const { scope, secrets, lists, isTaken } = materials;
  const { figures } = game.play;
  const first = saved ?? newFoe(game, materials, base);
  const start = workedOut(figures, scope, first);
  if (!start) return toast("The creature that it starts from is not on this site.");
  const isFree = (/** @type {string} */ name) =>
    !isTaken(name) && !hasNamesake(game.play, { id: first.id, name });
  const names = new NameSuggester(lists, isFree, game.context.random);
  const title = saved
    ? `Change ${saved.name}`
    : start.base
      ? `Alter ${start.base.name}`
      : "Improvise";
  const values = { foe: saved ?? { ...first, name: names.next() }, typed: "" };

  dialog(title, values, ({ set, closeWith }) => {
    const change = (/** @type {Partial<Foe>} */ parts) => set("foe")({ ...values.foe, ...parts });
    const foe = { ...values.foe, name: values.foe.name.replace(/\s+/g, " ").trim() };
    const worked = workedOut(figures, scope, foe) ?? start;
    const [fault] = [
      ...entryFaults(figures, worked),
      ...(isFree(foe.name) ? [] : [`Something else is called ${foe.name}. Choose another name.`]),
    ];
    const stays = whyItStays(figures, scope, { ...foe, keep: true }, secrets);
    function save() {
      const { block } = worked;
      names.markUsed(foe.name);
      if (saved)
        return announce(game, changeFoe, { foe, block, staysHere: Boolean(stays) || !foe.keep });
      announce(game, makeFoe, foe);
      if (eveningWith(game.play, foe.id)) fight(game, foe, worked);
    }
    /** @param {string} path */
    function nameFrom(path) {
      names.list = path;
      change({ name: names.next() });
    }
    return [
      el(
        "div",
        { class: "qmr-foe-name" },
        fields(
          text("Name", values.foe.name, (name) => change({ name }), { most: 80 }),
          lists.length > 1 &&
            select(
              "Names from",
              lists.map((it) => /** @type {const} */ ([it.path, it.name])),
              names.list,
              nameFrom,
            ),
        ),
        button("↻", () => nameFrom(names.list), { name: "Another name", repeats: true }),
      ),
      !foe.base &&
        actions(
          ROLES.map((it) =>
            button(it.label, () => change(inRole(values.foe, it)), { pressed: it === roleOf(foe) }),
          ),
        ),
      qualityControls(figures, worked, foe, change, { typed: values.typed, type: set("typed") }),
      !fault &&
        game.campaign.party !== "" &&
        (stays
          ? note(`It stays on this phone. ${stays}`)
          : actions(
              toggleButton("Keep in the evening's file", foe.keep, (keep) => change({ keep })),
            )),
      el(
        "div",
        { class: "qmr-dialog__foot" },
        el(
          "div",
          { role: "status" },
          note(fault ? el("b", {}, fault) : figuresInWords(game, worked, foe)),
        ),
        actions(
          closeWith(saved ? "Save" : "Add to fight", save, {
            main: true,
            disabled: Boolean(fault),
          }),
          toggleButton("Minion", foe.minion, (minion) => change({ minion })),
          stepper("How many", foe.count, (count) => change({ count }), {
            ...{ least: 1, most: MOST_FOES, shown: `× ${foe.count}` },
          }),
        ),
      ),
    ];
  });
  // Most foes need no typing, so the keyboard stays down.
  /** @type {HTMLElement | null} */ (
    document.querySelector("dialog[open] .qmr-button--main")
  )?.focus({ preventScroll: true });
}

/** @type {(game: Game, worked: Worked, foe: Foe) => string} */
export function figuresInWords({ play: { figures } }, { block }, { minion }) {
  const rolls = ["attack", "defence"]
    .flatMap((use) => block.moves.find((it) => it.use === use) ?? [])
    .map((move) => `${move.name} ${diceInWords(figures, block, move)}`);
  return [minion ? "Minion" : `${hitPointsOf(block)} hit points`, ...rolls].join(" · ");
}

/** @type {(game: Game, foe: Foe, worked: Worked) => Promise<void>} */
export const fight = (game, foe, { block }) =>
  enlist(game, { who: [{ path: foe.base, ...asNewcomer(foe, block) }], side: "foes" });
