/** The dice tray above the dock. There is one, and it holds one member's roll at a time. */

import { actions, button, fields, note, redraw, select, stepper } from "../controls.js";
import { percent, signed, written } from "../dice.js";
import { el } from "../dom.js";
import { Attempt, prospects, rerolled, usualOpposition, verdict } from "./attempt.js";
import { figures, MASTER } from "./figures.js";
import { gives } from "./member.js";

/** @typedef {import("./member.js").Member} Member */
/** @typedef {import("./member.js").Part} Part */
/** @typedef {import("./attempt.js").Outcome} Outcome */

/**
 * @typedef {object} Roller Whoever is using the tray.
 * @property {() => Member | undefined} member as it is now
 * @property {() => void} changed the stack has
 * @property {(use: string) => import("./attempt.js").Opposition[]} [foes]
 * @property {(attempt: Attempt) => void} [rolled]
 * @property {() => void} [spendFortune]
 * @property {(outcome: Outcome, attempt: Attempt) => (HTMLElement | false)[]} [consequences]
 */

const MISHAPS = { awry: "The magic goes awry!", surge: "A surge: one effect is two ranks higher!" };

class Tray {
  #element = el("section", { class: "qmr-tray md-typeset", "aria-label": "Dice" });
  #controls = el("div");
  #result = el("div", { role: "status" });
  /** @type {{roller: Roller, attempt: Attempt, outcome?: Outcome} | undefined} */
  #held;
  #more = false;

