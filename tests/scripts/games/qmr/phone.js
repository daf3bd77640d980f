/** A GM's phone with no browser: it opens a published site, and plays an evening at random. */

import assert from "node:assert/strict";
import { gainFor, judgeLevelUp } from "#qmr/rules/careers/level-up.js";
import { Scope } from "#qmr/rules/entries/catalogue.js";
import { statBlockOf } from "#qmr/rules/entries/stat-block-of.js";
import { movesFor } from "#qmr/rules/fight/fighter.js";
import { without } from "#qmr/rules/holdings/changes.js";
import { handleOf, lineOf } from "#qmr/rules/holdings/props.js";
import { purchase } from "#qmr/rules/holdings/trade.js";
import { PROP_TYPES } from "#qmr/rules/notation.js";
import { setUp } from "#qmr/rules/rolling/plan.js";
import { thug } from "#qmr/rules/stat-block.js";
import { blankDraft, judgeDraft } from "#qmr/state/builder/draft-sheet.js";
import { change } from "#qmr/state/characters/character-actions.js";
import { describePerson, makePerson } from "#qmr/state/characters/people-actions.js";
import { handOver, useProp } from "#qmr/state/characters/prop-actions.js";
import { add, endScene, remove } from "#qmr/state/fight/fight-actions.js";
import { Game } from "#qmr/state/game.js";
import { amendGod, inventGod } from "#qmr/state/gods/god-actions.js";
import { hit, roll } from "#qmr/state/rolling/roll-actions.js";
import { endPlot, plotsToday, tickStep } from "#qmr/state/sessions/plot-actions.js";
import { answer, openQuestions } from "#qmr/state/sessions/questions.js";
import {
  describeTonight,
  discardSession,
  endSession,
  levelUp,
  settleUp,
  welcome,
} from "#qmr/state/sessions/session-actions.js";
import { sessionFile } from "#qmr/state/sessions/session-file.js";
import { endingFor, hasFileChanged, takeFile } from "#qmr/state/sessions/taken-files.js";
import { emptyState, isState } from "#qmr/state/shapes.js";
import { twister } from "#scripts/platform/twister.js";

const PACK = "tuesday";
const PROPS = ["Rope", "Rope", "Rope", "rope", "Rope (50 ft)", "No", "Ælfric's #1 Pick", "Lantern"];
const HOOKS = ["Homeland", "Owes Klu: 5 gold", "yes", "12", "Strong"];
/** The compiler would hide these, or refuse them, so they must stay on the phone. */
const HIDING = ["Hush: 50%% off %% %%", "Hush #secret", "GM note: Hush", "Hush <!-- me"];
const GAINS = ["Fencing", "Riding", "Stealth", "Strong", "Climbing", "Toughness", "Homeland"];
const NEWCOMERS = ["Ada Quill", "Bram O'Dell", "Cyr the Late"];
/** A homeland and an organisation, which several players may have made up. */
const SHARED = [
  ["Kadink", "Draymar's Dregs"],
  ["Eelmarsh", "The Netters"],
  ["eelmarsh", "Netters"],
  ["Eelmarsh", "Draymar's Dregs"],
];
const PEOPLE = ["Odo Reed", "Wen O'Dell", "Null", "Ælfric"];
const GODS = ["Elan", "Mirelda", "Old Sock", "Brr"];

async function open(site, saved, seed) {
  let text = JSON.stringify(saved ?? { state: emptyState(), history: [] });
  let viewed;
  const store = {
    get: () => JSON.parse(text),
    view() {
      if (viewed?.text !== text) viewed = { text, saved: JSON.parse(text) };
      return viewed.saved;
    },
    set(next) {
      if (!isState(JSON.parse(JSON.stringify(next.state)))) throw new Error("It would not load");
      text = JSON.stringify(next);
      return true;
    },
  };
  const scope = new Scope(site.catalogue, PACK);
  const reader = {
    figures: site.figures,
    campaign: site.campaign,
    blockAt: async (path) => structuredClone(site.blocks[path]) ?? Promise.reject(new Error(path)),
    scope: async () => scope,
    gods: async () => scope.all(["god"]).map((it) => ({ name: it.name, path: scope.pathOf(it) })),
  };
  const random = twister(seed);
  const newId = () => `n${Math.floor(random() * 1e12)}`;
  const game = await new Game(store, reader, { random, newId }).open();
  await game.inviteParty();
  return game;
}

