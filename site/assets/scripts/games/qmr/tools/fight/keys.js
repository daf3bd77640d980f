/** The fight's single keys. Each presses a button that Tab also reaches, so none decides anything. */

import { actions, button, note, toggleButton } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el, one } from "../../../../ui/dom.js";

const CHOSEN = ".qmr-member:has([aria-expanded=true])";
const FIGHTERS = ".qmr-member [aria-expanded]";

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector)),
];

/**
 * Gives a button the focus, so that a screen reader names it and Tab goes on from there, and presses it.
 * @param {HTMLElement | undefined} it
 */
function press(it) {
  if (!it || it.matches(":disabled")) return;
  it.focus({ preventScroll: Boolean(it.closest(".qmr-fight-bar")) });
  it.click();
}

/** @param {string} selector */
const pressing = (selector) => () => press(all(selector)[0]);

/**
 * Presses the button that comes so many after the one that is on, going round at the ends.
 * @type {(selector: string, by: number) => () => void}
 */
const stepping = (selector, by) => () => {
  const row = all(selector);
  const on = row.findIndex((it) => it.matches("[aria-expanded=true], [aria-pressed=true]"));
  press(row.at((on + by) % row.length));
};

function hit() {
  press(all(`${CHOSEN} [data-id=hit]`)[0]);
  all("dialog[open] .qmr-button--main")[0]?.focus();
}

/** @type {{shown: string, does: string, keys: Record<string, () => void>}[]} */
const KEYS = [
  { shown: "N", does: "Start, or the next turn", keys: { n: pressing("[data-id=next]") } },
  {
    shown: "J K",
    does: "Choose the fighter below, or above",
    keys: { j: stepping(FIGHTERS, 1), k: stepping(FIGHTERS, -1) },
  },
  {
    shown: "1–9",
    does: "Put one of their moves in the tray",
    keys: Object.fromEntries(
      [..."123456789"].map((key, at) => [key, () => press(all("#stat-block .qmr-deed")[at])]),
    ),
  },
  { shown: "T", does: "The next target", keys: { t: stepping("[aria-label=Target] button", 1) } },
  {
    shown: "R",
    does: "Roll. Enter then takes what comes of it",
    keys: { r: pressing(".qmr-tray [data-id=roll]") },
  },
  {
    shown: "H",
    does: "Hit them. Then + and − set the ranks, and Enter takes them",
    keys: { h: hit },
  },
  { shown: "U", does: "Undo", keys: { u: pressing(".qmr-fight-bar .qmr-undo") } },
  {
    shown: "A",
    does: "Add someone. Esc comes back from any field",
    keys: { a: () => all(".qmr-fight .qmr-picker input")[0]?.focus() },
  },
  { shown: "?", does: "This list", keys: { "?": pressing("[data-id=keys]") } },
];

/** The ranks of a hit or a healing, in its dialog. The focus stays on the button that Enter presses. */
const IN_DIALOGS = { "+": "Raise Ranks", "=": "Raise Ranks", "-": "Lower Ranks" };

/** The choice is kept in the address, so that it lasts through a reload and can be bookmarked. */
const areOn = () => new URLSearchParams(location.search).get("keys") !== "off";

/** @param {boolean} isOn */
function switchKeys(isOn) {
  const address = new URL(location.href);
  if (isOn) address.searchParams.delete("keys");
  else address.searchParams.set("keys", "off");
  history.replaceState(history.state, "", address);
}

function keysDialog() {
  dialog("Keys", {}, ({ draw }) => [
    el(
      "dl",
      { class: "qmr-facts" },
      KEYS.flatMap(({ shown, does }) => [
        el(
          "dt",
          {},
          shown.split(" ").flatMap((it) => [el("kbd", {}, it), " "]),
        ),
        el("dd", {}, does),
      ]),
    ),
    note("Turn them off if they clash with a screen reader or dictation. Tab reaches everything."),
    actions(
      toggleButton("Single keys", areOn(), (isOn) => {
        switchKeys(isOn);
        draw();
      }),
    ),
  ]);
}

/**
 * Finds what a key does as the page stands, if it does anything.
 * @type {(event: KeyboardEvent, fight: HTMLElement) => (() => void) | undefined}
 */
function actionFor({ key, target, repeat }, fight) {
  if (!(target instanceof Element)) return undefined;
  const modal = all("dialog[open]").at(-1);
  if (target.closest("input, textarea, select")) {
    const isLeaving = key === "Escape" && !modal && target.closest(".qmr-fight__add");
    const back = all(`${CHOSEN} [aria-expanded]`)[0] ?? one(fight, "[data-id=keys]");
    return isLeaving ? () => back.focus() : undefined;
  }
  if (!areOn()) return undefined;
  if (modal) {
    const step = modal.querySelector(`[aria-label="${Reflect.get(IN_DIALOGS, key)}"]`);
    return step instanceof HTMLElement ? () => step.click() : undefined;
  }
  // A key that is held down must not run through the turns, or undo the whole fight.
  const letter = key.toLowerCase();
  if (repeat && !"jk".includes(letter)) return undefined;
  return KEYS.find((it) => Object.hasOwn(it.keys, letter))?.keys[letter];
}

/** @param {HTMLElement} fight the tracker */
export function startKeys(fight) {
  const help = button("Keys", keysDialog, { id: "keys", look: "qmr-button qmr-fight__keys" });
  help.setAttribute("aria-keyshortcuts", "?");
  one(fight, ".qmr-head > div").after(help);
  document.addEventListener("keydown", (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing;
    // The button is hidden in a narrow window, and on a player's device.
    if (!isPlain || event.defaultPrevented || !help.offsetParent) return;
    const act = actionFor(event, fight);
    if (!act) return;
    event.preventDefault();
    act();
  });
}
