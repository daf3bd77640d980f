"""Where the packs, schemas and site files that come with qmr are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries them inside the package. A checkout has them beside it.
SHIPPED = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent
SHIPPED_PACKS = SHIPPED / "content"

# Pyodide, which hatch_build.py fetches as qmr is installed. It is missing if that failed.
RUNTIME = SHIPPED / "runtime"


def is_shipped_id(pack_id: str) -> bool:
    """Whether a pack that comes with qmr has this id."""
    return pack_id in (folder.name for folder in SHIPPED_PACKS.iterdir())