/** Everyone that the phone keeps, by id. */
function shown({ play }) {
  const kept = Object.keys(play.state.actors).filter((id) => play.actor(id).kept);
  return Object.fromEntries(kept.map((id) => [id, play.blockAfter(id)]));
}

/** Each plot's outcomes, and all the people that the site or the phone has. */
function story({ play }, scope) {
  const made = play.state.evenings.flatMap((it) => it.people ?? []);
  return {
    plots: plotsToday(play).map((it) => [
      it.name,
      it.isRunning,
      it.steps.map((step) => step.outcome),
    ]),
    people: [...scope.all(["person"]), ...made].map((it) => it.name).sort(),
  };
}

/** Takes a player's draft into the party, as the builder does. */
function accept(game, scope, id, name, [homeland, organisation]) {
  const strengths = [`Good Homeland: ${homeland}`, `Good Organisation: ${organisation}`];
  strengths.push("Good Jolly", "Master Strong", "Expert Agile");
  const stubs = [
    { kind: "place", name: homeland },
    { kind: "organisation", name: organisation },
  ];
  const entry = { ...blankDraft(id).entry, name, strengths, weaknesses: ["Poor Vain"] };
  const judged = judgeDraft(game.site.figures, scope, { id, entry, stubs });
  const { entries } = judged;
  const block = statBlockOf(game.site.figures, judged.scope, entries[0]);
  // The builder refuses a second character of one name.
  if (!game.idAt(block.path))
    game.act(welcome, { block, entries, draftId: id, party: game.campaign.party });
}

