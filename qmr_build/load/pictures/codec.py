"""Chooses what reads and writes pictures: Pillow, or in a browser, which lacks it, the browser."""

from functools import cache
from importlib.util import find_spec
from typing import Protocol


class _Codec(Protocol):
    def checked_size(self, data: bytes) -> tuple[int, int]: ...
    def convert(self, data: bytes, size: tuple[int, int]) -> bytes: ...
    def has_location(self, data: bytes) -> bool: ...


@cache
def _codec() -> _Codec:
    # Imported late: Pillow is slow to load.
    if find_spec("PIL"):
        from qmr_build.load.pictures import with_pillow

        return with_pillow
    from qmr_build.load.pictures import with_browser

    return with_browser


def checked_size(data: bytes) -> tuple[int, int]:
    """Gives a picture's upright width and height, or raises an error if it cannot be used."""
    return _codec().checked_size(data)


def convert(data: bytes, size: tuple[int, int]) -> bytes:
    """Scales a picture that has passed the check to this size, and drops its metadata."""
    return _codec().convert(data, size)


def has_location(data: bytes) -> bool:
    return _codec().has_location(data)
