import assert from "node:assert/strict";
import { test } from "node:test";
import { gives } from "#qmr/rules/fight/fighter.js";
import { changed, difference } from "#qmr/rules/holdings/changes.js";
import { handleOf, isSpent, lineOf, propAt, usableProp } from "#qmr/rules/holdings/props.js";
import { sale } from "#qmr/rules/holdings/trade.js";
import { propLine } from "#qmr/rules/notation.js";
import { change } from "#qmr/state/characters/character-actions.js";
import { handOver, useProp } from "#qmr/state/characters/prop-actions.js";
import { twister } from "#scripts/platform/twister.js";
import { character, fighter, figures, move, part } from "../../helpers.js";
import { tableWith } from "../../state/account.js";

const coin = (step, type = "slow burn") => ({ name: "Coin", step, type });
const lines = (props) => props.map(lineOf).sort();
const marked = (it) => it.props.map((prop) => lineOf(prop) + (isSpent(it, prop) ? "!" : "")).sort();

test("a Prop goes by its name until another has it", () => {
  const props = [coin(3), { ...coin(1), name: "Rope" }, coin(1), coin(1)];
  assert.deepEqual(
    props.map((it) => handleOf(props, it)),
    ["Expert Coin (Slow Burn)", "Rope", "Average Coin (Slow Burn)", "Average Coin (Slow Burn) #2"],
  );
  for (const prop of props) assert.equal(propAt(props, handleOf(props, prop)), prop);
  const arcane = { ...coin(4), name: "Ring (cursed)", arcane: true };
  assert.equal(lineOf(arcane), propLine(figures, arcane));
});

test("the Prop that is stacked gives its own rank", () => {
  const marl = fighter(character("Marl", {}, { props: [coin(3, "bonus"), coin(2, "bonus")] }));
  const each = marl.props.map((it) => part(handleOf(marl.props, it), "props"));
  assert.deepEqual(
    each.map((it) => gives(figures, marl, it).modifier),
    [4, 2],
  );
});

test("a move keeps its Prop as that burns, and as a namesake comes and goes", () => {
  const moves = [move("Bribe", "other", part("Coin", "props"))];
  let marl = character("Marl", {}, { props: [coin(3)], moves });
  const used = (change) => {
    marl = changed(figures, marl, change);
    return propAt(marl.props, marl.moves[0].parts[0].name);
  };
  assert.deepEqual(used({ gains: [coin(1)] }), coin(3));
  assert.deepEqual(used({ burns: [lineOf(coin(3))] }), coin(2));
  assert.equal(used({ loses: [lineOf(coin(2))] }), undefined);
});

test("whichever Prop is used, dropped, sold or handed over, no other changes", () => {
  const random = twister(1);
  const pick = (all) => all[Math.floor(random() * all.length)];
  const any = () => ({
    ...coin(pick([0, 1, 3]), pick(["slow burn", "plot point", "one-shot"])),
    ...(random() < 0.2 && { arcane: true }),
  });
  for (let game = 0; game < 60; game++) {
    const held = () => ({ props: Array.from({ length: 6 }, any) });
    const blocks = ["Ada", "Bram"].map((name) => character(name, {}, held()));
    const play = tableWith(...blocks);
    for (let turn = 0; turn < 10; turn++) {
      const [who, to] = pick([
        ["Ada", "Bram"],
        ["Bram", "Ada"],
      ]);
      const [giver, taker] = [play.fighter(who), play.fighter(to)];
      const prop = pick(giver.props);
      if (!prop) continue;
      const name = handleOf(giver.props, prop);
      const own = lineOf(prop) + (isSpent(giver, prop) ? "!" : "");
      const [left, theirs] = [marked(giver), marked(taker)];
      left.splice(left.indexOf(own), 1);
      const deed = pick(["use", "use", "drop", "sell", "hand"]);
      if (deed === "use") {
        assert.equal(Boolean(usableProp(giver, name)), !own.endsWith("!"));
        useProp(play, { who, name });
        if (prop.type === "plot point") left.push(`${lineOf(prop)}!`);
        if (prop.type === "slow burn" && prop.step)
          left.push(lineOf({ ...prop, step: prop.step - 1 }));
      } else if (deed === "hand") {
        handOver(play, { from: who, to, name });
        theirs.push(own);
      } else if (deed === "drop") change(play, { who, change: { loses: [name] } });
      else {
        const price = any();
        const deal = sale(figures, giver, prop, price);
        change(play, { who, change: deal.simple ?? deal.roll.stakes[0].change });
        left.push(lineOf(price));
      }
      assert.deepEqual(marked(play.fighter(who)), left.sort(), `${game} ${deed} ${name}`);
      assert.deepEqual(marked(play.fighter(to)), theirs.sort(), `${game} ${deed} ${name}`);
    }
    const after = play.blockAfter("Ada");
    const again = changed(figures, blocks[0], difference(blocks[0], after));
    assert.deepEqual(lines(again.props), lines(after.props));
  }
});
