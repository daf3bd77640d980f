from urllib.parse import parse_qs, quote, urlsplit

from playwright.sync_api import expect

from qmr_build.model.names import id_of
from tests.browser.games.qmr.builder_steps import build_marl
from tests.browser.steps import downloaded


def test_the_link_to_github(page, host, project):
    project.write("mkdocs.yml", "repo_url: https://github.com/us/game")
    host.sites["/game/"] = project.build()
    build_marl(page)
    link = urlsplit(page.get_by_role("link", name="Add on GitHub").get_attribute("href"))
    assert (link.netloc, link.path) == ("github.com", "/us/game/new/main")
    assert parse_qs(link.query) == {
        "filename": ["content/tuesday/characters/marl-tussock.yml"],
        "value": [downloaded(page)[1]],
    }


def test_a_link_fits_even_inside_the_address_for_signing_in(page, host, project):
    project.write("mkdocs.yml", "repo_url: https://github.com/us/game")
    host.sites["/game/"] = project.build()
    build_marl(page)

    def link_for(description):
        page.get_by_label("What a stranger would notice").fill(description)
        expect(page.locator("pre code").last).to_contain_text(description)
        return page.get_by_role("link", name="Add on GitHub").get_attribute("href")

    words = "a " * 900 + "a"
    spare = 8191 - len("https://github.com/login?return_to=" + quote(link_for(words), safe=""))
    assert "&value=" in link_for(words + "a" * spare)
    assert link_for(words + "a" * (spare + 1)).endswith("marl-tussock.yml")
    expect(page.get_by_text("It is too long for a link")).to_be_visible()


def test_a_file_is_named_as_the_compiler_would(page):
    build_marl(page)
    for name in ("Aux", "CON.", "Nul", "prn", "Com1", "LPT9", "Auxin", "Why? The: Place"):
        page.get_by_label("Name", exact=True).fill(name)
        expect(page.get_by_text(f"/characters/{id_of(name, 'character')}.yml")).to_be_visible()
