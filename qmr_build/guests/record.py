"""The record, in an added pack's folder, of where it came from and of the files that came."""

import hashlib
import json
import re
from pathlib import Path
from typing import NamedTuple

from qmr_build.diagnostics import RequestError

RECORD = ".added.json"

_FILE_NAME = re.compile(r"([a-z0-9-]+/)?[a-z0-9-][a-z0-9.-]*")


class Record(NamedTuple):
    origin: str
    files: dict[str, str]
    """The digest of each, by its name."""

    def encoded(self) -> bytes:
        return (json.dumps({"from": self.origin, "files": self.files}, indent=2) + "\n").encode()


def record_in(folder: Path) -> Record | None:
    file = folder / RECORD
    if not file.is_file() or file.is_symlink() or folder.is_symlink():
        return None
    try:
        written = json.loads(file.read_bytes())
        # Any other name could lead an update to remove a file outside the pack.
        files = {k: it for k, it in written["files"].items() if _FILE_NAME.fullmatch(k)}
        return Record(str.strip(written["from"]), files)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise RequestError(
            f"{file} is damaged; restore it from git, or delete its folder and add the pack again"
        ) from None


def digest(content: bytes) -> str:
    """It is the same whichever line endings git has given a file."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
