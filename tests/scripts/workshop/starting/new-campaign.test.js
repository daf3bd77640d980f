import assert from "node:assert/strict";
import { test } from "node:test";
import {
  newCampaign,
  packFor,
} from "../../../../site/assets/scripts/workshop/starting/new-campaign.js";

test("any name gives an id that is a folder's and a repository's, and is no other pack's", () => {
  const names = ["The Tuesday Game", "Été à Æ's", "龍", "Core", "Secrets", "Con", "Дом 2"];
  assert.deepEqual(
    names.map((it) => packFor(it, ["core"])),
    [
      "the-tuesday-game",
      "ete-a-aes",
      "campaign",
      "core-campaign",
      "secrets-campaign",
      "con-pack",
      "2",
    ],
  );
});

test("new entries come into the campaign, and a change to the site's own is in the way", () => {
  const saved = [
    { name: "Newt", action: "write", pack: "homebrew", target: "" },
    { name: "Sent", action: "write", pack: "homebrew", target: "", published: "pull request" },
    { name: "Goblin", action: "write", pack: "core", target: "core/creatures/goblin" },
  ];
  const made = newCampaign("  Our   Game ", { taken: [], system: "a" }, saved);
  assert.equal(made.campaign.name, "Our Game");
  assert.deepEqual(made.edits[0], { ...saved[0], pack: "our-game" });
  assert.deepEqual(made.inTheWay, ["Goblin"]);
});
