"""Packs up what Python has compiled, so that the next start need not compile it again."""

import py_compile
import sys
import tempfile
import zipfile
from pathlib import Path


def pack_cached(archive: Path, top: Path) -> bool:
    """Adds the modules, templates and packs that were cached under `top`. Says if any was new."""
    with zipfile.ZipFile(archive, "a", strict_timestamps=False) as packed:
        files = {it.relative_to(top).as_posix(): it for it in top.rglob("__pycache__/*")}
        new = files.keys() - set(packed.namelist())
        for name in new:
            packed.write(files[name], name)
    return bool(new)


def pack_standard_library(archive: Path) -> bool:
    """Adds bytecode for each module that is in use to a copy of the standard library's zip.

    Python keeps none for what it imports from a zip. Says whether any was new.
    """
    standard = next(it for it in sys.path if it.endswith(".zip"))
    if not archive.exists():
        archive.write_bytes(Path(standard).read_bytes())
    with zipfile.ZipFile(archive, "a") as packed, tempfile.TemporaryDirectory() as scratch:
        held = set(packed.namelist())
        specs = [getattr(it, "__spec__", None) for it in list(sys.modules.values())]
        used = {it.origin.removeprefix(f"{standard}/") for it in specs if it and it.origin}
        new = [name for name in used & held if name.endswith(".py") and f"{name}c" not in held]
        for name in new:
            compiled = py_compile.compile(
                packed.extract(name, scratch),
                dfile=name,
                doraise=True,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            packed.write(str(compiled), f"{name}c")
    return bool(new)
