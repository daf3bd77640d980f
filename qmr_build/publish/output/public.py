"""The folders that secrets must stay out of."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from qmr_build.publish.output.marker import MARKER
from qmr_build.publish.output.walk import files_in, reached, real


@dataclass(frozen=True)
class PublicFolders:
    sources: tuple[Path, ...] = ()
    """What a public site takes files from."""
    sites: tuple[Path, ...] = ()
    """Where one goes, even if it has yet to be built. Any other is known by its files."""

    @classmethod
    def of(cls, sources: Iterable[Path], sites: Iterable[Path]) -> "PublicFolders":
        """Whatever a link in one of them leads to is a source too."""
        sources, sites = tuple(map(real, sources)), tuple(map(real, sites))
        linked = (
            real(path)
            for folder in {*sources, *sites}
            for path in reached(folder, files_in(folder))
            if os.path.islink(path) and not real(path).is_relative_to(folder)  # noqa: PTH114
        )
        return cls((*sources, *linked), sites)

    def around(self, place: Path) -> Path | None:
        """The one that `place` is inside, by its name or by where that leads, or the source it is.

        A site is not inside itself, since a GM's build may replace it.
        """
        for path in Path(os.path.abspath(place)), real(place):  # noqa: PTH100
            if _among(path, self.sources):
                return path
            if folder := next(filter(self.includes, path.parents), None):
                return folder
        return None

    def includes(self, folder: Path) -> bool:
        return _among(folder, self.sources + self.sites) or _is_site(folder)


def _is_site(folder: Path) -> bool:
    return (folder / MARKER).exists() or any(folder.glob(f"assets/{'[0-9a-f]' * 12}/offline.json"))


def _among(path: Path, others: tuple[Path, ...]) -> bool:
    """On macOS, names that differ in case are one folder."""
    return path in others or (
        path.exists() and any(it.exists() and it.samefile(path) for it in others)
    )
