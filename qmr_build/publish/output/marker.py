"""The file in which a site lists what builds wrote there."""

import json
from dataclasses import dataclass
from pathlib import Path

MARKER = ".qmr-files.json"


@dataclass(frozen=True)
class Marker:
    files: frozenset[str]
    secrets: bool | None
    """Whether any of them came from a GM's build. None if the marker does not say."""


def read_marker(folder: Path) -> Marker:
    """Reads a marker, or version 0.1's plain list. A lost or corrupt one lists nothing."""
    try:
        data = json.loads((folder / MARKER).read_bytes())
        files, secrets = (
            (data, None) if isinstance(data, list) else (data["files"], data["secrets"])
        )
        return Marker(frozenset(name for name in files if isinstance(name, str)), secrets)
    except (OSError, ValueError, TypeError, KeyError):
        return Marker(frozenset(), None)


def write_marker(folder: Path, files: set[str], *, secrets: bool) -> None:
    data = {"secrets": secrets, "files": sorted(files)}
    (folder / MARKER).write_bytes(json.dumps(data, indent=0).encode())
