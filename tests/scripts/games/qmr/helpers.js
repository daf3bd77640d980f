/** Made-up fighters, loaded dice, and a game to play them in. */

import { readFileSync } from "node:fs";
import { FRESH, stepNow } from "#qmr/rules/fight/fighter.js";
import { setUp } from "#qmr/rules/rolling/plan.js";
import { statBlock } from "#qmr/rules/stat-block.js";
import { add, next } from "#qmr/state/fight/fight-actions.js";
import { Play } from "#qmr/state/play.js";
import { reduce, undo } from "#qmr/state/reducer.js";
import { owing, roll, settle } from "#qmr/state/rolling/roll-actions.js";
import { emptyState } from "#qmr/state/shapes.js";
import { written } from "#scripts/platform/dice.js";

/** A file under tests/. */
export const readJson = (path) =>
  JSON.parse(readFileSync(new URL(`../../../${path}`, import.meta.url)));

export const figures = readJson("scripts/figures.json");

export const shown = (dice) => dice && written(dice);
export const part = (name, list = "strengths") => ({ list, name });
export const move = (name, use, ...parts) => ({
  name,
  use,
  parts: parts.map((it) => (typeof it === "string" ? part(it) : it)),
});

/** `strengths` has a step for each name, or all of that Strength's fields. */
export function block(name, strengths, fields = {}) {
  const listed = Object.entries(strengths).map(([name, it]) =>
    typeof it === "number" ? { name, step: it } : { name, ...it },
  );
  return statBlock({ name, strengths: listed, side: "foes", ...fields });
}

export const character = (name, strengths, fields = {}) =>
  block(name, strengths, {
    side: "party",
    path: `test/characters/${name.toLowerCase()}/`,
    fortune: 1,
    sheet: { name },
    ...fields,
  });

export function fighter(from, condition = {}) {
  const strengths = from.strengths.map((it) => ({ lost: "", ...it }));
  return { ...FRESH, ...from, id: from.name, owner: "", present: true, strengths, ...condition };
}

export const stepsOf = ({ strengths }) => strengths.map(stepNow);

/** Gives these faces, and then fails. */
export const loaded =
  (...faces) =>
  () => {
    if (!faces.length) throw new Error("One die too many was thrown");
    return (faces.shift() - 0.5) / 6;
  };

const FIRE = { step: 2, spell: { tradition: "thaumaturgy", god: "" } };
const VINES = { step: 2, spell: { tradition: "miracle", god: "Ninmuzi" } };

export const JIMBO = character(
  "Jimbo",
  { Brawling: 3, Cook: 2, Armour: 3 },
  {
    weaknesses: ["Glass Jaw"],
    props: [
      { name: "Cleaver", step: 2, type: "bonus" },
      { name: "Potion", step: 2, type: "one-shot" },
      { name: "Wand", step: 3, type: "plot point" },
      { name: "Jewels", step: 1, type: "slow burn" },
    ],
    moves: [
      move("Grapple", "attack", "Brawling"),
      { ...move("Jeer", "attack", "Cook"), deals: "failure" },
      move("Block", "defence", "Brawling"),
    ],
  },
);

export const THANAZIMO = character(
  "Thanazimo",
  { Fire: FIRE, Intelligent: 3, Cuisine: 2 },
  {
    moves: [move("Flame", "attack", "Fire", "Intelligent")],
    companions: [block("Toad", { Hopping: 2 }), block("Toad", { Croaking: 2 })],
  },
);

export const FOURPETAL = character(
  "Fourpetal",
  { Vines: VINES, Ordination: 3 },
  {
    favour: [{ god: "Ninmuzi", path: "", points: 4 }],
    moves: [move("Entangle", "attack", "Vines"), move("Fatigue check", "fatigue", "Vines")],
  },
);

export const DAVE = block(
  "Dave",
  { Cutlass: 2, Swinging: 2, Pirate: 2 },
  { moves: [move("Slash", "attack", "Cutlass"), move("Parry", "defence", "Cutlass")] },
);

export const GHOST = block(
  "Ghost",
  { Incorporeal: { step: 3, resists: true }, Wailing: 2 },
  { moves: [move("Fade", "defence", { ...part("Incorporeal"), target: true })] },
);

export const DRAGON = block(
  "Dragon",
  { Magic: { step: 0, open: true, spell: { tradition: "", god: "" } }, Breath: 3, Willpower: 2 },
  { moves: [move("Breathe", "attack", "Breath"), move("Check", "fatigue", "Breath", "Willpower")] },
);

export const HENCHMAN = block("Henchman", { Henchman: 1 });

export const KILLIAN = character(
  "Killian",
  { Quick: { step: 2, speed: true }, Dagger: 2 },
  { side: "foes", fortune: 3, moves: [move("Stab", "attack", "Dagger")] },
);

/** `steps` has an outcome for each name. */
export const plot = (name, steps, fields = {}) => ({
  path: `test/situations/${name.toLowerCase()}/`,
  former: [],
  name,
  own: true,
  secret: false,
  steps: Object.entries(steps).map(([id, outcome]) => ({ id, former: [], when: "", outcome })),
  ...fields,
});

export const PLOTS = [
  plot("Nets", { Weir: "happened", Boats: "pending", Flood: "pending" }),
  plot("Worm", { Pass: "pending", Flood: "pending" }, { own: false }),
];

const PUBLISHED = [JIMBO, THANAZIMO, FOURPETAL, KILLIAN];

export class TestGame {
  saved = { state: emptyState(), history: [] };
  news = [];
  #ids = 0;

  /** Each is a stat block, or a newcomer that has one. */
  constructor(...who) {
    this.context = {
      figures,
      published: new Map(PUBLISHED.map((it) => [it.path, it])),
      plots: PLOTS,
      random: () => 0,
      newId: () => `n${++this.#ids}`,
    };
    if (who.length) this.act(add, { who: who.map((it) => (it.block ? it : { block: it })) });
  }

  get play() {
    return new Play(this.saved.state, this.context);
  }

  get state() {
    return this.saved.state;
  }

  get owing() {
    return owing(this.play);
  }

  /** The names of those in the fight. */
  get present() {
    return this.play.everyone.filter((it) => it.present).map((it) => it.name);
  }

  get(name) {
    return this.play.everyone.find((it) => it.name === name);
  }

  id(name) {
    return this.get(name).id;
  }

  act(action, given, faces) {
    const random = faces ? loaded(...faces) : this.context.random;
    Object.assign(this, reduce(this.saved, action, given, { ...this.context, random }));
  }

  undo() {
    this.saved = undo(this.saved);
  }

  next() {
    this.act(next, this.state.scene);
  }

  /** `choices.at` has the names of its targets. */
  setup(name, moveName, { at, ...choices } = {}) {
    const who = this.get(name);
    const chosen = who.moves.find((it) => it.name === moveName) ?? move(moveName, "other");
    const usual = setUp(figures, who, chosen, this.play.everyone);
    return { ...usual, ...(at && { targets: at.map((it) => ({ id: this.id(it) })) }), ...choices };
  }

  /** The faces are its own, then each opponent's, then its fatigue check's. */
  roll(name, moveName, faces, choices) {
    const given = { id: this.context.newId(), setup: this.setup(name, moveName, choices) };
    this.act(roll, given, faces);
    return given;
  }

  settle(more = {}, consequence = this.owing[0]) {
    const given = { id: this.state.roll.id, consequence, ...more };
    this.act(settle, given);
    return given;
  }
}
