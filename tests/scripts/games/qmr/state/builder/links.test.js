import assert from "node:assert/strict";
import { test } from "node:test";
import { blankDraft } from "#qmr/state/builder/draft-sheet.js";
import { fromFragment, SENT, toFragment } from "#qmr/state/builder/links.js";

const sent = (fields, stubs = []) => {
  const { id, entry } = blankDraft("a1");
  return {
    pack: "tuesday",
    draft: { id, stubs, entry: { ...entry, name: "Azanüt 🐸 ???>>>", ...fields } },
  };
};

test("a draft and a level-up come through a link whole", () => {
  const levelUp = { level: 2, gained: ["Fencing", { quality: "Wand", holds: "Healing" }] };
  for (const it of [sent(), { path: "core/characters/shard/", levelUp }]) {
    assert.match(toFragment(it), /^#sent=[\w-]+$/);
    assert.deepEqual(fromFragment(toFragment(it)), it);
  }
});

test("a link holds nothing that the builder would not write", () => {
  const refused = [
    ...[{ fortune: 10 }, { props: ["Master Gold"] }, { id: "shard" }, { secret: true }].map((it) =>
      sent(it),
    ),
    sent({ strengths: [{ quality: "Master Wings", mark: "Elal" }] }),
    sent({}, [{ kind: "quality", name: "Fencing", type: "innate" }]),
    sent({}, [{ kind: "organisation", name: "Us", teaches: ["Healing"] }]),
    { path: "https://example.org/", levelUp: { level: 2, gained: [] } },
    ...[null, [], "text"],
  ];
  for (const it of refused) assert.equal(fromFragment(toFragment(it)), undefined);
});

test("a link that is too long, cut short or garbled is refused", () => {
  const long = sent({ description: "a".repeat(20_000) });
  assert.equal(toFragment(long), "");
  const forged = SENT + Buffer.from(JSON.stringify(long)).toString("base64url");
  for (const it of [forged, toFragment(sent()).slice(0, -9), `${SENT}%%%`, SENT])
    assert.equal(fromFragment(it), undefined);
});
