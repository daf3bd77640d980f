/**
 * The moves of random play: each action as a user might ask for it, and how often.
 * To add some, put a function like `sceneWishes` in `WISHES`, and its actions in `ACTIONS`.
 */

import { isOut, movesFor } from "#qmr/rules/fight/fighter.js";
import { foesOf, planOf, setUp, withPartToggled } from "#qmr/rules/rolling/plan.js";
import { diceIn } from "#qmr/rules/rolling/roll.js";
import * as characters from "#qmr/state/characters/character-actions.js";
import * as props from "#qmr/state/characters/prop-actions.js";
import * as conditions from "#qmr/state/fight/condition-actions.js";
import * as fights from "#qmr/state/fight/fight-actions.js";
import * as healing from "#qmr/state/fight/healing-actions.js";
import * as gods from "#qmr/state/gods/god-actions.js";
import * as rites from "#qmr/state/gods/rites-actions.js";
import * as rolls from "#qmr/state/rolling/roll-actions.js";
import * as plots from "#qmr/state/sessions/plot-actions.js";
import { twister } from "#scripts/platform/twister.js";
import {
  block,
  character,
  DAVE,
  DRAGON,
  FOURPETAL,
  figures,
  GHOST,
  HENCHMAN,
  JIMBO,
  KILLIAN,
  move,
  PLOTS,
  part,
  THANAZIMO,
} from "../helpers.js";

export const ACTIONS = {
  ...characters,
  ...conditions,
  ...fights,
  ...gods,
  ...healing,
  ...plots,
  ...props,
  ...rites,
  ...rolls,
};
/** The actions that do nothing when they are asked for a second time. */
export const ONCE_ONLY = [
  "roll",
  "reroll",
  "settle",
  "putAway",
  "next",
  "endScene",
  "remove",
  "follow",
  "inventGod",
  "fillSlot",
  "tickStep",
  "endPlot",
  "addCondition",
  "removeCondition",
  "performRites",
];
const UNPUBLISHED = character(
  "Marl",
  { Jolly: 2, Fencing: 1 },
  { path: undefined, fortune: 4, maxFortune: 5 },
);
const NAME_ONLY = character("Osric", {}, { path: undefined });
const PRIEST = character(
  "Brother Ash",
  {
    "Ordination (Slobop)": { step: 3, ordained: "Slobop" },
    Balm: { step: 2, spell: { tradition: "miracle", god: "Slobop" } },
    Staff: 2,
  },
  { path: undefined, fortune: 3, favour: [{ god: "Slobop", path: "", points: 1 }] },
);
export const HEROES = [JIMBO, THANAZIMO, FOURPETAL, UNPUBLISHED, NAME_ONLY, PRIEST];
export const FOES = [DAVE, GHOST, DRAGON, HENCHMAN, KILLIAN, block("Rat", {})];
const GODS = ["Ninmuzi", "Slobop", "Mirelda"];

export function chooser(seed) {
  const random = twister(seed);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const one = (all) => all[between(0, all.length - 1)];
  const chance = (odds) => random() < odds;
  return { between, one, chance, maybe: (odds, it) => (chance(odds) ? it : undefined) };
}

