import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { edits } from "#scripts/edition/edits.js";
import { publishing, publishingWithoutSecrets } from "#scripts/edition/publishing.js";
import { Publisher } from "#scripts/workshop/publishing/commits.js";
import { Repository } from "#scripts/workshop/publishing/github.js";
import { messageOf } from "#scripts/workshop/publishing/message.js";
import { standIn, TOKEN } from "./github.js";

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
};

const common = { kind: "creature", pack: "tuesday", target: "" };
const RAT = { ...common, id: "rat", action: "write", name: "Rat", after: { name: "Rat" } };
const PLOT = { ...RAT, id: "plot", name: "Zzyzx", pack: "secrets", after: { name: "Zzyzx" } };
const KING = { ...common, id: "king", action: "reveal", name: "King", target: "secrets/x/king" };
const PACK = "kind: pack";

/** Stands for the compiler. It is less forgiving: an edit that is applied twice is faulty. */
function compiler(files = {}) {
  return {
    projectFiles: async () => files,
    async write(given) {
      files = given;
    },
    async applyEdits(some) {
      const answer = { files: {}, secretPaths: [], edits: {} };
      for (const { id, action, pack, after } of some) {
        const [path, secret] = [`content/${pack}/${id}.yml`, `content/secrets/${id}.yml`];
        const isReveal = action === "reveal";
        const isSound = !files[path] && (!isReveal || files[secret]);
        const made = isReveal ? { [path]: files[secret], [secret]: null } : { [path]: after.name };
        const state = isSound ? "applied" : "faulty";
        const [paths, isSecret] = [Object.keys(made), pack === "secrets"];
        answer.edits[id] = { state, paths, isSecret, address: `${pack}/x/${id}` };
        Object.assign(answer.files, isSound && made);
      }
      return answer;
    },
  };
}

/** Sets up a GM's two repositories, and a device that has saved some edits. */
function gm(github, saved, user = "ada") {
  const [name, secretsName] = [`${user}/tuesday`, `${user}/secrets`];
  const [open, hidden] = [github.addRepository(name), github.addRepository(secretsName, "PRIVATE")];
  open.commit("Start", { "content/tuesday/pack.yml": PACK });
  hidden.commit("Start", { "pack.yml": PACK, "king.yml": "King" });
  github.addToken(TOKEN, [name, secretsName]);
  stored.clear();
  edits.set(saved);
  async function publish({ secrets = secretsName, own } = {}) {
    const repositories = {
      campaign: new Repository(name, TOKEN, "main"),
      secrets: secrets ? new Repository(secrets, TOKEN) : undefined,
    };
    const publisher = new Publisher(repositories, compiler(own), () => {});
    await publisher.publish(() => edits.get().filter((it) => !it.published));
    return publisher;
  }
  return { open, hidden, publish };
}

const unpublished = () => edits.get().flatMap((it) => (it.published ? [] : it.id));

test("however either commit is cut short, a second try makes each just once", async (t) => {
  const github = await standIn(t);
  for (const mishap of ["drop", "lose", "delay", "late", "expire", "limit"])
    for (const passing of [0, 1]) {
      const { open, hidden, publish } = gm(github, [RAT, PLOT, KING], mishap + passing);
      github.spoil("mutation", mishap === "late" ? "delay" : mishap, passing);
      await assert.rejects(publish());
      assert.ok(hidden.texts()["king.yml"] ?? open.texts()["content/tuesday/king.yml"]);
      // The first request arrives just ahead of the second, or else after it.
      if (mishap === "late") github.spoil("mutation", () => github.release());
      assert.equal((await publish()).stuck, undefined);
      await github.release();
      assert.deepEqual(open.texts(), {
        ...{ "content/tuesday/pack.yml": PACK, "content/tuesday/king.yml": "King" },
        "content/tuesday/rat.yml": "Rat",
      });
      assert.deepEqual(hidden.texts(), { "pack.yml": PACK, "plot.yml": "Zzyzx" });
      const messages = open.log().map((it) => it.message.split("\n")[0]);
      assert.deepEqual([messages, hidden.log().length], [["Add Rat; Reveal King", "Start"], 2]);
      assert.deepEqual([unpublished(), publishing.get().begun], [[], []]);
    }
});

