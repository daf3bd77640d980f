"""Writing an edition's files into a folder, and keeping its pictures for the next build."""

import os
import shutil
from pathlib import Path

from qmr_build.core import Core
from qmr_build.edition.frame import Frame
from qmr_build.publish.carried_compiler.files import (
    compiler_files,
    compiler_parts,
    index_of,
    made_by,
)
from qmr_build.publish.output.kept_pictures import KeptPictures


def write_site(core: Core, frame: Frame, folder: str, *, gm: bool, offline: bool) -> list[str]:
    """Writes the site, and gives the paths of its pages."""
    kept = KeptPictures(core.project.root, core.compiled.visible(gm=gm), gm=gm)

    def write(name: str, content: bytes) -> None:
        if picture := kept.by_path.get(name):
            kept.add(picture)
        # Not pathlib, which would take a twentieth of a large build.
        path = f"{folder}/{name}"
        os.makedirs(path.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        with open(path, "wb") as file:  # noqa: PTH123
            file.write(content)

    parts = compiler_parts(core.project, frame)
    frame.compiler, frame.made_by = index_of(parts), made_by(core.project)
    pages = core.render(frame, write, gm=gm, offline=offline)
    kept.remove_others()
    for name, file in compiler_files(parts).items():
        if isinstance(file, bytes):
            write(name, file)
        else:
            _link(file, Path(folder, name))
    return pages


def _link(file: Path, place: Path) -> None:
    """Puts a large file in the site without copying it, if both are on one disk that can."""
    place.parent.mkdir(parents=True, exist_ok=True)
    place.unlink(missing_ok=True)
    try:
        place.hardlink_to(file)
    except OSError:
        shutil.copyfile(file, place)
