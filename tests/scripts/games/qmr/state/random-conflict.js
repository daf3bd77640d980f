/** Random moves in any kind of conflict, and the check that words and deeds agree after each. */

import assert from "node:assert/strict";
import { CONFLICTS } from "#qmr/rules/fight/conflict.js";
import { withRecoveryPlaced } from "#qmr/rules/fight/damage.js";
import { hitPoints, isOut, movesFor, stepNow } from "#qmr/rules/fight/fighter.js";
import { smiting } from "#qmr/rules/rolling/heavens.js";
import { alliesOf, answersTo, foesOf, setUp, withPartToggled } from "#qmr/rules/rolling/plan.js";
import { setConflict } from "#qmr/state/fight/conflict-actions.js";
import { bless, godsFor, nearTo, spendingsOn } from "#qmr/state/gods/blessing-actions.js";
import { hitOutcome, reportOf, settlement } from "#qmr/state/rolling/outcomes.js";
import {
  affordableRerolls,
  planFor,
  reroll,
  roll,
  settle,
} from "#qmr/state/rolling/roll-actions.js";
import { figures, part } from "../helpers.js";

/** Each function gives an action and what it is given, or nothing if it cannot be tried now. */
export function conflictMoves(game, { one, chance, maybe }) {
  const { play } = game;
  const { everyone } = play;
  const fighter = one(everyone.filter((it) => !isOut(it)));
  const quality = (it) => part(one(it.strengths)?.name ?? "");
  if (!fighter) return {};

  function aRoll() {
    const use = one(["attack", "attack", "attack", "defence", "other"]);
    let setup = setUp(figures, fighter, one(movesFor(fighter, use)), everyone);
    if (use === "other" || chance(0.2)) setup = withPartToggled(fighter, setup, quality(fighter));
    const foes = foesOf(fighter, everyone).filter((it) => !isOut(it) && chance(0.5));
    setup.targets = foes.map((foe) => ({
      id: foe.id,
      move: maybe(0.3, one(answersTo(fighter, setup, foe).moves).name),
      parts: maybe(0.15, [quality(foe)]),
    }));
    const helping = alliesOf(fighter, everyone).filter(() => chance(0.15));
    setup.helpers = helping.map((it) => ({ id: it.id, part: quality(it) }));
    setup.castBy = one([0, 0, 1]);
    setup.strategy = maybe(0.1, one(["Flip Out", "Play It Cagey"]));
    if (fighter.favour.length && chance(0.3))
      setup = { ...setup, ...smiting(movesFor(fighter, "defence")[0], one(fighter.favour).god) };
    return [roll, { id: game.context.newId(), setup }];
  }

  function aSettling() {
    const consequence = one(game.owing);
    const victim = consequence && play.fighter(consequence.who);
    if (!victim) return;
    const choices = {
      on: maybe(0.4, [quality(victim).name]),
      weakness: chance(0.3),
      shrug: maybe(0.2, quality(victim).name),
      exit: maybe(0.4, one(victim.props)?.name),
    };
    const taking = chance(0.5) ? { choices, letter: maybe(0.2, one("DF")) } : {};
    return [settle, { id: game.state.roll.id, consequence, ...taking }];
  }

  function aReroll() {
    const offer = one(affordableRerolls(play));
    return offer && [reroll, { id: game.state.roll.id, which: offer.which }];
  }

  function aBlessing() {
    const caller = one(everyone.filter((it) => godsFor(it).length));
    const blessed = caller && one(nearTo(play, caller));
    if (!blessed) return;
    const { key } = one(spendingsOn(play, blessed));
    return [bless, { who: caller.id, god: one(godsFor(caller)), on: blessed.id, key }];
  }

  const aChange = () => [setConflict, { conflict: one(Object.keys(CONFLICTS)) }];
  return { aRoll, aSettling, aReroll, aBlessing, aChange };
}

const count = ({ strengths }, letter) =>
  strengths.flatMap((box) => [...box.lost]).filter((it) => it === letter).length;
const favourOf = ({ favour }, god) => favour.find((it) => it.god === god)?.points ?? 0;

/** Reads a button's words as a person would, and holds what happened to the fighter to them. */
function assertDone(words, was, now) {
  const [, ranks = 0, sort] = /(\d+) (Damage|Failure)/.exec(words) ?? [];
  const room = was.minion ? 0 : hitPoints(was) + 1;
  for (const name of ["Damage", "Failure"]) {
    const said = name === sort ? Math.min(Number(ranks), room) : 0;
    assert.equal(count(now, name[0]) - count(was, name[0]), said, `${name} in "${words}"`);
  }
  was.strengths.forEach((box, at) => {
    const step = stepNow(now.strengths[at]);
    const [, rank] = new RegExp(`\\b${box.name}\\b[^;.]*? to (\\w+)`).exec(words) ?? [];
    const wanted = step === stepNow(box) ? undefined : (figures.ranks[step] ?? "zero");
    assert.equal(rank, wanted, `${box.name} in "${words}"`);
  });
  assert.equal(isOut(now) && !isOut(was), /\bOut\b/.test(words), `being out in "${words}"`);
  assert.equal(now.props.length < was.props.length, /a Prop is lost/.test(words), words);
  assert.equal(
    (now.hooks?.length ?? 0) > (was.hooks?.length ?? 0),
    /Story Hook/.test(words),
    words,
  );
  for (const { god } of was.favour) {
    const says = (verb) => Number(words.includes(`${verb} 1 Favour with ${god}`));
    assert.equal(favourOf(now, god) - favourOf(was, god), says("regains") - says("loses"), words);
  }
  const [, condition = []] = /(?<!Prop) is (\w+)$/.exec(words.trim()) ?? [];
  assert.deepEqual(now.conditions, [...new Set(was.conditions.concat(condition))], words);
}

