"""The output folder's guard.

A site is built aside and moved in only when it is whole. A marker in the folder lists the files
that builds wrote, and no other file is ever replaced or removed.
"""

import json
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path, PurePosixPath

MARKER = ".qmr-files.json"
_BUNDLE_HEAD = len('{"qmr":"secrets"')


class OutputError(Exception):
    """The site cannot go where it was asked to."""


def staging_for(out: Path) -> Path:
    """An empty folder on the same disk as `out`, since a move must not need room."""
    if out.exists() and not out.is_dir():
        raise OutputError(f"{out} is a file, not a folder")
    out.parent.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=f".{out.name}.qmr-", dir=out.parent)) / "site"
    staging.mkdir()
    # A build that is killed leaves this behind, perhaps with secrets in it.
    (staging.parent / ".gitignore").write_bytes(b"*\n")
    return staging


def write_bundle(path: Path, content: str) -> None:
    """Whole or not at all, and over nothing but an earlier bundle."""
    try:
        if path.exists():
            with path.open("rb") as old:
                if not content.encode().startswith(old.read(_BUNDLE_HEAD)):
                    raise OutputError(f"{path} is not a bundle, and was left as it is")
        staging = staging_for(path.with_suffix(".parts"))
        try:
            (staging / path.name).write_bytes(content.encode())
            (staging / path.name).replace(path)
        finally:
            discard(staging)
    except OSError as problem:
        raise OutputError(f"{path} cannot be written: {problem.strerror}") from None


def discard(staging: Path) -> None:
    shutil.rmtree(staging.parent, ignore_errors=True)


def promote(staging: Path, out: Path) -> None:
    new, old = _files(staging), _listed(out)
    present = _files(out)
    if clashes := sorted(_in_the_way(new, present - old - {MARKER})):
        raise OutputError(
            f"{out / clashes[0]} was not written by qmr, and the site would replace it. "
            "Move it, or build into another folder."
        )
    _mark(staging, new)
    if present <= old | {MARKER} and _swap(staging, out):
        return
    # The folder holds somebody's files, so it stays where it is. New files go in before the pages
    # that link to them, and the marker owns up to both sites until the old one has gone.
    _mark(staging.parent, old | new)
    (staging.parent / MARKER).replace(out / MARKER)
    for name in sorted(new, key=lambda name: name in old):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).replace(out / name)
    for name in (old & present) - new:
        (out / name).unlink()
        for folder in PurePosixPath(name).parents[:-1]:
            with suppress(OSError):
                (out / folder).rmdir()
    (staging / MARKER).replace(out / MARKER)


def _swap(staging: Path, out: Path) -> bool:
    """Replace the whole folder. False if it cannot be moved, as when a program is using it."""
    if Path.cwd().is_relative_to(out):
        return False
    retired = staging.with_name("old")
    try:
        if out.exists():
            out.rename(retired)
    except OSError:
        return False
    try:
        staging.rename(out)
    except BaseException:
        if retired.exists():
            retired.rename(out)
        raise
    return True


def _in_the_way(new: set[str], foreign: set[str]) -> set[str]:
    """Other people's files that are where one of ours, or one of our folders, would go."""
    if not foreign:
        return set()
    ours = {name.casefold() for name in new}
    folders = {str(folder) for name in ours for folder in PurePosixPath(name).parents}
    return {
        name
        for name in foreign
        if name.casefold() in ours
        or name.casefold() in folders
        or not ours.isdisjoint(map(str, PurePosixPath(name.casefold()).parents))
    }


def _files(folder: Path) -> set[str]:
    """A link to a folder counts as a file, and is not followed."""
    found = set()
    for top, folders, files in os.walk(folder):
        inside = top[len(str(folder)) + 1 :].replace(os.sep, "/")
        links = [name for name in folders if os.path.islink(f"{top}/{name}")]  # noqa: PTH114
        found |= {f"{inside}/{name}" if inside else name for name in files + links}
    return found


def _listed(out: Path) -> set[str]:
    try:
        return set(json.loads((out / MARKER).read_bytes()))
    except (OSError, ValueError, TypeError):
        return set()


def _mark(folder: Path, names: set[str]) -> None:
    (folder / MARKER).write_text(
        json.dumps(sorted(names), indent=0), encoding="ascii", newline="\n"
    )
