/** One member's card in the fight: a line when closed, and the whole damage track when open. */

import { actions, button, note, stepper } from "../controls.js";
import { written } from "../dice.js";
import { el } from "../dom.js";
import { toast } from "../toast.js";
import { rollerFor } from "./exchange.js";
import { figures } from "./figures.js";
import { hitDialog } from "./hit.js";
import { diceOf, isOut, usesLeft } from "./member.js";
import { memberDialog, propDialog } from "./member-dialogs.js";
import { changeMember } from "./table.js";
import * as track from "./track.js";
import { tray } from "./tray.js";

/** @typedef {import("./member.js").Member} Member */

/** What a tap on a Quality does. */
const TAPS = {
  Roll: "",
  Damage: track.DAMAGE,
  Failure: track.FAILURE,
  Shift: track.DOWNSHIFT,
  Heal: "heal",
};

export class Cards {
  /** The id of the one that is open. */
  open = 0;
  #tap = TAPS.Damage;
  /** @type {Map<number, import("./tray.js").Roller>} */
  #rollers = new Map();

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
  }

  /**
   * @param {Member} member
   * @param {import("./table.js").State} state
   */
  card(member, state) {
    const isOpen = this.open === member.id;
    const toggle = () => {
      this.open = isOpen ? 0 : member.id;
      tray.close();
      this.draw();
    };
    const most = member.strengths.reduce((sum, box) => sum + box.step, 0);
    const left = track.hitPoints(member);
    const owner = state.members.find((it) => it.id === member.owner);
    const about = [
      member.party ? "Party" : "Foe",
      owner && `with ${owner.name}`,
      member.strategy,
      member.first && "has surprise",
      member.hook !== null && member.party && `Story Hook: ${member.strengths[member.hook].name}`,
      member.recovering > 0 && `${member.recovering} to recover`,
    ];
    const standing = member.minion ? "Minion" : `${left}/${most}`;
    const classes = [
      "qmr-member",
      member.party && "qmr-member--party",
      isOut(member) && "qmr-member--out",
    ];
    return el(
      "section",
      {
        class: classes.filter(Boolean).join(" "),
        "data-id": member.id,
        "aria-label": member.name,
        "aria-current": state.turn === member.id && "true",
      },
      el(
        "div",
        { class: "qmr-member__head", style: `--left: ${most ? (100 * left) / most : 100}%` },
        el(
          "button",
          { "aria-expanded": String(isOpen), onclick: toggle },
          el(
            "span",
            {},
            el("b", {}, member.name),
            " ",
            el("small", {}, about.filter(Boolean).join(" · ")),
          ),
          " ",
          el("strong", {}, isOut(member) ? "Out" : standing),
        ),
        !isOut(member) && button("Hit", () => hitDialog(member.id), { name: `Hit ${member.name}` }),
      ),
      isOpen && this.#body(member),
    );
  }

  /** @param {Member} member */
  #body(member) {
    const roller = this.#roller(member);
    const setFortune = (/** @type {number} */ points) =>
      changeMember(member.id, `${member.name}'s Fortune`, (it) =>
        Object.assign(it, { fortune: points }),
      );
    /** @param {string} strategy */
    const adopt = (strategy) => () =>
      changeMember(member.id, strategy, (it) =>
        Object.assign(it, { strategy: it.strategy === strategy ? "" : strategy }),
      );
    const taps = Object.entries(TAPS).map(([label, tap]) => {
      const choose = () => {
        this.#tap = tap;
        this.draw();
      };
      return button(label, choose, { pressed: this.#tap === tap, name: `Tap for ${label}` });
    });
    const moves = member.moves.map((move) => {
      const dice = diceOf(member, move);
      return button(`${move.name} ${dice ? written(dice) : "fails"}`, () =>
        tray.take(roller, move),
      );
    });
    const extras = /** @type {const} */ (["weaknesses", "props"]).flatMap((list) =>
      member[list].map((it, index) => {
        const part = { list, index, target: false };
        const label = typeof it === "string" ? `Poor ${it}` : propLabel(it);
        const act = () =>
          list === "weaknesses" || !this.#tap
            ? tray.toggle(roller, part)
            : propDialog(member.id, index);
        return button(label, act, { pressed: tray.has(roller, part) });
      }),
    );
    return el(
      "div",
      { class: "qmr-member__body" },
      actions(moves),
      member.recovering
        ? this.#recovery(member)
        : el(
            "div",
            { class: "qmr-segments", role: "group", "aria-label": "What a tap does" },
            taps,
          ),
      member.strengths.map((_, index) => this.#line(member, index)),
      actions(extras),
      actions(
        Object.keys(figures.strategies).map((name) =>
          button(name, adopt(name), { pressed: member.strategy === name }),
        ),
      ),
      actions(
        stepper("Fortune", member.fortune, setFortune, { most: member.maxFortune }),
        button("More", () => memberDialog(member.id), { name: `More for ${member.name}` }),
      ),
    );
  }

  /** @param {Member} member */
  #recovery(member) {
    const spread = () =>
      changeMember(member.id, `${member.name}'s recovery`, (it) => {
        track.recover(it, it.recovering, track.DAMAGE);
        it.recovering = 0;
      });
    return actions(
      note(`Tap Qualities to restore ${member.recovering}.`),
      button("Choose for me", spread),
    );
  }

  /**
   * One Strength, with a box for each rank that it can fall to.
   * @param {Member} member
   * @param {number} index
   */
  #line(member, index) {
    const box = member.strengths[index];
    const part = /** @type {const} */ ({ list: "strengths", index, target: false });
    const rank = figures.ranks[track.now(box)] ?? "Zeroed";
    const boxes = Array.from({ length: box.step + 1 }, (_, at) =>
      el("i", { "data-mark": box.marks[at] }, box.marks[at]),
    );
    const onclick = () =>
      this.#tap || member.recovering
        ? this.#mark(member, index)
        : tray.toggle(this.#roller(member), part);
    return el(
      "button",
      {
        class: "qmr-line",
        "data-id": `${member.id} ${index}`,
        "aria-label": box.name,
        "aria-description": rank,
        "aria-pressed": String(tray.has(this.#roller(member), part)),
        onclick,
      },
      el(
        "span",
        {},
        el("b", {}, box.name),
        " ",
        el("small", {}, rank, member.hook === index && " · first hit"),
      ),
      el("span", { class: "qmr-line__boxes" }, boxes),
    );
  }

  /**
   * @param {Member} member
   * @param {number} index
   */
  #mark(member, index) {
    const [box, tap] = [member.strengths[index], this.#tap];
    if (member.recovering || tap === TAPS.Heal) {
      changeMember(member.id, `healing ${box.name}`, (it) => {
        if (!box.marks) return;
        track.heal(it, index, box.marks.at(-1) ?? "");
        it.recovering = it.strengths.some((other) => other.marks)
          ? Math.max(0, it.recovering - 1)
          : 0;
      });
    } else if (track.mayMark(member, index, tap)) {
      changeMember(member.id, `the mark on ${box.name}`, (it) => track.mark(it, index, tap));
    } else if (!track.isZeroed(member)) {
      toast(
        tap === TAPS.Shift
          ? "A chosen downshift stops at Average."
          : "Nothing zeroes out until every Quality is Poor.",
      );
    }
  }

  /** @param {Member} member */
  #roller({ id }) {
    if (!this.#rollers.has(id)) this.#rollers.set(id, rollerFor(id, this.draw));
    return /** @type {import("./tray.js").Roller} */ (this.#rollers.get(id));
  }
}

/** @param {Member["props"][number]} prop */
function propLabel(prop) {
  const left = usesLeft(prop);
  return `${prop.name} (${left === Infinity ? prop.type : left ? `${left} left` : "used"})`;
}