/** Gives the wishes for rolls, hits, gods, plots and Undo. */
function basicWishes(game, everyone, fighter, { between, one, chance, maybe }) {
  const { play } = game;
  const { roll } = game.state;
  const strengthName = (it) => one(it.strengths)?.name;
  const choicesFor = (it) => ({
    on: maybe(0.5, [it, it, it].map(strengthName)),
    weakness: chance(0.15),
    shrug: maybe(0.15, strengthName(it)),
    exit: maybe(0.15, one(it.props)?.name),
  });
  const typedFor = ({ count, modifier }) => ({
    total: between(count, count * 6 + 1) + modifier,
    double: chance(0.2),
  });
  const anyTime = [
    ["follow", 1, () => ({ block: one([...HEROES, KILLIAN]) })],
    ["putAway", 1, () => ({})],
    [
      "inventGod",
      1,
      () => ({
        god: { name: one(GODS), estate: "Wild", domains: "", summary: "" },
        favour: between(-1, 1),
        earners: [fighter?.id],
      }),
    ],
    [
      "tickStep",
      3,
      () => ({
        path: one(PLOTS).path,
        step: one(["Weir", "Boats", "Flood", "Pass"]),
        outcome: one(["happened", "averted", "pending"]),
      }),
    ],
    ["endPlot", 1, () => ({ path: one(PLOTS).path })],
    ["undo", 4, () => ({})],
  ];
  if (!fighter) return anyTime;

  const who = fighter.id;
  const favour = () => [{ god: one(GODS), path: "", points: one([-12, -1, 1, 12]) }];
  const propName = () => one(fighter.props)?.name ?? "Potion";
  function aRoll() {
    const use = one(["attack", "attack", "attack", "defence", "fatigue", "other"]);
    let setup = setUp(figures, fighter, one(movesFor(fighter, use)), everyone);
    if (chance(0.2)) setup = withPartToggled(fighter, setup, part(strengthName(fighter) ?? ""));
    if (chance(0.2)) setup = withPartToggled(fighter, setup, part(propName(), "props"));
    if (chance(0.25))
      setup.targets = foesOf(fighter, everyone)
        .filter(() => chance(0.7))
        .map(({ id }) => ({ id }));
    if (chance(0.05))
      setup = {
        ...setup,
        ...move("Blessing", "fatigue"),
        magic: { tradition: "miracle", god: one(GODS) },
      };
    Object.assign(setup, {
      shifts: one([0, 0, 0, 1, 2, -1]),
      effort: chance(0.1),
      castBy: one([0, 0, 1, -1]),
      strategy: maybe(0.1, one(["Flip Out", "Play It Cagey"])),
      stakes: maybe(0.05, [
        { when: "always", words: "bleeds", letter: "D" },
        { when: "win", words: "is heard", change: { favour: favour() } },
      ]),
    });
    const real = chance(0.15) ? diceIn(planOf(figures, setup, everyone)) : [];
    const typed = Object.fromEntries(
      real.filter(([, dice]) => dice.count).map(([which, dice]) => [which, typedFor(dice)]),
    );
    return { id: game.context.newId(), setup, typed };
  }
  const aChange = () =>
    one([
      { fortune: one([-12, -1, 1, 3, 12]) },
      { favour: favour() },
      { gains: [{ ...one(JIMBO.props), step: between(0, 4) }] },
      { loses: [propName()] },
      { marks: [one(GODS)].map((god) => ({ name: `Mark of ${god}`, god })) },
      { closes: [fighter.hooks?.[0] ?? ""] },
    ]);
  const aCondition = () =>
    one([
      { side: one(["party", "foes"]) },
      { surprise: chance(0.5) },
      { fallen: chance(0.3) },
      { strategy: "Play It Cagey" },
    ]);
  const owed = rolls.owing(play);
  const again = rolls.affordableRerolls(play);
  function aSettling() {
    const consequence = one(owed);
    const choices = choicesFor(everyone.find((it) => it.id === consequence.who));
    return { id: roll.id, consequence, choices, waived: chance(0.05) };
  }
  return [
    ...anyTime,
    ["roll", 16, aRoll],
    ["settle", owed.length && 40, aSettling],
    ["reroll", again.length && 12, () => ({ id: roll.id, which: one(again).which })],
    ["reroll", roll ? 1 : 0, () => ({ id: roll.id, which: one(["own", "check", 0, 1]) })],
    [
      "hit",
      3,
      () => ({ who, ranks: between(1, 9), letter: one("DF"), choices: choicesFor(fighter) }),
    ],
    ["remove", 2, () => ({ who })],
    ["change", 4, () => ({ who, change: aChange() })],
    ["setCondition", 1, () => ({ who, to: aCondition(), words: "is changed" })],
    ["loseRank", 1, () => ({ who, name: strengthName(fighter) ?? "", letter: one("DFS") })],
    [
      "regainRank",
      fighter.recovering ? 4 : 1,
      () => ({ who, name: maybe(0.8, strengthName(fighter)) }),
    ],
    ["useProp", 1, () => ({ who, name: propName() })],
    ["fillSlot", 1, () => ({ who, name: "Magic", step: between(1, 4) })],
  ];
}

