"""Measuring and converting pictures with Pillow."""

from contextlib import suppress
from io import BytesIO

from PIL import ExifTags, Image

from qmr_build.load.pictures.formats import (
    checked_size,
    frames,
    is_photo,
    opened,
    rgb_profile,
    times_played,
)
from qmr_build.load.pictures.location import COORDINATES, PLACE_NAME, XMP_LATITUDE

__all__ = ["checked_size", "convert", "has_location"]

_LOSSLESS_BYTES = 300_000
# The most that a WebP can hold: plays, and milliseconds in a frame and in all.
_MOST_PLAYS, _LONGEST_FRAME, _LONGEST_ANIMATION = 2**16 - 1, 2**24 - 1, 2**31 - 1
_PALE_SHADE = 192
_BEHIND_PALE_INK = "#17130f"


def has_location(data: bytes) -> bool:
    with suppress(Exception), opened(data) as image:
        if XMP_LATITUDE.search(image.info.get("xmp") or b""):
            return True
        gps = image.getexif().get_ifd(ExifTags.IFD.GPSInfo)
        values = (gps.get(tag, ()) for tag in COORDINATES)
        parts = (part for it in values for part in (it if isinstance(it, tuple) else (it,)))
        # A phone that has no fix, or that hides it, writes zeros or 0/0.
        is_placed = any(isinstance(it, str | bytes) or abs(float(it)) > 0 for it in parts)
        return is_placed or bool(gps.get(PLACE_NAME))
    return False


def convert(data: bytes, size: tuple[int, int]) -> bytes:
    """Makes a WebP of this size from a picture that has passed the check."""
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


def _readable(images: list[Image.Image]) -> list[Image.Image]:
    """Gives a dark ground to a transparent drawing that is all in pale ink.

    The site shows every picture on pale paper, in dark mode too, since most ink is dark.
    """
    if any(it.mode != "RGBA" for it in images):
        return images
    for image in images:
        inked = image.getchannel("A").point(lambda opacity: opacity // 128)
        shades = image.convert("L").histogram(mask=inked)
        if sum(shades[:_PALE_SHADE]) * 1000 >= sum(shades):
            return images
    ground = Image.new("RGBA", images[0].size, _BEHIND_PALE_INK)
    return [Image.alpha_composite(ground, it) for it in images]
