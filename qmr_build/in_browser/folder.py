"""The project's folder in the worker's memory."""

import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from qmr_build.diagnostics import RequestError

_edits = count(1)


def write(root: Path, files: Mapping[str, bytes | None], *, whole: bool) -> list[Path]:
    """Writes or, for None, removes each file, and gives those whose content is new.

    If `files` are the `whole` project, all others are removed.
    """
    wanted = {_inside(root, name): content for name, content in files.items()}
    present = [it for it in root.rglob("*") if it.is_file()] if whole else wanted
    for path in (it for it in present if wanted.get(it) is None):
        _remove(path, root)
    changed = []
    for path, content in wanted.items():
        if content is not None and not (path.is_file() and path.read_bytes() == content):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            # The loader sees an edit by its time, and a browser's clock may be too coarse.
            os.utime(path, (0, next(_edits)))
            changed.append(path)
    (root / "content").mkdir(parents=True, exist_ok=True)
    return changed


def _inside(root: Path, name: str) -> Path:
    if {"", ".", ".."} & set(name.split("/")) or "\0" in name:
        raise RequestError(f"{name} is not the path of a file in the project")
    return root / name


def _remove(file: Path, root: Path) -> None:
    """Also removes the folders that are left empty, as git does: an empty pack is a fault."""
    file.unlink(missing_ok=True)
    for folder in file.parents:
        if folder == root or not folder.is_dir() or any(folder.iterdir()):
            return
        folder.rmdir()
