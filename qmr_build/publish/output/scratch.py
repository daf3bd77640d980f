"""The hidden folders in which builds work, and the locks that keep builds apart.

The locks are the operating system's, so they die with the process that holds them.
"""

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import click
from filelock import BaseFileLock, FileLock

from qmr_build.publish.output.marker import MARKER

NEW, OLD = "site", "old"

_NAME = re.compile(r"\..+\.qmr-[a-z0-9_]{8}")
_LOCK, _IGNORE, _EVERYTHING = "lock", ".gitignore", b"*\n"
# In the order of their removal, so that git ignores the secrets until they have gone.
_CONTENTS = (NEW, OLD, MARKER, _LOCK, _IGNORE)

_held: dict[Path, BaseFileLock] = {}


@contextmanager
def turn() -> Iterator[None]:
    """Wait until no other build is changing a folder. Call `create`, `remove` and `sweep` in it.

    There is one lock for all of a user's builds, since one's folder may lie inside another's.
    """
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(Path(click.get_app_dir("qmr", roaming=False), _LOCK)))
        except OSError:
            # A container's user may have no home to write in.
            stack.enter_context(FileLock(Path(tempfile.gettempdir(), "qmr.lock")))
        yield


def create(beside: Path) -> Path:
    """A folder that only its owner can open, and that no build clears while this process lives."""
    beside.parent.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f".{beside.name}.qmr-", dir=beside.parent))
    (folder / _IGNORE).write_bytes(_EVERYTHING)
    _held[folder] = FileLock(folder / _LOCK, thread_local=False)
    _held[folder].acquire()
    return folder


def remove(folder: Path) -> None:
    """Whatever cannot be removed now is left for the next sweep."""
    if lock := _held.pop(folder, None):
        lock.release()
    with suppress(OSError):
        for path in (folder / name for name in _CONTENTS):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        folder.rmdir()


def sweep(folders: Iterable[Path]) -> None:
    """Clear what killed builds left in these folders."""
    for folder in folders:
        for path in list(folder.glob(".*.qmr-*")):
            # A folder whose lock is held, or is another user's, raises an OSError.
            with suppress(OSError):
                if is_scratch(path):
                    with FileLock(path / _LOCK, timeout=0):
                        pass
                    remove(path)


def is_scratch(path: Path) -> bool:
    if not _NAME.fullmatch(path.name) or path.is_symlink():
        return False
    try:
        names = set(os.listdir(path))  # noqa: PTH208
        return names <= set(_CONTENTS) or (path / _IGNORE).read_bytes() == _EVERYTHING
    except OSError:
        return False
