"""Checking a picture's file, or saying why it cannot be used."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from qmr_build.load.limits import MAX_PICTURE_BYTES
from qmr_build.load.pictures import cache as picture_cache
from qmr_build.load.pictures import codec
from qmr_build.load.pictures.codec import checked_size
from qmr_build.load.pictures.unusable import UnusableError

# Part of each digest, and so of each published name.
_DIGEST_PREFIX = b"webp 2400"


class Original(NamedTuple):
    """A picture that decodes from start to end."""

    digest: str
    size: tuple[int, int]
    """Its upright width and height."""


def digest_of(data: bytes) -> str:
    return hashlib.sha256(_DIGEST_PREFIX + data).hexdigest()


def original(file: Path) -> Original:
    """Checks a picture. Raises `UnusableError`, or any other error if it is damaged."""
    status = file.stat()
    return _original(file, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=4096)
def _original(file: Path, length: int, changed: int) -> Original:
    if length > MAX_PICTURE_BYTES:
        message = f"this picture is larger than {MAX_PICTURE_BYTES // 10**6} MB"
        raise UnusableError(message, "save a smaller copy")
    with file.open("rb") as stream:
        digest = hashlib.file_digest(stream, lambda: hashlib.sha256(_DIGEST_PREFIX)).hexdigest()
    # A picture that has been converted has been decoded.
    kept = picture_cache.read(digest)
    return Original(digest, kept.original_size if kept else checked_size(file.read_bytes()))


def picture_trouble(file: Path) -> tuple[str, str] | None:
    """Says why a picture cannot be used, as a message and a hint."""
    try:
        original(file)
    except UnusableError as trouble:
        return trouble.args[0], trouble.args[1]
    except Exception:
        # Each of Pillow's readers has errors of its own.
        return "this picture is damaged, or is no picture", "save it again as a JPEG or a PNG"
    return None


def has_location(file: Path) -> bool:
    """Whether its metadata says where it was taken. A file that is no picture does not."""
    with suppress(OSError):
        return codec.has_location(file.read_bytes())
    return False
