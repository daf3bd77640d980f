import assert from "node:assert/strict";
import { test } from "node:test";
import { Scope } from "#qmr/rules/entries/catalogue.js";
import { weighDraft, weighLevelUp } from "#qmr/state/builder/acceptance.js";
import { change } from "#qmr/state/characters/character-actions.js";
import { openPhone } from "../../players.js";
import { figures, marl, scope } from "../../small-catalogue.js";

const campaign = { parties: [], party: "", sessions: [], plots: [] };
const draft = (strengths, fields) => ({ id: "a", stubs: [], entry: marl(strengths, fields) });

/** A phone that has accepted Marl. */
async function phone() {
  const site = { figures, campaign, catalogue: scope.catalogue, blocks: {} };
  const game = await openPhone(site, null, Math.random);
  weighDraft(game, scope, draft()).accept(false);
  return [game, game.idAt("tuesday/characters/marl/")];
}

test("a correction that has been undone can be accepted again", async () => {
  const [game] = await phone();
  const weighed = () => weighDraft(game, scope, draft(undefined, { virtue: "Kind" }));
  weighed().accept(false);
  assert.equal(weighed().standing, "same");
  game.undo();
  assert.equal(weighed().standing, "changed");
});

test("a correction keeps the level-ups that still follow, unless it would break one", async () => {
  const [game, who] = await phone();
  const plan = { level: 2, gained: ["Agile", "Stealth"] };
  weighLevelUp(game, scope, game.play.blockAfter(who), plan).accept();
  const { levels } = weighDraft(game, scope, draft(["Master Strong", "Expert Agile"]));
  assert.deepEqual(levels, { from: 2, to: 2, keeps: [2], drops: [] });
  const { accept, breaks } = weighDraft(game, scope, draft(["Expert Strong", "Master Agile"]));
  assert.equal(accept, undefined);
  assert.match(breaks[0], /^Marl's level 2: Agile is at Master/);
});

test("a correction cannot take the name of a Mark that was earned in play", async () => {
  const [game, who] = await phone();
  game.act(change, { who, change: { marks: [{ name: "Halo", god: "Elal" }] } });
  const { breaks } = weighDraft(game, scope, draft(undefined, { weaknesses: ["Poor Halo"] }));
  assert.deepEqual(breaks, ["Marl's Mark of Elal: the sheet already has Halo."]);
});

test("a name is refused only if a published file depends on its having one meaning", async () => {
  const [game] = await phone();
  const standing = (rivals) => {
    const anna = { pack: "tuesday", kind: "character", name: "Anna", id: "anna", rivals };
    const site = { ...scope.catalogue, entries: [...scope.catalogue.entries, anna] };
    const other = { ...draft(undefined, { name: "The Anna" }), id: "b" };
    return weighDraft(game, new Scope(site, "tuesday"), other).standing;
  };
  assert.deepEqual([standing(["character"]), standing([])], ["breaks", "new"]);
});
