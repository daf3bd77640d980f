/** The dice tray: a roll as it is set up, and then its result. */

import { percent, written } from "../../../../platform/dice.js";
import { button, note } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { keyboardFocus, markFocus } from "../../../../ui/focus.js";
import { shareHeight } from "../../../../ui/heights.js";
import { redraw } from "../../../../ui/redraw.js";
import { conflictOf } from "../../rules/fight/conflict.js";
import { isOut, movesFor } from "../../rules/fight/fighter.js";
import { chances, isSimple } from "../../rules/rolling/dice.js";
import { foesOf, setUp, withPartToggled } from "../../rules/rolling/plan.js";
import { succeeds } from "../../rules/rolling/roll.js";
import { placeBeforeRoll } from "../../state/fight/recovery.js";
import { keepPrepared, preparedFor } from "../../state/rolling/prepared.js";
import { owing, planFor, putAway, roll } from "../../state/rolling/roll-actions.js";
import { announce } from "../controls/announce.js";
import { realDice, throwsIn } from "./real-dice.js";
import {
  castingChoices,
  moreChoices,
  openParts,
  openSlots,
  targetChoices,
} from "./tray-choices.js";
import { qualitiesDialog } from "./tray-qualities.js";
import { result } from "./tray-result.js";

/** @import { Plan, Setup } from "../../rules/rolling/plan.js" */
/** @import { Move, Part } from "../../rules/stat-block.js" */

export class Tray {
  /** @type {Setup | null} */
  setup = null;
  /** The id that the roll will have. One id is rolled once. */
  #id = "";
  #element = el("section", { class: "qmr-tray md-typeset", "aria-label": "Dice", hidden: true });
  /** The id of a roll that was over before this page opened. The fight still shows it. */
  finished = "";
  showsMore = false;
  aimsAtSeveral = false;
  /** The kind of conflict for which the roll was set up. */
  #conflict = "";
  /** Whether what is being prepared is kept across a reload. */
  #isKept = false;
  /** Puts the keyboard back where it was before it came into the tray. */
  #leave = () => {};

  /**
   * @param {import("../../state/game.js").Game} game
   * @param {() => void} [changed] called when what is stacked has changed
   * @param {HTMLElement} [place] where it stands at a desk, if it is not to float over the page
   */
  constructor(game, changed = () => {}, place = document.body) {
    this.game = game;
    this.changed = changed;
    if (!owing(game.play).length) this.finished = game.play.state.roll?.id ?? "";
    place.append(this.#element);
    shareHeight(this.#element, "--tray");
    this.#element.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    this.#element.addEventListener("focusin", ({ relatedTarget: from }) => {
      if (from instanceof HTMLElement && !from.closest(".qmr-tray, dialog"))
        this.#leave = markFocus(from);
    });
  }

  /** Brings a keyboard to the button that is likeliest to be pressed next. */
  focus() {
    if (keyboardFocus()) this.#likeliest?.focus();
  }

