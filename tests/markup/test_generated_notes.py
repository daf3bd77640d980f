"""Whatever the notes say, the public site is that of a project which never had the hidden parts."""

import json
import tempfile
from io import BytesIO
from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

from qmr_build.compiler import Compiler
from qmr_build.core import Core
from qmr_build.load.files.project import Project
from tests.halves.phone import FRAME
from tests.load.loading import assert_positioned
from tests.markup.shown import site_of
from tests.publish.campaign import campaign, runnable
from tests.strategies import EXAMPLES, seeded

NAMES = ["Eel", "Mill", "Fen/Mill", "Fen/index", "Creatures", "index", "Fen/Deep/ü #1"]
PICTURES = ["a.png", "b.png", "Fen/c.png"]
TARGETS = [*NAMES, *PICTURES, "Mill#Top", "#Top", "Mill#^end", "Nobody", "Other", "creatures/eel"]

LINKS = st.builds(
    str.format,
    st.sampled_from(
        ["[[{}]]", "![[{}]]", "[[{}|it]]", "[it](<{}>)", "![it](<{}>)", '<img src="{}">']
    ),
    st.sampled_from(TARGETS),
)
MARKS = st.sampled_from(
    [
        *("word", "#tag", "\n# Top\n", " ^end\n\n", "\n\n", "\n", "\n> [!tip]- ", "\n- [ ] ", "=="),
        *("\n| a |\n|-|\n| ", "[^1]", "\n[^1]: ", "^[", "]", "*", "<b>", "<svg>", '<a title="'),
        *("<script>go()</script>", "<img onerror=go()>", "\n> > ", "\n1. ", "\n---\n"),
    ]
)
TEXT = st.lists(LINKS | MARKS, max_size=8).map(" ".join)
NOTE = st.fixed_dictionaries(
    {
        "hiding": st.sampled_from(["", "", "", "secret: true", "draft: yes", "publish: false"]),
        "front": st.sampled_from(["", "aliases: Other", "tags: [a/b]", "title: Eel"]),
        "text": TEXT,
        "aside": st.sampled_from(["%% {} %%", "%%\n{}\n%%", "<!-- {} -->", "> [!secret] {}"]),
        "hidden": st.lists(LINKS | st.just("#zzyzx"), max_size=3).map(" ".join),
    }
)


def write(root, notes, *, whole):
    folder = campaign(root)
    for shade, name in enumerate(PICTURES):
        picture = BytesIO()
        Image.new("L", (1, 1), shade).save(picture, "PNG")
        folder.write(f"pages/{name}", picture.getvalue())
    for name, note in notes.items():
        aside = "\n\n" + note["aside"].format(f"zzyzx {note['hidden']}") if whole else ""
        if whole or not note["hiding"]:
            text = f"---\n{note['hiding']}\n{note['front']}\n---\nStart {note['text']} end{aside}"
            folder.write(f"pages/{name}.md", text.encode())
    return folder


def published(site):
    pages = (
        page for path, page in site.pages.items() if not path.startswith(("manual/", "tools/"))
    )
    ours = {page.path: (page.title, page.body(page.root)) for page in pages}
    search = [site.data[name]() for name in site.data if "/" not in name]
    return ours, search, site.menu("/", ""), sorted(site.pictures)


@settings(seeded, max_examples=EXAMPLES // 3, phases=[Phase.generate])
@given(st.dictionaries(st.sampled_from(NAMES), NOTE, min_size=1, max_size=5))
def test_hidden_parts_make_no_difference(notes):
    with tempfile.TemporaryDirectory() as root:
        whole = write(Path(root, "whole"), notes, whole=True)
        public, for_gm = site_of(whole), site_of(whole, gm=True)
        assert published(public) == published(
            site_of(write(Path(root, "bare"), notes, whole=False))
        )
        assert_positioned(Compiler(Project(whole.root)).compile().diagnostics)

        for note in for_gm.library.notes:
            html = for_gm.pages[note.path].body("/")
            assert not {"onerror", "href", "src"} & set(runnable(html))
            assert "<script>" not in html
        bundle = json.dumps(Core(str(whole.root)).bundle(FRAME))
        kept = [it for it in notes.values() if it["hiding"] in ("", "secret: true")]
        assert ("zzyzx" in bundle) == any("[!secret]" in it["aside"] for it in kept)
