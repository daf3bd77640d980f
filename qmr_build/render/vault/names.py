"""Names for files that Windows, macOS and Obsidian's links all accept, and all tell apart."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count

# Windows allows a whole path only 260 letters, and Linux allows a name only 255 bytes.
_MOST_BYTES = 80
_LOOKALIKES = str.maketrans({"[": "(", "]": ")", '"': "'", "`": "'", "/": "-", "\\": "-"})
_FORBIDDEN = re.compile(r"[:*?<>|#^$]|%%+")
_ENDING = re.compile(r"\.(?=[A-Za-z]\w*$)")
_WINDOWS_DEVICE = re.compile(r"(?:con|conin|conout|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))")


def legal(name: str) -> str:
    """Gives the nearest to `name` that a file or a folder may be called, without an ending."""
    spaced = " ".join(name.split())
    letters = "".join(it for it in spaced if unicodedata.category(it)[0] != "C")
    plain = _FORBIDDEN.sub(" ", unicodedata.normalize("NFC", letters).translate(_LOOKALIKES))
    short = " ".join(plain.split()).encode()[:_MOST_BYTES].decode(errors="ignore").strip(". ")
    # A link to `Map.png` would be taken for one to a picture.
    short = " ".join(_ENDING.sub(" ", short).split())
    if device := _WINDOWS_DEVICE.match(short.lower()):
        return f"{short[: device.end()]}_{short[device.end() :]}"
    return short or "Untitled"


def as_compared(name: str) -> str:
    """Gives the same text for any two names that some disk, or Obsidian, takes for one."""
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).upper().casefold())


class Paths:
    """Hands out paths. No two files get one name, even in different folders."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._folders: dict[str, str] = {}

    def claim(
        self, folders: Sequence[str], name: str, ending: str, qualifiers: Iterable[str] = ()
    ) -> str:
        """Gives a new path. A name that is taken gets a qualifier, or else a number."""
        folder = ""
        for step in folders:
            inner = f"{folder}{legal(step)}/"
            folder = self._folders.setdefault(as_compared(inner), inner)
        stem = legal(name)
        others = (f"{stem} ({legal(str(it))})" for it in chain(qualifiers, count(2)))
        names = (it + ending for it in chain([stem], others))
        free = next(it for it in names if as_compared(it) not in self._taken)
        self._taken.add(as_compared(free))
        return folder + free
