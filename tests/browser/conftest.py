import os

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.hosting import PHONE, Host, launch
from tests.browser.steps import SAVING_WAITS, until_ready
from tests.github.stand_in import API, running

# As long as Playwright waits for anything else, which a busy machine may need.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host(shipped_site):
    with Host({"/": shipped_site, "/game/": shipped_site}) as host:
        host.longest_lag = float(os.environ.get("QMR_LAG", 0))
        yield host


@pytest.fixture
def saves_unasked():
    """Whether a page starts to save the site as it loads. If not, it waits for `until_ready`."""
    return False


@pytest.fixture
def other_hosts():
    """The starts of any other addresses that a page may ask for, since a test answers them."""
    return []


@pytest.fixture
def trouble():
    """What has gone wrong in the phone's pages, such as anything that their policy has refused."""
    return []


@pytest.fixture
def phone(browser, host, saves_unasked, other_hosts, trouble):
    """A browser with nothing stored. Any error in a script, or request to another host, fails."""
    context = browser.new_context(**PHONE, base_url=f"{host.url}/game/")
    if not saves_unasked:
        context.add_init_script(SAVING_WAITS)

    def on_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            trouble.append(message.text)

    def on_request(request):
        if not request.url.startswith((host.url, "blob:", "data:", *other_hosts)):
            trouble.append(request.url)

    context.on("weberror", lambda problem: trouble.append(problem.error))
    context.on("console", on_console)
    context.on("request", on_request)
    yield context
    context.close()
    assert trouble == []


@pytest.fixture
def page(phone):
    return phone.new_page()


@pytest.fixture
def offline_page(page, host):
    """After one visit to one page, with the network gone."""
    page.goto("core/gods/elal/")
    until_ready(page)
    host.go_offline()
    page.context.set_offline(True)
    return page


@pytest.fixture
def serve(page, host):
    """Puts a test's own site where the shipped one was, and gives the page."""

    def serve(site):
        host.sites["/game/"] = site
        return page

    return serve


@pytest.fixture
def github(phone, other_hosts, tmp_path_factory):
    """A stand-in that answers the phone's requests for GitHub's API."""
    with running(tmp_path_factory.mktemp("github")) as github:
        github.answer_for(phone)
        other_hosts.append(API)
        yield github
