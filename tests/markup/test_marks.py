"""What makes a whole note, entry or folder secret, and what does not."""

from pathlib import Path

import pytest

from qmr_build.load.files.source import decode
from qmr_build.load.markdown.file import MarkdownFile
from qmr_build.markup.marks import HIDES
from tests.helpers import PACK
from tests.markup.shown import site_of
from tests.publish.campaign import configure, found, mentions


def is_hidden(page):
    data = page if isinstance(page, bytes) else page.encode()
    return bool(MarkdownFile(decode(data, Path("a.md"), "a.md")).mark & HIDES)


def names(folder, *, gm=False):
    library = site_of(folder, gm=gm).library
    return {it.name for it in library.everything} - {"Eel", "About"}


@pytest.mark.parametrize(
    "page",
    [
        *(
            f"---\nsecret: {word}\n---\n"
            for word in ("true", "True", "YES", "y", "on", 1, '"true"')
        ),
        "---\r\nDraft: true # for now\r\n---",
        "\ufeff\n\n---\nsecret: true\n...\n",
        "---\n{'secret': true}\n---\n",
        "---\nsecret: true\nsecret: false\n---\n",
        "---\n<<: {secret: true}\n---\n",
        "---\nsecret: [true]\n---\n",
        "---\nsecret:true\n---\n",
        "---\ntitle: A\nsecret:true\n---\n",
        "---\nsecret: true\n\n# Never closed",
        "---\ntitle: a: b\n---\n",
        "---\na: " + "[" * 5000 + "\n---\n",
        "+++\ndraft = true\n+++\n",
        "—\nsecret: true\n—\n",
        "Title: A\nSecret: yes\n\nText",
        "---\nsecret: true\n---\n".encode("utf-16"),
        *(f"---\n{it}\n---\n" for it in ("private: true", "publish: no", "dg-publish: false")),
        *(f"---\n{it}\n---\n" for it in ("share: false", "GM only: yes", "visibility: private")),
        *(f"---\ntags: {it}\n---\n" for it in ("[npc, secret]", "npc GM-only", "'#dm/plots'")),
        *(f"---\nTags: {it}\n---\n" for it in ("#secret", "npc #gm", "\n  - npc\n  - #gm")),
        "---\nsecret: false\ntags: [secret]\n---\n",
        "---\nexcalidraw-plugin: parsed\n---\n",
        "---\ntitle: A\n---\n---\nsecret: true\n---\n",
        "# Title\n---\nsecret: true\n---\n",
        "# Title\n\n---\ntags:\n  - private\n---\n",
        "# Doors\n\nsecret: true",
        *(f"---\n{it}\n---\n" for it in ("player-visible: false", "tags: [spoilers]")),
        *("#secret\nText", "Text #GM/plots.", "%%#private%%", "**#Secret**", "#npc#secret"),
        *("secret:: true", "He is tall [private:: yes].", "---\nsummary: 'Tall #gm'\n---"),
    ],
    ids=lambda page: ascii(page[:40]),
)
def test_hidden(page):
    assert is_hidden(page)


@pytest.mark.parametrize(
    "page",
    [
        "",
        "---\ntags: [secret-door, secretary, hidden]\n---\n",
        "---\n---\nText",
        "---\nsecret: false\ndraft: No\ngm: Alice\nshare: 50%\n---\nSecret: no",
        "---\ntitle: Room #5\ndate: 2026-02-31\n---\n",
        "---\nProse between two rules.\n---\n",
        "# Azanüt".encode("utf-16"),
        "Tag it `#secret`.\n\n```yaml\nsecret: true\n```",
        "[[#Secret]], [[Mill#Secret]], [it](#secret), https://example.org/#secret #secret-door",
        "Anwen: May I?\nGM: Yes",
    ],
)
def test_shown(page):
    assert not is_hidden(page)


