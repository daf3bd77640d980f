"""Where a picture's metadata says that it was taken, and how to find that without Pillow."""

import re
import struct
from contextlib import suppress
from itertools import islice

XMP_LATITUDE = re.compile(rb"""GPS(?:Dest)?Latitude\s*(?:=\s*["']|>)\s*[-+]?[0,.]*[1-9]""")
# Exif's tags for the latitude and longitude of the camera and of its subject, and for a place.
COORDINATES, PLACE_NAME = (2, 4, 20, 22), 28

_GPS_FOLDER = 0x8825
_FRACTIONS = (5, 10)
# Exif starts like this, wherever a format keeps it.
_EXIF = re.compile(rb"II\*\0|MM\0\*")
_MOST_STARTS = 16


def has_location(data: bytes) -> bool:
    for start in islice(_EXIF.finditer(data), _MOST_STARTS):
        with suppress(struct.error, KeyError):
            if _is_placed(memoryview(data)[start.start() :]):
                return True
    return bool(XMP_LATITUDE.search(data))


def _is_placed(exif: memoryview) -> bool:
    order = "<" if bytes(exif[:2]) == b"II" else ">"

    def read(form: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(order + form, exif, at)

    def folder(at: int) -> dict[int, list[int]]:
        """Gives each tag's type, its count, and its value or where that is."""
        rows = (read("HHII", at + 2 + 12 * number) for number in range(*read("H", at)))
        return {tag: rest for tag, *rest in rows}

    gps = folder(folder(*read("I", 4))[_GPS_FOLDER][2])
    for sort, count, at in (gps[tag] for tag in COORDINATES if tag in gps):
        # A phone that has no fix, or that hides it, writes zeros or 0/0.
        if sort not in _FRACTIONS or any(all(read("II", at + 8 * n)) for n in range(count)):
            return True
    return PLACE_NAME in gps
