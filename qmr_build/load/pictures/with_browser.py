"""Measuring and converting pictures where there is no Pillow.

A browser decodes a picture only while its caller waits, and the compiler cannot wait. So
`in_browser/pictures.py` has the browser do the work first, and leaves the results here.
"""

import hashlib

from qmr_build.load.pictures.carried import webp_size
from qmr_build.load.pictures.location import has_location
from qmr_build.load.pictures.unusable import most_pixels, too_many_pixels

__all__ = ["checked_size", "convert", "converted", "has_location", "key_of", "sizes"]

sizes: dict[bytes, tuple[int, int] | None] = {}
"""The size of each picture that the browser was given, or None if it could not decode it."""
converted: dict[bytes, bytes] = {}


def key_of(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def checked_size(data: bytes) -> tuple[int, int]:
    """A picture that was carried from a site is not given to the browser: its head has its size."""
    key = key_of(data)
    size = sizes[key] if key in sizes else webp_size(data)
    if not size:
        raise ValueError("the browser cannot decode it")
    if size[0] * size[1] > most_pixels(data):
        raise too_many_pixels(most_pixels(data))
    return size


def convert(data: bytes, size: tuple[int, int]) -> bytes:
    return converted[key_of(data)]
