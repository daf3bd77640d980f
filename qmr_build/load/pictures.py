"""Opening a picture, or saying why it cannot be used."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from PIL import ExifTags, Image

from qmr_build.load.limits import MAX_PHOTO_PIXELS, MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
# Ours are checked in its place, and before anything is decoded.
Image.MAX_IMAGE_PIXELS = None


@contextmanager
def opened(file: Path) -> Iterator[Image.Image]:
    """Whatever its name ends in. Damaged metadata is dropped anyway, so it is not remarked on."""
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
        yield image


def is_photo(image: Image.Image) -> bool:
    """A JPEG. Phones add further frames to one, for depth and brightness."""
    return image.format in ("JPEG", "MPO")


def frames_in(image: Image.Image) -> int:
    return 1 if is_photo(image) else getattr(image, "n_frames", 1)


def has_location(file: Path) -> bool:
    """Whether its metadata says where it was taken. A file that is no picture does not."""
    try:
        with opened(file) as image:
            in_xmp = b"GPSLatitude" in image.info.get("xmp", b"")
            return in_xmp or bool(image.getexif().get_ifd(ExifTags.IFD.GPSInfo))
    except Exception:
        return False


def picture_trouble(file: Path) -> tuple[str, str] | None:
    """A message and a hint."""
    try:
        status = file.stat()
        return _trouble(file, status.st_size, status.st_mtime_ns)
    except Exception:
        # Each of Pillow's readers has errors of its own.
        return "this picture is damaged, or is no picture", "save it again as a JPEG or a PNG"


@lru_cache(maxsize=4096)
def _trouble(file: Path, size: int, changed: int) -> tuple[str, str] | None:
    if size > MAX_PICTURE_BYTES:
        return f"this picture is larger than {MAX_PICTURE_BYTES // 10**6} MB", "save a smaller copy"
    with opened(file) as image:
        most = MAX_PHOTO_PIXELS if is_photo(image) else MAX_PICTURE_PIXELS
        area = image.width * image.height
        if area > most or area * frames_in(image) > most:
            return f"this picture has more than {most // 10**6} megapixels", "save a smaller copy"
        # A JPEG is read to its end at an eighth of its size.
        image.draft(None, (1, 1))
        for frame in range(frames_in(image)):
            image.seek(frame)
            image.load()
    return None
