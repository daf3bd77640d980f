/** Several players who send drafts, corrections and level-ups, and a GM who accepts all that can be. */

import { asGain, gainFor, levelled } from "#qmr/rules/careers/level-up.js";
import { Scope } from "#qmr/rules/entries/catalogue.js";
import { statBlockOf } from "#qmr/rules/entries/stat-block-of.js";
import { weighDraft, weighLevelUp } from "#qmr/state/builder/acceptance.js";
import { acceptDraft, acceptLevelUp } from "#qmr/state/builder/career-actions.js";
import { levelling, tried } from "#qmr/state/builder/careers.js";
import { blankDraft } from "#qmr/state/builder/draft-sheet.js";
import { fromFragment, toFragment } from "#qmr/state/builder/links.js";
import { change } from "#qmr/state/characters/character-actions.js";
import { Game } from "#qmr/state/game.js";
import { emptyState, isState } from "#qmr/state/shapes.js";
import { twister } from "#scripts/platform/twister.js";
import { look } from "./phone.js";

const PACK = "tuesday";
const NAMES = ["Ysolde", "The Ysolde", "Bram O'Dell", "Иван", "No", "Long", "Wen: #2", "The Lot"];
const PLACES = ["Kadink", "Long", "Long", "the long", "Null", "Ælfric's Rest", "Fen End"];
const SCHOOLS = [
  "Draymar's Dregs",
  "Mauve Siblings",
  "The Mauve Siblings",
  "Yes",
  "Valhar Rangers",
];
const GODS = ["Elal", "Elan", "Old Sock", "Slobop the Frog God", "12"];
const PROPS = [
  "Master Key",
  "Good Luck Charm",
  "Poor Man's Cloak",
  "Expert",
  "Rapier",
  "Coin",
  "Coin",
  "Rope (50 ft)",
  "Eel Lore",
];
const OWL = {
  name: "Hoot: 1",
  strengths: ["Good Small", "Good Predator", "Good Night Vision"],
  weaknesses: ["Poor Small"],
};

/** Each costs five ranks. */
const SPENDINGS = [
  ["Expert Willpower", "Master Strong"],
  ["Master Willpower", "Expert Strong"],
  ["Master Willpower", "Good Eel Lore", "Good Master of Disguise"],
  ["Master Agile", "Average Fireball*", "Average Eel Call*"],
  ["Master Strong", "Good Halo", { quality: "Average Familiar*", companion: OWL }],
  ["Master Strong", "Good Fencing", "Good Ordination* (Elan)"],
];

const STUBS = {
  place: (name) => ({ kind: "place", name }),
  god: (name) => ({ kind: "god", name, estate: "Hearth" }),
};

export async function openPhone(site, saved, random) {
  let kept = saved ?? { state: emptyState(), history: [] };
  const store = {
    get: () => structuredClone(kept),
    view: () => kept,
    set(next) {
      kept = JSON.parse(JSON.stringify(next));
      if (!isState(kept.state)) throw new Error("It would not load");
      return true;
    },
  };
  const scope = new Scope(site.catalogue, PACK);
  const reader = {
    ...{ figures: site.figures, campaign: site.campaign, scope: async () => scope },
    blockAt: async (path) => structuredClone(site.blocks[path]) ?? Promise.reject(new Error(path)),
    gods: async () => scope.all(["god"]).map((it) => ({ name: it.name, path: scope.pathOf(it) })),
  };
  const newId = () => `n${Math.floor(random() * 1e12)}`;
  const levelled = levelling(site.figures, scope);
  const game = await new Game(store, reader, { random, newId, levelled }).open();
  await game.inviteParty();
  return game;
}

/** As the GM's phone reads it from a link. */
function sent(what) {
  const read = fromFragment(toFragment(what));
  if (!read) throw new Error(`No link can hold ${JSON.stringify(what)}`);
  return read;
}

/**
 * Gives the random moves of the players and their GM. `refused` is told why something was refused,
 * and is given the action and the argument that would have accepted it anyway.
 */
