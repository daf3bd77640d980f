"""What the tests of the GM's edition do with a phone."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.steps import until_ready

STATUS = "[data-feature='pages/secrets'] [role=status]"
BANNER = ".qmr-gm-banner"
EVERYTHING_KEPT = """async () => {
  const kept = [JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state])];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const it of await cache.keys()) kept.push(it.url, await (await cache.match(it)).text());
  }
  return kept.join().toLowerCase();
}"""
_UNTIL_PUBLISHED = """async (version) => {
  const registration = await navigator.serviceWorker.getRegistration();
  const isStored = () => caches.match(`/game/assets/${version}/offline.json`);
  for (let waits = 0; waits < 40; waits += registration.waiting ? 1 : 0.05) {
    const isSettled = !registration.installing && !registration.waiting;
    if (isSettled && registration.active.state === "activated" && (await isStored())) return true;
    await new Promise((later) => setTimeout(later, 50));
  }
}"""
_DIFFERENCES = """async ([pages, data]) => {
  const text = async (path) => (await fetch(`/game/${path}`)).text();
  const seen = (html) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    const parts = page.querySelectorAll("title, [name=description], .md-header, #menu, #content");
    return [...parts].map((it) => it.outerHTML.replace(/\\s+/g, " ")).join();
  };
  const differences = {};
  const compare = (path, ours, theirs) => {
    let at = 0;
    while (ours !== theirs && ours[at] === theirs[at]) at++;
    const around = (it) => it.slice(Math.max(0, at - 60), at + 100);
    if (ours !== theirs) differences[path] = [around(ours), around(theirs)];
  };
  for (const [path, html] of Object.entries(pages))
    compare(path, seen(await text(path)), seen(html));
  const folders = JSON.parse(await text("assets/index.json")).data;
  compare("data", Object.keys(folders).sort().join(), Object.keys(data).sort().join());
  const plain = (json) => JSON.stringify(JSON.parse(json));
  for (const [name, json] of Object.entries(data))
    compare(name, plain(await text(`assets/${folders[name]}/${name}`)), plain(json));
  return differences;
}"""


def bring(page, content):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": content.encode()}
    page.locator("[data-feature='pages/secrets'] input").set_input_files(file)


def bundle_of(project):
    project.build("--gm", "--bundle", "mine.json")
    return (project.root / "mine.json").read_text("utf-8")


def import_bundle(page, content):
    page.goto("saved/")
    until_ready(page)
    bring(page, content)
    expect(page.locator(STATUS)).to_contain_text("Imported.")


def imported(project, serve):
    """Publishes a project, and gives a page of a phone that has its bundle."""
    content = bundle_of(project)
    page = serve(project.build())
    import_bundle(page, content)
    return page


def republish(project, page):
    """Publishes a project again, and has the phone save the new version."""
    project.build()
    page.evaluate("navigator.serviceWorker.getRegistration().then((it) => void it.update())")
    wanted = next((project.root / "build/site").glob("assets/*/offline.json")).parent.name
    workers = page.context.new_cdp_session(page)
    workers.send("ServiceWorker.enable")
    for _ in range(5):
        if page.evaluate(_UNTIL_PUBLISHED, wanted):
            return
        # The new worker waits for the old to go idle. If a page has just woken the old one, that
        # takes half a minute, and under a debugger five.
        workers.send("ServiceWorker.stopAllWorkers")
    raise AssertionError("The phone did not save the new version")


def until_caught_up(page):
    expect(page.locator(BANNER)).to_contain_text("up to date", timeout=120_000)
    page.reload()


def assert_shows_gms_build(page, project):
    """Holds the phone's pages and data to those of `qmr build --gm`, but for most of the book's."""
    project.build("--gm", "--out", "gm")
    site, pages = project.root / "gm", {}
    for file in site.rglob("index.html"):
        path = file.relative_to(site).as_posix().removesuffix("index.html")
        html = file.read_text("utf-8")
        is_books = path.startswith(("core/", "homebrew/", "manual/"))
        has_ours = any(it in html for it in ("/tuesday/", "/secrets/", "qmr-aside--gm"))
        if (has_ours or not is_books) and 'http-equiv="refresh"' not in html:
            pages[quote(path)] = html
    folders = json.loads((site / "assets/index.json").read_bytes())["data"]
    data = {it: (site / "assets" / at / it).read_text("utf-8") for it, at in folders.items()}
    differences = page.evaluate(_DIFFERENCES, [pages, data])
    assert not differences, json.dumps(dict(list(differences.items())[:8]), indent=1)
