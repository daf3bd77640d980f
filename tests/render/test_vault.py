"""The notes that `qmr export --format obsidian` writes."""

import html
import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from qmr_build.core import Core
from qmr_build.diagnostics.wording import printable
from qmr_build.render.selection import selection
from qmr_build.render.templates import render
from qmr_build.render.vault.files import vault_files
from qmr_build.render.vault.layout import Layout
from qmr_build.render.vault.names import Paths
from qmr_build.render.vault.passages import as_plain_text
from qmr_build.render.vault.properties import front_matter
from tests.helpers import PACK, ROOT, Folder, tree
from tests.picture_making import saved
from tests.render.vault_reading import faults_in, parts, shown
from tests.strategies import EXAMPLES, junk, seeded

AWKWARD = (
    *'#^[]|\\/:*?"<>.`$_=%',
    *("%%", "[[", "]]", "CON", "nul.", ".md", ".png", "é", "e\u0301", "É", "ß", "SS", "ı", "I"),
    *(
        "Eel",
        "eel",
        "Contents",
        "1. ",
        "- ",
        "---",
        "<b>",
        "&amp;",
        "<%",
        "==",
        "\u200d",
        "龍" * 90,
    ),
)


def exported(folder, *arguments, out="vault"):
    result = folder.qmr("export", *arguments, "--format", "obsidian", "--out", out)
    assert result.exit_code == 0, result.output
    return tree(folder.root / out)


@pytest.fixture
def campaign(tmp_path):
    return Folder(Path(shutil.copytree(ROOT / "tests/format-2/campaign", tmp_path / "campaign")))


@pytest.fixture(scope="module")
def shipped(library):
    return vault_files(library, selection(library, (), gm=False), gm=False)


def test_every_shipped_entry_has_a_sound_note(library, shipped):
    assert faults_in(shipped) == []
    notes = [it for it in shipped if it.endswith(".md")]
    assert len(notes) == len(library.entries) + len(library.notes) + 1
    assert {"Creatures/Thug.md", "Qualities/Thug (quality).md"} <= set(notes)
    properties, text = parts(shipped["Creatures/Goblin.md"])
    assert properties == {
        "tags": ["creature", "humanoid"],
        "pack": "Rulebook",
        "source": "page 56",
        "hit_points": 10,
    }
    assert "> | **Club or spear** (attack) | 2d6+2 | Vicious +2 |\n" in text
    assert "all over [[Places/Ludor|Ludor]], often" in text
    contents = shipped["Contents.md"].decode()
    assert "Tim Gray" in contents and "reserve all rights" in contents
    assert all(f"[[{it.removesuffix('.md')}|" in contents for it in notes if it != "Contents.md")


def test_a_note_has_the_writers_words_that_its_page_has(library, shipped):
    def words(text):
        return set(re.findall(r"[^\W\d_]{4,}", text.lower()))

    paths = Layout(library, selection(library, (), gm=False)).notes
    by_size = sorted(library.entries, key=lambda it: len(shipped[paths[it]]))
    for entry in {it.kind.path: it for it in by_size}.values():
        view = library.view(entry)
        hexes = "hexes" if getattr(entry, "has_hexes", False) else "picture"
        templates = [
            f"kinds/{entry.kind.path}.html".replace("map.", f"maps/{hexes}."),
            "entry.html",
        ]
        page = render(templates, library, "", entry=entry, view=view, is_ours=False, edit_url=None)
        page = html.unescape(re.sub(r"(?s)<(script|svg).*?</\1>|<[^>]*>", " ", page))
        unshown = {"id": "", "keywords": ""}
        written = words(json.dumps(view.plain(entry) | unshown, ensure_ascii=False))
        drawing = shipped.get(f"Attachments/{entry.name}.svg", b"")
        note = words(f"{paths[entry]} {(shipped[paths[entry]] + drawing).decode()}")
        fields = words(" ".join(re.findall(r'"(\w+)":', json.dumps(view.plain(entry)))))
        assert (written & words(page)) - note - fields == set(), entry


def test_one_pack_links_only_to_its_own_notes(library):
    files = vault_files(library, selection(library, ["homebrew"], gm=False), gm=False)
    assert faults_in(files) == []
    assert "Creatures/Goblin.md" not in files
    fight = files["Encounters/Payment on Completion.md"].decode()
    assert "> [!abstract] Goblin\n" in fight and "Club or spear" in fight
    assert b"This draws on Rulebook" in files["Contents.md"]