@pytest.mark.parametrize(
    "mark", ["tags: [secret]", "tags: #gm", "private: true", "secret: He did it", "GM only: yes"]
)
def test_a_mark_still_counts_once_the_note_has_a_kind(small, mark):
    small.add("Odo.md", f"---\nkind: person\n{mark}\npublish: true\n---\nTall.")
    small.add("Piet.md", "---\nkind: person\n---\nShort. #secret")
    assert (names(small), names(small, gm=True)) == (set(), {"Odo", "Piet"})


@pytest.mark.parametrize(
    "mark", ["tags: [secret]", "private: yes", "description: 'Tall. #private'"]
)
def test_a_mark_counts_in_yaml_too(small, mark):
    small.add("odo.yml", f"kind: person\nname: Odo\n{mark}\n---\nkind: person\nname: Piet")
    assert (names(small), names(small, gm=True)) == ({"Piet"}, {"Odo", "Piet"})


@pytest.mark.parametrize("top", ["pages", "content/tuesday"])
@pytest.mark.parametrize(
    ("own", "front"),
    [
        ("Plots/index.md", "secret: true\npublish: false"),
        ("Plots/INDEX.md", "secret: true\ndraft: true"),
        ("Plots/plots.md", "secret: true"),
        ("Plots/index.md", "secret: true\ntitle: Plots: act one"),
        ("Plots/Readme.md", "tags: #gm"),
        ("Plots.md", "secret: true"),
    ],
)
def test_a_folders_mark_holds(small, top, own, front):
    small.write(f"{top}/{own}", f"---\n{front}\n---\n")
    small.write(f"{top}/Plots/Deep/Twist.md", "---\nkind: place\n---\n")
    small.write(f"{top}/Plots too/Mill.md", "---\nkind: place\n---\n")
    assert names(small) == {"Mill"}
    assert "Twist" in names(small, gm=True)


def test_a_folders_mark_holds_though_its_note_is_excluded(small):
    configure(small, "exclude_docs: index.md")
    small.write("pages/Plots/index.md", "#secret")
    small.write("pages/Plots/Twist.md", "")
    assert names(small) == set()


def test_a_file_or_folder_that_is_named_for_the_gm(small):
    for name in (
        "GM only/A.md",
        "99 - DM Prep/B.md",
        "Secrets.md",
        "Mill (GM).md",
        "Secret doors/Secret door.md",
    ):
        small.write(f"pages/{name}", "")
    small.add("secrets.yml", "kind: place\nname: Lair")
    small.add("secret.yml", "kind: quality\nname: Secret\ntype: innate")
    assert names(small) == {"Secret door", "Secret"}


@pytest.mark.parametrize("says", ["", "secret: false"])
def test_the_secrets_folder_is_secret_by_its_place(small, says):
    small.write("content/Secrets/king.yml", "kind: creature\nname: Zzyzx")
    assert "secret: true" in small.qmr("check").output
    small.write("content/Secrets/pack.yml", f"{PACK}requires: []\n{says}")
    assert (names(small), names(small, gm=True)) == (set(), {"Zzyzx"})


@pytest.mark.parametrize("mark", ["publish", "dg-publish", "Share"])
def test_where_some_notes_are_marked_for_publishing_the_rest_are_left_out(small, mark):
    small.write("pages/Mill.md", f"---\n{mark}: true\n---\n")
    small.write("pages/Zzyzx.md", "[[Zzyzx too]]")
    small.write("pages/Lair.md", "#secret")
    assert found(small) == []
    [said] = [it for it in small.qmr("build").stderr.splitlines() if "publish" in it]
    assert said.startswith("Left out 2 notes without `publish: true`")
    assert mentions(small.root / "build", "Zzyzx") == []
    assert (names(small), names(small, gm=True)) == ({"Mill"}, {"Mill", "Lair"})
    configure(small, said.split("`")[3])
    assert names(small) == {"Mill", "Zzyzx"}
