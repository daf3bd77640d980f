"""The zip that holds a whole campaign."""

import io
import zipfile

import pytest

from qmr_build.diagnostics import RequestError
from qmr_build.in_browser.archive import unzipped, zipped

FILES = {"content/a/pack.yml": b"kind: pack", "pages/content/Été.md": b"", ".gitignore": b"build"}
SAVED = {"build/device/saved.json": b"{}"}


def by_hand(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def test_it_gives_back_what_it_was_given():
    assert unzipped(zipped(FILES | SAVED)) == FILES | SAVED


@pytest.mark.parametrize("top", ["", "tuesday-main/", "a/b/"])
def test_one_made_by_hand_gives_only_the_project(top):
    others = {".git/HEAD": b"", "build/site/index.html": b"", "content/": b""}
    files = {top + name: it for name, it in (FILES | SAVED | others).items()}
    assert unzipped(by_hand(files | {"__MACOSX/content/._a": b""})) == FILES


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"No zip", "not a zip"),
        (zipped(FILES)[:-40], "damaged"),
        (by_hand({"notes.md": b""}), "no campaign"),
        (by_hand(FILES | {"content/../../evil.py": b""}), "cannot be a file"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_any_other_file_is_refused(content, says):
    with pytest.raises(RequestError, match=says):
        unzipped(content)
