/** A GM who improvises foes at random, on a phone with no browser. */

import { Scope } from "#qmr/rules/entries/catalogue.js";
import { entryFaults, workedOut } from "#qmr/rules/entries/improvised.js";
import { add } from "#qmr/state/fight/fight-actions.js";
import {
  asNewcomer,
  changeFoe,
  dropFoe,
  improvisedFoes,
  makeFoe,
} from "#qmr/state/foes/foe-actions.js";
import { publishableFoes, whyItStays } from "#qmr/state/foes/foe-entries.js";
import { Game } from "#qmr/state/game.js";
import { endSession } from "#qmr/state/sessions/session-actions.js";
import { sessionFile } from "#qmr/state/sessions/session-file.js";
import { emptyState, isState } from "#qmr/state/shapes.js";
import { twister } from "#scripts/platform/twister.js";

const NAMES = [
  ...["Odo Reed", "Wen O'Dell", "No", "12", "Ælfric", "The Thing", "Goblin", "a: b #c", "Ольга"],
  ...["[[Thug]]", "*Bold*", "a/b", "Bob (secret)", "%% Hid %%", "50%%", "GM only: Bob", "<b>Bo"],
  ...[
    "_Bo",
    "GM only - Bo",
    "Secret. Bo",
    "> Bo",
    "{Bo}",
    "Bo #gm",
    "<!-- Bo",
    "Secret",
    '"Red" Jo',
    "Draft",
    "Bo | Jo",
    "- Bo",
    "Con",
  ],
];
const QUALITIES = [
  ...["Guardsman", "Merchant", "Predator", "Strong", "Small", "Large", "Armour", "Flame", "Sneak"],
  ...["Quick Reflexes", "Homeland", "Arcane Resistance", "Cowardly", "Eel Lore", "yes", "Elf"],
  ...["Good Luck", "Familiar", "100%% Proof", "Lore #gm", "Secret", "Damage Resistance"],
];

/** Gives moves for generated play, which do what the dialog would allow. The scope has its creatures. */
export function foeMoves(game, scope) {
  const { random, figures, newId } = game.context;
  const pick = (all) => all[Math.floor(random() * all.length)];
  const some = (all, share) => all.filter(() => random() < share);
  const bases = scope.catalogue.entries.filter((it) => ["creature", "person"].includes(it.kind));
  const own = bases.filter((it) => !["core", "homebrew"].includes(it.pack));

  /** Gives the foe with new choices and what follows from them, unless the dialog would refuse it. */
  function varied(foe) {
    const inherits = workedOut(figures, scope, {
      ...foe,
      name: "",
      ranks: [],
      lacks: [],
    })?.inherits;
    if (!inherits) return {};
    const strengths = inherits.filter((it) => it.list === "strengths").map((it) => it.label);
    const names = new Set([...some(strengths, 0.3), ...some(QUALITIES, 0.06)]);
    const next = {
      ...foe,
      name: `${pick(NAMES)}${pick(["", ` ${newId().slice(-4)}`, ` ${newId().slice(-4)}`])}`,
      ranks: [...names].map((name) => ({ name, step: pick([1, 2, 3, 4]) })),
      lacks: some(inherits, 0.2).map(({ list, label }) => ({ list, name: label })),
      ...{ minion: random() < 0.3, count: pick([1, 1, 2]), keep: random() < 0.9 },
    };
    const worked = workedOut(figures, scope, next);
    return entryFaults(figures, worked).length ? {} : { foe: next, block: worked.block };
  }

  function make() {
    const start = pick([undefined, pick(bases), pick(bases), pick(own)]);
    const [kind, base] = [pick(["person", "creature"]), start ? scope.pathOf(start) : ""];
    const { foe, block } = varied({ id: newId(), kind, base, summary: "Based on *it*." });
    if (!foe) return;
    game.act(makeFoe, foe);
    if (improvisedFoes(game.play).some((it) => it.id === foe.id))
      game.act(add, { who: [asNewcomer(foe, block)], side: "foes", replace: false });
  }
  function change() {
    const old = pick(improvisedFoes(game.play));
    const { foe, block } = old ? varied(old) : {};
    if (foe)
      game.act(changeFoe, { foe, block, staysHere: Boolean(whyItStays(figures, scope, foe)) });
  }
  const drop = () => game.act(dropFoe, { id: pick(improvisedFoes(game.play))?.id });
  return [make, make, make, make, change, change, drop];
}

async function open(site, saved, seed) {
  const store = {
    get: () => structuredClone(saved),
    view: () => saved,
    set(next) {
      if (!isState(next.state)) throw new Error("It would not load");
      saved = next;
      return true;
    },
  };
  const scope = new Scope({ ...site.catalogue, creatures: site.creatures }, "tuesday");
  const reader = {
    ...{ figures: site.figures, campaign: site.campaign },
    ...{ blockAt: () => Promise.reject(), scope: async () => scope, gods: async () => [] },
  };
  const random = twister(seed);
  const newId = () => `n${Math.floor(random() * 1e12)}`;
  return { scope, game: await new Game(store, reader, { random, newId }).open() };
}

/** Plays an evening and ends it. It gives the file, and each foe with the figures that it fought with. */
export async function improviseAnEvening({ site, seed, steps }) {
  const { game, scope } = await open(site, { state: emptyState(), history: [] }, seed);
  const moves = [...foeMoves(game, scope), () => game.undo()];
  for (let step = 0; step < steps; step++)
    moves[Math.floor(game.context.random() * moves.length)]();
  const [token, pack] = ["tonight", scope.pack.id];
  const ending = { token, date: "2027-01-05", time: "210000", rivals: 0, pack, party: "" };
  const foes = publishableFoes(game.play, scope, []);
  const publicity = { pack, sees: scope.pack.scope.flat(), gods: [], secrets: [], foes };
  game.act(endSession, { ending, name: "The Evening", publicity });
  const { play } = game;
  const told = improvisedFoes(play).map((foe) => ({
    ...foe,
    isSent: foes.includes(foe.id),
    block: workedOut(site.figures, scope, foe).block,
    inherits: workedOut(site.figures, scope, foe).inherits.map((it) => [
      it.list,
      it.label,
      it.step,
    ]),
    fought: Object.values(play.state.actors).flatMap(({ block }) =>
      block.foe === foe.id ? block : [],
    ),
  }));
  return { foes: told, file: sessionFile(play, scope, [token]), saved: game.store.get() };
}

/** Gives the ids of the foes that the phone still has, once it has opened this site. */
export async function foesLeftOn({ site, saved }) {
  return improvisedFoes((await open(site, saved, 1)).game.play).map((it) => it.id);
}