export function playersMoves(game, scope, refused = () => {}) {
  const { random, figures } = game.context;
  const pick = (all) => all[Math.floor(random() * all.length)];
  const school = (name) => ({ kind: "organisation", name, type: pick(["guild", "arcane"]) });
  const characters = () =>
    game.play.everyone.filter((it) => it.sheet && game.play.actor(it.id).kept);
  const drafts = new Map();

  function newDraft(id) {
    const [place, organisation] = [pick(PLACES), pick(SCHOOLS)];
    const { entry } = blankDraft(id);
    entry.name = pick(NAMES);
    entry.strengths = [
      `Good Homeland (${place})`,
      `Good Organisation (${organisation})`,
      "Good Jolly",
    ];
    entry.weaknesses = ["Poor Vain"];
    return { id, entry, stubs: [STUBS.place(place), school(organisation), STUBS.god("Elan")] };
  }

  /** A player sends a draft. Sent again, it usually keeps its name and origins, and spends afresh. */
  function sendDraft() {
    const id = pick(["a", "b", "c", "d"]) + game.campaign.sessions.length;
    if (!drafts.has(id) || random() < 0.25) drafts.set(id, newDraft(id));
    const draft = structuredClone(drafts.get(id));
    draft.entry.strengths.push(...pick(SPENDINGS));
    if (random() < 0.15)
      draft.entry = levelled(figures, scope, draft.entry, {
        level: 2,
        gained: ["Riding", "Stealth"],
      });
    const { accept, standing, verdict, breaks } = weighDraft(
      game,
      scope,
      sent({ pack: PACK, draft }).draft,
    );
    if (accept) return accept(false);
    // Two characters cannot be at one address on the phone, so there is no file to try.
    if (standing === "taken" || verdict.faults.some((it) => it.code === "duplicate-entry")) return;
    const { entries } = verdict;
    const block = statBlockOf(figures, verdict.scope, entries[0]);
    refused(standing, [...breaks, ...verdict.faults.map((it) => it.message)], acceptDraft, {
      block,
      entries,
      draftId: id,
    });
  }

  function sendLevelUp() {
    const character = game.play.blockAfter(pick(characters()).id);
    const [place, joined, god] = [pick(PLACES), pick(SCHOOLS), pick(GODS)];
    const own = character.strengths
      .map((it) => /^Organisation \((.*)\)$/.exec(it.name)?.[1])
      .find(Boolean);
    const buys = character.props.length ? [pick(character.props)] : [];
    const gains = [
      ...[
        "Willpower",
        "Willpower",
        "Homeland",
        `Homeland (${place})`,
        "Eel Call*",
        "Good Luck",
        "Master Key",
      ],
      ...[
        `Ordination* (${god})`,
        `Ordination* (${god})`,
        asGain(figures, pick(character.strengths).name),
      ],
      ...[
        { quality: "Eel Lore", type: pick(["learned", "innate", "power"]) },
        { quality: "Familiar*", companion: OWL },
      ],
      ...buys.flatMap((it) => Array(5).fill(gainFor(figures, scope, character, it))),
    ];
    const joins = random() < 0.25;
    const plan = {
      level: (character.sheet.level ?? 1) + 1,
      organisation: joins ? joined : pick([own, own, own, ""]),
      gained: [joins ? `Organisation (${joined})` : pick(gains), pick(gains)],
      stubs: [STUBS.place(place), school(joined), STUBS.god(god)].filter(() => random() < 0.8),
      buys,
    };
    const { accept, faults, breaks, stubs, block } = weighLevelUp(
      game,
      scope,
      character,
      sent({ path: character.path, levelUp: plan }).levelUp,
    );
    const { level, organisation, gained } = plan;
    const given = { block: character, levelUp: { level, organisation, gained }, loses: [], stubs };
    if (!accept)
      return refused(
        "level-up",
        [...breaks, ...faults.map((it) => it.message)],
        acceptLevelUp,
        given,
      );
    accept();
    const now = game.play.blockAfter(game.idAt(character.path));
    if (
      JSON.stringify([now.strengths, now.props]) !== JSON.stringify([block.strengths, block.props])
    )
      throw new Error(`The preview of ${JSON.stringify(plan)} was not what the phone recorded`);
  }

  const give = (made) => game.act(change, { who: pick(characters()).id, change: made });
  const giveProp = () =>
    give({ gains: [{ name: pick(PROPS), step: pick([1, 2, 3]), type: "bonus" }] });
  return [
    ...Array(4).fill(sendDraft),
    ...Array(4).fill(sendLevelUp),
    ...Array(3).fill(giveProp),
    () => game.undo(),
  ];
}

/** Plays an evening. It gives its file, and the file that each refusal would have led to. */
export async function evening({ site, saved, seed, date, steps }) {
  const random = twister(seed);
  const game = await openPhone(site, saved, random);
  const scope = await game.site.scope();
  const refusals = [];
  const moves = playersMoves(game, scope, (sort, why, action, given) =>
    refusals.push({ sort, why, state: tried(game.play, scope, action, given).state }),
  );
  for (let step = 0; step < steps; step++) moves[Math.floor(random() * moves.length)]();
  const ended = (state) => look({ site, saved: { state, history: [] }, seed: seed + 1, date });
  for (const it of refusals) {
    it.file = (await ended(JSON.parse(JSON.stringify(it.state)))).file;
    it.state = undefined;
  }
  const { file, shown } = await ended(game.store.get().state);
  return { file, shown, refusals };
}
