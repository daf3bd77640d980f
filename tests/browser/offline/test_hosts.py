"""Hosts that alter, redirect, hang or fail. `scripts/worker/sw.test.js` has the small cases."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.steps import until_ready
from tests.publish.campaign import campaign

STATUS = "footer [data-offline-status]"
PART = """async (path) => {
  const reply = await fetch(path, { headers: { Range: "bytes=2-4" } });
  return [reply.status, reply.headers.get("Content-Range"), await reply.text()];
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = campaign(tmp_path_factory.mktemp("hosts"))
    folder.write("pages/Old Mill.md", "It grinds. [[Song.txt]]")
    folder.write("pages/Song.txt", "0123456789")
    return folder.build()


@pytest.fixture
def site(built, host, tmp_path):
    host.sites["/game/"] = shutil.copytree(built, tmp_path / "site")
    return host.sites["/game/"]


def test_a_host_that_alters_files_and_redirects_to_small_letters(page, host, site):
    for name in "Old Mill", "Song.txt":
        (site / name).rename(site / name.lower())
    host.leads_to = lambda path: path.lower() if "Mill" in path or "Song" in path else path
    host.alters = lambda path, content: content + b"\n" * path.endswith((".css", ".txt", "/"))
    page.goto("Old Mill/")
    until_ready(page)
    host.go_offline()
    assert page.url.endswith("/old%20mill/")
    page.reload()
    expect(page.locator("#content")).to_contain_text("It grinds.")
    assert page.evaluate(PART, "/game/Song.txt") == [206, "bytes 2-4/11", "234"]
    page.goto("song.txt")
    expect(page.locator("body")).to_have_text("0123456789")


def test_a_file_that_the_host_lacks_is_named(page, site):
    (site / "Song.txt").unlink()
    page.goto("./")
    expect(page.locator(STATUS)).to_have_text(
        "Not saved for offline use yet. The site's host does not give out Song.txt (404)."
    )


def test_a_host_that_hangs_gets_the_not_found_page_and_then_its_newer_page(page, host, site):
    page.goto("./")
    until_ready(page)
    (site / "newer").mkdir()
    (site / "newer/index.html").write_text("<h1>Newer</h1>")
    answers = threading.Event()
    host.refuses = lambda path: not answers.wait(60)
    page.goto("newer/")
    expect(page.locator("#content")).to_contain_text("not in this device's copy")
    answers.set()
    expect(page.locator("h1")).to_have_text("Newer")