def test_a_campaign_has_its_notes_pictures_and_pins_and_no_secret(campaign):
    files = exported(campaign)
    assert faults_in(files) == []
    mill = files["Notes/Places/Old Mill.md"].decode()
    assert "[[People/Anwen Reed|the ferrywoman]]" in mill and "![[Creatures/Fen Cat]]" in mill
    assert "![[Attachments/Old Mill.webp|The wheel|300]]" in mill
    assert b"[[Adventures/Eel Hunt#1. The jetty|The jetty]]" in files["Maps/The Weirs.md"]
    assert files["Attachments/The Weirs.svg"].count(b"<circle") == 3
    everything = " ".join(files).encode() + b" ".join(files.values())
    for secret in b"Pike Queen", b"miller is", b"Tunnel", b"The lair", b"market day", b"good name":
        assert secret not in everything
    own = exported(campaign, "tuesday", out="own")
    assert faults_in(own) == []
    assert not any(it.startswith("Notes/") for it in own)


def test_secrets_leave_no_trace_in_a_public_export(bare):
    exif = Image.Exif()
    exif[270] = "Zzyzx"
    bare.add("Zzyzx.jpg", saved(Image.new("RGB", (4, 4)), "JPEG", exif=exif))
    bare.add("eel.yml", "kind: creature\nname: Eel\npicture: Zzyzx.jpg\ngm_notes: Zzyzx")
    bare.write("mkdocs.yml", "site_name: Fen\ndocs_dir: pages")
    bare.write("pages/rules.pdf", b"%PDF")
    bare.write(
        "pages/Mill.md",
        "[[Zzyzx|A man]], [a cat](Zzyzx.md) and [a dog][1]. ![[Zzyzx]] <script>Zzyzx</script>\n"
        "[The rules](rules.pdf)\n\n[1]: Zzyzx.md",
    )
    before = exported(bare, out="before")
    bare.write("pages/Zzyzx.md", "#secret [[Eel]]")
    bare.write("content/secrets/pack.yml", "kind: pack\nname: Zzyzx\nrequires: [tuesday]")
    bare.write("content/secrets/eel.yml", "kind: creature\nannotates: Eel\nstrengths: [Good Zzyzx]")
    bare.write("content/secrets/place.yml", "kind: place\nname: Mill")
    files = exported(bare)
    assert files == before
    assert faults_in(files) == []
    assert files["Attachments/rules.pdf"] == b"%PDF" and "Attachments/Eel.webp" in files
    assert not any(b"Zzyzx" in it for it in files.values())
    assert b"Zzyzx** (secret)" in exported(bare, "secrets", "--gm", out="gm")["Creatures/Eel.md"]


def test_the_gms_folder_changes_nothing_when_it_is_put_among_the_pages(campaign):
    def read():
        compiled = Core(str(campaign.root)).compiled
        return [it.address for it in compiled.library.everything], len(compiled.diagnostics)

    before = read()
    files = exported(campaign, "--gm")
    assert faults_in(files) == []
    assert b"> [!secret] GM only\n> " in files["Places/The Ford.md"]
    assert b"The miller is in the cellar." in files["Notes/Places/Old Mill.md"]
    assert parts(files["Creatures/Pike Queen.md"])[0]["secret"] is True
    shutil.move(campaign.root / "vault", campaign.root / "pages")
    assert read() == before
    site = tree(campaign.build())
    assert not any("Attachments" in it or "vault" in it for it in site)
    assert not any(b"Pike Queen" in it or b"miller is" in it for it in site.values())


def test_a_public_folder_among_the_pages_adds_no_entry_and_is_not_exported_again(campaign):
    entries = [it.address for it in Core(str(campaign.root)).compiled.library.entries]
    first = exported(campaign, "tuesday", out="pages/Tuesday")
    compiled = Core(str(campaign.root)).compiled
    assert [it.address for it in compiled.library.entries] == entries
    # The site shows no SVG, and says so of the map.
    assert [(it.is_error, it.code.name) for it in compiled.diagnostics] == [
        (False, "unsafe-content")
    ]
    assert exported(campaign, "tuesday", out="pages/Tuesday") == first


