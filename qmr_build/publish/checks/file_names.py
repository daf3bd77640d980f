"""Names that would stop the repository from being checked out on Windows or macOS."""

import os
import re
import subprocess
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from qmr_build.diagnostics import Diagnostic, Source, error
from qmr_build.load.codes import MAX_PATH, UNPORTABLE_NAME
from qmr_build.load.files.names import folded, is_markdown, is_utf8, name_as_text
from qmr_build.load.files.project import Project

_DEVICE = re.compile(
    r"(?:con|prn|aux|nul|conin\$|conout\$|com[1-9¹²³]|lpt[0-9¹²³])(?= *(?:\.|\Z))", re.IGNORECASE
)
_GIT = re.compile(r"\.git|git~1", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*\\]')
_CONTROL = re.compile(r"[\0-\x1f]")


def name_faults(project: Project, folders: Iterable[Path]) -> list[Diagnostic]:
    """Checks every name that git would check out or, without git, those in `folders`."""
    files = _known_to_git(project.root)
    if files is None:
        files = [name for folder in folders for name in _walk(folder, project.root)]
    children: dict[str, set[str]] = {}
    for file in files:
        above = file.rstrip("/")
        while above:
            above, _, name = above.rpartition("/")
            children.setdefault(above, set()).add(name)
    faults = []
    for folder, names in sorted(children.items()):
        for name, message, hint in _faults_in(folder, names - {".."}):
            path = project.root / folder / name
            source = Source(Path(name_as_text(os.path.normpath(path))), project.name_of(path))
            faults.append(error(source.whole_line(), message, hint).under(UNPORTABLE_NAME))
    return faults


def _faults_in(folder: str, names: set[str]) -> Iterator[tuple[str, str, str]]:
    taken = {folded(name_as_text(name)) for name in names}
    first: dict[str, str] = {}
    room = MAX_PATH - (_length(name_as_text(folder).replace("../", "")) + 1 if folder else 0)
    # Of two that clash, the one in small letters stays.
    for name in sorted(names, reverse=True):
        text = name_as_text(name)
        twin = first.setdefault(folded(text), text)
        if message := _trouble(name):
            yield name, message, f"rename it to `{_good_name(text, taken)}`"
        elif twin != text:
            how = "letter case"
            if unicodedata.normalize("NFC", twin) == unicodedata.normalize("NFC", text):
                how = "how its accents are stored"
            message = f"this name differs from `{twin}` only in {how}, so a disk may hold just one"
            yield name, message, f"merge the two, or rename it to `{_good_name(text, taken)}`"
        elif 0 <= room < _length(text):
            message = f"this path has more than {MAX_PATH} letters, which is too long for Windows"
            stem, dot, ending = text.partition(".")
            short = _good_name(f"{stem[:20]}{dot}{ending[-8:]}", taken)
            fits = _length(short) <= room
            yield name, message, f"rename it to `{short}`" if fits else "shorten its folders' names"


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _trouble(name: str) -> str | None:
    text = name_as_text(name)
    if not is_utf8(name):
        return "this name is not UTF-8, so Windows and macOS cannot hold it"
    if mark := _FORBIDDEN.search(text):
        return f"Windows allows no `{mark[0]}` in a name"
    if _CONTROL.search(text):
        return "Windows allows no control character in a name"
    if text.endswith((".", " ")):
        return "Windows allows no dot or space at the end of a name"
    if device := _DEVICE.match(text):
        return f"Windows keeps the name `{device[0]}` for a device, whatever its ending"
    if _GIT.fullmatch(text):
        return "on Windows this is a name of git's own folder"
    return None


def _good_name(text: str, taken: set[str]) -> str:
    words = _CONTROL.sub(" ", _FORBIDDEN.sub(" ", text)).replace("\ufffd", " ").rstrip(". ")
    lead = "." if words.startswith(".") else ""
    stem, dot, ending = words.removeprefix(lead).partition(".")
    # A note's name is its title.
    plain = " ".join(stem.split()) if is_markdown(text) else "-".join(stem.lower().split())
    stem = lead + (plain or "file")
    name, number = f"{stem}{dot}{ending}", 0
    while folded(name) in taken or _DEVICE.match(name) or _GIT.fullmatch(name):
        number += 1
        name = f"{stem}-{number}{dot}{ending}"
    taken.add(folded(name))
    return name


def _known_to_git(root: Path) -> list[str] | None:
    """What the whole repository tracks, and what is new in the project and not ignored."""
    try:
        listings = [
            subprocess.run(
                ["git", "ls-files", "-z", *options], cwd=root, capture_output=True, check=True
            ).stdout
            for options in (["--", ":/"], ["--others", "--exclude-standard"])
        ]
    except (OSError, subprocess.CalledProcessError):
        return None
    names = [os.fsdecode(name) for name in b"".join(listings).split(b"\0") if name]
    # Git lists a file that has been renamed until it is told.
    return [name for name in names if os.path.lexists(f"{root}/{name}")]


def _walk(folder: Path, root: Path) -> Iterator[str]:
    for top, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name != ".git"]
        inside = os.path.relpath(top, root).replace(os.sep, "/")
        yield from (f"{inside}/{name}" for name in folders + files)
