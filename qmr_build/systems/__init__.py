"""The games. None imports another, none reads or writes a file, and only this file imports one."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from qmr_build.systems.openquest.system import OPENQUEST
from qmr_build.systems.qmr.system import QMR

SYSTEMS = {system.id: system for system in (QMR, OPENQUEST)}


def module_of(game: str, name: str) -> Any:
    """Imports one of a game's modules, or gives None if the game has none of that name.

    So what only one command needs, such as a game's `importer`, slows no other command's start.
    """
    path = f"{__name__}.{game}.{name}"
    return import_module(path) if find_spec(path) else None