/** `isLate`: the evening's file has been taken, so nothing is done that no later file could reverse. */
function actionsOf(game, scope, isLate = false) {
  const { random, figures, newId } = game.context;
  const pick = (all) => all[Math.floor(random() * all.length)];
  const everyone = () => game.play.everyone.filter((it) => game.play.actor(it.id).kept);
  const someone = () => pick(everyone().filter((it) => it.sheet));
  const prop = () => ({
    name: pick(PROPS),
    step: pick([0, 1, 2, 3]),
    type: pick(PROP_TYPES),
    ...(random() < 0.2 && { arcane: true }),
  });
  const unpublished = () => game.play.state.evenings.flatMap((it) => it.gods);
  const god = () => pick(["Elal", "Slobop", ...unpublished().map((it) => it.name)]);
  const freeGod = () => {
    const name = pick(GODS) + (isLate ? " the Late" : "");
    const isFree = !scope.matches(name, ["god"]).length;
    return (
      isFree && {
        name,
        estate: "Wild",
        domains: pick(["", "socks, loss"]),
        summary: pick(["", "*Loud* [[x]]"]),
      }
    );
  };
  const alter = (made, who = someone()) => game.act(change, { who: who.id, change: made(who) });
  /** Acts on one Prop, and checks that its holder's others are as they were. */
  const withProp = (act) => {
    const holder = pick(everyone().filter((it) => it.props.length));
    if (!holder) return;
    const chosen = pick(holder.props);
    act(holder.id, handleOf(holder.props, chosen));
    const others = holder.props.filter((it) => it !== chosen).map(lineOf);
    assert.deepEqual(without(others, game.play.fighter(holder.id).props.map(lineOf)), []);
  };
  return [
    () => alter(() => ({ fortune: pick([-2, -1, 1, 1, 4]) })),
    () => alter(() => ({ favour: [{ god: god(), path: "", points: pick([-1, 0, 1, 3]) }] })),
    () => alter(() => ({ gains: [prop()] }), pick(everyone())),
    () => alter(() => ({ gains: [prop()] }), pick(everyone())),
    () => alter(() => ({ hooks: [pick(HOOKS)] })),
    () => alter(() => ({ hooks: [pick(HIDING)] })),
    () => alter((it) => ({ closes: it.hooks?.length ? [pick(it.hooks)] : [] })),
    () => alter(() => ({ marks: [{ name: pick(["Webbed Toes", "Halo"]), god: god() }] })),
    () =>
      alter(() =>
        pick([{ player: pick(["Jo", "Sam: 2"]) }, { status: pick(["active", "dead", "retired"]) }]),
      ),
    () => withProp((who, name) => game.act(useProp, { who, name })),
    () => withProp((who, name) => game.act(change, { who, change: { loses: [name] } })),
    () => withProp((from, name) => game.act(handOver, { from, to: pick(everyone()).id, name })),
    () =>
      game.act(hit, { who: someone().id, ranks: pick([1, 3, 20]), letter: pick(["D", "D", "F"]) }),
    () =>
      game.act(add, {
        who: [{ block: game.play.blockAfter(someone().id) }, { block: thug(figures, 2) }],
      }),
    () => game.act(remove, { who: someone().id }),
    () => game.act(endScene, { number: game.play.state.scene.number, continuing: random() < 0.6 }),
    () => !isLate && game.undo(),
    ...["happened", "happened", "averted", "pending"].map((outcome) => () => {
      const { path, steps } = pick(game.campaign.plots);
      game.act(tickStep, { path, step: pick(steps).id, outcome });
    }),
    () => random() < 0.3 && game.act(endPlot, pick(game.campaign.plots)),
    () => {
      const name = pick(PEOPLE);
      if (!scope.matches(name, []).length)
        game.act(makePerson, { name, summary: "", wants: "", where: "" });
      game.act(describePerson, {
        name,
        wants: pick(HOOKS),
        where: pick(["", "kadink", "[[The]] *loft*"]),
      });
    },
    () => {
      const [fighter, { inOrder }] = [someone(), game.play];
      const deal = pick([
        { roll: movesFor(fighter, "defence")[0] },
        purchase(figures, fighter, prop(), pick([...fighter.props, undefined])),
      ]);
      if (deal.simple) return alter(() => deal.simple, fighter);
      game.act(roll, {
        id: newId(),
        setup: { ...setUp(figures, fighter, deal.roll, inOrder), ...deal.roll },
      });
    },
    () => {
      const invention = freeGod();
      if (invention)
        game.act(inventGod, { god: invention, favour: pick([-1, 0, 1]), earners: [someone().id] });
    },
    () => {
      const [old, renamed] = [pick(game.play.tonight.gods), freeGod()];
      if (old && !isLate) game.act(amendGod, { name: old.name, god: renamed || undefined });
    },
    ...[1, 2].map(() => () => {
      const [name, shared] = [pick(NEWCOMERS), pick(SHARED)];
      if (scope.matches(name, ["character"]).length || isLate) return;
      accept(game, scope, newId(), name, shared);
    }),
    async () => {
      const block = game.play.blockAfter(someone().id);
      const bought =
        block.props.length && random() < 0.4 && gainFor(figures, scope, block, pick(block.props));
      const gained = {
        level: (block.sheet.level ?? 1) + 1,
        gained: [bought || pick(GAINS), pick(GAINS)],
      };
      const { faults, loses } = judgeLevelUp(figures, scope, block, gained);
      if (faults.some((it) => it.severity === "error")) return;
      game.act(levelUp, { block, levelUp: gained, loses });
      await game.open();
    },
  ];
}