test("two tabs that publish at once make each commit once", async (t) => {
  const { open, hidden, publish } = gm(await standIn(t), [RAT, PLOT, KING]);
  await Promise.all([publish(), publish()]);
  assert.deepEqual([open.log().length, hidden.log().length, unpublished()], [2, 2, []]);
});

test("a reveal is finished even if the device has dropped it meanwhile", async (t) => {
  const github = await standIn(t);
  const { hidden, publish } = gm(github, [KING]);
  github.spoil("mutation", "drop", 1);
  await assert.rejects(publish());
  edits.set([]);
  await publish();
  assert.deepEqual(hidden.texts(), { "pack.yml": PACK });
});

test("a commit made meanwhile is kept, and a fault stops everything", async (t) => {
  const github = await standIn(t);
  const { open, publish } = gm(github, [RAT]);
  github.spoil("mutation", () => open.commit("By hand", { "content/tuesday/eel.yml": "Eel" }));
  await publish();
  assert.equal(Object.keys(open.texts()).length, 3);
  edits.set([PLOT, { ...RAT, id: "eel" }]);
  assert.equal((await publish()).stuck.eel.state, "faulty");
  assert.deepEqual([unpublished(), open.log().length], [["plot", "eel"], 3]);
});

test("what is saved again before the answer comes is a second edit", async (t) => {
  const github = await standIn(t);
  const { publish } = gm(github, [RAT]);
  const after = { name: "Big Rat" };
  github.spoil("mutation", () => edits.set([{ ...RAT, after }]));
  await publish();
  const [first, second] = edits.get();
  assert.deepEqual([first.after, Boolean(first.published)], [RAT.after, true]);
  assert.deepEqual(second, { ...RAT, target: "tuesday/x/rat", before: RAT.after, after });
});

test("secrets go only to a private repository of their own", async (t) => {
  const github = await standIn(t);
  const { publish } = gm(github, [RAT, PLOT]);
  const others = { PUBLIC: /not private/, INTERNAL: /not private/, PRIVATE: /of their own/ };
  for (const [visibility, message] of Object.entries(others)) {
    const secrets = `ada/${visibility}`;
    github.addRepository(secrets, visibility).commit("Start", { "tax.txt": "" });
    github.tokens.get(TOKEN).repositories.push(secrets);
    await assert.rejects(publish({ secrets }), { message });
  }
  await publish({ secrets: "" });
  assert.deepEqual(unpublished(), ["plot"]);
  assert.doesNotMatch(github.asked.join(), new RegExp(`Zzyzx|${btoa("Zzyzx")}`));

  const fresh = github.addRepository("ada/fresh", "PRIVATE");
  github.tokens.get(TOKEN).repositories.push("ada/fresh");
  await assert.rejects(publish({ secrets: "ada/fresh" }), { message: /add a README/ });
  fresh.commit("Start", { "README.md": "Mine" });
  await publish({ secrets: "ada/fresh", own: { "content/secrets/pack.yml": PACK } });
  assert.deepEqual(fresh.texts(), { "README.md": "Mine", "pack.yml": PACK, "plot.yml": "Zzyzx" });
});

test("a name cannot stop the workflows, or close an issue", () => {
  for (const name of ["[skip ci]", "[ci\nskip]", "x\n\n\nskip-checks: true", "fixes #1 @ada"])
    for (const count of [1, 9]) {
      const { headline, body } = messageOf(Array(count).fill({ ...RAT, name }), "id");
      assert.doesNotMatch(`${headline}\n\n${body}`, /[[#@]|^skip-checks/m);
    }
});

test("the stored record opens whole, and forgetting the secrets leaves none in it", () => {
  const fixture = new URL("../../../format-3/storage-publishing.json", import.meta.url);
  const { format, data } = JSON.parse(Object.values(JSON.parse(readFileSync(fixture)))[0]);
  assert.deepEqual(publishing.accept("publishing", data, format), data);
  const { kept, lost } = publishingWithoutSecrets(data);
  assert.deepEqual([kept, lost.length], [{ begun: [], sent: data.sent }, 1]);
});
