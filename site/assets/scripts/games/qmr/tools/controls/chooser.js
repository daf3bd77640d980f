/** Choosing by tapping a row, or by typing. A `datalist` would not show on Firefox for Android. */

import { keyOf } from "../../../../platform/naming.js";
import { fields, note, text } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { isNearMiss } from "../../rules/entries/catalogue.js";

/** @typedef {{name: string, summary?: string, aliases?: string[], act?: () => void}} Choice */

/**
 * @typedef {object} Offer
 * @property {string} help
 * @property {[heading: string, choices: Choice[]][]} groups
 * @property {Choice[]} [hidden] found by typing, and not listed
 * @property {(typed: string) => string} [nameIn] the part of what is typed that is looked for
 * @property {(typed: string) => string} [faultIn] given where anything may be typed: why this may not
 */

const MOST_FOUND = 12;

/**
 * @param {string} title
 * @param {Offer} offer
 * @param {(text: string) => void} chosen
 */
export function choose(title, { help, groups, hidden = [], nameIn = (it) => it, faultIn }, chosen) {
  const listed = groups.filter(([, choices]) => choices.length);
  const all = [...listed.flatMap(([, choices]) => choices), ...hidden];
  const namesOf = (/** @type {Choice} */ it) => [it.name, ...(it.aliases ?? [])];

  dialog(title, { typed: "" }, ({ values, set, closing }) => {
    const typed = values.typed.trim().replace(/\s+/g, " ");
    const name = nameIn(typed);

    /** @type {(words: string, summary: string | undefined, act: () => void) => HTMLElement} */
    const row = (words, summary, act) =>
      el(
        "li",
        {},
        el("button", { onclick: closing(act) }, el("b", {}, words), el("span", {}, summary)),
      );

    /** A rank or a detail that was typed round the name stays. */
    const rowFor = (/** @type {Choice} */ it, words = it.name) => {
      const whole = name && typed.includes(name) ? typed.replace(name, () => it.name) : it.name;
      return row(words, it.summary, it.act ?? (() => chosen(whole)));
    };

    function found() {
      const key = keyOf(name);
      const once = all.filter((it) => all.find((other) => other.name === it.name) === it);
      const having = (/** @type {(other: string) => boolean} */ test) =>
        once.filter((it) => namesOf(it).some(test));
      const exact = having((it) => keyOf(it) === key);
      const begun = [
        ...new Set([...exact, ...having((it) => `-${keyOf(it)}`.includes(`-${key}`))]),
      ];
      const near = exact.length
        ? []
        : having((it) => isNearMiss(name, it)).filter((it) => !begun.includes(it));
      const own = near.length ? `I meant it: “${typed}”` : `Use “${typed}”`;
      return [
        ...begun.slice(0, MOST_FOUND).map((it) => rowFor(it)),
        ...near.slice(0, 3).map((it) => rowFor(it, `Did you mean ${it.name}?`)),
        ...(faultIn && !exact.length
          ? [row(own, "Just as you typed it.", () => chosen(typed))]
          : []),
      ];
    }

    const list = (/** @type {HTMLElement[]} */ rows) => el("ul", { class: "qmr-list" }, rows);
    /** @type {(group: Offer["groups"][number], at: number) => HTMLElement} */
    const folded = ([heading, choices], at) =>
      el(
        "details",
        {
          class: "qmr-choices",
          open: at === 0 && (listed.length === 1 || choices.length <= MOST_FOUND),
        },
        el("summary", { class: "qmr-button" }, `${heading} (${choices.length})`),
        list(choices.map((it) => rowFor(it))),
      );
    const fault = typed && faultIn?.(typed);
    /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (typed)
        /** @type {HTMLElement} */ (event.currentTarget.nextElementSibling)
          ?.querySelector("button")
          ?.click();
    };
    const label = faultIn ? "Search, or type your own" : "Search";
    return [
      note(help),
      el("form", { onsubmit }, fields(text(label, values.typed, set("typed"), { wide: true }))),
      fault ? el("p", { class: "qmr-fault" }, fault) : typed ? list(found()) : listed.map(folded),
    ];
  });
  // The keyboard would cover the choices.
  if (listed.length && matchMedia("(pointer: coarse)").matches)
    /** @type {HTMLElement} */ (document.querySelector("dialog[open] button")).focus();
}
