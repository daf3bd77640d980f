"""Listing a folder, with and without following its links."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path


def files_in(folder: Path) -> set[str]:
    """Lists the files by their paths from `folder`. A link to a folder counts as a file."""
    found = set()
    for top, folders, files in os.walk(folder):
        inside = top[len(str(folder)) + 1 :].replace(os.sep, "/")
        links = [name for name in folders if os.path.islink(f"{top}/{name}")]  # noqa: PTH114
        found |= {f"{inside}/{name}" if inside else name for name in files + links}
    return found


def folders_in(folder: Path) -> list[Path]:
    """Lists the folder and all those below it. Links are not followed."""
    return [Path(top) for top, _, _ in os.walk(folder)]


def reached(folder: Path, names: Iterable[str]) -> Iterator[Path]:
    """Yields these files, and then whatever their links lead to, as a host would follow them."""
    seen = {real(folder)}
    paths = [folder / name for name in sorted(names, key=lambda name: (name.count("/"), name))]
    for path in paths:
        yield path
        if os.path.isdir(path) and real(path) not in seen:  # noqa: PTH112
            seen.add(real(path))
            paths += [path / name for name in sorted(files_in(path))]


def real(path: Path) -> Path:
    """Resolves links. Unlike `Path.resolve`, it puts up with one that leads to itself."""
    return Path(os.path.realpath(path))
