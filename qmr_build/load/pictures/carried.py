"""Pictures that were taken from a published site, and are published again just as they are."""

import re
from pathlib import Path

ID = re.compile("[0-9a-f]{16}")
"""What a site names a picture by."""

_FILE_NAME = re.compile(rf"published-({ID.pattern})\.webp")
_WITHOUT_METADATA = {b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP"}


def file_name(picture_id: str) -> str:
    return f"published-{picture_id}.webp"


def site_path(picture_id: str) -> str:
    return f"assets/pictures/{picture_id}.webp"


def carried_id(file: Path) -> str | None:
    """Gives the id that a picture had on its site, if it is a WebP that needs no cleaning."""
    named = _FILE_NAME.fullmatch(file.name)
    return named[1] if named and _is_bare_webp(file.read_bytes()) else None


def webp_size(data: bytes) -> tuple[int, int]:
    """Reads the width and height from the head of a WebP. Raises `ValueError` for other data."""

    def bits(start: int, skipped: int, count: int) -> int:
        return int.from_bytes(data[start : start + 4], "little") >> skipped & (1 << count) - 1

    match _is_bare_webp(data) and data[12:16]:
        case b"VP8X":
            return bits(24, 0, 24) + 1, bits(27, 0, 24) + 1
        case b"VP8L":
            return bits(21, 0, 14) + 1, bits(21, 14, 14) + 1
        case b"VP8 " if all(size := (bits(26, 0, 14), bits(28, 0, 14))):
            return size
    raise ValueError("it is no WebP without metadata")


def _is_bare_webp(data: bytes) -> bool:
    at = 12
    while data[at : at + 4] in _WITHOUT_METADATA:
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return data[8:12] == b"WEBP" and at == len(data)