/** Holds the result in the tray to the state behind it. `before` is everyone as it was rolled. */
function assertResultIsTrue(game, before) {
  const { play } = game;
  const made = game.state.roll;
  const { panels, notes } = reportOf(play, made);
  const words = panels.flatMap((it) => it.lines).join(" ");
  const maker = play.fighter(made.who);
  assert.doesNotMatch(`${words} ${notes} ${game.news}`, /undefined|null|NaN|\[object|someone/);
  for (const { id } of made.against.filter((it) => it.id)) {
    const [was, now] = [before.find((it) => it.id === id), play.fighter(id)];
    assert.equal(isOut(now) && !isOut(was), words.includes(`${now.name} falls`), words);
    const [victim, verb] = made.use === "defence" ? [maker, "Loses to"] : [now, "Beats"];
    const [, margin] = new RegExp(`${verb} ${now.name}'s -?\\w+, by (\\d+)`).exec(words) ?? [];
    const blow = game.owing.find(
      (it) => it.by && it.who === victim.id && made.against[it.from].id === id,
    );
    if (blow) assert.equal(Number(margin), blow.hit?.ranks ?? Number(margin ?? -1), words);
    else if (made.dice || made.against.every((it) => it.dice)) assert.ok(!margin, words);
    const isTied = game.owing.some((it) => it.kind === "tie" && made.against[it.from].id === id);
    if (isTied) assert.ok(words.includes(`Ties with ${now.name}`), words);
  }
  for (const it of play.everyone) {
    const was = before.find(({ id }) => id === it.id);
    const owner = it.id === made.who ? "The" : `${it.name}'s`;
    const tires = game.owing.some((due) => due.kind === "fatigue" && due.who === it.id);
    const isOvercast = it.id === made.who && notes.includes("Overcasting is tiring.");
    const isSaid = words.includes(`${owner} fatigue check fails`) || isOvercast;
    assert.equal(tires, isSaid && !isOut(it), `${it.name} tires in "${words}"`);
    for (const { name } of it.lasting.slice(was.lasting.length))
      assert.ok(notes.includes(`${name} lasts for this conflict.`), String(notes));
  }
}

/** Plays one action, and checks that it did what the tray had said that it would. */
export function playTruthfully(game, action, given) {
  const { play } = game;
  const before = play.everyone;
  const was = (id) => before.find((it) => it.id === id);
  if (action === settle) {
    const { consequence: due, choices, letter } = given;
    const hit = due.hit && { ...due.hit, letter: letter ?? due.hit.letter };
    // The words are those of the dialog behind Choose, or else of the button in the tray.
    const victim = hit && due.kind !== "fatigue" ? withRecoveryPlaced(was(due.who)) : was(due.who);
    const shown = choices && hit ? hitOutcome(figures, victim, hit, choices) : null;
    const { title, amount, effect } = shown ?? settlement(play, due);
    game.act(action, given);
    return assertDone(`${title ?? amount} ${effect}`, victim, game.play.fighter(due.who));
  }
  const isFresh = action === roll && !game.owing.length;
  const plan = isFresh && planFor(play, given.setup);
  const waiting = game.state.roll?.id;
  game.act(action, given);
  if (plan) {
    const made = game.state.roll?.id === given.id && game.state.roll;
    assert.equal(Boolean(made), !plan.hindrance, "Roll is enabled just when it works");
    const dice = (it) => [it.dice, it.check, it.against.map((foe) => foe.dice)];
    if (made) assert.deepEqual(dice(made), dice(plan), "the dice shown are the dice thrown");
    if (made) assertResultIsTrue(game, before);
  }
  if (action === bless) {
    const lost =
      favourOf(was(given.who), given.god) - favourOf(game.play.fighter(given.who), given.god);
    assert.equal(
      lost,
      Number(/fatigue check \d+ against 7 fails/.test(game.news[0])),
      game.news[0],
    );
    assert.equal(game.state.roll?.id, waiting, "a Blessing leaves a blow waiting");
    const fortune = (all) => all.map((it) => it.fortune);
    assert.deepEqual(fortune(game.play.everyone), fortune(before), "its point is not kept");
  }
}