def test_the_example_vault_keeps_its_links_and_hides_its_secrets(bare):
    shutil.copytree(ROOT / "tests/examples/vault", bare.root / "pages")
    bare.write("mkdocs.yml", "site_name: Fen\ndocs_dir: pages")
    files = exported(bare)
    assert faults_in(files) == []
    assert not any(b"Zzyzx" in name.encode() + it for name, it in files.items())
    assert faults_in(exported(bare, "--gm", out="gm")) == []


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("<b>Room</b> #five costs $2", r"\<b>Room\</b> \#five costs \$2"),
        ("Good [+2](Bonus)", r"Good \[+2\](Bonus)"),
        ("![A map](https://example.org/a.png)", "[A map](https://example.org/a.png)"),
        ("`<b> [[Eel]]`", "`<b> [[Eel]]`"),
        ("```dataviewjs\nrun()\n```", "```text\nrun()\n```"),
        ("`$= run()`", "`\u2060$= run()`"),
        ("```\nopen", "```\nopen\n```"),
        ("> [!tip] Mud\n> One\n> Two", "> [!tip] Mud\n> One Two"),
        ("| A |\n|---|\n| [[Eel]] |", "| A |\n|---|\n| [[Creatures/Eel\\|Eel]] |"),
        ("[[Eel#Nothing|it]] and [[Newt|*a* newt]]", r"[[Creatures/Eel|it]] and \*a\* newt"),
    ],
)
def test_a_description_reads_in_obsidian_as_it_does_on_the_site(bare, written, expected):
    bare.add("eel.yml", json.dumps({"kind": "creature", "name": "Eel", "description": written}))
    assert f"\n\n{expected}\n" in exported(bare)["Creatures/Eel.md"].decode()


@seeded
@given(junk(*AWKWARD, "yes", "~", "\x85", "\ufeff"))
def test_any_text_is_a_property_in_valid_yaml(text):
    read, _ = parts(front_matter({"source": text, "aliases": [text]}).encode())
    assert read["aliases"] == [read["source"]]
    assert read["source"].replace("\u2060", "").split() == printable(text).split()


@settings(seeded, max_examples=EXAMPLES // 3)
@given(st.lists(junk(*AWKWARD), max_size=4))
def test_any_names_give_legal_files_that_differ(names):
    paths = Paths()
    files = {paths.claim([it[:3]], it, ".md"): b"-" for it in (*names, *map(str.upper, names))}
    assert len(files) == 2 * len(names)
    assert faults_in(files) == []


@seeded
@given(st.lists(st.sampled_from([*AWKWARD, " "]), max_size=8).map("".join))
def test_any_text_is_shown_as_it_was_written(text):
    assert shown(as_plain_text(text).encode()).strip() == " ".join(text.split())


_TEXT = st.lists(st.sampled_from([it for it in AWKWARD if "%" not in it]), max_size=4).map("".join)


@settings(seeded, max_examples=EXAMPLES // 10)
@given(st.lists(_TEXT.map(lambda it: f"Eel{it[:40]}"), min_size=3, max_size=3))
def test_entries_with_awkward_names_give_a_sound_folder(tmp_path_factory, names):
    folder = Folder(tmp_path_factory.mktemp("awkward"))
    folder.add("pack.yml", PACK + "requires: []")
    for number, name in enumerate(names):
        common = {"name": name, "id": f"e{number}", "tags": [name, "12"], "source": name}
        entries = [
            common | {"kind": "table", "rows": [f"[[tuesday/adventures/e{number}]]", "Mud"]},
            common | {"kind": "adventure", "scenes": [{"name": name, "exits": [{"to": name}]}]},
        ]
        folder.write(f"content/p{number}/pack.yml", PACK + "requires: []")
        text = "\n---\n".join(json.dumps(it, ensure_ascii=False) for it in entries)
        folder.write(f"content/p{number}/it.yml", text.replace("tuesday/", f"p{number}/").encode())
    files = exported(folder)
    assert faults_in(files) == []
    notes = [it for path, it in files.items() if path.startswith(("Tables/", "Adventures/"))]
    sources = [parts(it)[0]["source"].replace("\u2060", "") for it in notes]
    assert len(sources) == 6 and all(it.startswith("Eel") for it in sources)
