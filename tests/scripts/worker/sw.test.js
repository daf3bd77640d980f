import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { built, hashOf, Phone, phoneWith, TOP } from "./stand-ins.js";

const MINUTE = 60_000;
const withStyle = (version, css, served = css) => ({
  ...built(version, { files: { "a.css": css } }).files,
  "a.css": served,
});

test("a file that the host alters is kept, and is asked for ever less often", async () => {
  const phone = new Phone();
  phone.host = withStyle("v1", "a { }", "a{}");
  assert.ok(await phone.install("v1"));
  assert.equal(await phone.text("a.css"), "a{}");
  phone.asked = [];
  for (; phone.now <= 100 * MINUTE; phone.now += MINUTE) await phone.visit();
  assert.equal(phone.asked.filter((it) => it === "a.css").length, 7);
});

test("a stale file that looked altered is replaced, and then left alone", async () => {
  const phone = new Phone();
  phone.host = withStyle("v2", "new", "old");
  assert.ok(await phone.install("v2"));
  Object.assign(phone, { host: withStyle("v2", "new"), now: MINUTE });
  await phone.visit();
  Object.assign(phone, { asked: [], now: 1000 * MINUTE });
  await phone.visit();
  assert.deepEqual([await phone.text("a.css"), phone.asked], ["new", []]);
});

test("a later version's file never gets into this one", async () => {
  const phone = new Phone();
  phone.host = withStyle("v1", "a { }", "a{}");
  await phone.install("v1");
  Object.assign(phone, { host: withStyle("v2", "later"), now: MINUTE });
  await phone.visit();
  assert.equal(await phone.text("a.css"), "a{}");
});

for (const [served, now, name] of [
  ["new", MINUTE, "the new one comes"],
  ["old", 60 * MINUTE, "an hour shows that the host means it"],
])
  test(`the last version's file holds the next back until ${name}`, async () => {
    const phone = await phoneWith({ files: { "a.css": "old" } });
    phone.host = withStyle("v2", "new", "old");
    assert.deepEqual([await phone.install("v2"), await phone.install("v2")], [false, false]);
    assert.deepEqual(phone.told[0], { why: "publishing" });
    Object.assign(phone, { host: withStyle("v2", "new", served), now });
    assert.ok(await phone.install("v2"));
    assert.equal(await phone.text("a.css"), served);
  });

test("pages are told why a copy was not finished", async () => {
  const missing = (status) => ({ why: "missing", path: "a.css", status });
  for (const [answer, cause] of [
    [() => Promise.reject(new TypeError()), { why: "signal" }],
    [() => Promise.reject(new DOMException("", "QuotaExceededError")), { why: "full" }],
    [() => new Response("", { status: 403 }), missing(403)],
    [() => new Response("<p>", { headers: { "Content-Type": "text/html" } }), missing(404)],
  ]) {
    const phone = new Phone();
    phone.host = withStyle("v1", "a", answer);
    assert.deepEqual([await phone.install("v1"), phone.told], [false, [cause]]);
  }
});

test("a page or file opens at any address that a host may redirect it to", async () => {
  const pages = ["Old Mill/", "People/Anwen Reed/", "eel/", "Река/", "Éowyn/", "50% #1?/"];
  const phone = await phoneWith({ pages, files: { "Map.pdf": "Map.pdf", "B.html": "B.html" } });
  const respelt = pages.flatMap((page) =>
    [page, page.toLowerCase(), page.toUpperCase(), page.normalize("NFD")]
      .flatMap((it) => [it, it.slice(0, -1), `${it}index.html`])
      .map((it) => [it, page]),
  );
  phone.asked = [];
  for (const [path, meant] of [...respelt, ["map.pdf/", "Map.pdf"], ["b", "B.html"]]) {
    const reply = await phone.get(`${path.split("/").map(encodeURIComponent).join("/")}?a=B`);
    const next = reply.headers.get("Location");
    assert.equal(await (next ? phone.text(next) : reply.text()), meant, path);
    assert.ok(!next || next.endsWith("?a=B"));
  }
  assert.deepEqual(phone.asked, []);
  assert.equal((await phone.get("eelindex.html")).status, 404);
});

test("a slow host gets the not-found page, until it is known to have the address", async () => {
  const phone = await phoneWith({});
  const slowly = async () => {
    const waiting = [];
    phone.host["new/"] = () => new Promise((answer) => waiting.push(answer));
    const text = phone.text("new/#part");
    while (!waiting.length) await setImmediate();
    for (const timer of phone.timers.splice(0)) timer();
    await setImmediate();
    waiting[0](new Response("Newer"));
    return text;
  };
  assert.equal(await slowly(), "Nothing");
  phone.host["new/"] = "Newer";
  assert.equal(await phone.text("new/"), "Newer");
  await phone.get("new/", {}, "cors");
  assert.equal(await slowly(), "Newer");
});

test("a range is answered from the site's copy and from the GM's edition", async () => {
  const DIGITS = "0123456789";
  const phone = await phoneWith({ files: { "a.mp3": DIGITS } });
  const secrets = phone.cache("qmr-secrets /game/");
  const { head } = built("v1", { files: { "a.mp3": DIGITS, "secret.mp3": DIGITS } });
  await secrets.put(`${TOP}edition/record`, Response.json({ head, moved: {} }));
  await secrets.put(`${TOP}secret.mp3?${encodeURIComponent(hashOf(DIGITS))}`, new Response(DIGITS));
  await secrets.put(`${TOP}assets/0/named.mp3`, new Response(DIGITS));
  const [whole, refused] = [
    [200, null, DIGITS],
    [416, "bytes */10", ""],
  ];
  for (const path of ["a.mp3", "secret.mp3", "assets/0/named.mp3"])
    for (const [headers, expected] of [
      [{ Range: "bytes=0-1" }, [206, "bytes 0-1/10", "01"]],
      [{ Range: "bytes=0-0" }, [206, "bytes 0-0/10", "0"]],
      [{ Range: "bytes=0-" }, [206, "bytes 0-9/10", DIGITS]],
      [{ Range: "bytes=9-10" }, [206, "bytes 9-9/10", "9"]],
      [{ Range: "bytes=-3" }, [206, "bytes 7-9/10", "789"]],
      [{ Range: "bytes=-30" }, [206, "bytes 0-9/10", DIGITS]],
      [{ Range: "bytes=10-" }, refused],
      [{ Range: "bytes=-0" }, refused],
      [{ Range: "bytes=5-2" }, whole],
      [{ Range: "bytes=-" }, whole],
      [{ Range: "bytes=0-1,4-5" }, whole],
      [{ Range: "bytes=0-1", "If-Range": '"another"' }, whole],
      [{}, whole],
    ]) {
      const reply = await phone.get(path, headers, "no-cors");
      const got = [reply.status, reply.headers.get("Content-Range"), await reply.text()];
      assert.deepEqual(got, expected, `${path} ${headers.Range}`);
    }
});
