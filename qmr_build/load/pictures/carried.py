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


def _is_bare_webp(data: bytes) -> bool:
    at = 12
    while data[at : at + 4] in _WITHOUT_METADATA:
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return data[8:12] == b"WEBP" and at == len(data)
