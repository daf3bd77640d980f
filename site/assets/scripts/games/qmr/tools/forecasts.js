/** On the list of encounters: how dangerous each is for a party that the GM picks. */

import { data, url } from "../../../platform/site.js";
import { el, fill, one } from "../../../ui/dom.js";
import { dangerOf, riskOf, untilSure } from "../rules/fight/danger.js";
import { changedEncounters, changedFoes } from "../state/foes/changed-encounters.js";
import { fightersFor, partyAgainst } from "./fight/forecast-sides.js";

/** How long it works before it lets the page answer a tap, and how often the list is told. */
const [SPELL_MS, TELLING_MS] = [12, 1000];

/** @param {HTMLElement} element */
export async function start(element) {
  const [figures, { parties, fighters, encounters, dangers, ...terms }] = await Promise.all([
    data("qmr/figures.json"),
    data("qmr/forecasts.json"),
  ]);
  if (!parties.length) return fill(element, "A forecast needs a party.");
  const list = /** @type {HTMLElement} */ (element.closest("[data-index]"));
  const items = [...list.querySelectorAll("li")].filter((it) => it.dataset.marks);
  /** @type {HTMLSelectElement} */
  const choice = one(element, "select");
  const asked = new URLSearchParams(location.search).get("against");
  fill(
    choice,
    parties.map((/** @type {{id: string, name: string}} */ { id, name }) =>
      el("option", { value: id, selected: id === asked }, name),
    ),
  );

  /**
   * Gives the tallies of one row's fights as they are played: none if there can be no forecast.
   * @param {HTMLElement} item
   */
  async function talliesFor(item) {
    const link = /** @type {HTMLAnchorElement} */ (one(item, "a"));
    const written = encounters[link.href.slice(url("").length)];
    const changed = written && changedFoes(written);
    const foes = changed
      ? await fightersFor(figures, changed)
      : (written?.foes ?? []).map((/** @type {number} */ at) => fighters[at]);
    const party = partyAgainst(parties[choice.selectedIndex], changed ?? written?.who ?? []);
    return party.length && foes?.length ? untilSure(figures, party, foes, terms) : [];
  }

  let latest = 0;
  async function forecastAll() {
    const mine = ++latest;
    const tell = () => list.dispatchEvent(new Event("qmr-marked"));
    element.setAttribute("aria-busy", "true");
    for (const item of items) mark(item, "", 0);
    let [rested, told] = [performance.now(), performance.now()];
    for (const item of items) {
      let tally;
      for (tally of await talliesFor(item)) {
        if (performance.now() - rested < SPELL_MS) continue;
        await new Promise((later) => setTimeout(later));
        if (mine !== latest) return;
        rested = performance.now();
      }
      if (mine !== latest) return;
      if (tally) mark(item, dangers[dangerOf(tally)], riskOf(tally));
      if (rested - told < TELLING_MS) continue;
      told = rested;
      tell();
    }
    tell();
    element.removeAttribute("aria-busy");
  }

  choice.addEventListener("change", () => {
    const query = new URLSearchParams(location.search);
    query.set("against", choice.value);
    history.replaceState(history.state, "", `?${query}`);
    forecastAll();
  });
  changedEncounters.watch(forecastAll);
}

/**
 * Shows a row's word, and gives it to the list's filters. With no word, it takes both away.
 * @type {(item: HTMLElement, word: string, risk: number) => void}
 */
function mark(item, word, risk) {
  const others = item.dataset.marks?.replace(/ forecast[:-]\S+/g, "");
  const own = ` forecast:${word.toLowerCase()} forecast-order:${risk}`;
  item.dataset.marks = others + (word && own);
  item.querySelector("a > .qmr-danger")?.remove();
  const shown = el("span", { class: "qmr-danger", "data-words": word }, word);
  if (word) one(item, "a").insertBefore(shown, item.querySelector("a > span"));
}
