"""Keeps the shipped packs as the loader has read them, so that the next start need not read them.

The file is kept with the bytecode, which is used only with the same code and the same packs.
"""

import pickle
from pathlib import Path
from typing import Any

from qmr_build.load.files.project import Project
from qmr_build.load.loader import Loader, from_shipped_packs
from qmr_build.model import Kind
from qmr_build.shipped import SHIPPED, SHIPPED_PACKS
from qmr_build.systems import SYSTEMS

_FILE = SHIPPED / "__pycache__/packs.pickle"
_KINDS = {kind.path: kind for system in SYSTEMS.values() for kind in system.kinds}


def preload(empty_folder: Path) -> None:
    """Gives every loader the shipped packs from the file, which it writes at the first start.

    Call it before a project is written. The file outlives a GM's secrets, so it must hold none.
    """
    if not any(SHIPPED_PACKS.iterdir()):
        return
    if not _FILE.exists():
        # Outside any project, a loader reads all the shipped packs.
        Loader(Project(empty_folder, found=False), SYSTEMS).load()
        _FILE.parent.mkdir(exist_ok=True)
        with _FILE.open("wb") as file:
            pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
            pickler.dispatch_table = {Kind: lambda kind: (_kind, (kind.path,))}
            pickler.dump(from_shipped_packs)
        # The first start uses the file too, so that it cannot differ from a later one.
        from_shipped_packs.clear()
    from_shipped_packs.update(pickle.loads(_FILE.read_bytes()))


def _kind(path: str) -> Kind[Any]:
    """Finds a kind again. A copy would not do, since kinds are compared by identity."""
    return _KINDS[path]
