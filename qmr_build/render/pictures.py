"""A picture as it is published: upright, scaled for a phone, and with none of its metadata.

Pillow is slow to load, so whatever needs it is imported late.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from qmr_build.load.pictures import cache as picture_cache
from qmr_build.load.pictures.carried import carried_id, site_path
from qmr_build.markup.links import is_picture
from qmr_build.model import Library

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 2400
_LOSSLESS_BYTES = 300_000
# The most that a WebP can hold: plays, and milliseconds in a frame and in all.
_MOST_PLAYS, _LONGEST_FRAME, _LONGEST_ANIMATION = 2**16 - 1, 2**24 - 1, 2**31 - 1
_PALE_SHADE = 192
_BEHIND_PALE_INK = "#17130f"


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
        from qmr_build.load.pictures.check import digest_of

        if not self.carried_id and (kept := picture_cache.read(self.digest)):
            return kept.content
        with _blaming(self.file):
            data = self.file.read_bytes()
            if digest_of(data) != self.digest:
                raise ValueError("its file changed during the build")
            return data if self.carried_id else convert(data, (self.width, self.height))


def pictures_of(library: Library) -> dict[str, Published]:
    """Gives every picture that a library uses, by its path in the site."""
    used = (it for entry in library.everything for it in entry.origin.attachments)
    pictures = (published(it.file) for it in used if is_picture(it.name))
    # An original comes last, so that a picture that only claims its id cannot take its place.
    return {it.path: it for it in sorted(pictures, key=lambda it: not it.carried_id)}


def published(file: Path) -> Published:
    from qmr_build.load.pictures.check import original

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


def convert(data: bytes, size: tuple[int, int]) -> bytes:
    """Makes a WebP of this size from a picture that has passed the check."""
    from qmr_build.load.pictures.formats import frames, is_photo, opened, rgb_profile, times_played

    with opened(data) as image:
        profile, plays = rgb_profile(image), times_played(image, data)
        is_lossy = is_photo(image) or image.format == "AVIF"
        scaled = [
            (frame.image.resize(size, reducing_gap=2), frame.milliseconds)
            for frame in frames(image, max(size))
        ]
    images = _readable([image for image, _ in scaled])
    longest = min(_LONGEST_FRAME, _LONGEST_ANIMATION // len(images))

    def encoded(*, lossless: bool) -> bytes:
        output = BytesIO()
        images[0].save(
            output,
            "WEBP",
            append_images=images[1:],
            duration=[min(milliseconds, longest) for _, milliseconds in scaled],
            loop=min(plays, _MOST_PLAYS),
            lossless=lossless,
            quality=75,
            method=2,
            icc_profile=profile,
        )
        return output.getvalue()

    if is_lossy or len(data) >= _LOSSLESS_BYTES:
        return encoded(lossless=False)
    # A small drawing loses nothing, unless that would make it larger than it was.
    exact = encoded(lossless=True)
    return exact if len(exact) <= len(data) else min(exact, encoded(lossless=False), key=len)


def _readable(images: list["Image"]) -> list["Image"]:
    """Gives a dark ground to a transparent drawing that is all in pale ink.

    The site shows every picture on pale paper, in dark mode too, since most ink is dark.
    """
    from PIL import Image

    if any(it.mode != "RGBA" for it in images):
        return images
    for image in images:
        inked = image.getchannel("A").point(lambda opacity: opacity // 128)
        shades = image.convert("L").histogram(mask=inked)
        if sum(shades[:_PALE_SHADE]) * 1000 >= sum(shades):
            return images
    ground = Image.new("RGBA", images[0].size, _BEHIND_PALE_INK)
    return [Image.alpha_composite(ground, it) for it in images]
