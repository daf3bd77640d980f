"""Writing a command's changes all together, or not at all."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from qmr_build.authoring.changes import Changes
from qmr_build.diagnostics import RequestError


class DiskError(RequestError):
    def __init__(self, path: Path, reason: str | None) -> None:
        super().__init__(f"{path} cannot be written, so nothing was: {reason}")


class Transaction:
    """Writes changes, and undoes them if its `with` block ends in an exception."""

    def __init__(self) -> None:
        self._made: list[tuple[Path, Callable[[Path], object]]] = []
        self._originals: list[Path] = []

    def __enter__(self) -> "Transaction":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        steps = reversed(self._made) if failure else ((it, Path.unlink) for it in self._originals)
        for path, step in steps:
            with suppress(OSError):
                step(path)

    def write(self, changes: Changes) -> None:
        """Makes the changes. What is new comes first, so that even a power cut loses nothing."""
        try:
            for name, content in changes.created.items():
                self._write_new(Path(name), content)
            for name, replacement in changes.replaced.items():
                self._overwrite(Path(name), replacement)
        except OSError as problem:
            raise DiskError(Path(name), problem.strerror) from None

    def _write_new(self, path: Path, data: bytes) -> None:
        for folder in reversed(path.parents):
            if not os.path.lexists(folder):
                with self._making(folder, Path.rmdir):
                    folder.mkdir()
        with self._making(path, Path.unlink), path.open("xb") as file:
            file.write(data)

    def _overwrite(self, path: Path, data: bytes | None) -> None:
        """Swaps the file in one step. A copy of the old one waits beside it until the end."""
        original, fresh = (path.with_name(f".{path.name}.{it}") for it in ("before", "after"))
        for spare in original, fresh:
            spare.unlink(missing_ok=True)
            self._made.append((spare, Path.unlink))
        shutil.copy2(path, original)
        self._originals.append(original)
        if data is not None:
            fresh.write_bytes(data)
            shutil.copymode(path, fresh)
        self._made.append((original, lambda it: it.replace(path)))
        if data is None:
            path.unlink()
        else:
            fresh.replace(path)

    def expect_folder(self, path: Path) -> None:
        """Notes a folder that another program is about to make, so that it is undone too."""
        if not os.path.lexists(path):
            self._made.append((path, shutil.rmtree))

    @contextmanager
    def _making(self, path: Path, remove: Callable[[Path], None]) -> Iterator[None]:
        # Noted first, so that an interrupt cannot fall between the making and the note.
        self._made.append((path, remove))
        try:
            yield
        except FileExistsError:
            self._made.pop()
            raise