  constructor() {
    this.#element.append(this.#result, this.#controls);
    // The page grows by the tray's height, so that its last row can still be reached.
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--tray", `${this.#element.offsetHeight}px`);
    }).observe(this.#element);
  }

  /**
   * @param {Roller} roller
   * @param {Part} part
   */
  has(roller, part) {
    return this.#held?.roller === roller && this.#held.attempt.parts.some((it) => same(it, part));
  }

  /**
   * @param {Roller} roller
   * @param {Part} part
   */
  toggle(roller, part) {
    const had = this.has(roller, part);
    const attempt = this.#held?.roller === roller ? this.#held.attempt : new Attempt();
    const resists = part.list === "strengths" && roller.member()?.strengths[part.index].resists;
    const added = { ...part, target: Boolean(resists) && attempt.use !== "attack" };
    attempt.parts = had ? attempt.parts.filter((it) => !same(it, part)) : [...attempt.parts, added];
    this.#hold({ roller, attempt });
  }

  /**
   * @param {Roller} roller
   * @param {{use: string, parts: Part[]}} move
   */
  take(roller, { use, parts }) {
    const attempt = Object.assign(new Attempt(), { use, parts: structuredClone(parts) });
    const foes = use === "other" ? [] : (roller.foes?.(use) ?? []);
    attempt.against = foes[0]?.label ?? (use === "other" ? attempt.against : "Opponent +2");
    this.#hold({ roller, attempt });
  }

  close() {
    this.#hold(undefined);
  }

  /** @param {{roller: Roller, attempt: Attempt} | undefined} held */
  #hold(held) {
    const before = this.#held?.roller;
    this.#held = held;
    if (!held) this.#element.remove();
    else if (!this.#element.isConnected) document.body.append(this.#element);
    if (before !== held?.roller) before?.changed();
    held?.roller.changed();
    this.draw();
  }

  draw() {
    const held = this.#held;
    const member = held?.roller.member();
    if (!held) return;
    // Undo, or another tab, may have taken away the member or what was stacked.
    if (!member || held.attempt.parts.some((it) => it.index >= member[it.list].length))
      return this.close();
    const { roller, attempt } = held;
    const options = [...(roller.foes?.(attempt.use) ?? []), ...usualOpposition()];
    const against = options.find((it) => it.label === attempt.against) ?? options[0];
    const dice = attempt.dice(member);
    /** @type {Setter} */
    const set = (name) => (value) => {
      attempt[name] = value;
      held.outcome = undefined;
      this.draw();
    };
    const make = () => {
      held.outcome = attempt.make(member, against);
      roller.rolled?.(attempt);
      this.draw();
    };
    const more = () => {
      this.#more = !this.#more;
      this.draw();
    };
    const shifts = attempt.shifts
      ? `${Math.abs(attempt.shifts)} ${attempt.shifts > 0 ? "up" : "down"}`
      : "Shifts";
    const stack = attempt.parts.map((part) => gives(member, part));
    redraw(this.#result, held.outcome ? this.#outcome(held, held.outcome, member) : []);
    redraw(
      this.#controls,
      el(
        "div",
        { class: "qmr-tray__sum" },
        el("strong", {}, dice ? written(dice) : "Fails"),
        el(
          "span",
          {},
          el("b", {}, prospects(dice, against, attempt.use === "other" && !attempt.spell(member))),
          el(
            "small",
            {},
            stack
              .map((it) => `${it.name} ${it.upshifts ? "upshift" : signed(it.modifier)}`)
              .join(", ") || "Nothing stacked",
          ),
        ),
        button("⋯", more, { name: "More options", pressed: this.#more }),
        button("✕", () => this.close(), { name: "Put the dice away" }),
      ),
      castingControls(attempt, member, set),
      this.#more && moreControls(attempt, member, set),
      el(
        "div",
        { class: "qmr-tray__roll qmr-fields" },
        stepper("shifts", attempt.shifts, set("shifts"), { least: -9, most: 9, shown: shifts }),
        select(
          "Against",
          options.map((it) => it.label),
          against.label,
          set("against"),
        ),
        button("Roll", make, { main: true }),
      ),
    );
  }

  /**
   * @param {{roller: Roller, attempt: Attempt, outcome?: Outcome}} held
   * @param {Outcome} outcome
   * @param {Member} member
   */
  #outcome(held, outcome, member) {
    const { roller, attempt } = held;
    const again = () => {
      held.outcome = rerolled(outcome);
      roller.spendFortune?.();
      this.draw();
    };
    const mayReroll =
      outcome.mine &&
      !outcome.rerolled &&
      !outcome.applied &&
      (!roller.spendFortune || member.fortune > 0);
    const cost =
      attempt.spell(member)?.casting.tradition === "miracle" ? "1 Favour" : "1 Failure Rank";
    return [
      el(
        "p",
        { class: `qmr-tray__outcome qmr-tray__outcome--${outcome.result}` },
        el("strong", {}, outcome.mine?.total ?? "–"),
        el(
          "span",
          {},
          el("b", {}, verdict(outcome), " ", MISHAPS[/** @type {"awry"} */ (outcome.mishap)]),
          el(
            "small",
            {},
            outcome.mine && `Dice: ${outcome.mine.faces.join(", ")}. `,
            outcome.fatigue &&
              `${outcome.fatigue}: ${outcome.tired ? `it costs ${cost}` : "no cost"}.`,
          ),
        ),
      ),
      actions(
        roller.consequences?.(outcome, attempt) ?? [],
        mayReroll && button("Fate Smiles", again),
      ),
    ];
  }
}

/** @typedef {<K extends keyof Attempt>(name: K) => (value: Attempt[K]) => void} Setter */

/**
 * @param {Attempt} attempt
 * @param {Member} member
 * @param {Setter} set
 */
function moreControls(attempt, member, set) {
  const strengths = attempt.parts.filter((part) => part.list === "strengths");
  /** @param {Part} part */
  const flip = (part) => () =>
    set("parts")(attempt.parts.map((it) => (it === part ? { ...it, target: !it.target } : it)));
  return [
    fields(
      select(
        "Rolled for",
        [
          ["other", "A task"],
          ["attack", "Attack"],
          ["defence", "Defence"],
        ],
        attempt.use,
        set("use"),
      ),
      select("Targets", [1, 2, 3, 4, 5, 6, 7, 8], attempt.targets, set("targets")),
      !member.strategy &&
        select(
          "Strategy",
          [["", "None"], ...Object.keys(figures.strategies)],
          attempt.strategy,
          set("strategy"),
        ),
    ),
    actions(
      strengths.map((part) =>
        button(`${gives(member, part).name} as target number`, flip(part), {
          pressed: part.target,
        }),
      ),
    ),
  ];
}

/**
 * @param {Attempt} attempt
 * @param {Member} member
 * @param {Setter} set
 */
function castingControls(attempt, member, set) {
  const spell = attempt.spell(member);
  if (!spell) return [];
  const { casting, favour, fatigue } = spell;
  const ranks = Array.from({ length: casting.known + 2 }, (_, step) => {
    const how = step < casting.known ? " (under)" : step > casting.known ? " (over)" : "";
    return /** @type {const} */ ([
      step - casting.known,
      figures.ranks[Math.min(step, MASTER)] + how,
    ]);
  });
  const isMiracle = casting.tradition === "miracle";
  const favours = Array.from(
    { length: 2 * figures.maxFavour + 1 },
    (_, at) => at - figures.maxFavour,
  );
  const helps = [-2, 0, 2, 4, 6, 8].map((it) => /** @type {const} */ ([it, signed(it)]));
  const effects = Object.entries(figures.effects[casting.step]);
  return [
    fields(
      select("Cast at", ranks, casting.by, set("castBy")),
      select(
        isMiracle ? "Social help" : "Fatigue help",
        helps,
        attempt.endurance,
        set("endurance"),
      ),
      !spell.hasTradition &&
        select(
          "Tradition",
          [["", "mysticism"], "thaumaturgy", "miracle"],
          attempt.tradition,
          set("tradition"),
        ),
      isMiracle && select("Favour", favours, favour, set("favour")),
    ),
    note(
      effects.flatMap(([name, limit]) => [el("b", {}, name), ` ${limit}. `]),
      el("b", {}, "Fatigue"),
      casting.by > 0
        ? " is certain if it works, and any double goes awry."
        : ` ${percent(casting.chanceOfTiring(fatigue))}.`,
      isMiracle && favour <= 0 && " With no Favour, the god is not listening.",
    ),
  ];
}

/**
 * @param {Part} a
 * @param {Part} b
 */
function same(a, b) {
  return a.list === b.list && a.index === b.index;
}

export const tray = new Tray();
