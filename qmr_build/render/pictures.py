"""A picture as it is published: upright, scaled for a phone, and with none of its metadata."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from qmr_build.load.pictures import cache as picture_cache
from qmr_build.load.pictures.carried import carried_id, site_path
from qmr_build.load.pictures.check import digest_of, original
from qmr_build.load.pictures.codec import convert
from qmr_build.markup.links import is_picture
from qmr_build.model import Entry, Library
from qmr_build.model.entry import Picture

LONGEST_SIDE = 2400


class PictureError(OSError):
    """A picture that passed the check could not be converted, as when its file has changed since.

    It is an `OSError` so that each way of building reports it as trouble with a file.
    """

    def __init__(self, file: Path, reason: str) -> None:
        super().__init__(f"the picture {file} could not be converted: {reason}")
        self.file, self.reason = file, reason


@dataclass(frozen=True)
class Published:
    file: Path
    digest: str
    original_size: tuple[int, int]
    width: int
    height: int
    carried_id: str | None
    """Its id on the site that it was taken from, which it keeps, along with its bytes."""

    @property
    def id(self) -> str:
        """It comes from the content, so it tells nothing, as a file's name might."""
        return self.carried_id or self.digest[:16]

    @property
    def path(self) -> str:
        return site_path(self.id)

    @cached_property
    def content(self) -> bytes:
        if not self.carried_id and (kept := picture_cache.read(self.digest)):
            return kept.content
        with _blaming(self.file):
            data = self.file.read_bytes()
            if digest_of(data) != self.digest:
                raise ValueError("its file changed during the build")
            return data if self.carried_id else convert(data, (self.width, self.height))


def pictures_of(library: Library) -> dict[str, Published]:
    """Gives every picture that a library uses, by its path in the site."""
    pictures = (published(it.file) for it in library.attachments() if is_picture(it.name))
    # An original comes last, so that a picture that only claims its id cannot take its place.
    return {it.path: it for it in sorted(pictures, key=lambda it: not it.carried_id)}


def portrait_of(library: Library, entry: Entry) -> Picture | None:
    """Gives the first picture of an entry or of its annotations that is not secret."""
    parts = (entry, *(it for it in library.annotations(entry) if not it.secret))
    return next((it for part in parts for it in part.all_pictures if not it.secret), None)


def published(file: Path) -> Published:
    with _blaming(file):
        return _published(file, *original(file))


@lru_cache(maxsize=4096)
def _published(file: Path, digest: str, size: tuple[int, int]) -> Published:
    width, height = (max(1, round(it * min(1, LONGEST_SIDE / max(size)))) for it in size)
    carried = carried_id(file) if max(size) <= LONGEST_SIDE else None
    return Published(file, digest, size, width, height, carried)


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except Exception as problem:
        raise PictureError(file, str(problem) or type(problem).__name__) from None
