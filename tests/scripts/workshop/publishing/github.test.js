import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, Repository, repositoryName } from "#scripts/workshop/publishing/github.js";
import { askGraph } from "#scripts/workshop/publishing/github-api.js";
import { standIn, TOKEN } from "./github.js";

const NAME = "ada/tuesday";

async function campaign(t, files = { "a.yml": "a" }) {
  const github = await standIn(t);
  const git = github.addRepository(NAME);
  git.commit("Start", files);
  github.addToken(TOKEN, [NAME]);
  return { github, git, repository: new Repository(NAME, TOKEN) };
}

test("files are read byte for byte, hundreds to a request", async (t) => {
  const odd = {
    "long.md": "é".repeat(300_000),
    "latin.yml": Buffer.from("name: Zoë", "latin1"),
    "wide.yml": Buffer.from("\ufeffname: Zoë", "utf16le"),
  };
  const plain = Array.from({ length: 600 }, (_, n) => [`é/${n}.yml`, `\ufeffname: ${n} 🐟\r\n`]);
  const files = { ...odd, "empty.md": "", ...Object.fromEntries(plain) };
  const { github, repository } = await campaign(t, files);
  const tree = await repository.tree((await repository.describe()).head);
  const texts = await repository.texts([...tree.values()]);
  for (const [path, content] of Object.entries(files))
    assert.ok(Buffer.from(content).equals(texts.get(tree.get(path).oid)), path);
  assert.equal(github.asked.length, 2 + 3 + Object.keys(odd).length);
});

test("a commit adds and removes files, and only on the head that was read", async (t) => {
  const { git, repository } = await campaign(t);
  const { head } = await repository.describe();
  const picture = Uint8Array.from({ length: 100_000 }, (_, at) => at);
  const oid = await repository.commit(
    head,
    { headline: "Go" },
    { "a.yml": null, "b.png": picture },
  );
  const tree = await repository.tree(oid);
  assert.deepEqual([...tree.keys()], ["b.png"]);
  assert.deepEqual(await repository.file(tree.get("b.png")), picture);
  await assert.rejects(repository.commit(head, { headline: "Go" }, { c: "" }), { reason: "moved" });
  assert.equal(git.head(), oid);
  assert.deepEqual(await repository.commitsSince(oid, head), [{ oid, message: "Go" }]);
});

test("each refusal is told apart, and says what to do", async (t) => {
  const { github, repository } = await campaign(t);
  const mishaps = {
    expire: ["token", /expired/],
    refuse: ["refused", /Read and write/],
    limit: ["limit", /in 10 minutes/],
    throttle: ["limit", /in 2 minutes/],
    fail: ["silent", /Try again/],
    drop: ["silent", /Try again/],
  };
  for (const [mishap, [reason, message]] of Object.entries(mishaps))
    for (const request of [() => repository.describe(), () => repository.tree("main")]) {
      github.spoil("", mishap);
      await assert.rejects(request, { reason, message });
    }
  github.addRepository("ada/other", "PRIVATE");
  await assert.rejects(new Repository("ada/other", TOKEN).describe(), { reason: "missing" });
  await assert.rejects(new Repository("ada/other", "").tree("main"), { reason: "missing" });
  await assert.rejects(new Repository(NAME, "my token").describe(), { message: /not a token/ });
});

test("a request that hangs is given up", async (t) => {
  const { github, repository } = await campaign(t);
  const soon = AbortSignal.timeout(50);
  t.mock.method(AbortSignal, "timeout", () => soon);
  github.spoil("", "hang");
  await assert.rejects(repository.describe(), { reason: "silent" });
});

test("a repository's name is read from its address, and can be nothing else", () => {
  for (const typed of [
    " ada/my.game ",
    "https://github.com/ada/my.game.git",
    "github.com/ada/my.game/",
  ])
    assert.equal(repositoryName(typed), "ada/my.game");
  for (const typed of ["ada", "ada/..", "../user", "ada/a/b", "ada/a?b", "https://example.org/a/b"])
    assert.equal(repositoryName(typed), "");
});

test("the stand-in notices a request that GitHub's schemas do not allow", async (t) => {
  const { github } = await campaign(t);
  await assert.rejects(askGraph(TOKEN, "{ repositry }", {}));
  await ask(TOKEN, `repos/${NAME}/git/trees/main?deep=1`);
  const [graph, rest] = github.departures.splice(0);
  assert.match(graph, /Cannot query field "repositry"/);
  assert.match(rest, /takes no deep/);
});
