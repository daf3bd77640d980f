/** A dialog for choosing by a tap, or by typing. */

import { keyOf } from "../../platform/naming.js";
import { actions, button, fields, note, text } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { splitRank, withRank } from "../ranks.js";

/** @import { Offer } from "../form/offers.js" */
/** @import { Part } from "../kinds.js" */

const MOST_SHOWN = 40;

/**
 * @param {string} title
 * @param {Offer[]} offers
 * @param {(value: string, offer: Offer) => void} chosen
 * @param {Part} [ranked] the schema of the text, if a rank is to be chosen with it
 */
export function choose(title, offers, chosen, ranked) {
  const keyed = offers.map((it) => ({ ...it, keys: [it.name, ...(it.aliases ?? [])].map(keyOf) }));
  const start = { typed: "", rank: ranked?.["x-usual-rank"] ?? "" };
  dialog(title, start, ({ values, set, closing }) => {
    const typed = values.typed.trim();
    // A rank that is typed wins, unless it is part of a name that is on offer.
    const isName = keyed.some((it) => it.keys[0].startsWith(keyOf(typed)));
    const split = ranked && !isName ? splitRank(ranked, typed) : { rank: "", name: typed };
    const [rank, key] = [split.rank || values.rank, keyOf(split.name)];
    const exact = keyed.filter((it) => it.keys.includes(key));
    const found = keyed.filter((it) => it.keys.some((other) => `-${other}`.includes(`-${key}`)));

    /** @type {(offer: Offer, words?: string) => HTMLElement} */
    function row(offer, words = offer.name) {
      const { name, value = name, aside, line } = offer;
      const onclick = closing(() =>
        chosen(ranked ? withRank(ranked, value, { rank, name: value }) : value, offer),
      );
      const parts = [el("b", {}, words), el("i", {}, aside), line && el("span", {}, line)];
      return el("li", {}, el("button", { onclick }, parts));
    }

    const own = split.name && !exact.length && row({ name: split.name }, `Use “${split.name}”`);
    const shown = [...new Set([...exact, ...found])].slice(0, MOST_SHOWN);
    /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (typed)
        event.currentTarget.parentElement?.querySelector("ul")?.querySelector("button")?.click();
    };
    const ranks = Object.keys(ranked?.["x-ranks"] ?? {});
    const label = offers.length ? "Search, or type your own" : "Type it";
    return [
      el("form", { onsubmit }, fields(text(label, values.typed, set("typed"), { wide: true }))),
      el(
        "div",
        { class: "qmr-ranks" },
        actions(ranks.map((it) => button(it, () => set("rank")(it), { pressed: it === rank }))),
      ),
      el(
        "ul",
        { class: "qmr-list" },
        shown.slice(0, 3).map((it) => row(it)),
        own,
        shown.slice(3).map((it) => row(it)),
      ),
      found.length > MOST_SHOWN && note(`Type to find the other ${found.length - MOST_SHOWN}.`),
    ];
  });
  // The keyboard would cover the choices.
  if (offers.length && matchMedia("(pointer: coarse)").matches)
    /** @type {HTMLElement} */ (document.querySelector("dialog[open] button")).focus();
}
