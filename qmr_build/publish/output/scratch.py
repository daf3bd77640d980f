"""The hidden folders in which builds work, and the lock by which they take turns."""

import os
import re
import secrets
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import click
from filelock import FileLock, Timeout

from qmr_build.publish.output.marker import MARKER
from qmr_build.publish.output.moves import retrying

NEW, OLD = "site", "old"

_NAME = re.compile(r"\..+\.qmr-[a-z0-9_]{8}")
_IGNORE, _EVERYTHING = ".gitignore", b"*\n"
# In the order of their removal, so that git ignores the secrets until they have gone.
# Earlier versions kept a lock here.
_CONTENTS = (OLD, NEW, MARKER, "lock", _IGNORE)


def turn() -> AbstractContextManager[object]:
    """Waits until no other command is writing files, and makes others wait until the block ends.

    There is one lock for all of a user's commands, since one's folder may lie inside another's.
    It is the operating system's, so it dies with the process that holds it.
    """
    try:
        return _acquire(FileLock(Path(click.get_app_dir("qmr", roaming=False), "lock")))
    except OSError:
        # A container's user may have no home to write in.
        return _acquire(FileLock(Path(tempfile.gettempdir(), "qmr.lock")))


def _acquire(lock: FileLock) -> AbstractContextManager[object]:
    try:
        return lock.acquire(timeout=1)
    except Timeout:
        click.echo("Waiting for another qmr command to finish …", err=True)
        return lock.acquire()


@contextmanager
def beside(place: Path, *, owner_only: bool) -> Iterator[Path]:
    """Makes a scratch folder that has an empty `NEW` and `OLD`, and removes it afterwards.

    On POSIX, only its owner can open it. On Windows, files would keep that restriction after they
    were moved out, so it applies only if the result is to be `owner_only`.
    """
    folder = place.with_name(f".{place.name}.qmr-{secrets.token_hex(4)}")
    folder.mkdir(0o700 if owner_only or sys.platform != "win32" else 0o777, parents=True)
    try:
        (folder / _IGNORE).write_bytes(_EVERYTHING)
        (folder / OLD).mkdir()
        (folder / NEW).mkdir()
        yield folder
    finally:
        _remove(folder)


def sweep(folders: Iterable[Path]) -> None:
    """Removes what killed builds left in these folders. Call it in a turn, when none is alive."""
    for folder in folders:
        for path in filter(is_scratch, list(folder.glob(".*.qmr-*"))):
            _remove(path)


def _remove(folder: Path) -> None:
    """Removes a scratch folder, and leaves whatever cannot be removed now for the next sweep."""
    with suppress(OSError):
        for path in filter(Path.exists, (folder / name for name in _CONTENTS)):
            retrying(shutil.rmtree if path.is_dir() else os.unlink, path)
        folder.rmdir()


def is_scratch(path: Path) -> bool:
    if not _NAME.fullmatch(path.name) or path.is_symlink():
        return False
    try:
        names = set(os.listdir(path))  # noqa: PTH208
        return names <= set(_CONTENTS) or (path / _IGNORE).read_bytes() == _EVERYTHING
    except OSError:
        return False
