"""Making files so that a command which fails leaves none of them."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


class AuthoringError(Exception):
    """What was asked for cannot be written."""


class DiskError(AuthoringError):
    """The disk refused, so there is no use in trying the next file."""

    def __init__(self, path: Path, reason: str | None) -> None:
        super().__init__(f"{path} cannot be written, so nothing was: {reason}")


class NewFiles:
    """What a command has made. At the end of the `with`, it is removed unless it has been kept."""

    def __init__(self) -> None:
        self._made: list[tuple[Path, Callable[[Path], object]]] = []
        self._originals: list[Path] = []

    def __enter__(self) -> "NewFiles":
        return self

    def __exit__(self, *_: object) -> None:
        for path, remove in reversed(self._made):
            with suppress(OSError):
                remove(path)

    def keep(self) -> None:
        self._made.clear()
        for original in self._originals:
            with suppress(OSError):
                original.unlink()

    def create(self, path: Path, text: str | bytes) -> None:
        if os.path.lexists(path):
            raise AuthoringError(f"{path} exists already, and was left as it is")
        try:
            for folder in reversed(path.parents):
                if not os.path.lexists(folder):
                    # Another command may be making it too; rmdir spares what that one puts in it.
                    with suppress(FileExistsError), self._making(folder, Path.rmdir):
                        folder.mkdir()
            with self._making(path, Path.unlink), path.open("xb") as file:
                file.write(text.encode() if isinstance(text, str) else text)
        except OSError as problem:
            raise DiskError(path, problem.strerror) from None

    def replace(self, path: Path, data: bytes | None) -> None:
        """Change a file, or with None remove it. The original waits beside it until `keep`."""
        original, fresh = (path.with_name(f".{path.name}.{it}") for it in ("before", "after"))
        if os.path.lexists(original):
            raise AuthoringError(f"{original} is left from a command that was killed; remove it")
        try:
            if data is not None:
                self.create(fresh, data)
                shutil.copymode(path, fresh)
            self._made.append((original, lambda it: it.replace(path)))
            self._originals.append(original)
            path.replace(original)
            if data is not None:
                fresh.replace(path)
        except OSError as problem:
            raise DiskError(path, problem.strerror) from None

    def expect_folder(self, path: Path) -> None:
        """Take on a folder that another program is about to make and fill."""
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


def as_on_disk(folder: Path, name: str) -> Path:
    """`folder / name`, spelt as what is there: Windows cannot hold `Gods` beside `gods`."""
    path = folder
    for part in Path(name).parts:
        alike = []
        with suppress(OSError):
            alike = sorted(it for it in path.iterdir() if it.name.lower() == part.lower())
        path = alike[0] if alike and path / part not in alike else path / part
    return path
