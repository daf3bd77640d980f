"""From one version of a site to the next: little is fetched, and nothing is ever half there."""

import json
import random
import re
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import UPDATE
from tests.browser.steps import press, search, until_ready
from tests.helpers import ROOT, tree
from tests.publish.campaign import campaign

KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys())
    kept[name] = (await (await caches.open(name)).keys()).length;
  return kept;
}"""

UNTIL_TAKEN = """async (head) => {
  const registration = await navigator.serviceWorker.getRegistration();
  const isBusy = () =>
    registration.installing || registration.waiting || registration.active.state !== "activated";
  for (let tries = 0; !(await caches.match(head)) || isBusy(); tries++) {
    if (tries > 600) throw new Error("The page did not look for it");
    await new Promise((later) => setTimeout(later, 50));
  }
}"""


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    """Each has its number on two pages, in search and in a file that keeps its name."""
    folder = campaign(tmp_path_factory.mktemp("versions"))
    for number in range(4):
        folder.add("eel.yml", f"kind: creature\nname: Eel\ndescription: Marker{number}")
        folder.write("pages/about.md", f"Marker{number} [[a.txt]]")
        folder.write("pages/a.txt", f"Marker{number}")
        folder.build("--out", f"v{number}")
    return [folder.root / f"v{number}" for number in range(4)]


def markers(page):
    paths = ["tuesday/creatures/eel/", "about/", "a.txt"]
    found = page.evaluate(
        """async (paths) => {
          const { data } = await (await fetch("assets/index.json")).json();
          const texts = Object.keys(data).map((name) => `assets/${data[name]}/${name}`);
          const all = [...paths, ...texts].map(async (path) => (await fetch(path)).text());
          return (await Promise.all(all)).join().match(/Marker\\d/g);
        }""",
        paths,
    )
    assert len(found) == 5
    return set(found)


def test_an_edit_changes_few_files_and_only_those_are_fetched(page, host, versions):
    old, new = map(tree, versions[:2])
    # The source and the compiler change too, but a reader's phone must not fetch them.
    unfetched = ("packs/source.json", "assets/compiler/")
    changed = {it for it in new if new[it] != old.get(it) and not it.startswith(unfetched)}
    assert len(changed) <= 12
    host.sites["/game/"] = versions[0]
    page.goto("./")
    until_ready(page)
    host.sites["/game/"], host.asked = versions[1], []
    page.evaluate(UPDATE)
    assert {path.removeprefix("/game/") for path in host.asked} <= changed
    host.go_offline()
    assert markers(page) == {"Marker1"}


def test_whatever_is_published_or_cut_short_the_phone_has_one_whole_version(page, host, versions):
    dice, held, most = random.Random(4), 0, 0
    host.sites["/game/"] = versions[0]
    page.goto("./")
    until_ready(page)
    for _ in range(14):
        number = dice.randrange(len(versions))
        lost = dice.choice(["nothing", "nothing", "offline.json", "pages.json", "a.txt"])
        host.sites["/game/"] = versions[number]
        host.refuses = lambda path, lost=lost: path.endswith(lost)
        page.evaluate(UPDATE)
        host.go_offline()
        [marker] = markers(page)
        assert int(marker[-1]) in ((number,) if lost == "nothing" else (held, number))
        held = int(marker[-1])
        most = max(most, *page.evaluate(KEPT).values())
    files = (name for name in tree(versions[0]) if not name.startswith("assets/compiler/"))
    assert most < sum(not name.endswith(".html") for name in files) + 25


def test_a_page_left_open_keeps_its_own_files_and_reloads_to_the_newest(page, host, versions):
    def own_markers():
        return page.evaluate(
            """async () => {
              const { data } = JSON.parse(document.getElementById("assets").textContent);
              const all = Object.keys(data).map((name) => fetch(`assets/${data[name]}/${name}`));
              const texts = (await Promise.all(all)).map((reply) => reply.text());
              return (await Promise.all(texts)).join().match(/Marker\\d/g);
            }"""
        )

    host.sites["/game/"] = versions[0]
    page.goto("./")
    until_ready(page)
    page.reload()
    until_ready(page)
    at_first = sum(page.evaluate(KEPT).values())
    for site in versions[1:]:
        host.sites["/game/"] = site
        [head] = site.glob("assets/*/offline.json")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.evaluate(UNTIL_TAKEN, head.relative_to(site).as_posix())
        assert own_markers() == ["Marker0"] * 2
    host.go_offline()
    with page.expect_navigation():
        press(page, "Reload")
    until_ready(page)
    assert own_markers() == ["Marker3"] * 2

    # With that page gone, only this version and the one before are kept.
    with_three = sum(page.evaluate(KEPT).values())
    host.sites["/game/"], host.refuses = versions[2], lambda path: False
    page.evaluate(UPDATE)
    assert at_first < sum(page.evaluate(KEPT).values()) < with_three


def test_a_first_download_that_is_cut_short_goes_on_from_there(page, host, versions):
    host.sites["/game/"], host.refuses = versions[0], lambda path: path.endswith("a.txt")
    page.goto("./")
    expect(page.locator("footer [data-offline-status]")).to_contain_text("Not saved")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.refuses, host.asked = lambda path: False, []
    page.evaluate("dispatchEvent(new Event('online'))")
    until_ready(page)
    assert not any(path.endswith("pages.json") for path in host.asked)


def test_the_first_releases_worker_hands_over(page, host, versions, tmp_path):
    old = tmp_path / "old"
    shell = "<body>@@BODY@@<script>navigator.serviceWorker.register('sw.js')</script>"
    head = {"buckets": 1, "shells": {"": shell}, "notFound": "", "files": {"assets/0/a.js": ""}}
    bucket = {"": {"section": "", "body": "Released"}}
    worker = (ROOT / "tests/format-1/sw.js").read_text("utf-8").replace("@@VERSION@@", "0")
    (old / "assets/0").mkdir(parents=True)
    for name, text in {
        "index.html": shell,
        "404.html": "",
        "sw.js": worker,
        "assets/0/a.js": "Released",
        "assets/0/offline.json": f"[{json.dumps(head)},\n{json.dumps(bucket)}]",
    }.items():
        (old / name).write_text(text, "utf-8")
    host.sites["/game/"] = old
    page.goto("./")
    page.wait_for_function("() => navigator.serviceWorker.controller")

    host.sites["/game/"], host.refuses = versions[0], lambda path: path.endswith("pages.json")
    page.evaluate(UPDATE)
    page.reload()
    expect(page.locator("body")).to_contain_text("Released")

    host.refuses = lambda path: False
    page.evaluate(UPDATE)
    host.go_offline()
    assert markers(page) == {"Marker0"}
    assert list(page.evaluate(KEPT)) == ["qmr-files /game/"]


@pytest.mark.parametrize("newer_qmr", [False, True])
@pytest.mark.parametrize("path", ["", "tuesday/creatures/eel/"])
def test_a_page_that_the_host_has_cached_works_after_a_deploy(
    page, host, versions, tmp_path, path, newer_qmr
):
    site = shutil.copytree(versions[1], tmp_path / "site")
    shutil.copy(versions[0] / path / "index.html", site / path)
    if newer_qmr:
        index = json.loads((site / "assets/index.json").read_bytes())
        (site / "assets" / index["code"]).rename(site / "assets/abcdef")
        (site / "assets/index.json").write_text(json.dumps(index | {"code": "abcdef"}))
    host.sites["/game/"], host.refuses = site, lambda path: path.endswith("offline.json")
    page.goto(f"./{path}")
    expect(page.locator("html")).to_have_css("background-color", "rgb(249, 244, 234)")
    expect(page.locator("footer [data-offline-status]")).to_contain_text("Not saved")
    if path:
        page.get_by_role("link", name="Search").tap()
    assert "Eel" in search(page, "marker1")


def test_a_large_copy_asks_first_and_says_how_large(page, host, tmp_path):
    folder = campaign(tmp_path)
    folder.write("pages/about.md", "[[a.pdf]]")
    folder.write("pages/a.pdf", b"%PDF" + b"." * 58_000_000)
    host.sites["/game/"] = folder.build()
    page.goto("./")
    expect(page.locator(".qmr-notice")).to_contain_text(re.compile(r"copy takes (59|6\d) MB"))
    press(page, "Later")
    page.goto("about/")
    status = page.locator("footer [data-offline-status]")
    expect(status).to_contain_text("Not saved for offline use yet. The offline copy takes")
    expect(page.locator(".qmr-notice")).to_be_hidden()
    assert not any(path.endswith(("a.pdf", "pages.json")) for path in host.asked)
    status.get_by_role("link", name="Save it").tap()
    until_ready(page)
