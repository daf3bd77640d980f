"""Which files in pages/ are published, and where."""

import pytest

from tests.helpers import PNG, tree
from tests.publish.campaign import body, configure, found, mentions


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (b"---\ntitle: 1984\n---\nRain", "1984"),
        (b"---\ntitle: 2026-01-05\n---\nRain", "2026-01-05"),
        (b"---\r\ntitle: No\r\ntemplate: gone.html\r\nhide: 3\r\n---\r\nRain", "No"),
        (b"---\ntitle:\n---\n# Eels & Co\nRain", "Eels &amp; Co"),
        ("---\ntitle: Azanüt\n---\nRain".encode("utf-16"), "Azanüt"),
    ],
)
def test_a_page_has_the_title_that_was_typed(small, text, title):
    small.write("pages/about.md", text)
    assert found(small) == []
    site = small.build()
    assert f"<title>{title} - T</title>" in (site / "about/index.html").read_text("utf-8")
    assert "<p>Rain</p>" in body(site, "about")


@pytest.mark.parametrize(
    ("name", "data", "code", "line"),
    [
        ("old.md", "# Gods\nAzanüt".encode("cp1252"), "unreadable-file", 2),
        ("sw.js.md", b"", "address-taken", 1),
        ("Assets/index.json", b"", "address-taken", 1),
        ("sitemap.xml.md", b"", "address-taken", 1),
        ("creatures/index.html/a.txt", b"", "address-taken", 1),
        ("assets/live/names.json", b"{}", "address-taken", 1),
        ("secrets.json", b'{"qmr":"secrets","Zzyzx":1}', "exposed-secrets", 1),
        (".old/notes.md", '{\n  "qmr": "secrets", "Zzyzx"'.encode("utf-16"), "exposed-secrets", 1),
    ],
)
def test_a_file_that_stops_the_build(small, name, data, code, line):
    small.write(f"pages/{name}", data)
    small.write("pages/about.md", "" if name.endswith(".md") else f"[It]({name})")
    assert found(small) == [f"error {code} pages/{name}:{line}"]
    built = small.qmr("build")
    assert built.exit_code == 1
    assert f"error[{code}]" in built.stderr
    assert "Zzyzx" not in built.stderr


@pytest.mark.parametrize("target", ["../content", "../mkdocs.yml", "gone.md", ".", "link"])
def test_a_link_leads_to_something_in_the_folder(small, target):
    (small.root / "pages/link").symlink_to(target)
    assert found(small) == ["error unreadable-file pages/link:1"]
    assert small.qmr("build").exit_code == 1


@pytest.mark.parametrize(
    "name",
    [
        "a.html",
        "a.SVG",
        "a.xml",
        "a.xhtml",
        "a.js",
        "a.unknown",
        "a.pdf",
    ],
)
def test_a_file_that_could_run_is_left_out_even_of_a_strict_build(small, name):
    configure(small, f"strict: true\nextra_templates: [{name}]")
    small.write(f"pages/{name}", "<script>Zzyzx()</script>")
    small.write("pages/about.md", f"[It]({name})")
    assert small.verdicts() == ["warning unsafe-content"]
    assert mentions(small.build(), "Zzyzx") == []


def test_only_files_that_are_used_are_published(small):
    files = {"a.pdf": b"%PDF", "a.txt": b"<3", "CNAME": b"example.org\n", "assets/map.png": PNG}
    files["our.css"] = b"p { background: url(assets/map.png) }"
    unused = {"b.pdf": b"%PDF", "b.png": PNG, "b.svg": b"<svg/>", "_redirects": b"", "b": b""}
    for name, data in (files | unused).items():
        small.write(f"pages/{name}", data)
    small.write("pages/about.md", "[[a.pdf]] [It](a.txt) %% [[b.pdf]] %%")
    configure(small, "extra_css: [our.css]")
    assert found(small) == []
    site = tree(small.build())
    assert files.items() <= site.items()
    assert not unused.keys() & site.keys()


def test_the_themes_files_cannot_be_replaced(small):
    before = tree(small.build())
    name = next(name for name in before if name.startswith("assets/stylesheets/"))
    small.write(f"pages/{name}", "p { color: red }")
    small.write("pages/about.md", f"[It]({name})")
    assert found(small) == [f"warning address-taken pages/{name}:1"]
    assert tree(small.build())[name] == before[name]


@pytest.mark.parametrize(
    ("first", "second"),
    [("a.md", "a/index.md"), ("index.md", "README.md")],
)
def test_of_two_files_with_one_address_one_is_left_out(small, first, second):
    small.write(f"pages/{first}", "First")
    small.write(f"pages/{second}", "Zzyzx")
    assert found(small) == [f"warning address-taken pages/{second}:1"]
    assert mentions(small.build(), "Zzyzx") == []


def test_a_page_at_one_of_our_addresses_in_other_letters_joins_it(small):
    small.write("pages/Creatures/index.md", "Ours are wet. ![Map](map.png)")
    small.write("pages/Creatures/map.png", PNG)
    small.write("pages/about.md", "[Beasts](Creatures/index.md)")
    site = small.build()
    assert "Creatures/index.html" not in tree(site)
    assert "Ours are wet." in body(site, "creatures")
    assert 'src="../assets/pictures/' in body(site, "creatures")
    assert 'href="../creatures/"' in body(site, "about")


def test_the_gm_has_scripts_and_raw_files(small):
    configure(
        small,
        "extra_javascript: [ours.js, assets/javascripts/more.js]\n"
        "theme: {name: material, custom_dir: own, static_templates: [tool.html]}",
    )
    files = {"assets/javascripts/more.js": b"more()", "map.svg": b"<svg/>", "tool.html": b"{% <p>"}
    for name, data in files.items():
        small.write(f"own/{name}", data)
    small.write("pages/ours.js", "ours()")
    small.write("pages/about.md", "![Map](map.svg) [Tool](tool.html)")
    assert found(small) == []
    site = tree(small.build())
    assert (files | {"ours.js": b"ours()"}).items() <= site.items()
    assert b'<script src="../ours.js">' in site["about/index.html"]
    assert b'src="../map.svg"' in site["about/index.html"]
