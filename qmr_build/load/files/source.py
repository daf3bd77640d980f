"""From a file to its text."""

import json
import re
import unicodedata
from pathlib import Path

from qmr_build.diagnostics import FaultError, Source
from qmr_build.load.codes import TOO_LARGE, UNREADABLE_FILE
from qmr_build.load.limits import MAX_BYTES

_USUAL_BYTES = 16_000
# Word processors and PDFs bring spaces that YAML takes for letters, and breaks that editors do
# not count as lines.
_ODD_SPACES = re.compile("[\xa0\u2007\u2009\u202f\x85\u2028\u2029]")


def read_source(path: Path, name: str) -> Source:
    try:
        with path.open("rb") as file:
            # Asking for the whole limit would set that much memory aside for every file.
            data = file.read(_USUAL_BYTES)
            data += file.read(MAX_BYTES) if len(data) == _USUAL_BYTES else b""
    except OSError as problem:
        raise FaultError(
            UNREADABLE_FILE,
            Source(path, name).whole_line(),
            f"this file cannot be opened: {problem.strerror}",
            "check that it exists, and that you may read it",
        ) from None
    return decode(data, path, name)


def decode(data: bytes, path: Path, name: str) -> Source:
    if len(data) > MAX_BYTES:
        raise FaultError(
            TOO_LARGE,
            Source(path, name).whole_line(),
            f"this file is larger than {MAX_BYTES // 1_000_000} MB",
            "split it into several files",
        )
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        source = Source(path, name, loosely_decoded(data))
        raise FaultError(
            UNREADABLE_FILE,
            source.at_offset(source.text.find("\ufffd")),
            "this file is not saved as UTF-8, so this letter cannot be read",
            "save it again with UTF-8 as its encoding",
        ) from None
    return Source(path, name, with_plain_letters(text))


def with_plain_letters(text: str) -> str:
    """Composes a text's accents, and replaces its odd spaces."""
    if text.isascii():
        return text
    # Files that were joined keep each one's byte order mark.
    return unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", text).replace("\ufeff", ""))


def encoding_of(data: bytes) -> str:
    """Uses the standard library's one function that tells UTF-8 from UTF-16, even with no BOM."""
    return json.detect_encoding(data)


def loosely_decoded(data: bytes) -> str:
    """The text in bytes that may be cut short, or be no text at all."""
    return data.decode(encoding_of(data), errors="replace")
