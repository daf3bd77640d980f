"""What a command would change in a project's files, worked out before anything is written."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from qmr_build.diagnostics import RequestError


@dataclass
class Changes:
    created: dict[str, bytes] = field(default_factory=dict)
    """The new files, by their whole paths."""
    replaced: dict[str, bytes | None] = field(default_factory=dict)
    """The new content of files that exist. None removes one."""
    summary: list[str] = field(default_factory=list)
    """The lines that say what was done, once it has been."""
    remarks: list[str] = field(default_factory=list)
    """What else the writer should know, such as the faults of a new entry."""
    ok: bool = True
    """False if something was left out, or has an error to mend."""

    def create(self, path: Path, content: bytes) -> None:
        if os.path.lexists(path) or str(path) in self.created:
            raise RequestError(f"{path} exists already, and was left as it is")
        self.created[str(path)] = content

    def replace(self, path: Path, content: bytes | None) -> None:
        self.replaced[str(path)] = content

    @property
    def pending(self) -> dict[Path, bytes | None]:
        return {Path(name): it for name, it in (self.created | self.replaced).items()}


def as_on_disk(folder: Path, name: str) -> Path:
    """Gives `folder / name` in the letter case on disk: Windows takes `Gods` for `gods`."""
    path = folder
    for part in Path(name).parts:
        alike = []
        with suppress(OSError):
            alike = sorted(it for it in path.iterdir() if it.name.lower() == part.lower())
        path = alike[0] if alike and path / part not in alike else path / part
    return path
