"""Packs files for a browser, and keeps each archive so that later builds need only link it."""

import gzip
import hashlib
import os
import zipfile
from collections.abc import Callable
from contextlib import suppress
from importlib.util import cache_from_source
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from qmr_build.edition.assembly import name_for
from qmr_build.publish.carried_compiler.contents import Files

# They are kept where Python keeps compiled modules, if that can be written.
_KEPT = Path(cache_from_source(__file__)).parent
_UNIX = 3


class Packed(NamedTuple):
    name: str
    content: Path | bytes

    @property
    def size(self) -> int:
        return len(self.content) if isinstance(self.content, bytes) else self.content.stat().st_size


def packed(name: str, content: bytes) -> Packed:
    """Compresses and names a file as hatch_build.py does those of Pyodide."""
    return Packed(f"{name_for(content)}-{name}.bin", gzip.compress(content, 6, mtime=0))


def archive(name: str, stamp: object, files: Callable[[], Files]) -> Packed:
    """Gives the archive that was made under this `stamp`, or else makes it."""
    prefix = f"{hashlib.sha256(repr(stamp).encode()).hexdigest()[:16]}-"
    earlier = list(_KEPT.glob(f"*-{name}.bin"))
    if kept := next((it for it in earlier if it.name.startswith(prefix)), None):
        return Packed(kept.name.removeprefix(prefix), kept)
    made = packed(name, _zipped(files()))
    assert isinstance(made.content, bytes)
    with suppress(OSError):
        _KEPT.mkdir(parents=True, exist_ok=True)
        unfinished = _KEPT / f"{name}.{os.getpid()}"
        unfinished.write_bytes(made.content)
        unfinished.replace(_KEPT / f"{prefix}{made.name}")
        for file in earlier:
            file.unlink()
    return made


def _zipped(files: Files) -> bytes:
    """The same files always give the same bytes. Each is stored whole, which is quick to unpack."""
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        for name, path in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.create_system = _UNIX
            zipped.writestr(member, Path(path).read_bytes())
    return content.getvalue()
