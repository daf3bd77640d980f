/** An encounter's forecast for each party, worked out on the page, and again when its foes are changed. */

import { data } from "../../../platform/site.js";
import { twister } from "../../../platform/twister.js";
import { note } from "../../../ui/controls.js";
import { el, fill, one } from "../../../ui/dom.js";
import { dangerOf, MEANINGS } from "../rules/fight/danger.js";
import { forecast, interval } from "../rules/fight/forecast.js";
import { changedEncounters, changedFoes } from "../state/foes/changed-encounters.js";
import { fightersFor, partyAgainst } from "./fight/forecast-sides.js";

/** @import { Line } from "../state/foes/changed-encounters.js" */

/** @param {number} chance */
const share = (chance) => `${(100 * chance).toFixed(1)}%`;

/** Taps that follow one another as quickly as this are forecast once. */
const PAUSE_MS = 250;

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} [signal] if it is shown in another page, aborted when it leaves
 */
export async function start(element, signal) {
  const { foes, parties, encounter, dangers, ...terms } = JSON.parse(
    one(element, "script").textContent ?? "",
  );
  const place = one(element, ".qmr-forecasts");
  const figures = await data("qmr/figures.json");
  /** @type {string | undefined} The foes of the forecast that is shown, or is being worked out. */
  let latest;

  changedEncounters.watch(async () => {
    const changed = changedFoes(encounter);
    const [before, mine] = [latest, JSON.stringify(changed ?? null)];
    if (mine === before) return;
    latest = mine;
    place.setAttribute("aria-busy", "true");
    if (before) await pause(PAUSE_MS);
    const against = changed ? await fightersFor(figures, changed) : foes;
    /** @type {Line[]} */
    const who = changed ?? encounter.who;
    const parts = against ? [] : [note("A foe's page cannot be read, so there is no forecast.")];
    for (const side of against ? parties : []) {
      // The page is shown, and answers taps, between one party and the next.
      await pause(0);
      if (latest !== mine || signal?.aborted) return;
      const party = partyAgainst(side, who);
      if (!party.length) continue;
      const tally = forecast(figures, party, against, terms, twister(1));
      const [word, title] = [dangers[dangerOf(tally)], MEANINGS[dangerOf(tally)]];
      const danger = el("span", { class: "qmr-danger", "data-words": word, title }, word);
      parts.push(el("h3", {}, side.name, " ", danger), ...results(tally));
    }
    if (latest !== mine) return;
    fill(place, parts);
    place.removeAttribute("aria-busy");
  }, signal);
}

/** @param {number} ms */
const pause = (ms) => new Promise((later) => setTimeout(later, ms));

/** @param {ReturnType<typeof forecast>} tally */
function results(tally) {
  const each = (/** @type {number} */ total) => (total / tally.fights).toFixed(1);
  // Rounded outwards, since no number of fights makes a win certain.
  const [low, high] = interval(tally).map(
    (end, at) => (at ? Math.ceil : Math.floor)(end * 1000) / 1000,
  );
  return [
    bar("Wins", tally.wins / tally.fights, "win"),
    bar("Someone zeroes out", tally.zeroed / tally.fights, "lose"),
    note(
      `${each(tally.turns)} turns and ${each(tally.ranksLost)} ranks lost, on average. `,
      `From ${tally.fights.toLocaleString("en")} fights, the chance of winning is ${share(low)} to ${share(high)} (95%).`,
    ),
  ];
}

/**
 * @param {string} label
 * @param {number} chance
 * @param {string} tone
 */
function bar(label, chance, tone) {
  return el(
    "p",
    { class: `qmr-bar qmr-bar--${tone}`, style: `--share: ${share(chance)}` },
    label,
    " ",
    el("b", {}, share(chance)),
  );
}