/** Gives the wishes that begin and end scenes, and those for conditions, healing and rites. */
function sceneWishes(game, everyone, fighter, { between, one, chance, maybe }) {
  const { play } = game;
  const { scene } = game.state;
  const newcomer = (from) => ({ block: one(from), minion: chance(0.15), count: maybe(0.2, 2) });
  const held = everyone.flatMap((it) =>
    it.conditions.map((condition) => ({ who: it.id, condition })),
  );
  const ending = () => ({
    number: scene.number,
    continuing: chance(0.7),
    aid: one([-2, 0, 2]),
    keep: held.filter(() => chance(0.4)),
  });
  const answer = () =>
    one([{}, { replace: false }, ...Array(2).fill({ replace: true, ending: ending() })]);
  const foes = everyone.filter((it) => it.present && it.side !== "party");
  const standing = foes.filter((it) => !isOut(it));
  const eagerness = standing.length ? 1 : 6;
  const anyTime = [
    [
      "add",
      2 * eagerness,
      () => ({
        who: [newcomer([...HEROES, ...FOES])],
        side: one([undefined, "party", "foes"]),
        ...answer(),
      }),
    ],
    [
      "add",
      2 * eagerness,
      () => ({
        who: [newcomer(FOES)],
        side: "foes",
        encounter: one(["Toll", "Crypt"]),
        ...answer(),
      }),
    ],
    ["next", 4, () => ({ round: scene.round, turn: scene.turn })],
    ["endScene", 2, () => ({ ...ending(), foesStay: chance(0.5) })],
    ["hit", standing.length && 4, () => ({ who: one(standing).id, ranks: 20, letter: "D" })],
    ["removeCondition", held.length && 1, () => one(held)],
  ];
  if (!fighter) return anyTime;

  const who = fighter.id;
  const hurt = everyone.filter((it) => it.strengths.some((box) => box.lost));
  const able = hurt.filter((it) => it.fortune);
  const due = everyone.flatMap((it) =>
    rites.ritesDue(play, it).map((rite) => ({ who: it.id, ...rite })),
  );
  const letterFor = ({ strengths }) =>
    one([
      ...strengths
        .map((it) => it.lost)
        .join("")
        .replaceAll("S", ""),
      one("DF"),
    ]);
  function aHealing() {
    const patient = one(hurt);
    const remedy = maybe(0.7, one(healing.remediesFor(play, patient))?.key);
    return { who: patient.id, letter: letterFor(patient), remedy, ranks: between(1, 4) };
  }
  function aPull() {
    const it = able.find((each) => each.recovering) ?? one([...able, fighter]);
    return { who: it.id, letter: letterFor(it) };
  }
  return [
    ...anyTime,
    ["hit", 1, () => ({ who, ranks: 20, letter: "D" })],
    ["heal", hurt.length && 3, aHealing],
    ["pullTogether", able.some((it) => it.recovering) ? 8 : 3, aPull],
    ["addCondition", 2, () => ({ who, condition: one(["pinned", " Pinned ", "on fire", ""]) })],
    ["performRites", due.length && 1, () => one(due)],
    [
      "setStanding",
      Number(game.state.actors[who].kept),
      () => ({ who, player: "", status: one(["dead", "dead", "active"]), absent: false }),
    ],
  ];
}

/** Each gives a list of `[action, weight, () => given]`. `fighter` is undefined if there is nobody. */
const WISHES = [basicWishes, sceneWishes];

/** Chooses the next thing that a user asks for. It may well be refused. */
export function nextWish(game, everyone, choose) {
  const present = everyone.filter((it) => it.present);
  const fighter = choose.one(present.length && choose.chance(0.9) ? present : everyone);
  const all = WISHES.flatMap((wishes) => wishes(game, everyone, fighter, choose));
  let left = choose.between(
    1,
    all.reduce((sum, [, weight]) => sum + weight, 0),
  );
  for (const [name, weight, given] of all) {
    left -= weight;
    if (left <= 0) return { name, given: given() };
  }
}