  /** @returns {HTMLElement | null} */
  get #likeliest() {
    return (
      this.#element.querySelector(".qmr-button--main:enabled") ??
      this.#element.querySelector(".qmr-tray__foot button:enabled")
    );
  }

  /** The roll to show in place of the setup. It outlasts a reload, and Undo brings it back. */
  get #made() {
    const { play } = this.game;
    const isOld = play.state.roll?.id === this.finished && !owing(play).length;
    return isOld ? null : play.state.roll;
  }

  /**
   * @param {string} who
   * @param {Move & Partial<Setup>} move
   */
  open(who, move) {
    // What the last roll still owes may put the usual target out.
    announce(this.game, putAway, undefined);
    announce(this.game, placeBeforeRoll, { who, use: move.use });
    const { figures, inOrder } = this.game.play;
    const fighter = this.game.play.fighter(who);
    if (!fighter) return;
    this.aimsAtSeveral = false;
    this.#begin({ ...setUp(figures, fighter, move, inOrder), ...move });
    this.#element
      .querySelector(".qmr-chips-row [aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /**
   * Brings back the roll that was being prepared before a reload, and keeps each change from now on.
   * If there was none, whoever's turn it is has their usual attack ready, unless that would place
   * somebody's recovered ranks: opening a page changes nothing.
   */
  resume() {
    const { play } = this.game;
    const [prepared, acting] = [preparedFor(play), play.fighter(play.state.scene.turn)];
    const isWaiting = play.state.roll || play.everyone.some((it) => it.recovering);
    this.#isKept = true;
    if (prepared) {
      [this.setup, this.#id] = [prepared.setup, prepared.id];
      this.#conflict = conflictOf(play.state.scene);
      this.aimsAtSeveral = (prepared.setup?.targets.length ?? 0) > 1;
      this.change({});
    } else if (acting && !isWaiting && !foesOf(acting, play.everyone).every(isOut))
      this.open(acting.id, movesFor(acting, "attack")[0]);
  }

  /** @param {Setup | null} setup */
  #begin(setup) {
    announce(this.game, putAway, undefined);
    this.setup = setup;
    this.#conflict = conflictOf(this.game.play.state.scene);
    this.#id = this.game.context.newId();
    this.change({});
    this.#element.scrollTop = 0;
  }

  close = () => this.#begin(null);

  /**
   * Takes the tray away when the stat block that it rolls for leaves the page.
   * @param {AbortSignal} [signal]
   */
  leaveOn(signal) {
    if (signal?.aborted) this.#element.remove();
    signal?.addEventListener("abort", () => this.#element.remove());
  }

  /** @param {Partial<Setup>} choices */
  change(choices) {
    if (this.setup) Object.assign(this.setup, choices);
    this.draw();
    this.changed();
  }

  /**
   * Add a Quality or Prop to the roll, or take it off.
   * @param {string} who
   * @param {Part} part
   */
  toggle(who, part) {
    if (this.setup?.who !== who || this.#made)
      this.open(who, { name: "", use: "other", parts: [] });
    const fighter = this.game.play.fighter(who);
    if (fighter && this.setup) this.change(withPartToggled(fighter, this.setup, part));
  }

  /** @type {(who: string, part: Part) => boolean} */
  holds = (who, { list, name }) =>
    this.setup?.who === who && this.setup.parts.some((it) => it.list === list && it.name === name);

  /** Swaps a prepared attack or defence for the usual one, when the kind of conflict has changed. */
  #followConflict() {
    const {
      setup,
      game: { play },
    } = this;
    const [was, fighter] = [this.#conflict, setup && play.fighter(setup.who)];
    this.#conflict = conflictOf(play.state.scene);
    if (was === this.#conflict || !setup || !fighter?.present || setup.stakes) return;
    if (!["attack", "defence"].includes(setup.use)) return;
    const usual = setUp(play.figures, fighter, movesFor(fighter, setup.use)[0], play.inOrder);
    this.setup = { ...usual, targets: setup.targets.map(({ id }) => ({ id })) };
    this.changed();
  }

  draw() {
    const made = this.#made;
    if (made && made.id !== this.#id) this.setup = null;
    this.#followConflict();
    const { setup } = this;
    if (this.#isKept) keepPrepared(this.game.play, { id: this.#id, setup });
    // A deal that has been struck is not there to be struck again.
    const isStruck = made && succeeds(made) && made.stakes.some((it) => it.when === "win");
    const again = setup && !isStruck ? () => this.#begin({ ...setup, effort: false }) : undefined;
    const isReady = setup && this.game.play.fighter(setup.who);
    const shown = made ? result(this.game, made, this.close, again) : isReady && this.#form(setup);
    const focused = keyboardFocus();
    const hadFocus = focused && this.#element.contains(focused);
    this.#element.hidden = !shown;
    redraw(this.#element, shown);
    if (made) this.#element.scrollTop = 0;
    if (!hadFocus) return;
    if (!shown) this.#leave();
    else if (document.activeElement !== focused) this.#likeliest?.focus();
  }

  /** @param {Setup} setup */
  #form(setup) {
    const { play } = this.game;
    const plan = planFor(play, setup);
    const id = this.#id;
    /** @param {Parameters<typeof roll>[1]["typed"]} [typed] */
    const cast = (typed) => this.game.act(roll, { id, setup, typed });
    const disabled = Boolean(plan.hindrance);
    const more = () => {
      this.showsMore = !this.showsMore;
      this.draw();
      this.#element
        .querySelector(".qmr-tray__more .qmr-actions")
        ?.scrollIntoView({ block: "center" });
    };
    return el(
      "div",
      { "data-id": "setup" },
      this.#sum(setup, plan),
      plan.note && note(plan.note),
      targetChoices(this, setup, plan),
      openSlots(this, setup),
      castingChoices(this, plan),
      this.showsMore && moreChoices(this, setup, plan),
      el(
        "div",
        { class: "qmr-tray__foot" },
        el(
          "div",
          { class: "qmr-tray__odds" },
          !this.game.context.practice && button("Qualities", () => qualitiesDialog(this)),
          el("p", { class: "qmr-note", role: "status" }, plan.hindrance || this.#odds(plan)),
        ),
        button("Options", more, { pressed: this.showsMore }),
        button("Real dice", () => realDice(throwsIn(play, plan), cast), { disabled }),
        button("Roll", () => cast(), { main: true, disabled, id: "roll" }),
      ),
    );
  }

  /**
   * @param {Setup} setup
   * @param {Plan} plan
   */
  #sum({ who, name, parts, shifts, smiter }, plan) {
    const dice = plan.isCheck ? plan.check : plan.dice;
    const { play } = this.game;
    const diceInWords = dice ? written(dice) : "Fails";
    const named = plan.against.flatMap(({ id = "" }) => play.fighter(id)?.name ?? []);
    const foes = smiter ?? named.join(" and ");
    const helping = plan.helpers.map((it) => `${play.fighter(it.id)?.name}'s ${it.part.name}`);
    const title =
      [play.fighter(who)?.name, name].filter(Boolean).join(": ") + (foes && ` against ${foes}`);
    const shifted = shifts ? `${Math.abs(shifts)} ${shifts > 0 ? "up" : "down"}` : [];
    return el(
      "p",
      { class: "qmr-tray__sum" },
      el("strong", {}, openParts(play, { who, parts }).length ? "?" : diceInWords),
      el(
        "span",
        {},
        el("b", {}, title),
        el(
          "small",
          {},
          parts
            .map((it) => it.name)
            .concat(helping, shifted)
            .join(", "),
        ),
      ),
      button("Close", this.close),
    );
  }

  /** @param {Plan} plan */
  #odds({ dice, against }) {
    const { play } = this.game;
    return against
      .map(({ dice: theirs, id }) => {
        if (!id && theirs && !theirs.count && isSimple(play.figures, dice, theirs.modifier))
          return "Simple: it needs no roll, if there is time.";
        const { win, tie } = chances(dice, theirs);
        const whom = against.length > 1 ? ` against ${play.fighter(id ?? "")?.name}` : "";
        return theirs?.count
          ? `Wins ${percent(win)}${whom}, ties ${percent(tie)}.`
          : `Succeeds ${percent(win + tie)}${whom}.`;
      })
      .join(" ");
  }
}
