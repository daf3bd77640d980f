"""Listing a folder, with and without following its links."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path


def files_in(folder: Path) -> set[str]:
    """A link to a folder counts as a file, and is not followed."""
    found = set()
    for top, folders, files in os.walk(folder):
        inside = top[len(str(folder)) + 1 :].replace(os.sep, "/")
        links = [name for name in folders if os.path.islink(f"{top}/{name}")]  # noqa: PTH114
        found |= {f"{inside}/{name}" if inside else name for name in files + links}
    return found


def folders_in(folder: Path) -> list[Path]:
    """Itself and those below it, each before its parent. Links are not followed."""
    return [Path(top) for top, _, _ in os.walk(folder, topdown=False)]


def reached(folder: Path, names: Iterable[str]) -> Iterator[Path]:
    """These files and whatever links lead to, as a host would follow them. Nearest first."""
    seen = {real(folder)}
    paths = [folder / name for name in sorted(names, key=lambda name: (name.count("/"), name))]
    for path in paths:
        yield path
        if os.path.isdir(path) and real(path) not in seen:  # noqa: PTH112
            seen.add(real(path))
            paths += [path / name for name in sorted(files_in(path))]


def real(path: Path) -> Path:
    """Unlike `Path.resolve`, this puts up with a link that leads to itself."""
    return Path(os.path.realpath(path))