function end(game, scope, { date, name }) {
  const { sessions, party } = game.campaign;
  const rivals = sessions.filter((it) => it === date).length;
  const fresh = { token: game.context.newId(), date, time: "210000", rivals, pack: PACK, party };
  const ending = endingFor(game.play, fresh);
  const publicity = {
    pack: PACK,
    sees: scope.pack.scope.flat(),
    gods: scope.all(["god"]).map((it) => it.name),
    secrets: [],
  };
  game.act(endSession, { ending, name, publicity });
}

/** Takes one file for all the sessions that are waiting. */
function take(game, scope) {
  const tokens = game.play.state.evenings.slice(0, -1).map((it) => it.ended.token);
  game.act(takeFile, { tokens }, { undoable: false });
  return sessionFile(game.play, scope, tokens);
}

async function playOn(game, actions, steps) {
  for (let step = 0; step < steps; step++)
    await actions[Math.floor(game.context.random() * actions.length)]();
  game.act(settleUp, undefined);
}

/** Renames each god and character of the session that has just ended. Gives the gods' old names. */
function amend(game, scope) {
  const { gods, newcomers } = game.play.state.evenings.at(-2);
  const renamed = {};
  for (const god of gods) {
    const name = `${god.name} ${game.context.newId()}`;
    game.act(amendGod, { name: god.name, god: { ...god, name } });
    renamed[name] = god.name;
  }
  for (const { made } of newcomers.map((id) => game.play.actor(id))) {
    const [first, ...stubs] = made.entries;
    const entries = [{ ...first, name: `${first.name} ${game.context.newId()}` }, ...stubs];
    const block = statBlockOf(game.site.figures, scope.including(stubs), entries[0]);
    game.act(welcome, { block, entries, draftId: made.draftId });
  }
  const isChanged = gods.length + newcomers.length > 0;
  assert.equal(hasFileChanged(game.play, game.play.state.evenings.at(-2)), isChanged);
  return renamed;
}

/**
 * What it shows once it has this site, and one file that has all that the site lacks.
 * `isSame` is the GM's answer to any question.
 */
export async function look({ site, saved, seed, date, isSame }) {
  const game = await open(site, saved, seed);
  const scope = await game.site.scope();
  const questions = openQuestions(game.play);
  for (const { id } of questions) game.act(answer, { id, isSame });
  const result = { saved: game.store.get(), shown: shown(game), story: story(game, scope) };
  const waiting = game.play.state.evenings.length - 1;
  end(game, scope, { date, name: "What Is Left" });
  const asked = questions.filter((it) => it.change).length;
  return { ...result, asked, waiting, file: take(game, scope) };
}

/**
 * `discards` first gives up any session that is waiting. Otherwise it goes in tonight's file.
 * `always` is a change that Osric is sure to have. `afterwards` is what follows the taking of the
 * file, and `files` has each version of that.
 */
export async function play({ site, saved, seed, date, discards, ends, always, afterwards }) {
  const game = await open(site, saved, seed);
  const scope = await game.site.scope();
  for (const { ended } of discards ? game.play.state.evenings.slice(0, -1) : [])
    game.act(discardSession, { token: ended.token });
  await playOn(game, actionsOf(game, scope), 30);
  if (always) game.act(change, { who: game.idAt(`${PACK}/characters/osric/`), change: always });
  game.act(describeTonight, {
    notes: "The [[Goblin]] fled to [[Nowhere]].\n\n- key: value\n--- \n",
  });
  const finish = () => {
    end(game, scope, { date, name: `Night of ${date}` });
    return take(game, scope);
  };
  const files = ends ? [finish()] : [];
  const renamed = ends && afterwards === "amends" ? amend(game, scope) : {};
  if (ends && afterwards === "amends") files.push(take(game, scope));
  if (ends && ["reopens", "ends again"].includes(afterwards)) {
    game.undo();
    await playOn(game, actionsOf(game, scope, true), 10);
    if (afterwards === "ends again") files.push(finish());
  }
  return { saved: game.store.get(), shown: shown(game), story: story(game, scope), files, renamed };
}
