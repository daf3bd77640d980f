"""Why a picture that is not damaged may still be refused."""

from qmr_build.load.limits import MAX_PHOTO_PIXELS, MAX_PICTURE_PIXELS

_JPEG_START = b"\xff\xd8"


class UnusableError(Exception):
    """The picture is sound, but cannot be published. The arguments are a message and a hint."""


def most_pixels(data: bytes) -> int:
    return MAX_PHOTO_PIXELS if data.startswith(_JPEG_START) else MAX_PICTURE_PIXELS


def too_many_pixels(most: int) -> UnusableError:
    message = f"this picture has more than {most // 10**6} megapixels"
    return UnusableError(message, "save a smaller copy")
