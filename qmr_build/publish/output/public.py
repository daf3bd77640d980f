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
    """Where a public site goes, even if it is not yet built. Others are known by their files."""

    @classmethod
    def of(cls, sources: Iterable[Path], sites: Iterable[Path]) -> "PublicFolders":
        """Resolves these folders, and counts whatever their links lead to as a source too."""
        sources, sites = tuple(map(real, sources)), tuple(map(real, sites))
        linked = (
            real(path)
            for folder in {*sources, *sites}
            for path in reached(folder, files_in(folder))
            if os.path.islink(path) and not real(path).is_relative_to(folder)  # noqa: PTH114
        )
        return cls((*sources, *linked), sites)

    def around(self, place: Path) -> Path | None:
        """Gives the public folder that `place` is in, as written or with its links resolved.

        A source counts as being in itself. A site does not, since a GM's build may replace it.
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
    """Whether `path` is one of these folders, even by another spelling, as on macOS."""
    return path in others or (
        path.exists() and any(it.exists() and it.samefile(path) for it in others)
    )
