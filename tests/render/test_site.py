"""The built site, as files."""

import sys
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

from tests.helpers import ROOT, Folder, tree


class Links(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.loaded, self.linked, self.ids = [], [], set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.ids.add(attributes.get("id"))
        for name in {"href", "src", "action"} & attributes.keys():
            (self.linked if tag == "a" else self.loaded).append(attributes[name])


def test_no_link_is_broken_and_nothing_is_loaded_from_elsewhere(shipped_site):
    files = tree(shipped_site)
    pages = {name: Links(files[name].decode()) for name in files if name.endswith(".html")}
    assert len(pages) > 500
    for name, page in pages.items():
        assert not [link for link in page.loaded if urlsplit(link).netloc], name
        for link in page.loaded + page.linked:
            url = urlsplit(urljoin(f"/{name}", link))
            target = unquote(url.path[1:]) + ("index.html" if url.path.endswith("/") else "")
            assert url.netloc or target in files, (name, link)
            assert url.netloc or not url.fragment or url.fragment in pages[target].ids, (name, link)


def test_each_entry_and_kind_is_at_its_address(shipped_site, library):
    for entry in library.entries:
        assert (shipped_site / entry.pack.id / entry.kind.plural / entry.id / "index.html").exists()
    index = (shipped_site / "creatures/index.html").read_text("utf-8")
    assert 'href="../core/creatures/goblin/"' in index


def test_mkdocs_builds_the_same_site(tmp_path):
    result = Folder(ROOT).run(
        sys.executable, "-m", "mkdocs", "build", "--strict", "-d", tmp_path / "out"
    )
    assert result.returncode == 0, result.stderr
    usual = Folder(ROOT).qmr("build", "--out", tmp_path / "usual")
    assert usual.exit_code == 0, usual.output
    assert tree(tmp_path / "out") == tree(tmp_path / "usual")


def test_a_site_url_gives_a_sitemap_canonical_links_and_a_404_that_works(project):
    site = project.build("--site-url", "https://example.org/game")
    url = "https://example.org/game/core/creatures/goblin/"
    assert f"<loc>{url}</loc>" in (site / "sitemap.xml").read_text("utf-8")
    page = (site / "core/creatures/goblin/index.html").read_text("utf-8")
    assert f'<link rel="canonical" href="{url}">' in page
    assert "<title>Goblin - Questers Reference</title>" in page
    assert 'href="/game/creatures/"' in (site / "404.html").read_text("utf-8")


def test_a_project_can_name_its_site_and_add_pages(project):
    project.write("mkdocs.yml", "site_name: Eels & Co\ndocs_dir: pages\n")
    project.write("pages/diary.md", "# Our diary\n\nIt rained.")
    project.write("pages/index.md", "We play on Tuesdays.")
    site = project.build()
    assert "It rained." in (site / "diary/index.html").read_text("utf-8")
    home = (site / "index.html").read_text("utf-8")
    assert "We play on Tuesdays." in home
    assert "<title>Eels &amp; Co</title>" in home
    assert 'href="./diary/" data-icon="note">Our diary<' in home


def test_cheat_sheets_and_errata(shipped_site):
    screen = (shipped_site / "cheat-sheets/gm-screen/index.html").read_text("utf-8")
    for chart in ("Master Chart", "Magic Effects", "Spending Fortune", "Size", "Wealth"):
        assert f"<h2>{chart} " in screen
    errata = (shipped_site / "errata/index.html").read_text("utf-8")
    for name in ("Demon", "Dragon", "Azanüt", "Fatigue", "Jefferson the Barbarian"):
        assert f">{name}</a>" in errata
