"""Where a picture is in the site."""

import hashlib
from pathlib import Path

from qmr_build.model import Library
from qmr_build.model.library import derived


@derived
def picture_path(library: Library, file: Path) -> str:
    """Named for its content, so that a cached one is never stale and its own name tells nothing."""
    return (
        f"assets/pictures/{hashlib.sha256(file.read_bytes()).hexdigest()[:16]}{file.suffix.lower()}"
    )
