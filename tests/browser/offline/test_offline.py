import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import UPDATE
from tests.browser.steps import RESULTS, press, search, until_ready
from tests.helpers import PNG, tree

TEXTS = "(paths) => Promise.all(paths.map(async (path) => (await fetch(path)).text()))"


def test_after_one_visit_every_page_is_there_to_the_byte(offline_page, shipped_site):
    files = tree(shipped_site)
    # Where the host has a page that only leads on, the service worker answers with a redirect.
    stays = (name for name, it in files.items() if b'http-equiv="refresh"' not in it)
    pages = [name for name in stays if name.endswith("index.html")]
    texts = offline_page.evaluate(
        TEXTS, [f"/game/{name.removesuffix('index.html')}" for name in pages]
    )
    # Only the offline copy tells every page where its data is, and only the host's has a preview.
    told = re.compile(
        r'<script type="application/json" id="assets">.*?</script>(\n<link rel="preload".*?>)?'
        r'|<meta (property="og:|name="twitter:)[^>]*>'
    )
    pairs = zip(pages, texts, strict=True)
    assert [n for n, text in pairs if told.sub("", text) != told.sub("", files[n].decode())] == []


def test_search_filters_and_a_wrong_address_work_offline(offline_page):
    page = offline_page
    page.goto("./")
    assert search(page, "bruise or to kill")[0] == "Zeroing Out"
    page.goto("creatures?size=master-large")
    expect(page.locator("main li:visible b").filter(has_text="Dragon")).to_be_visible()
    expect(page.locator("main li b").filter(has_text="Goblin")).to_be_hidden()
    page.goto("core/creatures/gobiln/")
    expect(page.locator(RESULTS).first).to_contain_text("Goblin")


def test_it_can_be_installed(page):
    page.goto("./")
    until_ready(page)
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], page.url)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


@pytest.fixture
def two_deployments(project, tmp_path):
    project.add("eel.png", PNG)
    project.add("eel.yml", "kind: creature\nname: Eel\nsummary: Old.\npicture: eel.png")
    old = shutil.copytree(project.build(), tmp_path / "old")
    project.add(
        "eel.yml", "kind: creature\nname: Eel\nsummary: New.\n---\nkind: creature\nname: Pike"
    )
    return old, project.build()


@pytest.mark.parametrize("lost", ["offline.json", "names.json", "pages.json"])
def test_a_deployment_arrives_whole_or_not_at_all(page, host, two_deployments, lost):
    def seen():
        page.goto("tuesday/creatures/eel/")
        summary = page.locator(".qmr-lead").text_content()
        page.goto("./")
        return summary, "Pike" in search(page, "pike")

    host.sites["/game/"] = two_deployments[0]
    page.goto("./")
    until_ready(page)
    host.sites["/game/"], host.refuses = two_deployments[1], lambda path: path.endswith(lost)
    page.evaluate(UPDATE)
    assert seen() == ("Old.", False)
    page.goto("tuesday/creatures/eel/")
    page.locator(".qmr-picture img").scroll_into_view_if_needed()
    expect(page.locator(".qmr-picture img")).to_have_js_property("naturalWidth", 1)

    until_ready(page)
    host.refuses = lambda path: False
    page.evaluate(UPDATE)
    expect(page.locator(".qmr-notice")).to_contain_text("A new version is saved")
    host.go_offline()
    # The page that is still open goes on getting its own version's search.
    page.get_by_role("link", name="Search").tap()
    assert "Pike" not in search(page, "pike")
    assert seen() == ("New.", True)


# The old worker's answer to a page reaches it only when the new worker has taken over.
LATE_ANSWER = """{
  const taken = new Promise((go) => (navigator.serviceWorker.oncontrollerchange = go));
  const post = ServiceWorker.prototype.postMessage;
  ServiceWorker.prototype.postMessage = function (question, [page]) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      window.isAnswered = true;
      taken.then(() => page.postMessage(data));
    };
    post.call(this, question, [port2]);
  };
}"""


def test_an_update_that_ends_as_a_page_opens_is_offered(page, host, two_deployments):
    host.sites["/game/"] = two_deployments[0]
    page.goto("tuesday/creatures/eel/")
    until_ready(page)
    may_finish = threading.Event()
    host.sites["/game/"] = two_deployments[1]
    host.refuses = lambda path: path.endswith("offline.json") and not may_finish.wait(60)
    page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")
    page.add_init_script(LATE_ANSWER)
    page.reload()
    page.wait_for_function("() => window.isAnswered")
    may_finish.set()
    expect(page.locator(".qmr-notice")).to_contain_text("A new version is saved")


@pytest.mark.parametrize("occasion", ["coming back to it", "time passing"])
def test_a_page_left_open_finds_an_update_and_goes_on_offering_it(
    page, host, two_deployments, occasion
):
    page.clock.install()
    host.sites["/game/"] = two_deployments[0]
    page.goto("tuesday/creatures/eel/")
    until_ready(page)
    host.sites["/game/"] = two_deployments[1]
    if occasion == "time passing":
        page.clock.fast_forward("16:00")
    else:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".qmr-notice")).to_contain_text("A new version is saved")
    page.clock.fast_forward("01:00:00")
    expect(page.locator(".qmr-lead")).to_have_text("Old.")
    if occasion == "time passing":
        press(page, "Reload")
    else:
        press(page, "Later")
        expect(page.locator(".qmr-notice")).to_be_hidden()
        page.get_by_role("link", name="Reload for the new version").tap()
    expect(page.locator(".qmr-lead")).to_have_text("New.")


def test_two_sites_on_one_host_keep_apart(page, host, two_deployments):
    host.sites |= {"/": two_deployments[0], "/game/": two_deployments[1]}
    for top in "/", "/game/":
        page.goto(f"{top}tuesday/creatures/eel/")
        until_ready(page)
    page.get_by_role("button", name="Pin").tap()
    host.go_offline()
    for top, summary, pinned in ("/", "Old.", "false"), ("/game/", "New.", "true"):
        page.goto(f"{top}tuesday/creatures/eel/")
        until_ready(page)
        expect(page.locator(".qmr-lead")).to_have_text(summary)
        expect(page.get_by_role("button", name="Pin")).to_have_attribute("aria-pressed", pinned)


def test_it_does_not_say_ready_when_it_is_not(page, host):
    host.refuses = lambda path: path.endswith("offline.json")
    page.goto("./")
    expect(page.locator("footer [data-offline-status]")).to_contain_text("Not saved")
