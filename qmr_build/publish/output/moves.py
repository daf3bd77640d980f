"""Exchanging one site's files for another's, around files that belong to neither."""

import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from itertools import accumulate
from pathlib import Path

from qmr_build.load.files.names import folded
from qmr_build.publish.output.walk import files_in

_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)


def exchange(
    out: Path, staging: Path, retired: Path, *, old: set[str], new: set[str], foreign: set[str]
) -> None:
    """Moves the `old` files from `out` to `retired`, and the `new` ones from `staging` to `out`.

    A folder moves whole unless it holds a `foreign` file, so a site of any size takes few moves.
    If one of them fails, the others are undone.
    """
    shared = folders_of(map(folded, foreign))
    leaving, arriving = _parts(old, shared), _parts(new, shared)
    # A folder that has no files is nobody's, and may be where a new part must go.
    leaving |= {it for it in arriving - leaving if (out / it).is_dir() and not files_in(out / it)}
    moves = [(out / part, retired / part) for part in sorted(leaving)]
    moves += [(staging / part, out / part) for part in sorted(arriving)]
    with ExitStack() as undo:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            move(source, target)
            undo.callback(move, target, source)
        undo.pop_all()


def in_the_way(new: set[str], foreign: set[str]) -> set[str]:
    """The foreign files that are where a new file or folder would go, in any letter case."""
    if not foreign:
        return set()
    files = set(map(folded, new))
    folders = folders_of(files)
    return {
        name for name in foreign if folded(name) in folders or files & set(_steps(folded(name)))
    }


def folders_of(names: Iterable[str]) -> set[str]:
    return {folder for name in names for folder in _steps(name)[:-1]}


def move(source: Path, target: Path) -> None:
    retrying(source.replace, target)


def retrying(change: Callable[[Path], object], path: Path) -> None:
    """Changes a file, and tries again for a moment if that is refused.

    Windows refuses while another program, such as a virus scanner, has the file open.
    """
    for seconds in _PAUSES:
        with suppress(PermissionError):
            change(path)
            return
        time.sleep(seconds)
    change(path)


def _parts(names: set[str], shared: set[str]) -> set[str]:
    """For each file, the outermost folder around it that is not `shared`, or else the file."""
    return {next((it for it in _steps(name) if folded(it) not in shared), name) for name in names}


def _steps(name: str) -> list[str]:
    """Gives `a`, `a/b` and `a/b/c` for `a/b/c`."""
    return list(accumulate(name.split("/"), "{}/{}".format))
