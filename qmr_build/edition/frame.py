"""What MkDocs and Material give the site: one shell for every page, and the static files.

Rendering a page through the theme costs milliseconds, which is minutes for a large bestiary. So the
theme renders one page with slots in it, and each body is set into that.
"""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from qmr_build.diagnostics import Diagnostic

_SLOT = re.compile(r"@@([A-Z]+)@@")

# So deep that the way up from it cannot be mistaken for anything else.
SHELL_PATH = "shell/" * 9
_SHELL_ROOT = "../" * 9


def slot(name: str) -> str:
    return f"@@{name.upper()}@@"


def fill(shell: str, **values: str) -> str:
    """In one pass, so that a value which looks like a slot stays as it is."""
    pieces = list(_pieces(shell))
    pieces[1::2] = [values[name] if name in values else slot(name) for name in pieces[1::2]]
    return "".join(pieces)


@lru_cache(maxsize=256)
def _pieces(shell: str) -> tuple[str, ...]:
    """Text, a slot's name, text again, and so on."""
    return tuple(it.lower() if at % 2 else it for at, it in enumerate(_SLOT.split(shell)))


def without_slots(text: str) -> str:
    """For text that goes into the shell itself. It looks the same, with a word joiner in it."""
    return re.sub(r"@(?=@[A-Z]+@@)", "@\u2060", text)


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def as_shell(rendered: str) -> str:
    return re.sub(r"\s*\n\s*", "\n", rendered).replace(_SHELL_ROOT, slot("root"))


class Fingerprint(NamedTuple):
    """What the offline copy knows a file by, if the file keeps its name as it changes."""

    size: int
    integrity: str

    @classmethod
    def of(cls, content: bytes) -> "Fingerprint":
        digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
        return cls(len(content), f"sha256-{digest}")


@dataclass
class Frame:
    name: str
    url: str | None
    """Where the site is published, ending in a slash."""
    new_file_url: str | None
    """The page of the project's repository on which a file is added."""
    shell: str = ""
    """The theme's HTML for any page, with slots such as `@@BODY@@`."""
    icons: dict[str, str] = field(default_factory=dict)
    """The outline of each of Material's icons that the styles use, by its name."""
    static: dict[str, Path] = field(default_factory=dict)
    """The theme's files and the attachments, by their paths in the site."""
    inputs: list[Path] = field(default_factory=list)
    """The files and folders that it was made from."""
    warnings: list[Diagnostic] = field(default_factory=list)
    compiler: dict[str, int] = field(default_factory=dict)
    """The size of each file of the compiler that the site carries, by its name."""
    made_by: str = ""
    """A digest of this qmr and its shipped packs."""
    file_names: dict[str, str] | None = None
    """As a source has them, for a project that was written out from that source."""

    @cached_property
    def fingerprints(self) -> dict[str, Fingerprint]:
        """Those of the static files. Hosts do not serve one with no ending, such as CNAME."""
        served = (name for name in self.static if PurePosixPath(name).suffix)
        return {name: Fingerprint.of(self.static[name].read_bytes()) for name in served}

    def as_data(self) -> dict[str, Any]:
        """Gives all that an edition needs of it, for a compiler that has none of its files."""
        names = ("name", "url", "new_file_url", "shell", "icons", "fingerprints")
        return {name: getattr(self, name) for name in names}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Frame":
        frame = cls(data["name"], data["url"], data["new_file_url"], data["shell"], data["icons"])
        frame.fingerprints = {name: Fingerprint(*it) for name, it in data["fingerprints"].items()}
        return frame
