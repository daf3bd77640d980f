"""Decoding a picture of any format into plain, upright frames.

The check and the build both decode through `frames`, so a picture that passes one passes the other.
Metadata is read only here, and metadata that cannot be understood counts as absent.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import NamedTuple

from PIL import ExifTags, Image, ImageSequence, PngImagePlugin

from qmr_build.load.limits import MAX_PHOTO_PIXELS, MAX_PICTURE_PIXELS
from qmr_build.load.pictures.unusable import UnusableError, most_pixels, too_many_pixels

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "ICO", "TIFF")
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = [_TURNS[it] for it in (5, 6, 7, 8)]
_MODE_OF_PROFILE = {b"GRAY": "L", b"CMYK": "CMYK"}
# An AVIF's edit list, with its flag for repeating unset. Pillow does not report it.
_AVIF_PLAYS_ONCE = re.compile(rb"edts....elst.\0\0\0", re.DOTALL)

# Pillow refuses twice this. It guards an icon and a GIF's frames, which it sizes before we can.
Image.MAX_IMAGE_PIXELS = MAX_PHOTO_PIXELS // 2
# Drawing programs leave megabytes of history in a PNG, and Pillow stops at one.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


class Frame(NamedTuple):
    image: Image.Image
    """Upright, in RGB or RGBA, and with no metadata."""
    milliseconds: int


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """Opens a picture by its content, whatever its name ends in."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=_FORMATS) as image,
        ):
            yield image
    except Image.DecompressionBombError:
        raise too_many_pixels(most_pixels(data)) from None


def is_photo(image: Image.Image) -> bool:
    """Whether it is a JPEG. Phones add further frames to one, for depth and brightness."""
    return image.format in ("JPEG", "MPO")


def checked_size(data: bytes) -> tuple[int, int]:
    """Decodes the whole picture, and gives its upright width and height."""
    with opened(data) as image:
        stored = image.size
        # A JPEG is read to its end at an eighth of its size.
        sizes = [frame.image.size for frame in frames(image, longest_side=1)]
        if not is_photo(image):
            return sizes[0]
        return (stored[1], stored[0]) if _turn(image) in _SIDEWAYS else stored


def frames(image: Image.Image, longest_side: int) -> Iterator[Frame]:
    """Decodes each frame in turn. A JPEG may be reduced, but not to less than `longest_side`."""
    numbers = _frame_numbers(image)
    _check_area(image, len(numbers))
    image.draft(None, (longest_side * image.width // max(image.size) or 1, 1))
    for number in numbers:
        image.seek(number)
        # A frame of a GIF can enlarge the picture.
        _check_area(image, len(numbers))
        image.load()
        colours, turn = _in_rgb(image), _turn(image)
        colours.info = {}
        upright = colours if turn is None else colours.transpose(turn)
        yield Frame(upright, int(image.info.get("duration", 100)))


def rgb_profile(image: Image.Image) -> bytes:
    """The colour profile that goes with its frames, or nothing if they are in sRGB."""
    profile = _profile(image)
    return profile if profile[16:20] == b"RGB " else b""


def times_played(image: Image.Image, data: bytes) -> int:
    """How often a browser plays this animation, where 0 is for ever. Ask before `frames`."""
    loop = image.info.get("loop")
    if image.format == "GIF":  # It counts the repeats, and not the first time through.
        return 1 if loop is None else loop and loop + 1
    if image.format == "AVIF":
        return 1 if _AVIF_PLAYS_ONCE.search(data) else 0
    return loop or 0


def _frame_numbers(image: Image.Image) -> range:
    if image.format == "TIFF":
        _check_one_page(image)
    if is_photo(image) or image.format == "TIFF":
        return range(1)
    # An animated PNG may start with a still, for programs that cannot play it.
    count = getattr(image, "n_frames", 1)
    return range(1 if count > 1 and image.info.get("default_image") else 0, count)


def _check_one_page(tiff: Image.Image) -> None:
    """Refuses a TIFF whose later pages would be lost. A thumbnail or a mask is not a page."""
    for page in ImageSequence.Iterator(tiff):
        is_extra = page.getexif().get(ExifTags.Base.NewSubfileType, 0) & 0b101
        if page.tell() and not is_extra:
            raise UnusableError("this picture has several pages", "export it as a PDF")
    tiff.seek(0)


def _check_area(image: Image.Image, count: int) -> None:
    most = MAX_PHOTO_PIXELS if is_photo(image) else MAX_PICTURE_PIXELS
    if image.width * image.height * count > most:
        raise Image.DecompressionBombError


def _turn(image: Image.Image) -> Image.Transpose | None:
    """How a loaded frame must be turned to be upright. Pillow turns a TIFF as it loads it."""
    if image.format != "TIFF":
        with suppress(Exception):
            return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _profile(image: Image.Image) -> bytes:
    profile = image.info.get("icc_profile")
    return profile if isinstance(profile, bytes) and profile[36:40] == b"acsp" else b""


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode in ("I", "F"):
        raise UnusableError("this picture holds measurements, not colours", "export it as a PNG")
    profile = _profile(image)
    if image.mode.startswith("I;16"):  # Converting a scanner's grey would make it all white.
        image = image.convert("I").point(lambda shade: shade / 257).convert("L")
        image.info = {}
    colours = image.convert("RGBA" if image.has_transparency_data else "RGB")
    # A WebP can only carry a profile for RGB, so any other is applied here.
    if mode := _MODE_OF_PROFILE.get(profile[16:20]):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            true = ImageCms.profileToProfile(
                image.convert(mode), BytesIO(profile), srgb, outputMode="RGB"
            )
            assert true
            if colours.mode == "RGBA":
                true.putalpha(colours.getchannel("A"))
            return true
    return colours
