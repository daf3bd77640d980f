/** A tournament that has been drawn: its rounds, its bets, and what it comes to. */

import { url } from "../../../platform/site.js";
import {
  actions,
  button,
  fields,
  linkButton,
  note,
  select,
  stepper,
  text,
  toggleButton,
} from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { toast } from "../../../ui/toast.js";
import { isBetween, odds, payout, rounds, standings } from "../rules/pit.js";
import {
  cancelBet,
  placeBet,
  setDead,
  setDie,
  setEarlierWins,
  setHype,
  tournament,
  whyNoBet,
  win,
} from "../state/tournament.js";

/** @import { Bet, Bout, Entrant, Pit, Tournament } from "../rules/pit.js" */

const ROUNDS = ["First round", "Quarter-finals", "Semi-finals", "Final"];

export const upTo = (/** @type {number} */ most) => Array.from({ length: most }, (_, at) => at + 1);

/** @param {Entrant} entrant */
export const nameOf = ({ name, path }) =>
  el(path ? "a" : "span", { href: path ? url(path) : null }, name);

/**
 * @param {Pit} pit
 * @param {Tournament} state
 */
export function bracket(pit, state) {
  const paired = rounds(pit, state);
  const round = (/** @type {string} */ title, /** @type {number} */ at) =>
    el(
      "section",
      { "aria-label": title },
      el("h2", {}, title),
      paired[at]?.map((it) => bout(pit, state, it)) ?? note("Paired when the last round is over."),
    );
  const linked = state.entrants.filter((it) => it.path);
  return [
    note("Tap the winner. Bouts go to the first critical, and the final to death or incapacity."),
    actions(linked.map((it) => linkButton(it.name, it.path))),
    el("div", { class: "qmr-bracket" }, ROUNDS.map(round)),
    el("h2", {}, "Purses and ranks"),
    actions(stepper("Hype at noon", state.hype, (hype) => tournament.act(setHype(hype)))),
    ...outcome(pit, state),
  ];
}

/**
 * @param {Pit} pit
 * @param {Tournament} state
 * @param {Bout} it
 */
function bout(pit, state, it) {
  const { fighters, winner } = it;
  const side = (/** @type {Entrant} */ { id, name, rank }, /** @type {number} */ at) =>
    button(
      [el("b", {}, name), " ", el("small", {}, `Rank ${rank} · ${odds(pit, it, id)} to 1`)],
      () => record(pit, id, fighters[1 - at].id),
      { look: "qmr-bout__fighter", pressed: winner?.id === id },
    );
  const bets = state.bets.filter((bet) => isBetween(it, bet.on, bet.against));
  const name = `Bet on ${fighters[0].name} or ${fighters[1].name}`;
  return el(
    "div",
    { class: "qmr-bout", "data-id": fighters.map(({ id }) => id).join() },
    fighters.map(side),
    button("Bet", () => askForBet(pit, it), { name, disabled: Boolean(winner) }),
    bets.map((bet) => betLine(pit, it, bet)),
  );
}

/** @type {(pit: Pit, winner: number, loser: number) => void} */
function record(pit, winner, loser) {
  const before = tournament.get().state;
  tournament.act(win(pit, winner, loser));
  const after = tournament.get().state;
  const [results, bets] = /** @type {const} */ (["results", "bets"]).map(
    (it) => before[it].length - after[it].length,
  );
  if (results > 0 || bets > 0)
    toast(`Later bouts have changed. Results taken back: ${results}. Bets returned: ${bets}.`, {
      label: "Undo",
      act: () => tournament.undo(),
    });
}

/** @type {(pit: Pit, bout: Bout, bet: Bet) => HTMLElement} */
function betLine(pit, bout, bet) {
  const on = bout.fighters.find((it) => it.id === bet.on);
  const sum = `${payout(pit, bout, bet)} GC`;
  const settled = bout.winner === on ? `collects ${sum}` : "lost";
  const words = `${bet.stake} GC on ${on?.name}, ${bout.winner ? settled : `to return ${sum}`}`;
  return el(
    "p",
    { "data-id": bet.id },
    el("span", {}, bet.backer && `${bet.backer}: `, words),
    button("×", () => tournament.act(cancelBet(bet.id)), { name: `Cancel ${words}` }),
  );
}

/** @type {(pit: Pit, bout: Bout) => void} */
function askForBet(pit, bout) {
  const id = Math.floor(Math.random() * 2 ** 48);
  dialog("Place a bet", { backer: "", stake: "1", side: 0 }, ({ values, set, closeWith }) => {
    const { backer, stake, side } = values;
    const [on, against] = [side, 1 - side].map((at) => bout.fighters[at].id);
    const bet = { id, backer, on, against, stake: Number(stake) };
    const refusal = whyNoBet(pit, tournament.get().state, bet);
    const sides = bout.fighters.map((it, at) => /** @type {const} */ ([at, it.name]));
    const place = () => tournament.act(placeBet(pit, bet)) || toast("The bout is no longer open.");
    return [
      fields(
        text("Who bets", backer, set("backer"), { most: 60 }),
        text("Stake in GC", stake, set("stake"), { numeric: true }),
        select("On", sides, side, set("side")),
      ),
      note(refusal ?? `At ${odds(pit, bout, on)} to 1, it returns ${payout(pit, bout, bet)} GC.`),
      actions(closeWith("Place it", place, { main: true, disabled: Boolean(refusal) })),
    ];
  });
}

/**
 * @param {Pit} pit
 * @param {Tournament} state
 */
function outcome(pit, state) {
  const { purses, die, perHype } = pit.events[state.event];
  const terms = note(
    `The winner takes ${purses[0]} + 1d${die} GC, and ${perHype} for each degree of hype.`,
    purses.length > 1 && ` A living runner-up takes ${purses[1]} + 1d${die}.`,
  );
  const all = standings(pit, state);
  if (!all.length) return [terms];
  const lines = all.map(({ entrant, wins, isDead, purse, rank }) => {
    const isNew = rank !== entrant.rank;
    const parts = [
      purse && `${purse} GC`,
      isDead ? "died" : isNew && `rank ${entrant.rank} to ${rank}`,
      wins && `${wins} ${wins > 1 ? "wins" : "win"}`,
    ].filter(Boolean);
    return parts.length > 0 && el("li", {}, el("b", {}, entrant.name), `: ${parts.join(", ")}`);
  });
  const { entrant, isDead } = all[1];
  const dice = state.dice.map((face, place) =>
    select(`${place ? "Runner-up" : "Winner"}'s d${die}`, upTo(die), face, (it) =>
      tournament.act(setDie(pit, place, it)),
    ),
  );
  const mayRise = all.slice(1).filter((it) => it.wins && it.entrant.rank < pit.highestByWins);
  const earlierWins = mayRise.map(({ entrant: { id, name, rank, earlierWins } }) =>
    select(
      `${name}'s earlier wins at rank ${rank}`,
      [0, ...upTo(rank - 1)],
      earlierWins ?? 0,
      (it) => tournament.act(setEarlierWins(id, it)),
    ),
  );

  return [
    terms,
    el("ul", { class: "qmr-standings" }, lines),
    el("div", { class: "qmr-fields qmr-screen-only" }, dice),
    actions(
      toggleButton(`${entrant.name} died`, isDead, (it) =>
        tournament.act(setDead(pit, entrant.id, it)),
      ),
    ),
    el("div", { class: "qmr-fields qmr-screen-only" }, earlierWins),
  ];
}
